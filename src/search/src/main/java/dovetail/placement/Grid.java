package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Shape;
import dovetail.model.Spot;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;

/**
 * The free cells of a puzzle, ranked along the shortest side first, so that a search which fills them in order keeps a
 * narrow frontier.
 */
final class Grid {
    private final Board board;
    private final Comparator<Cell> order;
    private final Cell[] cells;
    private final int[] ranks;

    Grid(Board board) {
        this.board = board;
        cells = board.cells().toArray(new Cell[0]);
        order = new SweepOrder(board);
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

    /** Returns whether all these offsets from the anchor are free cells. */
    boolean fits(int anchor, Cell[] offsets) {
        // The far end is the likeliest to stick out.
        for (int i = offsets.length - 1; i > 0; i--) {
            if (rank(anchor, offsets[i]) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Orders cells along the longest side, then the middle one, then the shortest; ties go as in reading order. */
    private static final class SweepOrder implements Comparator<Cell> {
        private final long[] strides = {1, 1, 1};

        SweepOrder(Board board) {
            int[] sides = {board.layers(), board.rows(), board.columns()};
            for (int axis = 0; axis < 3; axis++) {
                for (int other = 0; other < 3; other++) {
                    if (sides[other] < sides[axis] || (sides[other] == sides[axis] && other > axis)) {
                        strides[axis] <<= 20;
                    }
                }
            }
        }

        @Override
        public int compare(Cell a, Cell b) {
            return Long.compare(key(a), key(b));
        }

        private long key(Cell cell) {
            return cell.layer() * strides[0] + cell.row() * strides[1] + cell.column() * strides[2];
        }
    }
}
