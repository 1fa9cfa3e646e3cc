package dovetail.model;

import java.util.List;

/**
 * The steps that lead once round a board whose edges are joined.
 *
 * @param columns the columns from a cell to itself along its row, or 0 if the left and right edges are apart
 * @param rows the rows from a cell down to itself, or 0 if the top and the bottom are apart
 * @param skew the columns that go with that step down: 0 unless the board leans, as a parallelogram of hexagons does
 */
public record Periods(int columns, int rows, int skew) {
    static final Periods NONE = new Periods(0, 0, 0);

    /** Squares wrap round their whole box; staggered cells round the narrowest upright or leaning strip that has them. */
    static Periods of(Board board, Wrap wrap) {
        if (wrap == Wrap.NONE) {
            return NONE;
        }
        int lean = 0;
        int width = board.columns();
        if (board.lattice().isStaggered()) {
            List<Cell> cells = board.cells();
            lean = -1;
            for (int other = 0; other <= 1; other++) {
                lean = width(cells, other) < width(cells, lean) ? other : lean;
            }
            width = width(cells, lean);
            width += board.lattice() == Lattice.HEXAGON ? width % 2 : 0;
        }
        int rows = wrap == Wrap.COLUMNS ? 0 : board.rows();
        Periods periods = new Periods(wrap == Wrap.ROWS ? 0 : width, rows, lean * rows);
        if (!board.lattice().allowsStep(new Cell(0, periods.columns))) {
            throw new InputException("the left and right edges do not fit together; a row needs an even number of"
                    + " triangles, and has " + width);
        }
        if (!board.lattice().allowsStep(new Cell(rows, periods.skew))) {
            throw new InputException("the top and the bottom do not fit together; an upright board of "
                    + board.lattice() + "s needs an even number of rows, and has " + rows);
        }
        return periods;
    }

    /** Returns whether the two positions are one cell. */
    public boolean identifies(Cell position, Cell other) {
        return reduced(position).equals(reduced(other));
    }

    Wrap wrap() {
        return columns > 0 ? (rows > 0 ? Wrap.BOTH : Wrap.COLUMNS) : rows > 0 ? Wrap.ROWS : Wrap.NONE;
    }

    /** Returns the position, of those that are one cell with this, whose row and column are least but not negative. */
    Cell reduced(Cell position) {
        int rounds = rows == 0 ? 0 : Math.floorDiv(position.row(), rows);
        long column = position.column() - (long) rounds * skew;
        return new Cell(
                position.layer(),
                position.row() - rounds * rows,
                columns == 0 ? (int) column : Math.floorMod(column, columns));
    }

    /** Returns how many positions wide a strip around the cells is, if each row starts {@code lean} further right. */
    private static int width(List<Cell> cells, int lean) {
        int least = Integer.MAX_VALUE;
        int most = Integer.MIN_VALUE;
        for (Cell cell : cells) {
            least = Math.min(least, cell.column() - lean * cell.row());
            most = Math.max(most, cell.column() - lean * cell.row());
        }
        return cells.isEmpty() ? 2 : most - least + 1;
    }
}
