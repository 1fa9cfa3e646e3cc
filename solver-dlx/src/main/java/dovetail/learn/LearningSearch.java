package dovetail.learn;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The search of the back end {@code learn} on one exact cover problem, which its caller runs in steps. It finds each
 * solution once. What it does depends on the problem and the seed alone: not on the clock, nor on the sizes of the steps.
 *
 * <p>The modes take turns. Until the first solution, those that learn share one tree and the others have one each. The
 * tree that finds it is the only one to go on.
 */
public final class LearningSearch {
    /** Why {@link #advance} returned. */
    public enum Stop {
        /** The work is used up. */
        PAUSED,
        /** There is a new {@link #solution}. */
        SOLUTION,
        /** There are no more solutions. */
        EXHAUSTED
    }

    private final ItemConstraints problem;
    private final SearchThresholds thresholds;
    private final SplittableRandom random;
    private final @Nullable ProofLog log;
    private final List<SearchMode> modes;
    private final List<TreeSearch> trees = new ArrayList<>();
    private @Nullable TreeSearch diving;
    private @Nullable TreeSearch backtracking;
    private @Nullable TreeSearch learning;
    private TreeSearch tree;
    private long turnEnd;
    private long turns;
    private boolean hasSolutions;

    /** Prepares a search that keeps no log. */
    public LearningSearch(ExactCover cover, long seed) {
        this(cover, seed, null);
    }

    /** Prepares a search. It makes the same choices with a log as without. */
    public LearningSearch(ExactCover cover, long seed, @Nullable ProofLog log) {
        this(cover, seed, log, List.of(SearchMode.values()), SearchThresholds.DEFAULT);
    }

    /** Prepares a search in all the modes, or in a single one. */
    LearningSearch(
            ExactCover cover, long seed, @Nullable ProofLog log, List<SearchMode> modes, SearchThresholds thresholds) {
        this.log = log;
        this.modes = modes;
        this.thresholds = thresholds;
        problem = new ItemConstraints(cover);
        random = new SplittableRandom(seed);
        if (log != null) {
            ProofRecorder.declarePairs(problem, log);
        }
        tree = treeFor(modes.get(0));
        // The first turn is long enough for a descent, so that an easy problem needs no second tree.
        turnEnd = tree.work() + thresholds.turn() + 50L * cover.entryCount();
    }

    /** Searches for about so much more {@link #work}, or to the next solution, or to the end. */
    public Stop advance(long work) {
        long left = work;
        while (true) {
            long before = tree.work();
            Stop stop = tree.advance(before + Math.min(left, turnEnd - before));
            left -= tree.work() - before;
            hasSolutions |= stop == Stop.SOLUTION;
            if (stop != Stop.PAUSED || left <= 0) {
                return stop;
            }
            nextTurn();
        }
    }

    /** Returns the options of the solution at which {@link #advance} has just stopped. */
    public int[] solution() {
        return tree.solution().toArray();
    }

    /** Returns the work so far, in steps of about a nanosecond once the code is compiled. */
    public long work() {
        long work = 0;
        for (TreeSearch each : trees) {
            work += each.work();
        }
        return work;
    }

    /** Returns the number of decisions so far. */
    public long decisions() {
        long decisions = 0;
        for (TreeSearch each : trees) {
            decisions += each.decisions;
        }
        return decisions;
    }

    /** Returns the number of conflicts so far. */
    public long conflicts() {
        long conflicts = 0;
        for (TreeSearch each : trees) {
            conflicts += each.conflicts;
        }
        return conflicts;
    }

    /** Returns a guess at the fraction of the search that is done. */
    public double fractionDone() {
        if (hasSolutions) {
            return tree.shareDone();
        }
        return backtracking == null ? 0 : backtracking.shareDone();
    }

    private void nextTurn() {
        SearchMode mode;
        double share;
        do {
            mode = modes.get((int) (++turns % modes.size()));
            share = modes.size() == 1 ? 1 : share(mode);
        } while (share == 0);
        if (!hasSolutions) {
            tree = treeFor(mode);
        }
        tree.switchTo(mode);
        long round = 1 + turns / modes.size();
        turnEnd = tree.work() + (long) Math.ceil(share * round * thresholds.turn());
    }

    private double share(SearchMode mode) {
        if (hasSolutions) {
            double ratio = tree.glueRatio() == 0 && learning != null ? learning.glueRatio() : tree.glueRatio();
            return ModeShares.afterSolution(mode, ratio);
        }
        double left = backtracking == null
                ? Double.POSITIVE_INFINITY
                : backtracking.work() * (1 / backtracking.shareDone() - 1);
        return ModeShares.beforeSolution(mode, learning == null ? 0 : learning.glueRatio(), left / work());
    }

    private TreeSearch treeFor(SearchMode mode) {
        if (mode == SearchMode.DIVE) {
            diving = orNew(diving, mode);
            return diving;
        }
        if (mode == SearchMode.BACKTRACK) {
            backtracking = orNew(backtracking, mode);
            return backtracking;
        }
        learning = orNew(learning, mode);
        return learning;
    }

    private TreeSearch orNew(@Nullable TreeSearch existing, SearchMode mode) {
        if (existing != null) {
            return existing;
        }
        TreeSearch created = new TreeSearch(problem, mode, thresholds, random.split(), log);
        trees.add(created);
        return created;
    }
}
