package dovetail.learn;

import dovetail.learn.LearningSearch.Stop;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One search tree, with its own trail and clauses, which can change its mode at any moment.
 *
 * <p>After a solution, and after a conflict that is not analysed, the last decision is taken back and its opposite is
 * assigned at the level before: the <em>second branch</em>. Nothing but the trail remembers that the first branch is
 * done, so no jump or restart goes below the highest level with a second branch, the <em>floor</em>. That lists each
 * solution once, with no clause for any (Gebser, Kaufmann, Neumann and Schaub, LPNMR 2007).
 */
final class TreeSearch {
    /** What is left of a conflict's part in {@link #glueRatio} after one more. */
    private static final double FADE = 0.998;

    long decisions;
    long conflicts;

    private final ItemConstraints problem;
    private final SearchThresholds thresholds;
    private final @Nullable ProofRecorder proof;
    private final Trail trail;
    private final ClauseDatabase clauses;
    private final Propagator propagator;
    private final Brancher brancher;
    private final SearchedShare share = new SearchedShare();
    private @Nullable ConflictAnalyzer analyzer;
    private SearchMode mode;
    private SearchMode nextMode;
    private int floor;
    private boolean atSolution;
    private boolean hasSolutions;
    private boolean exhausted;

    /** The conflicts and the work from which the next restart is due. */
    private long restartConflicts;

    private long restartWork;

    /** The work at the last restart, until the next conflict; then -1. */
    private long descentBegan;

    /** Fading sums over the conflicts of {@link SearchMode#WEIGHTED}. */
    private double recentGlue;

    private double recentLevels;

    /** The two numbers of Knuth's reluctant doubling; the second runs through the Luby sequence. */
    private long lubyRound = 1;

    private long luby = 1;

    TreeSearch(
            ItemConstraints problem,
            SearchMode mode,
            SearchThresholds thresholds,
            SplittableRandom random,
            @Nullable ProofLog log) {
        this.problem = problem;
        this.mode = mode;
        this.thresholds = thresholds;
        nextMode = mode;
        proof = log == null ? null : new ProofRecorder(log);
        trail = new Trail(problem.variables);
        clauses = new ClauseDatabase(problem, trail, thresholds.learnedClauses(), proof);
        propagator = new Propagator(problem, trail, clauses, thresholds.copiedLevels());
        brancher = new Brancher(problem, trail, propagator, thresholds.scannedItems(), random);
        restartConflicts = thresholds.restartConflicts();
        if (!propagator.start()) {
            closeBranch();
        }
    }

    long work() {
        return propagator.work + clauses.work + brancher.work() + (analyzer == null ? 0 : analyzer.work);
    }

    double shareDone() {
        return share.done();
    }

    /** Returns the share of their conflicts' levels that recent clauses name, or 0 if there are none. */
    double glueRatio() {
        return recentLevels == 0 ? 0 : recentGlue / recentLevels;
    }

    /** Returns the options of the solution at which the search stands. */
    IntVector solution() {
        return propagator.chosen;
    }

    /** Changes the mode before the next decision. */
    void switchTo(SearchMode next) {
        nextMode = next;
    }

    /** Searches until the work reaches the limit, or to the next solution, or to the end. */
    Stop advance(long workLimit) {
        if (atSolution) {
            atSolution = false;
            takeSecondBranch();
        }
        while (!exhausted && !atSolution && work() < workLimit) {
            step();
        }
        if (atSolution) {
            return Stop.SOLUTION;
        }
        return exhausted ? Stop.EXHAUSTED : Stop.PAUSED;
    }

    private void step() {
        if (!propagator.propagate()) {
            resolveConflict();
        } else if (trail.isComplete()) {
            noteSolution();
        } else if (mode != nextMode) {
            changeMode();
        } else if (isRestartDue()) {
            restart();
        } else if (clauses.isFull()) {
            clauses.reduce();
        } else {
            decide();
        }
    }

    private void decide() {
        decisions++;
        int literal = brancher.decide(mode);
        share.decided(trail.level, brancher.ways);
        propagator.decide(literal);
    }

    private void noteSolution() {
        atSolution = true;
        hasSolutions = true;
        if (proof != null) {
            proof.closed(trail, true);
        }
    }

    private void resolveConflict() {
        conflicts++;
        if (descentBegan >= 0) {
            restartWork = 2 * work() - descentBegan;
            descentBegan = -1;
        }
        if (mode.learns && trail.level > floor) {
            learn();
        } else {
            closeBranch();
        }
    }

    private void closeBranch() {
        if (proof != null) {
            proof.closed(trail, false);
        }
        takeSecondBranch();
    }

    private void takeSecondBranch() {
        share.closed(trail.level);
        if (trail.level == 0) {
            exhausted = true;
            return;
        }
        int decision = trail.decision(trail.level);
        floor = trail.level - 1;
        backtrack(floor);
        trail.assign(decision ^ 1, Trail.NO_REASON);
    }

    private void learn() {
        if (analyzer == null) {
            analyzer = new ConflictAnalyzer(problem, trail, clauses);
        }
        int target = Math.max(floor, analyzer.analyze(propagator));
        IntVector clause = analyzer.clause;
        if (mode == SearchMode.WEIGHTED) {
            recentGlue = FADE * recentGlue + analyzer.glue;
            recentLevels = FADE * recentLevels + trail.level;
        }
        brancher.learned(mode, analyzer);
        if (proof != null) {
            proof.learned(clause, trail);
        }
        jump(clause.size > 1 && trail.level - target > thresholds.longestJump() ? trail.level - 1 : target);
        int literal = clause.values[0];
        if (clause.size > 1) {
            trail.assign(literal, 4 * clauses.learn(clause, analyzer.glue) + Trail.BY_CLAUSE);
        } else {
            // It holds outright, so no clause needs to name it, even if the floor keeps it from the root.
            trail.assign(literal, Trail.NO_REASON);
            trail.levels[literal >> 1] = 0;
        }
    }

    private void changeMode() {
        mode = nextMode;
        returnToFloor();
        if (!mode.learns) {
            clauses.clear();
        }
    }

    /** On a large problem, getting back to the first conflict can take long. That gets half of the work at most. */
    private boolean isRestartDue() {
        return conflicts >= restartConflicts && mode != SearchMode.BACKTRACK && work() >= restartWork;
    }

    private void restart() {
        if (mode == SearchMode.DIVE && !hasSolutions) {
            floor = 0;
            if (proof != null) {
                proof.abandoned();
            }
        }
        returnToFloor();
        if ((lubyRound & -lubyRound) == luby) {
            lubyRound++;
            luby = 1;
        } else {
            luby *= 2;
        }
        restartConflicts = conflicts + luby * thresholds.restartConflicts();
    }

    private void returnToFloor() {
        if (trail.level > floor) {
            jump(floor);
        }
        brancher.restarted(mode);
        descentBegan = work();
    }

    private void jump(int target) {
        share.jumped(trail.level, target);
        backtrack(target);
    }

    private void backtrack(int target) {
        brancher.beforeBacktrack(target);
        propagator.backtrack(target);
    }
}
