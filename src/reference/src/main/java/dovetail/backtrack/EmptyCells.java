package dovetail.backtrack;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The board during a search: which cells are still empty.
 *
 * <p>A cell's <em>position</em> is its place in the scan, which runs along the shortest side first, so that the filled
 * part has a short boundary. A flat board that is wider than tall is thus searched transposed.
 */
final class EmptyCells {
    private static final int AXES = 3;

    private final Board board;

    /** What a step along the layers, the rows and the columns adds to a position. */
    private final int[] strides = {1, 1, 1};

    private final Cell[] cells;
    private final int[][] neighbours;
    private final boolean[] required;
    private final boolean[] empty;
    private int count;
    private int requiredCount;

    EmptyCells(Tiling tiling) {
        board = tiling.board();
        int[] sides = {board.layers(), board.rows(), board.columns()};
        for (int axis = 0; axis < AXES; axis++) {
            for (int other = 0; other < AXES; other++) {
                if (sides[other] < sides[axis] || (sides[other] == sides[axis] && other > axis)) {
                    strides[axis] *= sides[other];
                }
            }
        }
        cells = new Cell[board.volume()];
        neighbours = new int[cells.length][];
        required = new boolean[cells.length];
        empty = new boolean[cells.length];
        for (Cell cell : boardCells()) {
            int position = position(cell);
            cells[position] = cell;
            neighbours[position] = findNeighbours(cell);
            required[position] = board.spot(cell) == Spot.REQUIRED;
            clear(position);
        }
        for (Placement placement : tiling.placed()) {
            for (Cell cell : placement.cells()) {
                fill(position(cell));
            }
        }
    }

    /** Returns all cells of the board, empty or not. */
    List<Cell> boardCells() {
        List<Cell> all = new ArrayList<>();
        for (int index = 0; index < board.volume(); index++) {
            if (board.spot(board.cell(index)) != Spot.OUTSIDE) {
                all.add(board.cell(index));
            }
        }
        return all;
    }

    /** Returns what is still to be done with a cell. One that is filled counts as outside. */
    Spot spot(Cell cell) {
        return board.spot(cell) != Spot.OUTSIDE && empty[position(cell)] ? board.spot(cell) : Spot.OUTSIDE;
    }

    /** Returns the cells that share a side with this one, on the board or not. */
    static List<Cell> around(Cell cell) {
        List<Cell> around = new ArrayList<>();
        for (int step = -1; step <= 1; step += 2) {
            around.add(cell.plus(new Cell(step, 0, 0)));
            around.add(cell.plus(new Cell(0, step, 0)));
            around.add(cell.plus(new Cell(0, 0, step)));
        }
        return around;
    }

    /** Returns the number of positions. */
    int positions() {
        return cells.length;
    }

    Cell cell(int position) {
        return cells[position];
    }

    int[] neighbours(int position) {
        return neighbours[position];
    }

    boolean isEmpty(int position) {
        return empty[position];
    }

    boolean isRequired(int position) {
        return required[position];
    }

    int count() {
        return count;
    }

    int requiredCount() {
        return requiredCount;
    }

    /** Returns the first empty position from this one on; there must be one. */
    int firstEmpty(int from) {
        int position = from;
        while (!empty[position]) {
            position++;
        }
        return position;
    }

    /** Returns whether the shape is no larger than the board in any direction. */
    boolean holds(Shape shape) {
        return shape.layers() <= board.layers() && shape.rows() <= board.rows() && shape.columns() <= board.columns();
    }

    /** Measures a shape that the board {@link #holds} from its anchor. */
    OrientedPiece orient(int piece, Shape shape, String colours) {
        Cell anchor = shape.cells().get(0);
        for (Cell cell : shape.cells()) {
            anchor = position(cell) < position(anchor) ? cell : anchor;
        }
        int[] offsets = new int[shape.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = position(shape.cells().get(i)) - position(anchor);
        }
        Cell far = new Cell(shape.layers() - 1, shape.rows() - 1, shape.columns() - 1);
        return new OrientedPiece(piece, offsets, colours, new Cell(0, 0, 0).minus(anchor), far.minus(anchor));
    }

    boolean fits(OrientedPiece oriented, int anchor) {
        if (board.index(cells[anchor].plus(oriented.near())) < 0
                || board.index(cells[anchor].plus(oriented.far())) < 0) {
            return false;
        }
        for (int offset : oriented.offsets()) {
            if (!empty[anchor + offset]) {
                return false;
            }
        }
        return true;
    }

    boolean fitsSomewhere(Shape shape) {
        if (!holds(shape)) {
            return false;
        }
        OrientedPiece oriented = orient(0, shape, "");
        for (int anchor = 0; anchor < empty.length; anchor++) {
            if (empty[anchor] && fits(oriented, anchor)) {
                return true;
            }
        }
        return false;
    }

    void fill(int position) {
        empty[position] = false;
        count--;
        requiredCount -= required[position] ? 1 : 0;
    }

    void clear(int position) {
        empty[position] = true;
        count++;
        requiredCount += required[position] ? 1 : 0;
    }

    private int position(Cell cell) {
        return cell.layer() * strides[0] + cell.row() * strides[1] + cell.column() * strides[2];
    }

    private int[] findNeighbours(Cell cell) {
        int[] found = new int[2 * AXES];
        int count = 0;
        for (Cell neighbour : around(cell)) {
            if (board.spot(neighbour) != Spot.OUTSIDE) {
                found[count++] = position(neighbour);
            }
        }
        return Arrays.copyOf(found, count);
    }
}
