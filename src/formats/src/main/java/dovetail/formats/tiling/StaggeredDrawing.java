package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Spot;
import java.util.List;
import java.util.StringJoiner;

/** Drawings of hexagons and triangles: their marks must be in step, and columns count so that row + column is even. */
public final class StaggeredDrawing {
    private static final String UP = "^";
    private static final String DOWN = "v";

    private StaggeredDrawing() {}

    /**
     * Reads a board or a shape, which orients itself.
     *
     * @param cellMark what {@code ^} and {@code v} are to become
     */
    static Drawing read(List<NumberedLine> rows, Lines source, Lattice lattice, String cellMark) {
        Drawing drawing = Drawing.ofPositions(rows, source, 1);
        List<Cell> cells = drawing.cells();
        if (cells.isEmpty()) {
            return drawing;
        }
        Cell guide = cells.stream()
                .filter(cell -> isArrow(drawing.mark(cell), lattice))
                .findFirst()
                .orElse(cells.get(0));
        boolean down = lattice == Lattice.TRIANGLE && drawing.mark(guide).equals(DOWN);
        return inStep(drawing.shifted(lattice.allowsStep(guide) == down ? 1 : 0), lattice, cellMark);
    }

    /** Reads a game or a solution, which takes its place and its orientation from the board. */
    static Drawing over(List<NumberedLine> rows, Lines source, Board board, int labelWidth) {
        Drawing drawing = Drawing.ofPositions(rows, source, labelWidth);
        List<Cell> cells = drawing.cells().stream()
                .filter(cell -> !drawing.mark(cell).equals(Drawing.OUTSIDE))
                .toList();
        if (cells.isEmpty()) {
            return drawing;
        }
        // Marks outside the board may stand left of it; but if holes were made at its left edge, the first mark is on
        // it.
        int edge = Cell.corner(board.cells()).column();
        Drawing byCells = drawing.shifted(edge - Cell.corner(cells).column());
        Drawing byMarks = drawing.shifted(edge);
        boolean holesAtEdge = board.cells().stream().allMatch(byMarks::isDrawn)
                && !board.cells().stream().allMatch(byCells::isDrawn);
        Drawing placed = holesAtEdge && Outline.beyond(byMarks, board).isEmpty() ? byMarks : byCells;
        return Outline.beyond(placed, board).isEmpty() ? inStep(placed, board.lattice(), ".") : placed;
    }

    /** Returns the board as a file draws it, with {@code /} between rows. */
    public static String of(Board board) {
        // Without an arrow the first mark gives the orientation, and spaces alone would not keep a margin.
        boolean whole = Cell.corner(board.cells()).column() > 1
                || board.cells().stream().noneMatch(cell -> cell.column() == board.columns() - 1)
                || (board.lattice() == Lattice.TRIANGLE && board.count(Spot.REQUIRED) == 0);
        boolean[] holes = holes(board);
        StringJoiner text = new StringJoiner("/");
        for (int row = 0; row < board.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < board.columns(); column++) {
                Cell cell = new Cell(row, column);
                boolean shown =
                        holes[board.index(cell)] || (whole && board.lattice().isCell(cell));
                line.append(board.spot(cell) != Spot.OUTSIDE ? mark(cell, board) : shown ? Drawing.OUTSIDE : " ");
            }
            text.add(
                    line.toString().isBlank()
                            ? " " + Drawing.OUTSIDE
                            : line.toString().stripTrailing());
        }
        return text.toString();
    }

    /**
     * Returns, by index, the positions outside the board that are drawn as {@code #} and not as a space: those between
     * the cells of a row, and one in a row that would otherwise be blank.
     */
    public static boolean[] holes(Board board) {
        int edge = Cell.corner(board.cells()).column();
        boolean[] holes = new boolean[board.volume()];
        for (int row = 0; row < board.rows(); row++) {
            int first = board.columns();
            int last = -1;
            for (int column = 0; column < board.columns(); column++) {
                if (board.spot(new Cell(row, column)) != Spot.OUTSIDE) {
                    first = Math.min(first, column);
                    last = column;
                }
            }
            if (last < 0) {
                first = Math.min(board.columns() - 1, board.lattice().isCell(new Cell(row, edge)) ? edge : edge + 1);
                last = first;
            }
            for (int column = first; column <= last; column++) {
                Cell cell = new Cell(row, column);
                holes[board.index(cell)] =
                        board.spot(cell) == Spot.OUTSIDE && board.lattice().isCell(cell);
            }
        }
        return holes;
    }

    /** Returns the drawing with another mark for each {@code ^} and {@code v}, if it is one of triangles. */
    static Drawing withoutArrows(Drawing drawing, Lattice lattice, String replacement) {
        return drawing.replaced(mark -> isArrow(mark, lattice) ? replacement : mark);
    }

    private static String mark(Cell cell, Board board) {
        if (board.spot(cell) == Spot.OPTIONAL) {
            return "?";
        }
        return board.lattice() == Lattice.HEXAGON ? "." : board.lattice().pointsDown(cell) ? DOWN : UP;
    }

    private static boolean isArrow(String mark, Lattice lattice) {
        return lattice == Lattice.TRIANGLE && (mark.equals(UP) || mark.equals(DOWN));
    }

    private static Drawing inStep(Drawing drawing, Lattice lattice, String cellMark) {
        for (Cell cell : drawing.cells()) {
            String mark = drawing.mark(cell);
            if (!lattice.isCell(cell)) {
                throw drawing.errorAtColumn(
                        cell,
                        "'" + mark + "' is out of step; hexagons in a row are two positions apart, and each row is"
                                + " offset by one");
            }
            if (isArrow(mark, lattice) && mark.equals(DOWN) != lattice.pointsDown(cell)) {
                throw drawing.errorAtColumn(
                        cell, "'" + mark + "' is out of step; ^ and v alternate along each row and down each column");
            }
        }
        return withoutArrows(drawing, lattice, cellMark);
    }
}
