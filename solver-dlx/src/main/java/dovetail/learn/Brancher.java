package dovetail.learn;

import static dovetail.learn.Trail.FALSE;
import static dovetail.learn.Trail.OPEN;
import static dovetail.learn.Trail.TRUE;

import java.util.SplittableRandom;

/** Makes the decisions, and keeps what they are made from: weights, activities and saved values. */
final class Brancher {
    private static final float WEIGHT_GROWTH = 1.02f;

    /** An item that needs very many options is branched on very often, so only this many are compared each time. */
    private static final int MOST_CANDIDATES = 512;

    /** Into about how many like parts the last decision cut the search; it took one of them. */
    int ways;

    private final ItemConstraints problem;
    private final Trail trail;
    private final Propagator propagator;
    private final SplittableRandom random;
    private final ItemChooser items;
    private final VariableActivity activity;

    /** The saved values: those of the longest trail without a conflict since the last restart, or else older ones. */
    private final byte[] targets;

    private int targetSize;

    /** How much of the trail is in the saved values already. */
    private int savedSize;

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
        targets = new byte[problem.variables];
    }

    long work() {
        return work + items.work + activity.work();
    }

    /** Returns the literal to try next. Some variable must be open. */
    int decide(SearchMode mode) {
        ways = 2;
        work += 60;
        int variable = mode == SearchMode.ACTIVITY ? activity.best() : VariableActivity.NONE;
        if (variable != VariableActivity.NONE) {
            return 2 * variable + targets[variable];
        }
        int item = items.best();
        if (item == ItemChooser.NONE) {
            return 2 * nextOpenVariable() + FALSE;
        }
        ways = propagator.counts[item] + 1;
        return 2 * bestOption(item, mode) + TRUE;
    }

    /** Hears of a conflict that was analysed. */
    void learned(SearchMode mode, ConflictAnalyzer analyzer) {
        saveTargets(trail.end(trail.level - 1));
        if (mode == SearchMode.ACTIVITY) {
            hasActivity = true;
            activity.addConflict(analyzer.involved);
        } else {
            for (int i = 0; i < analyzer.tightItems.size; i++) {
                items.addFailure(analyzer.tightItems.values[i]);
            }
            items.age(WEIGHT_GROWTH);
        }
    }

    /** Hears that the search goes on from the floor in this mode. */
    void restarted(SearchMode mode) {
        targetSize = 0;
        if (!mode.learns) {
            items.reset(random);
        }
    }

    /** Hears that the levels above the target are about to be taken back. */
    void beforeBacktrack(int target) {
        savedSize = Math.min(savedSize, trail.end(target));
        items.beforeBacktrack(target);
        if (hasActivity) {
            activity.beforeBacktrack(trail.end(target));
        }
    }

    private void saveTargets(int size) {
        if (size > targetSize) {
            targetSize = size;
            work += size - savedSize;
            for (; savedSize < size; savedSize++) {
                targets[trail.literals[savedSize] >> 1] = (byte) (trail.literals[savedSize] & 1);
            }
        }
    }

    /**
     * Returns the item's option whose saved value is true, or else the one with the fewest rivals. Backtracking expects to
     * try them all, and takes any.
     */
    private int bestOption(int item, SearchMode mode) {
        int best = -1;
        long fewestRivals = Long.MAX_VALUE;
        int from = problem.firstMember[item];
        int size = propagator.live.ends[item] - from;
        int start = random.nextInt(size);
        for (int i = 0, candidates = 0; i < size && candidates < MOST_CANDIDATES; i++) {
            int option = propagator.live.members[from + (start + i < size ? start + i : start + i - size)];
            work += 2;
            if (trail.values[option] == OPEN) {
                if (mode == SearchMode.BACKTRACK || (mode.learns && targets[option] == TRUE)) {
                    return option;
                }
                candidates++;
                long rivals = rivals(option);
                if (rivals < fewestRivals) {
                    best = option;
                    fewestRivals = rivals;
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
