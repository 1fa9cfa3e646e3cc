package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Transform;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The order in which a board's cells are filled: line by line, in the direction that has the shortest lines, so that
 * the filled part keeps a narrow frontier. It is the reading order of the board once that is turned.
 */
final class CellOrder implements Comparator<Cell> {
    private final long[] strides = {1, 1, 1};
    private Transform turn = Transform.IDENTITY;

    CellOrder(Board board) {
        if (board.lattice().isStaggered()) {
            turnToShortestRows(board);
        } else {
            sortAxes(board);
        }
    }

    @Override
    public int compare(Cell a, Cell b) {
        return turn == Transform.IDENTITY
                ? Long.compare(key(a), key(b))
                : turn.apply(a).compareTo(turn.apply(b));
    }

    /** Goes along the longest side of the box, then the middle one, then the shortest; ties go as in reading order. */
    private void sortAxes(Board board) {
        int[] sides = {board.layers(), board.rows(), board.columns()};
        for (int axis = 0; axis < 3; axis++) {
            for (int other = 0; other < 3; other++) {
                if (sides[other] < sides[axis] || (sides[other] == sides[axis] && other > axis)) {
                    strides[axis] <<= 20;
                }
            }
        }
    }

    /** Takes the first transform under which the mean cell has the fewest others in its row. */
    private void turnToShortestRows(Board board) {
        List<Cell> cells = board.cells();
        long fewest = Long.MAX_VALUE;
        for (Transform transform : board.lattice().transforms(false)) {
            Map<Integer, Integer> lengths = new HashMap<>();
            long pairs = 0;
            for (Cell cell : cells) {
                int row = transform.apply(cell).row();
                int before = lengths.getOrDefault(row, 0);
                lengths.put(row, before + 1);
                pairs += before;
            }
            if (pairs < fewest) {
                fewest = pairs;
                turn = transform;
            }
        }
    }

    private long key(Cell cell) {
        return cell.layer() * strides[0] + cell.row() * strides[1] + cell.column() * strides[2];
    }
}
