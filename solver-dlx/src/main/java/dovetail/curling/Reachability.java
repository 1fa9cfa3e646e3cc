package dovetail.curling;

import dovetail.solver.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which blocks a route to the goal could ever hit or cross, and in which directions. It errs only by allowing too much.
 *
 * <p>A <em>pass</em> plays an easier game, in which a block that can be hit at all is there or gone as the stone pleases,
 * forwards from the start and then backwards from the goal. What lies on no route of that game is struck out. A pass may
 * also hold one <em>tracked</em> block to the real rules: it is hit once, and crossed only afterwards. That exposes the
 * usual reason for a goal out of reach, a block in front of it from which the stone cannot get back into line. Tracking
 * each block in turn is the singleton consistency of constraint programming.
 */
final class Reachability {
    private static final int DIRECTIONS = MutableBoard.DIRECTIONS;

    /** A state is a cell, whether the tracked block is gone, and a motion: entering in a direction, or at rest. */
    private static final int REST = DIRECTIONS;

    private static final int MOTION_BITS = 3;
    private static final int UNTRACKED = -1;

    /** The bit of a crossing is this far above that of a hit in the same direction. */
    private static final int CROSSING = DIRECTIONS;

    private static final int HITS = (1 << DIRECTIONS) - 1;

    private final MutableBoard board;

    /** For each block, the hits and crossings that are left, and those that the current pass has found. */
    private byte[] allowed;

    private byte[] found;

    /** For each cell, before and after the tracked block goes, a bit for each motion that a pass has met. */
    private final byte[] fromStart;

    private final byte[] toGoal;

    /** The states whose neighbours are yet to be met, as a ring. */
    private int[] queue = new int[64];

    private int head;
    private int queued;

    /** The blocks that can be hit, those nearest to the goal first. */
    private int[] blocks = new int[16];

    private final List<Integer> striking = new ArrayList<>();
    private int blockCount;
    private int tracked = UNTRACKED;
    private int nextToTrack;
    private int unchangedPasses;
    private long work;

    /** Makes the first pass. The board must have all its blocks, now and in {@link #refine}. */
    Reachability(MutableBoard board) {
        this.board = board;
        allowed = new byte[board.size()];
        found = new byte[board.size()];
        fromStart = new byte[2 * board.size()];
        toGoal = new byte[fromStart.length];
        Arrays.fill(allowed, (byte) -1);
        pass();
    }

    static long bytes(MutableBoard board) {
        return 6L * board.size();
    }

    boolean mayHit(int block, int direction) {
        return (allowed[block] >> direction & 1) != 0;
    }

    boolean mayCross(int block, int direction) {
        return (allowed[block] >> (CROSSING + direction) & 1) != 0;
    }

    /** Returns the blocks whose tracking has struck something out, in order. */
    List<Integer> strikingBlocks() {
        return striking;
    }

    /** Returns whether tracking any block would change nothing. */
    boolean isFinal() {
        return unchangedPasses >= blockCount;
    }

    /** Tracks further blocks until it has met about so many states, and returns whether anything was struck out. */
    boolean refine(long states, Run run) {
        boolean changed = false;
        long end = work + states;
        while (work < end && unchangedPasses < blockCount && !run.shouldStop()) {
            tracked = blocks[nextToTrack];
            nextToTrack = (nextToTrack + 1) % blockCount;
            unchangedPasses++;
            if (allowed[tracked] != 0 && pass()) {
                striking.add(tracked);
                changed = true;
                unchangedPasses = 0;
            }
        }
        return changed;
    }

    private boolean pass() {
        Arrays.fill(fromStart, (byte) 0);
        Arrays.fill(toGoal, (byte) 0);
        work += board.size() / Long.SIZE;
        searchForwards();
        searchBackwards();
        byte[] before = allowed;
        allowed = found;
        found = before;
        return !Arrays.equals(before, allowed);
    }

    private void searchForwards() {
        Arrays.fill(found, (byte) 0);
        mark(fromStart, board.start(), 0, REST);
        while (queued > 0) {
            int state = take();
            int cell = cellOf(state);
            int gone = goneOf(state);
            int motion = motionOf(state);
            if (motion == REST) {
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    enter(cell + board.step(direction), gone, direction);
                }
            } else if (cell != board.goal()) {
                hitAhead(cell, gone, motion);
                enter(cell + board.step(motion), gone, motion);
            }
        }
    }

    private void enter(int cell, int gone, int direction) {
        if (board.isIce(cell) || cell == board.goal() || (board.isBlock(cell) && isOpen(cell, gone, direction))) {
            mark(fromStart, cell, gone, direction);
        }
    }

    private boolean isOpen(int block, int gone, int direction) {
        return mayCross(block, direction) && (block == tracked ? gone == 1 : found[block] != 0);
    }

    private void hitAhead(int cell, int gone, int direction) {
        int block = cell + board.step(direction);
        if (!board.isBlock(block) || !mayHit(block, direction) || (block == tracked && gone == 1)) {
            return;
        }
        mark(fromStart, cell, block == tracked ? 1 : gone, REST);
        if (found[block] == 0) {
            found[block] = 1;
            resumeSlidesInto(block);
        }
    }

    /** Lets in the states that stood before a block when nothing was yet known to hit it. */
    private void resumeSlidesInto(int block) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int before = block - board.step(direction);
            for (int gone = 0; gone <= 1; gone++) {
                if (before != board.goal()
                        && (has(fromStart, before, gone, direction) || has(fromStart, before, gone, REST))) {
                    enter(block, gone, direction);
                }
            }
        }
    }

    private void searchBackwards() {
        Arrays.fill(found, (byte) 0);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            retrace(board.goal(), 0, direction);
            retrace(board.goal(), 1, direction);
        }
        while (queued > 0) {
            int state = take();
            int cell = cellOf(state);
            int gone = goneOf(state);
            int motion = motionOf(state);
            if (motion == REST) {
                for (int direction = 0; direction < DIRECTIONS; direction++) {
                    retraceHit(cell, gone, direction);
                }
            } else {
                retraceSlide(cell, gone, motion);
            }
        }
    }

    private void retraceSlide(int cell, int gone, int direction) {
        if (board.isBlock(cell)) {
            found[cell] |= (byte) (1 << (CROSSING + direction));
        }
        int before = cell - board.step(direction);
        if (before != board.goal()) {
            retrace(before, gone, direction);
            retrace(before, gone, REST);
        }
    }

    private void retraceHit(int cell, int gone, int direction) {
        int block = cell + board.step(direction);
        if (!board.isBlock(block) || !mayHit(block, direction) || (block == tracked && gone == 0)) {
            return;
        }
        if (retrace(cell, block == tracked ? 0 : gone, direction)) {
            if (tracked == UNTRACKED && (found[block] & HITS) == 0) {
                list(block);
            }
            found[block] |= (byte) (1 << direction);
        }
    }

    /** Marks a state as leading to the goal, if the start leads to it, and returns whether that is so. */
    private boolean retrace(int cell, int gone, int motion) {
        boolean reached = has(fromStart, cell, gone, motion);
        if (reached) {
            mark(toGoal, cell, gone, motion);
        }
        return reached;
    }

    private void list(int block) {
        if (blockCount == blocks.length) {
            blocks = Arrays.copyOf(blocks, 2 * blockCount);
        }
        blocks[blockCount++] = block;
    }

    private static boolean has(byte[] marks, int cell, int gone, int motion) {
        return (marks[2 * cell + gone] >> motion & 1) != 0;
    }

    private void mark(byte[] marks, int cell, int gone, int motion) {
        if (has(marks, cell, gone, motion)) {
            return;
        }
        marks[2 * cell + gone] |= (byte) (1 << motion);
        if (queued == queue.length) {
            queue = Arrays.copyOf(queue, 2 * queued);
            System.arraycopy(queue, 0, queue, queued, head);
        }
        queue[(head + queued++) & (queue.length - 1)] = (2 * cell + gone) << MOTION_BITS | motion;
    }

    private int take() {
        int state = queue[head];
        head = (head + 1) & (queue.length - 1);
        queued--;
        work++;
        return state;
    }

    private static int cellOf(int state) {
        return state >> (MOTION_BITS + 1);
    }

    private static int goneOf(int state) {
        return state >> MOTION_BITS & 1;
    }

    private static int motionOf(int state) {
        return state & ((1 << MOTION_BITS) - 1);
    }
}
