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
    private final Tuning tuning;
    private final SplittableRandom random;
    private final @Nullable ProofLog log;
    private final List<SearchMode> modes;
    final List<TreeSearch> trees = new ArrayList<>();
    private final @Nullable TreeSearch[] treeOfMode = new TreeSearch[SearchMode.values().length];
    private SearchMode mode;
    private TreeSearch tree;
    private long turnEnd;
    private int turns;
    private boolean hasSolutions;

    /** Prepares a search that keeps no log. */
    public LearningSearch(ExactCover cover, long seed) {
        this(cover, seed, null);
    }

    /** Prepares a search. It makes the same choices with a log as without. */
    public LearningSearch(ExactCover cover, long seed, @Nullable ProofLog log) {
        this(cover, seed, log, List.of(SearchMode.values()), Tuning.DEFAULT);
    }

    LearningSearch(ExactCover cover, long seed, @Nullable ProofLog log, List<SearchMode> modes, Tuning tuning) {
        this.log = log;
        this.modes = modes;
        this.tuning = tuning;
        problem = new ItemConstraints(cover);
        random = new SplittableRandom(seed);
        if (log != null) {
            ProofRecorder.declarePairs(problem, log);
        }
        mode = modes.get(0);
        tree = treeFor(mode);
        turnEnd = tuning.turn() + 20L * cover.entryCount();
    }

    /** Searches for about so much more {@link #work}, or to the next solution, or to the end. */
    public Stop advance(long work) {
        long left = work;
        while (true) {
            long before = tree.work();
            Stop stop = tree.advance(mode, before + Math.min(left, turnEnd - before));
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
        return hasSolutions ? tree.shareDone() : 0;
    }

    private void nextTurn() {
        mode = modes.get(++turns % modes.size());
        if (!hasSolutions) {
            tree = treeFor(mode);
        }
        turnEnd = tree.work() + tuning.turn() * (1 + turns / modes.size());
    }

    private TreeSearch treeFor(SearchMode wanted) {
        int slot = wanted.learns ? modes.size() - 1 : modes.indexOf(wanted);
        TreeSearch found = treeOfMode[slot];
        if (found == null) {
            found = new TreeSearch(problem, tuning, random.split(), log);
            treeOfMode[slot] = found;
            trees.add(found);
        }
        return found;
    }
}
