package dovetail.curling;

/**
 * The blocks that a route has removed and could still cross to some purpose.
 *
 * <p>The {@link Relaxation} rates a state by its latest hit, which overlooks routes that come back through an older
 * gap. A gap is kept here, with a direction, if crossing it might reach the goal within the limit.
 */
final class RemovedBlocks {
    private final MutableBoard board;
    private final Relaxation relaxation;
    private final int[] cells;
    private final int[] directions;

    /** The number of the last throw that may cross each gap. */
    private final int[] deadlines;

    private int size;

    RemovedBlocks(MutableBoard board, Relaxation relaxation, int maxThrows) {
        this.board = board;
        this.relaxation = relaxation;
        cells = new int[MutableBoard.DIRECTIONS * maxThrows];
        directions = new int[cells.length];
        deadlines = new int[cells.length];
    }

    int size() {
        return size;
    }

    /** Forgets all but the oldest {@code size} gaps. */
    void truncate(int size) {
        this.size = size;
    }

    /** Adds the gap that throw number {@code thrown} makes, for routes of at most {@code limit} throws. */
    void add(int block, int hit, int thrown, int limit) {
        for (int crossing = 0; crossing < MutableBoard.DIRECTIONS; crossing++) {
            int deadline = limit - relaxation.afterCrossing(block, crossing);
            if (thrown + Relaxation.delay(hit, crossing) <= deadline) {
                cells[size] = block;
                directions[size] = crossing;
                deadlines[size++] = deadline;
            }
        }
    }

    /** Returns whether a stone that is here after so many throws might cross one of the gaps in time. */
    boolean anyInReach(int stone, int thrown) {
        for (int gap = size - 1; gap >= 0; gap--) {
            if (thrown < deadlines[gap]
                    && thrown + board.throwsToCross(stone, cells[gap], directions[gap]) <= deadlines[gap]) {
                return true;
            }
        }
        return false;
    }
}
