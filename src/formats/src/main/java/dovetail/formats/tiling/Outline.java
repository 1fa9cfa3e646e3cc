package dovetail.formats.tiling;

import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Spot;
import java.util.Optional;

/** Compares a drawing of a game or a solution with the puzzle's board. */
public final class Outline {
    private static final int LARGEST_SHOWN = 150;

    private Outline() {}

    /** Returns where the drawing has a cell that the board lacks, or the reverse, or nothing if they match. */
    public static Optional<String> mismatch(Drawing drawing, Board board) {
        Optional<String> beyond = beyond(drawing, board);
        if (beyond.isPresent()) {
            return beyond;
        }
        for (Cell cell : board.cells()) {
            if (isOutside(drawing, cell)) {
                return Optional.of(
                        "the drawing lacks the board's cell " + board.describe(cell) + sizes(drawing, board));
            }
        }
        return Optional.empty();
    }

    /** Returns where the drawing has a cell that the board lacks. */
    static Optional<String> beyond(Drawing drawing, Board board) {
        for (Cell cell : drawing.cells()) {
            if (board.spot(cell) == Spot.OUTSIDE && !isOutside(drawing, cell)) {
                return Optional.of("the drawing has '" + drawing.mark(cell) + "' outside the board at "
                        + board.describe(cell) + sizes(drawing, board));
            }
        }
        return Optional.empty();
    }

    /** Returns the board as a file draws it, on one line. */
    static String drawn(Board board) {
        return board.lattice().isStaggered() ? StaggeredDrawing.of(board) : board.toString();
    }

    /** Returns the outline as it would be typed inline, or its size if that is long. */
    static String shown(Board board) {
        if (board.volume() > LARGEST_SHOWN) {
            return size(board.layers(), board.rows(), board.columns());
        }
        return board.lattice().isStaggered() ? "'" + drawn(board) + "', where spaces count" : drawn(board);
    }

    private static boolean isOutside(Drawing drawing, Cell cell) {
        return Words.consistsOf(drawing.mark(cell), Drawing.OUTSIDE);
    }

    private static String sizes(Drawing drawing, Board board) {
        String drawn = size(drawing.layers(), drawing.rows(), drawing.columns());
        String wanted = size(board.layers(), board.rows(), board.columns());
        if (drawn.equals(wanted) || board.lattice().isStaggered()) {
            return "";
        }
        boolean swapped =
                size(drawing.layers(), drawing.columns(), drawing.rows()).equals(wanted);
        return " (it is " + drawn + ", and the board is " + wanted
                + (swapped ? ": rows and columns seem swapped)" : ")");
    }

    private static String size(int layers, int rows, int columns) {
        return (layers > 1 ? layers + "x" : "") + rows + "x" + columns;
    }
}
