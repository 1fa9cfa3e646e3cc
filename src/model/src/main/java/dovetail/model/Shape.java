package dovetail.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A set of cells in one orientation, wherever it lies. The cells need not be connected. */
public final class Shape {
    private final Lattice lattice;
    private final List<Cell> cells;
    private final int layers;
    private final int rows;
    private final int columns;

    private Shape(Lattice lattice, List<Cell> cells) {
        this.lattice = lattice;
        this.cells = cells;
        int lastRow = 0;
        int lastColumn = 0;
        for (Cell cell : cells) {
            lastRow = Math.max(lastRow, cell.row());
            lastColumn = Math.max(lastColumn, cell.column());
        }
        layers = cells.get(cells.size() - 1).layer() + 1;
        rows = lastRow + 1;
        columns = lastColumn + 1;
    }

    /**
     * Returns the shape of these squares or cubes.
     *
     * @throws InputException if there are none, or one is given twice
     */
    public static Shape of(Collection<Cell> cells) {
        return of(Lattice.SQUARE, cells);
    }

    /**
     * Returns the shape of these cells of a lattice.
     *
     * @throws InputException if there are none, one is given twice, or a position is no cell
     */
    public static Shape of(Lattice lattice, Collection<Cell> cells) {
        if (cells.isEmpty()) {
            throw new InputException("a shape has no cells; draw each cell as #");
        }
        Limit.BOARD_CELLS.check(cells.size());
        Cell corner = lattice.corner(cells);
        Cell[] moved = new Cell[cells.size()];
        int size = 0;
        for (Cell cell : cells) {
            if (!lattice.isCell(cell)) {
                throw new InputException("a shape has a cell between two hexagons; row + column must be even");
            }
            moved[size++] = cell.minus(corner);
        }
        Cell.sort(moved);
        for (int i = 1; i < size; i++) {
            if (moved[i].equals(moved[i - 1])) {
                throw new InputException("a shape has the same cell twice");
            }
        }
        return new Shape(lattice, List.of(moved));
    }

    /** Returns the shape drawn with {@code #} for a cell, {@code /} between rows and {@code |} between layers. */
    public static Shape drawn(String drawing) {
        return drawn(Lattice.SQUARE, drawing);
    }

    /** Returns the shape that {@link #toString} draws so. Triangles are {@code ^} and {@code v}, and spaces count. */
    public static Shape drawn(Lattice lattice, String drawing) {
        List<Cell> cells = new ArrayList<>();
        Cell next = new Cell(0, 0, 0);
        String marks = lattice.isStaggered()
                ? drawing.replace(' ', '.').replace('^', '#').replace('v', '#')
                : drawing;
        int indent = 0;
        for (int i = 0; i < marks.length(); i++) {
            char mark = marks.charAt(i);
            if (mark == '#') {
                if (cells.isEmpty() && lattice.allowsStep(next) == (drawing.charAt(i) == 'v')) {
                    indent = 1;
                }
                cells.add(next.plus(new Cell(0, indent)));
            }
            next = switch (mark) {
                case '#', '.' -> new Cell(next.layer(), next.row(), next.column() + 1);
                case '/' -> new Cell(next.layer(), next.row() + 1, 0);
                case '|' -> new Cell(next.layer() + 1, 0, 0);
                default -> throw new InputException("'" + mark + "' in the shape " + drawing + "; use # . / and |");
            };
        }
        return of(lattice, cells);
    }

    /** Returns what the cells are. */
    public Lattice lattice() {
        return lattice;
    }

    /**
     * Returns the cells in reading order, moved so that the least layer, row and column are 0. On a staggered lattice
     * the least column may be 1.
     */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns the number of cells. */
    public int size() {
        return cells.size();
    }

    /** Returns the number of layers that the shape spans. */
    public int layers() {
        return layers;
    }

    /** Returns the number of rows that the shape spans. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns that the shape spans. */
    public int columns() {
        return columns;
    }

    /** Returns this shape turned or mirrored by one of its lattice's transforms. */
    public Shape transformed(Transform transform) {
        return of(lattice, transform.apply(cells));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && lattice == that.lattice && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    /** Returns the drawing that {@link #drawn} reads. */
    @Override
    public String toString() {
        Set<Cell> filled = new HashSet<>(cells);
        if (lattice.isStaggered()) {
            return staggered(filled);
        }
        StringBuilder text = new StringBuilder();
        for (int layer = 0; layer < layers; layer++) {
            for (int row = 0; row < rows; row++) {
                text.append(row > 0 ? "/" : layer > 0 ? "|" : "");
                for (int column = 0; column < columns; column++) {
                    text.append(filled.contains(new Cell(layer, row, column)) ? '#' : '.');
                }
            }
        }
        return text.toString();
    }

    private String staggered(Set<Cell> filled) {
        int first = Cell.corner(cells).column();
        StringJoiner text = new StringJoiner("/");
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = first; column < columns; column++) {
                Cell cell = new Cell(row, column);
                char mark = lattice == Lattice.HEXAGON ? '#' : lattice.pointsDown(cell) ? 'v' : '^';
                line.append(filled.contains(cell) ? mark : ' ');
            }
            String marks = line.toString().stripTrailing();
            // A row with no cell gets a gap, since a blank line would start a layer.
            text.add(!marks.isEmpty() ? marks : lattice.isCell(new Cell(row, first)) ? "." : " .");
        }
        return text.toString();
    }
}
