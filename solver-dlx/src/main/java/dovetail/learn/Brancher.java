package dovetail.learn;

import static dovetail.learn.Trail.FALSE;
import static dovetail.learn.Trail.OPEN;
import static dovetail.learn.Trail.TRUE;

import java.util.SplittableRandom;

/** Makes the decisions, and keeps what they are made from: weights, activities and saved values. */
final class Brancher {
    /** Into about how many like parts the last decision cut the search; it took one of them. */
    int ways;

    private final ItemConstraints problem;
    private final Trail trail;
    private final Propagator propagator;
    private final SplittableRandom random;
    private final ItemChooser items;
    private final VariableActivity activity;

    /** The value that each variable had last in a mode that learns. */
    private final byte[] saved;

    private boolean hasActivity;
    private long work;

    Brancher(ItemConstraints problem, Trail trail, Propagator propagator, int mostScanned, SplittableRandom random) {
        this.problem = problem;
        this.trail = trail;
        this.propagator = propagator;
        this.random = random;
        items = problem.primaries <= mostScanned
                ? new ItemScan(problem.primaries, trail, propagator)
                : new ItemQueue(problem, trail, propagator);
        items.reset(random);
        activity = new VariableActivity(trail);
        saved = new byte[problem.variables];
    }

    long work() {
        return work + items.work + activity.work();
    }

    /** Returns the literal to try next. Some variable must be open. */
    int decide(SearchMode mode) {
        ways = 2;
        int variable = mode == SearchMode.ACTIVITY ? activity.best() : VariableActivity.NONE;
        if (variable != VariableActivity.NONE) {
            return 2 * variable + saved[variable];
        }
        int item = items.best();
        if (item == ItemChooser.NONE) {
            return 2 * nextOpenVariable() + FALSE;
        }
        ways = propagator.counts[item] + 1;
        return 2 * bestOption(item, mode) + TRUE;
    }

    /** Hears of a conflict that is not analysed. */
    void failed(SearchMode mode) {
        int kind = propagator.conflict & 3;
        int item = propagator.conflict >> 2;
        if (mode != SearchMode.DIVE && (kind == Trail.BY_LEAST || kind == Trail.BY_MOST) && item < problem.primaries) {
            items.addFailure(item);
        }
    }

    /** Hears of a conflict that was analysed. */
    void learned(SearchMode mode, ConflictAnalyzer analyzer) {
        if (mode == SearchMode.ACTIVITY) {
            hasActivity = true;
            activity.addConflict(analyzer.involved);
        } else {
            for (int i = 0; i < analyzer.tightItems.size; i++) {
                items.addFailure(analyzer.tightItems.values[i]);
            }
            items.age(1.02f);
        }
    }

    void restarted(SearchMode mode) {

        if (mode == SearchMode.DIVE) {
            items.reset(random);
        }
    }

    /** Hears that the levels above the target are about to be taken back. */
    void beforeBacktrack(SearchMode mode, int target) {
        items.beforeBacktrack(target);
        int end = trail.end(target);
        if (hasActivity) {
            activity.beforeBacktrack(end);
        }
        if (mode.learns) {
            for (int i = end; i < trail.size; i++) {
                saved[trail.literals[i] >> 1] = (byte) (trail.literals[i] & 1);
            }
            work += trail.size - end;
        }
    }

    /** Returns the item's option that was true last, or else the one that puts out the fewest others. */
    private int bestOption(int item, SearchMode mode) {
        int best = -1;
        long bestRivals = Long.MAX_VALUE;
        int from = problem.firstMember[item];
        int size = problem.firstMember[item + 1] - from;
        int start = random.nextInt(size);
        work += 30 + 2L * size;
        for (int i = 0; i < size; i++) {
            int option = problem.members[from + (start + i < size ? start + i : start + i - size)];
            if (trail.values[option] == OPEN) {
                if (mode == SearchMode.BACKTRACK || (mode.learns && saved[option] == TRUE)) {
                    return option;
                }
                long rivals = rivals(option);
                if (rivals < bestRivals) {
                    best = option;
                    bestRivals = rivals;
                }
            }
        }
        return best;
    }

    private long rivals(int option) {
        long rivals = 0;
        int from = problem.firstList[2 * option];
        int to = problem.firstList[2 * option + 1];
        for (int at = from; at < to; at++) {
            rivals += propagator.counts[problem.lists[at]] & (Propagator.SATISFIED - 1);
        }
        work += 10 + to - from;
        return rivals;
    }

    /** Looks on from the last decision, so that one descent passes over the variables once. */
    private int nextOpenVariable() {
        int variable = trail.level == 0 ? 0 : trail.decision(trail.level) >> 1;
        while (trail.values[variable] != OPEN) {
            variable = variable + 1 == problem.variables ? 0 : variable + 1;
            work++;
        }
        return variable;
    }
}
