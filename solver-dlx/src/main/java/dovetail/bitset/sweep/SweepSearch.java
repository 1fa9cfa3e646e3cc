package dovetail.bitset.sweep;

import dovetail.model.Residual;
import dovetail.split.Collector;
import dovetail.split.Probing;
import dovetail.split.Subproblem;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * One thread's sweep of one subproblem.
 *
 * <p>A node takes so few instructions that waiting for its loads would cost more than the work. So the search is
 * depth-first over <em>batches</em>: it expands a few dozen entries of one level at once, whose nodes the
 * processor can overlap. The levels lie one after another in a {@link StateStack}.
 */
public final class SweepSearch {
    private static final int BATCH = 64;

    /** Bounds the batches of all levels together, so that those of a very deep search are small. */
    private static final int STACK_BUDGET = 1 << 17;

    private static final int NODES_BETWEEN_REPORTS = 1 << 17;
    private static final int LEVELS_THAT_SHOW_PROGRESS = 40;
    private static final int PROBE_WIDTH = 12;

    private final SubproblemTables subproblem;
    private final StateStack states;
    private final int positions;
    private final int nanosPerNode;

    /** A level's entries, and how far they have been taken: those from {@code done} to {@code next} are under way. */
    private static final class Level {
        int start;
        int done;
        int next;
        int end;
    }

    /** Prepares to search a subproblem of the plan's problem. */
    public SweepSearch(SweepPlan plan, Subproblem part) {
        this(plan, SubproblemTables.of(plan, part));
    }

    /** Prepares to search a residual of the plan's problem. */
    public SweepSearch(SweepPlan plan, Residual residual) {
        this(plan, SubproblemTables.of(plan, residual));
    }

    private SweepSearch(SweepPlan plan, SubproblemTables subproblem) {
        this.subproblem = subproblem;
        states = new StateStack(plan, subproblem);
        positions = plan.layout.order.length;
        nanosPerNode = plan.nanosPerNode();
    }

    /** Reports every solution to the collector, unless it says to stop. Options have the whole problem's numbers. */
    public void search(Collector collector) {
        int batch = Math.max(1, Math.min(BATCH, STACK_BUDGET / (positions + 1)));
        int[] options = new int[positions];
        if (isSolvedAtRoot()) {
            collector.found(options, 0);
        }
        List<Level> levels = new ArrayList<>();
        states.reuseSpare();
        states.reset();
        open(levels, 0, 0, states.top);
        long nodes = 1;
        for (int depth = 0; depth >= 0; ) {
            Level level = levels.get(depth);
            if (level.next == level.end) {
                depth--;
                continue;
            }
            states.top = level.end;
            level.done = level.next;
            level.next = Math.min(level.end, level.next + StateStack.ENTRY * batch);
            states.expand(level.done, level.next);
            open(levels, ++depth, level.end, states.top);
            nodes += states.children;
            if (states.solvedCount > 0 && !report(collector, options)) {
                break;
            }
            if (nodes >= NODES_BETWEEN_REPORTS) {
                collector.worked(nodes * nanosPerNode);
                if (!collector.visited(nodes, fractionDone(levels, depth))) {
                    return;
                }
                nodes = 0;
            }
        }
        states.release();
        collector.visited(nodes, 0);
    }

    /**
     * Follows a few random entries of each level, and returns what they suggest of the whole search. This is
     * Rubinstein's stochastic enumeration, which varies much less than single paths do.
     */
    public Probing.Probe probe(RandomGenerator random) {
        double weight = 1;
        double nodes = 1;
        double solutions = isSolvedAtRoot() ? 1 : 0;
        states.reset();
        for (int start = 0; states.top > start; ) {
            int entries = (states.top - start) / StateStack.ENTRY;
            int kept = Math.min(entries, PROBE_WIDTH);
            for (int i = 0; i < kept; i++) {
                states.swap(start + StateStack.ENTRY * i, start + StateStack.ENTRY * random.nextInt(i, entries));
                states.swap(StateStack.ENTRY * i, start + StateStack.ENTRY * i);
            }
            weight *= (double) entries / kept;
            start = StateStack.ENTRY * PROBE_WIDTH;
            states.top = start;
            states.expand(0, StateStack.ENTRY * kept);
            nodes += weight * states.children;
            solutions += states.solvedCount == 0 ? 0 : weight * states.solvedCount;
        }
        return new Probing.Probe(nodes, solutions);
    }

    private boolean isSolvedAtRoot() {
        return subproblem.isEnd(0) && subproblem.isSolution(subproblem.start);
    }

    private boolean report(Collector collector, int[] options) {
        if (!collector.wantsSolutions()) {
            return collector.add(states.solvedCount);
        }
        for (int i = 0; i < states.solvedCount; i++) {
            int length = 0;
            for (int branch = states.solved[i]; branch >= 0; branch = states.previous(branch)) {
                int option = states.option(branch);
                if (option != SweepPlan.SKIP) {
                    options[length++] = option;
                }
            }
            if (!collector.found(options, length)) {
                return false;
            }
        }
        return true;
    }

    private static void open(List<Level> levels, int depth, int start, int end) {
        if (depth == levels.size()) {
            levels.add(new Level());
        }
        Level level = levels.get(depth);
        level.start = start;
        level.done = start;
        level.next = start;
        level.end = end;
    }

    private static double fractionDone(List<Level> levels, int depth) {
        double fraction = 0;
        for (int i = Math.min(depth - 1, LEVELS_THAT_SHOW_PROGRESS); i >= 0; i--) {
            Level level = levels.get(i);
            fraction = (level.done - level.start + fraction * (level.next - level.done)) / (level.end - level.start);
        }
        return fraction;
    }
}
