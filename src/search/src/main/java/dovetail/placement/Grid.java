package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Wrap;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;

/** The free cells of a puzzle, ranked in their {@link CellOrder}. */
final class Grid {
    private final Board board;
    private final Comparator<Cell> order;
    private final Cell[] cells;
    private final int[] ranks;
    private final boolean wraps;

    Grid(Board board) {
        this.board = board;
        cells = board.cells().toArray(new Cell[0]);
        order = new CellOrder(board);
        wraps = board.wrap() != Wrap.NONE;
        Arrays.sort(cells, order);
        ranks = new int[board.volume()];
        Arrays.fill(ranks, -1);
        for (int rank = 0; rank < cells.length; rank++) {
            ranks[board.index(cells[rank])] = rank;
        }
    }

    int size() {
        return cells.length;
    }

    boolean wraps() {
        return wraps;
    }

    Cell cell(int rank) {
        return cells[rank];
    }

    boolean isRequired(int rank) {
        return board.spot(cells[rank]) == Spot.REQUIRED;
    }

    /** Returns the cell's rank, or -1 if it is not free. */
    int rank(Cell cell) {
        int index = board.index(cell);
        return index < 0 ? -1 : ranks[index];
    }

    /** Returns the shape's cells in rank order, as offsets from the first. */
    Cell[] offsets(Shape shape) {
        Cell[] offsets = shape.cells().toArray(new Cell[0]);
        Arrays.sort(offsets, order);
        Cell first = offsets[0];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = offsets[i].minus(first);
        }
        return offsets;
    }

    /** Returns the shape's cell from which {@link #offsets} are measured. */
    Cell first(Shape shape) {
        return Collections.min(shape.cells(), order);
    }

    /** Returns the rank of the cell at this offset from another, or -1 if it is not free. */
    int rank(int anchor, Cell offset) {
        Cell from = cells[anchor];
        if (wraps) {
            return rank(board.wrapped(from.plus(offset)));
        }
        int layer = from.layer() + offset.layer();
        int row = from.row() + offset.row();
        int column = from.column() + offset.column();
        int rows = board.rows();
        int columns = board.columns();
        if ((layer | row | column) < 0 || layer >= board.layers() || row >= rows || column >= columns) {
            return -1;
        }
        return ranks[(layer * rows + row) * columns + column];
    }

    /** Returns whether these offsets from the anchor are free cells, and all different. */
    boolean fits(int anchor, Cell[] offsets) {
        // The far end is the likeliest to stick out.
        for (int i = offsets.length - 1; i > 0; i--) {
            if (rank(anchor, offsets[i]) < 0) {
                return false;
            }
        }
        return !wraps || areDifferent(anchor, offsets);
    }

    private boolean areDifferent(int anchor, Cell[] offsets) {
        Set<Integer> seen = new HashSet<>();
        for (Cell offset : offsets) {
            seen.add(rank(anchor, offset));
        }
        return seen.size() == offsets.length;
    }
}
