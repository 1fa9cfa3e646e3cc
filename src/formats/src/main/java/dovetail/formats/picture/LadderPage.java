package dovetail.formats.picture;

import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A KATAMINO ladder on one printable page: the challenges above a line to fold along, and their answers below it. */
public final class LadderPage {
    private static final int WIDTH = 880;
    private static final int HEADING_WIDTH = 124;
    private static final int PIECE_UNIT = 14;
    private static final int ANSWER_UNIT = 20;
    private static final int ROW_HEIGHT = 62;
    private static final int GAP = 12;

    /**
     * One challenge.
     *
     * @param puzzle the board and the pieces
     * @param answer one of its solutions
     * @param heading its name
     * @param remark a few words below the name
     */
    public record Row(Tiling puzzle, Layout answer, String heading, String remark) {}

    private LadderPage() {}

    /** Returns the page. Pieces stand in the order in which they join the ladder, so each keeps to its column. */
    public static String svg(String title, String instructions, List<Row> rows) {
        Figure page = TextStyle.TITLE.line(title).captioned(instructions);
        Set<Piece> joined = new LinkedHashSet<>();
        List<Figure> answers = new ArrayList<>();
        for (Row row : rows) {
            joined.addAll(row.puzzle().pieces());
            joined.retainAll(row.puzzle().pieces());
            page = page.above(challenge(row, joined), answers.isEmpty() ? GAP : 0);
            answers.add(new TilingFigure(row.puzzle(), ANSWER_UNIT)
                    .solved(row.answer())
                    .captioned(row.heading()));
        }
        return page.above(FoldLine.of(WIDTH), 3 * GAP)
                .above(TextStyle.HEADING.line("Answers"), GAP)
                .above(FigureLayout.of(answers, WIDTH, 2 * GAP), GAP)
                .page();
    }

    private static Figure challenge(Row row, Set<Piece> pieces) {
        Canvas canvas = new Canvas();
        canvas.place(TextStyle.HEADING.line(row.heading()), 0, GAP);
        canvas.place(TextStyle.CAPTION.line(row.remark()), 0, GAP + 21);
        PieceStyles art = new PieceStyles(row.puzzle());
        int x = HEADING_WIDTH;
        for (Piece piece : pieces) {
            Figure figure = art.loose(piece.name(), lying(piece), PIECE_UNIT);
            canvas.place(figure, x, (ROW_HEIGHT - figure.height()) / 2);
            x += figure.width() + GAP;
        }
        canvas.path("M0 0h" + WIDTH + "M0 " + ROW_HEIGHT + "h" + WIDTH, Palette.NONE, Palette.RULE, 1);
        canvas.path(Canvas.box(WIDTH - 20, ROW_HEIGHT / 2 - 9, 18, 18), Palette.PAPER, Palette.MUTED, 1.2);
        return canvas.figure(Math.max(WIDTH, x), ROW_HEIGHT);
    }

    private static Shape lying(Piece piece) {
        return Collections.min(piece.orientations(false), Comparator.comparingInt(Shape::rows));
    }
}
