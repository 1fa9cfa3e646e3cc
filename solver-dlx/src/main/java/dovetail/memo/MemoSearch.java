package dovetail.memo;

import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search through a plan, on a stack of its own, that looks each state up before it explores it.
 *
 * <p>Each frame has a number on {@link #sums}: the solutions below the moves that it has finished. Those sets of
 * solutions are disjoint, so at any moment the numbers add up to a true lower bound.
 */
final class MemoSearch {
    /** Hears of nodes and solutions, and may stop the search. */
    interface Listener {
        /** Takes the nodes and the work since the last call, and returns whether to go on. */
        boolean visited(long nodes, long work);

        /** Takes a solution, if the search lists them, and returns whether to go on. */
        default boolean found(int[] options, int length) {
            return true;
        }
    }

    private static final int STEPS_BETWEEN_REPORTS = 4096;

    // About the nanoseconds for a node, for each word of its state, and for a table too large for the cache.
    private static final int NODE_WORK = 50;
    private static final int WORD_WORK = 10;
    private static final int MISS_WORK = 150;
    private static final int CACHED_ENTRIES = 1 << 17;

    /** A count that took fewer nodes is found again for less than it costs to store. */
    static final int NODES_WORTH_STORING = 3;

    final CompiledSweep plan;
    final Frontier frontier;
    final CountTable table;

    private final BigSumStack sums = new BigSumStack();
    private final Listener listener;
    private final boolean lists;

    private int[] steps = new int[64];
    private int[] nextMoves = new int[64];
    private int[] marks = new int[64];
    private long[] hashes = new long[64];
    private long[] nodesBefore = new long[64];
    private int[] solution = new int[0];
    private int depth = -1;

    private long nodes;
    private long reportedNodes;
    private long missing;
    private boolean stopped;
    private @Nullable SweepProof proof;

    /** A search that lists goes through every solution, and uses the table only to pass by dead ends. */
    MemoSearch(CompiledSweep plan, long memory, boolean lists, Listener listener) {
        this.plan = plan;
        this.lists = lists;
        this.listener = listener;
        frontier = new Frontier(plan);
        table = new CountTable(plan.wordCount, memory);
    }

    /** Returns the number of solutions: a lower bound if it reaches {@code enough}, or the listener stops the search. */
    BigInteger count(long enough) {
        return countFrom(plan.unsolvable ? Frontier.NONE : 0, enough);
    }

    /** Counts likewise the ways to go on from the frontier's state at a step. The caller restores that state. */
    BigInteger countFrom(int step, long enough) {
        begin(step, enough);
        boolean more = true;
        while (more) {
            more = resume();
        }
        return sums.drain();
    }

    /** Starts a full count that tells the proof of each node, and that goes on only in {@link #resume}. */
    void beginProof(SweepProof proof) {
        this.proof = plan.unsolvable ? null : proof;
        begin(plan.unsolvable ? Frontier.NONE : 0, Goal.NO_LIMIT);
    }

    private void begin(int step, long enough) {
        // Without a limit nothing is ever missing, and otherwise the search ends when nothing is.
        missing = enough == Goal.NO_LIMIT ? -1 : enough;
        depth = -1;
        sums.push(0);
        enter(step);
    }

    /** Searches until the next report, and returns whether there is more to do. */
    boolean resume() {
        if (isUnderWay()) {
            work();
            long nodeWork =
                    NODE_WORK + (long) WORD_WORK * plan.wordCount + (table.entries() > CACHED_ENTRIES ? MISS_WORK : 0);
            long work = (nodes - reportedNodes) * nodeWork + frontier.takeMovesTried();
            // A search that has ended reports no work, which could keep it waiting with its answer.
            stopped |= !listener.visited(nodes - reportedNodes, depth < 0 ? 0 : work);
            reportedNodes = nodes;
        }
        return isUnderWay();
    }

    /** Returns the solutions that the search under way has counted. That takes time in proportion to its depth. */
    BigInteger soFar() {
        return sums.total();
    }

    /** Returns whether the listener has stopped the search. */
    boolean isStopped() {
        return stopped;
    }

    private boolean isUnderWay() {
        return depth >= 0 && !stopped && missing != 0;
    }

    private void work() {
        for (int turn = 0; turn < STEPS_BETWEEN_REPORTS && isUnderWay(); turn++) {
            advance();
        }
    }

    private void advance() {
        frontier.undo(marks[depth]);
        int step = steps[depth];
        int move = frontier.nextMove(step, nextMoves[depth]);
        if (move == Frontier.NONE) {
            leave();
        } else {
            nextMoves[depth] = move + 1;
            nodes++;
            enter(frontier.play(step, move));
        }
    }

    /** Adds the state's count to the top sum if it is known, and otherwise pushes a frame to find it. */
    private void enter(int step) {
        if (step == Frontier.NONE) {
            if (proof != null) {
                proof.fallsShort(frontier.shortItem());
            }
            return;
        }
        if (step == plan.stepCount) {
            if (lists) {
                stopped |= !report();
            } else if (proof != null) {
                proof.solution();
            }
            sums.push(1);
            addFound();
            return;
        }
        int move = frontier.nextMove(step, plan.moveStarts[step]);
        if (move == Frontier.NONE) {
            recordSplit(step);
            return;
        }
        long hash = CountTable.hash(step, frontier.state);
        long known = table.find(hash, step, frontier.state);
        if (known == CountTable.ABSENT || (lists && !table.isZero(known))) {
            recordSplit(step);
            push(step, move, hash);
            return;
        }
        if (proof != null) {
            proof.recall(table.label(known++));
        }
        table.load(known, sums);
        addFound();
    }

    private void recordSplit(int step) {
        if (proof != null) {
            proof.split(step);
        }
    }

    private void addFound() {
        if (missing > 0) {
            missing = Math.max(0, missing - sums.clamped());
        }
        sums.add();
    }

    private void push(int step, int move, long hash) {
        if (++depth == steps.length) {
            steps = Arrays.copyOf(steps, 2 * depth);
            nextMoves = Arrays.copyOf(nextMoves, 2 * depth);
            marks = Arrays.copyOf(marks, 2 * depth);
            hashes = Arrays.copyOf(hashes, 2 * depth);
            nodesBefore = Arrays.copyOf(nodesBefore, 2 * depth);
        }
        steps[depth] = step;
        nextMoves[depth] = move;
        marks[depth] = frontier.mark();
        hashes[depth] = hash;
        nodesBefore[depth] = nodes;
        sums.push(0);
    }

    private void leave() {
        if (nodes - nodesBefore[depth] >= NODES_WORTH_STORING && (!lists || sums.clamped() == 0)) {
            table.store(hashes[depth], steps[depth], frontier.state, sums, proof == null ? 0 : proof.keep());
        }
        sums.add();
        depth--;
    }

    private boolean report() {
        if (solution.length <= depth) {
            solution = new int[steps.length];
        }
        int length = 0;
        for (int frame = 0; frame <= depth; frame++) {
            int option = plan.optionOfMove[nextMoves[frame] - 1];
            if (option != CompiledSweep.PASS) {
                solution[length++] = option;
            }
        }
        return listener.found(solution, length);
    }
}
