package dovetail.formats.picture;

import java.util.List;

/** Lays figures out like words: left to right, and on a new line when one is full. It keeps none of them. */
final class FigureLayout {
    private final int lineWidth;
    private final int gap;
    private int x;
    private long top;
    private int width;
    private long height;

    FigureLayout(int lineWidth, int gap) {
        this.lineWidth = lineWidth;
        this.gap = gap;
    }

    /** Returns the figures as one. */
    static Figure of(List<Figure> figures, int lineWidth, int gap) {
        FigureLayout flow = new FigureLayout(lineWidth, gap);
        StringBuilder markup = new StringBuilder();
        for (Figure figure : figures) {
            markup.append(flow.next(figure));
        }
        return new Figure(flow.width, Math.toIntExact(flow.height), markup.toString());
    }

    /** Finds room for one more figure, and returns its elements in that place. */
    String next(Figure figure) {
        if (x + figure.width() > lineWidth) {
            endLine();
        }
        String markup = figure.at(x, top);
        width = Math.max(width, x + figure.width());
        height = Math.max(height, top + figure.height());
        x += figure.width() + gap;
        return markup;
    }

    /** Makes the next figure the first of its line. */
    void endLine() {
        if (x > 0) {
            x = 0;
            top = height + gap;
        }
    }

    int width() {
        return width;
    }

    long height() {
        return height;
    }
}
