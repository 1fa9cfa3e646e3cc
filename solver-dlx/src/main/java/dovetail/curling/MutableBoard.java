package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.Route;
import java.util.List;

/**
 * A Curling board whose blocks can be removed and put back.
 *
 * <p>A cell is an index into the board with a frame around it, so that a slide needs no test of coordinates. A
 * direction is the place of a {@link Direction} among the four.
 */
final class MutableBoard {
    static final int DIRECTIONS = 4;

    /** What {@link #slide} returns for a throw that leaves the board or is into an adjacent block. */
    static final int FAILED = -1;

    private static final Direction[] BY_NUMBER = Direction.values();

    private static final byte OUTSIDE = 0;
    private static final byte ICE = 1;
    private static final byte BLOCK = 2;
    private static final byte GOAL = 3;

    private final byte[] cells;
    private final int stride;
    private final int[] steps = new int[DIRECTIONS];
    private final int start;
    private final int goal;

    MutableBoard(Curling board) {
        stride = board.width() + 2;
        cells = new byte[stride * (board.height() + 2)];
        for (int row = 0; row < board.height(); row++) {
            copyRow(board, row);
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            steps[direction] = BY_NUMBER[direction].rowStep() * stride + BY_NUMBER[direction].columnStep();
        }
        start = cell(board.start() / board.width(), board.start() % board.width());
        goal = cell(board.goal() / board.width(), board.goal() % board.width());
        cells[goal] = GOAL;
    }

    /** Returns the route made of the first {@code length} of these directions. */
    static Route route(int[] directions, int length) {
        Direction[] named = new Direction[length];
        for (int i = 0; i < length; i++) {
            named[i] = BY_NUMBER[directions[i]];
        }
        return new Route(List.of(named));
    }

    static boolean isVertical(int direction) {
        return BY_NUMBER[direction].columnStep() == 0;
    }

    /** Returns the number of cells, those of the frame included. */
    int size() {
        return cells.length;
    }

    int start() {
        return start;
    }

    int goal() {
        return goal;
    }

    /** Returns what one step in the direction adds to a cell. */
    int step(int direction) {
        return steps[direction];
    }

    boolean isIce(int cell) {
        return cells[cell] == ICE;
    }

    boolean isBlock(int cell) {
        return cells[cell] == BLOCK;
    }

    /** Returns where a throw ends: at the goal, at the block that it hits, or {@link #FAILED}. Nothing is changed. */
    int slide(int from, int direction) {
        int step = steps[direction];
        int cell = from + step;
        if (cells[cell] == BLOCK) {
            return FAILED;
        }
        while (cells[cell] == ICE) {
            cell += step;
        }
        return cells[cell] == OUTSIDE ? FAILED : cell;
    }

    /** Returns the throws that cross a cell if the stone could stop anywhere: to get behind it, in line, and across. */
    int throwsToCross(int stone, int cell, int direction) {
        int rows = cell / stride - stone / stride;
        int columns = cell % stride - stone % stride;
        boolean vertical = isVertical(direction);
        boolean behind = (vertical ? rows : columns) * steps[direction] > 0;
        boolean inLine = (vertical ? columns : rows) == 0;
        return 1 + (behind ? 0 : 1) + (inLine ? 0 : 1);
    }

    void remove(int block) {
        cells[block] = ICE;
    }

    void restore(int block) {
        cells[block] = BLOCK;
    }

    private void copyRow(Curling board, int row) {
        int first = cell(row, 0);
        for (int column = 0; column < board.width(); column++) {
            cells[first + column] = board.isBlock(row * board.width() + column) ? BLOCK : ICE;
        }
    }

    /** Returns a cell's position on the board without its frame. */
    int position(int cell) {
        return (cell / stride - 1) * (stride - 2) + cell % stride - 1;
    }

    private int cell(int row, int column) {
        return (row + 1) * stride + column + 1;
    }
}
