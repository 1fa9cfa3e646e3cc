package dovetail.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The cells that a tiling covers, within a rectangle or a box. */
public final class Board {
    private final boolean solid;
    private final int layers;
    private final int rows;
    private final int columns;
    private final Spot[] spots;
    private final Lattice lattice;
    private final Periods periods;
    private final Map<Cell, String> labels;

    private Board(boolean solid, int layers, int rows, int columns, Spot[] spots) {
        this.solid = solid;
        this.layers = layers;
        this.rows = rows;
        this.columns = columns;
        this.spots = spots;
        lattice = Lattice.SQUARE;
        periods = Periods.NONE;
        labels = Map.of();
    }

    private Board(Board box, Spot[] spots, Lattice lattice, Periods periods, Map<Cell, String> labels) {
        solid = box.solid;
        layers = box.layers;
        rows = box.rows;
        columns = box.columns;
        this.spots = spots;
        this.lattice = lattice;
        this.periods = periods;
        this.labels = labels;
    }

    /** Returns a flat board whose every cell must be covered. */
    public static Board rectangle(int rows, int columns) {
        return full(false, 1, rows, columns);
    }

    /**
     * Returns so many rows of so many squares, hexagons or pairs of triangles. On a staggered lattice each row starts one
     * position left of the row above.
     */
    public static Board parallelogram(Lattice lattice, int rows, int length) {
        Board rectangle = rectangle(rows, length);
        if (!lattice.isStaggered()) {
            return rectangle;
        }
        int top = rows - rows % 2;
        int width = 2 * length - (lattice == Lattice.HEXAGON ? 1 : 0);
        return rectangle(rows, top + width).on(lattice).with(cell -> {
            int along = cell.column() + cell.row() - top;
            return along >= 0 && along < width ? Spot.REQUIRED : Spot.OUTSIDE;
        });
    }

    /** Returns a solid board whose every cell must be covered. Pieces turn in space even if it has one layer. */
    public static Board box(int layers, int rows, int columns) {
        return full(true, layers, rows, columns);
    }

    /**
     * Returns the board drawn with {@code .}, {@code ?} and {@code #}, with {@code /} between rows and {@code |}
     * between the layers of a solid. The end of a short row is outside.
     */
    public static Board drawn(String drawing) {
        String[] layers = drawing.split("\\|", -1);
        String[][] lines = new String[layers.length][];
        int rows = 0;
        int columns = 0;
        for (int layer = 0; layer < layers.length; layer++) {
            lines[layer] = layers[layer].split("/", -1);
            rows = Math.max(rows, lines[layer].length);
            for (String line : lines[layer]) {
                columns = Math.max(columns, line.length());
            }
        }
        return full(layers.length > 1, layers.length, rows, columns).with(cell -> {
            String line = cell.row() < lines[cell.layer()].length ? lines[cell.layer()][cell.row()] : "";
            char mark = cell.column() < line.length() ? line.charAt(cell.column()) : '#';
            return switch (mark) {
                case '#' -> Spot.OUTSIDE;
                case '.' -> Spot.REQUIRED;
                case '?' -> Spot.OPTIONAL;
                default -> throw new InputException("'" + mark + "' in the board " + drawing + "; use . ? # / and |");
            };
        });
    }

    /** Returns a board of the same size whose cells are as {@code spots} says. */
    public Board with(Function<Cell, Spot> spots) {
        Spot[] chosen = new Spot[volume()];
        boolean sameCells = true;
        for (int index = 0; index < chosen.length; index++) {
            chosen[index] = lattice.isCell(cell(index)) ? spots.apply(cell(index)) : Spot.OUTSIDE;
            sameCells &= (chosen[index] == Spot.OUTSIDE) == (this.spots[index] == Spot.OUTSIDE);
        }
        Board board = new Board(this, chosen, lattice, periods, labels);
        return sameCells ? board : board.withWrap(wrap());
    }

    /**
     * Returns this drawing as a board of another lattice. Positions that are no cell there are outside.
     *
     * @throws InputException if it is solid, and the lattice has no solids
     */
    public Board on(Lattice lattice) {
        if (solid && lattice.isStaggered()) {
            throw new InputException("a board on the " + lattice + " grid is flat; it cannot have layers");
        }
        if (lattice == this.lattice) {
            return this;
        }
        return new Board(this, spots, lattice, Periods.NONE, labels)
                .with(this::spot)
                .withWrap(wrap());
    }

    /**
     * Returns this board with these of its edges joined.
     *
     * @throws InputException if hexagons or triangles do not fit together there
     */
    public Board withWrap(Wrap wrap) {
        return new Board(this, spots, lattice, Periods.of(this, wrap), labels);
    }

    /** Returns this board with words on some positions. They show in pictures only, and boards are equal without them. */
    public Board withLabels(Map<Cell, String> labels) {
        return new Board(this, spots, lattice, periods, Map.copyOf(labels));
    }

    /** Returns what the cells are. */
    public Lattice lattice() {
        return lattice;
    }

    /** Returns which edges are joined. */
    public Wrap wrap() {
        return periods.wrap();
    }

    /** Returns the steps that lead round the board and back to the same cell. */
    public Periods periods() {
        return periods;
    }

    /** Returns the words on the positions that have one, such as a calendar's months. They may be outside. */
    public Map<Cell, String> labels() {
        return labels;
    }

    /** Returns the cell that a position stands for, which is another only beyond a joined edge. */
    public Cell wrapped(Cell position) {
        Cell cell = periods.reduced(position);
        // The rows of a leaning board start at different columns.
        while (periods.columns() > 0 && spot(cell) == Spot.OUTSIDE && cell.column() + periods.columns() < columns) {
            cell = cell.plus(new Cell(0, periods.columns()));
        }
        return cell;
    }

    /**
     * Returns the cells that a shape covers, in its own order, when its first cell is at {@code anchor}. There are none
     * if it leaves the board, is out of step with the lattice, or goes round the board and meets itself.
     */
    public List<Cell> cellsUnder(Shape shape, Cell anchor) {
        Cell step = anchor.minus(shape.cells().get(0));
        List<Cell> covered = new ArrayList<>(shape.size());
        for (Cell cell : shape.cells()) {
            Cell under = wrapped(cell.plus(step));
            if (spot(under) == Spot.OUTSIDE) {
                return List.of();
            }
            covered.add(under);
        }
        boolean meetsItself = wrap() != Wrap.NONE && new HashSet<>(covered).size() < covered.size();
        return lattice.allowsStep(step) && !meetsItself ? covered : List.of();
    }

    /** Returns whether pieces turn in space, and not only in the plane. */
    public boolean isSolid() {
        return solid;
    }

    /** Returns the number of layers: 1 on a flat board. */
    public int layers() {
        return layers;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns the number of cells in the rectangle or box, those outside the board included. */
    public int volume() {
        return spots.length;
    }

    /** Returns the cell's place in reading order, from 0 to {@code volume() - 1}, or -1 beyond the box. */
    public int index(Cell cell) {
        boolean inBox = cell.layer() >= 0
                && cell.layer() < layers
                && cell.row() >= 0
                && cell.row() < rows
                && cell.column() >= 0
                && cell.column() < columns;
        return inBox ? (cell.layer() * rows + cell.row()) * columns + cell.column() : -1;
    }

    /** Returns the cell at this place in reading order. */
    public Cell cell(int index) {
        return new Cell(index / columns / rows, index / columns % rows, index % columns);
    }

    /** Returns what must be done with the cell; anything beyond the box is outside. */
    public Spot spot(Cell cell) {
        int index = index(cell);
        return index < 0 ? Spot.OUTSIDE : spots[index];
    }

    /** Returns the cells that are not outside, in reading order. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int index = 0; index < spots.length; index++) {
            if (spots[index] != Spot.OUTSIDE) {
                cells.add(cell(index));
            }
        }
        return cells;
    }

    /** Returns how many cells of the box are of this sort. */
    public int count(Spot spot) {
        int count = 0;
        for (Spot each : spots) {
            count += each == spot ? 1 : 0;
        }
        return count;
    }

    /** Returns the cell as users write it: {@code [row,column]}, or {@code [layer,row,column]} on a solid board. */
    public String describe(Cell cell) {
        return "[" + (solid || cell.layer() != 0 ? cell.layer() + "," : "") + cell.row() + "," + cell.column() + "]";
    }

    /** Returns this board with these cells outside. */
    Board without(List<Cell> cells) {
        Spot[] left = spots.clone();
        for (Cell cell : cells) {
            left[index(cell)] = Spot.OUTSIDE;
        }
        return new Board(this, left, lattice, periods, labels);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && solid == that.solid
                && lattice == that.lattice
                && periods.equals(that.periods)
                && rows == that.rows
                && columns == that.columns
                && Arrays.equals(spots, that.spots);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the drawing that {@link #drawn} reads. It shows neither the lattice nor the joined edges. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < spots.length; index++) {
            if (index > 0 && index % columns == 0) {
                text.append(index % (rows * columns) == 0 ? '|' : '/');
            }
            text.append(
                    switch (spots[index]) {
                        case OUTSIDE -> '#';
                        case REQUIRED -> '.';
                        case OPTIONAL -> '?';
                    });
        }
        return text.toString();
    }

    private static Board full(boolean solid, int layers, int rows, int columns) {
        if (layers < 1 || rows < 1 || columns < 1) {
            throw new InputException("the board has no cells; each side must be at least 1");
        }
        int area = Limit.BOARD_CELLS.check((long) rows * columns);
        Spot[] spots = new Spot[Limit.BOARD_CELLS.check((long) layers * area)];
        Arrays.fill(spots, Spot.REQUIRED);
        return new Board(solid, layers, rows, columns, spots);
    }
}
