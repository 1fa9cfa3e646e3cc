package dovetail.formats.tiling;

import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Spot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A drawing that is laid over a board or a shape, position by position, to colour its cells or to mark a region. */
public final class Overlay {
    private Overlay() {}

    /**
     * Returns the colours in a drawing, in lower case. {@code .}, {@code ?} and {@code #} stand for none.
     *
     * @param cells the cells that may have a colour
     * @param owner what messages call the board or the shape
     */
    public static Map<Cell, Character> colours(Drawing drawing, Set<Cell> cells, String owner) {
        Map<Cell, Character> colours = new HashMap<>();
        for (Cell cell : drawing.cells()) {
            String mark = drawing.mark(cell);
            if (Words.consistsOf(mark, ".?#")) {
                continue;
            }
            if (mark.length() != 1 || !Character.isLetterOrDigit(mark.charAt(0))) {
                throw drawing.error(cell, "'" + mark + "' is no colour; use a letter or a digit, or . for none");
            }
            if (!cells.contains(cell)) {
                throw drawing.error(
                        cell, "the colour '" + mark + "' lies on no cell of " + owner + "; draw the two alike");
            }
            colours.put(cell, Character.toLowerCase(mark.charAt(0)));
        }
        if (colours.isEmpty()) {
            throw drawing.error(
                    new Cell(0, 0), "no cell of " + owner + " gets a colour; draw colours as letters, such as b and w");
        }
        return colours;
    }

    /** Returns the board's cells that a drawing marks with {@code #}. */
    static Set<Cell> region(Drawing drawing, Board board) {
        Set<Cell> region = new HashSet<>();
        for (Cell cell : drawing.cells()) {
            String mark = drawing.mark(cell);
            if (!mark.equals("#") && !mark.equals(".")) {
                throw drawing.error(cell, "'" + mark + "' in a region; draw its cells as # and the others as .");
            }
            if (mark.equals("#") && board.index(cell) < 0) {
                throw drawing.error(cell, "the region reaches beyond the board at " + board.describe(cell));
            }
            if (mark.equals("#") && board.spot(cell) != Spot.OUTSIDE) {
                region.add(cell);
            }
        }
        return region;
    }

    /** Returns the inline drawing of a board's box with these marks, and {@code .} elsewhere. */
    public static String drawn(Board board, Map<Cell, Character> marks) {
        return over(Outline.drawn(board), marks);
    }

    /** Returns the inline drawing of a shape's colours. */
    static String drawn(ColouredShape shape) {
        Map<Cell, Character> marks = new HashMap<>();
        Cell corner = Cell.corner(shape.shape().cells());
        for (Cell cell : shape.shape().cells()) {
            marks.put(cell.minus(corner), shape.colours().charAt(marks.size()));
        }
        return over(shape.shape().toString(), marks);
    }

    private static String over(String drawing, Map<Cell, Character> marks) {
        StringBuilder text = new StringBuilder();
        Cell next = new Cell(0, 0, 0);
        for (int i = 0; i < drawing.length(); i++) {
            char below = drawing.charAt(i);
            char mark = "/| ".indexOf(below) >= 0 ? below : marks.getOrDefault(next, Colouring.BLANK);
            // Among triangles, a small v is one that points down.
            text.append(mark == 'v' ? 'V' : mark);
            next = switch (below) {
                case '/' -> new Cell(next.layer(), next.row() + 1, 0);
                case '|' -> new Cell(next.layer() + 1, 0, 0);
                default -> new Cell(next.layer(), next.row(), next.column() + 1);
            };
        }
        return text.toString();
    }
}
