package dovetail.certificate;

import dovetail.model.Curling;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * The hits and crossings of blocks that a route to the goal may make. The directions are up, down, left and right, from 0.
 *
 * <p>A <em>pass</em> strikes out those on no way to the goal in an easier game, which every real route is a way of. There
 * a block that can be hit at all is there or gone as the stone pleases. Only a <em>tracked</em> block obeys the rules. A
 * state is a cell, whether the tracked block is gone, and the direction in which the stone has entered, or that it rests.
 */
final class PossibleThrows {
    static final int OUTSIDE = -1;

    private static final int REST = 4;
    private static final int STATES_PER_CELL = 10;

    private final Curling board;
    private final Deque<Integer> open = new ArrayDeque<>();

    // By block and direction.
    private BitSet hits = new BitSet();
    private BitSet crossings = new BitSet();

    private int tracked;

    PossibleThrows(Curling board) {
        this.board = board;
        hits.set(0, 4 * board.width() * board.height());
        crossings.or(hits);
    }

    boolean mayHit(int block, int direction) {
        return hits.get(4 * block + direction);
    }

    boolean mayCross(int block, int direction) {
        return crossings.get(4 * block + direction);
    }

    /** Returns the cell after this one, or {@link #OUTSIDE}. */
    int next(int cell, int direction) {
        int width = board.width();
        return switch (direction) {
            case 0 -> cell < width ? OUTSIDE : cell - width;
            case 1 -> cell + width >= width * board.height() ? OUTSIDE : cell + width;
            case 2 -> cell % width == 0 ? OUTSIDE : cell - 1;
            default -> cell % width == width - 1 ? OUTSIDE : cell + 1;
        };
    }

    /** Makes a pass that tracks the block on this cell, if there is one. */
    void pass(int cell) {
        tracked = cell;
        BitSet reached = fromStart();
        BitSet leading = new BitSet();
        BitSet hitsMade = new BitSet();
        BitSet crossingsMade = new BitSet();
        for (int kind = 0; kind < STATES_PER_CELL; kind++) {
            visitIfIn(reached, STATES_PER_CELL * board.goal() + kind, leading);
        }
        while (!open.isEmpty()) {
            int state = open.remove();
            int at = state / STATES_PER_CELL;
            int gone = state % 2;
            int motion = state % STATES_PER_CELL / 2;
            if (motion != REST) {
                crossingsMade.set(4 * at + motion);
                visitIfIn(reached, state(next(at, motion ^ 1), gone, motion), leading);
                visitIfIn(reached, state(next(at, motion ^ 1), gone, REST), leading);
            }
            for (int direction = 0; direction < 4 && motion == REST; direction++) {
                int block = next(at, direction);
                int before = block == tracked ? gone - 1 : gone;
                if (before >= 0 && canHit(block, before, direction) && reached.get(state(at, before, direction))) {
                    hitsMade.set(4 * block + direction);
                    visit(state(at, before, direction), leading);
                }
            }
        }
        hits = hitsMade;
        crossings = crossingsMade;
    }

    private BitSet fromStart() {
        BitSet reached = new BitSet();
        BitSet hitBlocks = new BitSet();
        visit(state(board.start(), 0, REST), reached);
        while (!open.isEmpty()) {
            int state = open.remove();
            int at = state / STATES_PER_CELL;
            int gone = state % 2;
            int motion = state % STATES_PER_CELL / 2;
            for (int direction = 0; direction < 4 && at != board.goal(); direction++) {
                int ahead = motion == REST || motion == direction ? next(at, direction) : OUTSIDE;
                if (motion == direction && canHit(ahead, gone, direction)) {
                    visit(state(at, ahead == tracked ? 1 : gone, REST), reached);
                    if (!hitBlocks.get(ahead)) {
                        hitBlocks.set(ahead);
                        reopenAround(ahead, reached);
                    }
                }
                if (ahead != OUTSIDE
                        && (!board.isBlock(ahead)
                                || (mayCross(ahead, direction)
                                        && (ahead == tracked ? gone == 1 : hitBlocks.get(ahead))))) {
                    visit(state(ahead, gone, direction), reached);
                }
            }
        }
        return reached;
    }

    private boolean canHit(int cell, int gone, int direction) {
        return cell != OUTSIDE && board.isBlock(cell) && mayHit(cell, direction) && (cell != tracked || gone == 0);
    }

    /** A block that can now be gone may let on the states that stood before it. */
    private void reopenAround(int block, BitSet reached) {
        for (int direction = 0; direction < 4; direction++) {
            for (int kind = 0, cell = next(block, direction); kind < STATES_PER_CELL && cell != OUTSIDE; kind++) {
                if (reached.get(STATES_PER_CELL * cell + kind)) {
                    open.add(STATES_PER_CELL * cell + kind);
                }
            }
        }
    }

    private void visitIfIn(BitSet reached, int state, BitSet seen) {
        if (reached.get(state)) {
            visit(state, seen);
        }
    }

    private void visit(int state, BitSet seen) {
        if (!seen.get(state)) {
            seen.set(state);
            open.add(state);
        }
    }

    private static int state(int cell, int gone, int motion) {
        return STATES_PER_CELL * cell + 2 * motion + gone;
    }
}
