package dovetail.backtrack;

import dovetail.model.Cell;
import dovetail.model.Piece;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Asks whether the pieces left have the right sizes for the empty cells: for all together, and for each connected
 * region. A disconnected piece can lie in several regions, so a puzzle that has one gets only the first test.
 */
final class Regions {
    private final EmptyCells empty;
    private final UnusedPieces unused;
    private final boolean separate;
    private final int[] queue;

    /** For each position, the number of the last flood that reached it. */
    private final long[] floodedBy;

    private long flood;

    /** The number of the first flood since the cells last changed. */
    private long firstFlood;

    Regions(EmptyCells empty, UnusedPieces unused, List<Piece> pieces) {
        this.empty = empty;
        this.unused = unused;
        boolean connected = true;
        for (Piece piece : pieces) {
            connected = connected && isConnected(piece.shape());
        }
        separate = connected;
        queue = new int[empty.positions()];
        floodedBy = new long[empty.positions()];
    }

    /** Tests every region. */
    boolean allFillable() {
        firstFlood = flood + 1;
        boolean fillable = areasAgree();
        for (int position = 0; separate && fillable && position < empty.positions(); position++) {
            fillable = isFillable(position, Integer.MAX_VALUE);
        }
        return fillable;
    }

    /** Tests the small regions beside the cells just filled; measuring large ones would make a deep search quadratic. */
    boolean fillableAround(int anchor, List<Cell> offsets) {
        firstFlood = flood + 1;
        boolean fillable = areasAgree();
        for (int i = 0; separate && i < offsets.size(); i++) {
            for (int neighbour : empty.neighbours(empty.position(anchor, offsets.get(i)))) {
                fillable = fillable && isFillable(neighbour, UnusedPieces.SMALL_AREA);
            }
        }
        return fillable;
    }

    private boolean areasAgree() {
        return unused.requiredArea() <= empty.count()
                && unused.mayCover((int) Math.max(unused.requiredArea(), empty.requiredCount()), empty.count());
    }

    /** Floods the region of this position, unless that has been done, and passes it if it has {@code large} cells. */
    private boolean isFillable(int start, int large) {
        if (!empty.isEmpty(start) || floodedBy[start] >= firstFlood) {
            return true;
        }
        floodedBy[start] = ++flood;
        queue[0] = start;
        int size = 1;
        int required = 0;
        for (int i = 0; i < size; i++) {
            required += empty.isRequired(queue[i]) ? 1 : 0;
            for (int neighbour : empty.neighbours(queue[i])) {
                if (empty.isEmpty(neighbour) && floodedBy[neighbour] != flood) {
                    // Only a flood that gave up on a large region leaves cells for a later one to run into.
                    if (floodedBy[neighbour] >= firstFlood || size == large) {
                        return true;
                    }
                    floodedBy[neighbour] = flood;
                    queue[size++] = neighbour;
                }
            }
        }
        return unused.mayCover(required, size);
    }

    private boolean isConnected(Shape shape) {
        Set<Cell> unreached = new HashSet<>(shape.cells());
        List<Cell> reached = new ArrayList<>(shape.cells().subList(0, 1));
        unreached.remove(reached.get(0));
        for (int i = 0; i < reached.size(); i++) {
            for (Cell neighbour : empty.surface().around(reached.get(i))) {
                if (unreached.remove(neighbour)) {
                    reached.add(neighbour);
                }
            }
        }
        return unreached.isEmpty();
    }
}
