package dovetail.formats.picture;

import dovetail.model.ExactCover;
import java.util.BitSet;

/** Draws an exact cover problem as its matrix, an option to a row. In a large one, a dot stands for many entries. */
final class MatrixFigure {
    private static final int MOST_DOTS = 80;
    private static final int SIDE = 240;
    private static final int LARGEST_DOT = 16;

    private MatrixFigure() {}

    static Figure of(ExactCover cover) {
        int columns = Math.max(1, Math.min(cover.itemCount(), MOST_DOTS));
        int rows = Math.max(1, Math.min(cover.optionCount(), MOST_DOTS));
        BitSet dots = new BitSet();
        for (int option = 0; option < cover.optionCount(); option++) {
            int row = (int) ((long) option * rows / cover.optionCount());
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                dots.set(row * columns + (int) ((long) cover.item(entry) * columns / cover.itemCount()));
            }
        }
        int size = Math.min(LARGEST_DOT, SIDE / Math.max(rows, columns));
        StringBuilder data = new StringBuilder();
        dots.stream().forEach(dot -> data.append(Canvas.box(dot % columns * size, dot / columns * size, size, size)));
        Canvas canvas = new Canvas();
        canvas.path(Canvas.box(0, 0, columns * size, rows * size), Palette.BOARD, Palette.RULE, 1);
        canvas.path(data, Palette.GOAL, Palette.NONE, 0);
        return canvas.figure(columns * size, rows * size)
                .captioned(cover.optionCount() + " options × " + cover.itemCount() + " items");
    }
}
