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
    long decisions;
    long conflicts;
    long restarts;

    private final ItemConstraints problem;
    private final Tuning tuning;
    private final @Nullable ProofRecorder proof;
    private final Trail trail;
    private final ClauseDatabase clauses;
    private final Propagator propagator;
    private final Brancher brancher;
    private final SearchedShare share = new SearchedShare();
    private @Nullable ConflictAnalyzer analyzer;
    private SearchMode mode = SearchMode.BACKTRACK;
    private int floor;
    private boolean atSolution;
    private boolean hasSolutions;
    private boolean exhausted;
    private long nextRestart;

    /** The two numbers of Knuth's reluctant doubling; the second runs through the Luby sequence. */
    private long lubyRound = 1;

    private long luby = 1;

    TreeSearch(ItemConstraints problem, Tuning tuning, SplittableRandom random, @Nullable ProofLog log) {
        this.problem = problem;
        this.tuning = tuning;
        proof = log == null ? null : new ProofRecorder(log);
        trail = new Trail(problem.variables);
        clauses = new ClauseDatabase(problem, trail, tuning.learnedClauses(), proof);
        propagator = new Propagator(problem, trail, clauses, tuning.copiedLevels());
        brancher = new Brancher(problem, trail, propagator, tuning.scannedItems(), random);
        nextRestart = tuning.restartConflicts();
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

    /** Returns the options of the solution at which the search stands. */
    IntVector solution() {
        return propagator.chosen;
    }

    /** Searches in this mode until the work reaches the limit, or to the next solution, or to the end. */
    Stop advance(SearchMode newMode, long workLimit) {
        mode = newMode;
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
        } else if (conflicts >= nextRestart) {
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
        if (mode.learns && trail.level > floor) {
            learn();
        } else {
            brancher.failed(mode);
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
        brancher.learned(mode, analyzer);
        if (proof != null) {
            proof.learned(clause);
        }
        jump(clause.size > 1 && trail.level - target > tuning.longestJump() ? trail.level - 1 : target);
        int literal = clause.values[0];
        if (clause.size > 1) {
            trail.assign(literal, 4 * clauses.learn(clause, analyzer.glue) + Trail.BY_CLAUSE);
        } else {
            // It holds outright, so no clause needs to name it, even if the floor keeps it from the root.
            trail.assign(literal, Trail.NO_REASON);
            trail.levels[literal >> 1] = 0;
        }
    }

    private void restart() {
        if (mode == SearchMode.DIVE && !hasSolutions) {
            floor = 0;
            if (proof != null) {
                proof.abandoned();
            }
        }
        if (mode != SearchMode.BACKTRACK && trail.level > floor) {
            restarts++;
            jump(floor);
            brancher.restarted(mode);
        }
        if ((lubyRound & -lubyRound) == luby) {
            lubyRound++;
            luby = 1;
        } else {
            luby *= 2;
        }
        nextRestart = conflicts + luby * tuning.restartConflicts();
    }

    private void jump(int target) {
        share.jumped(trail.level, target);
        backtrack(target);
    }

    private void backtrack(int target) {
        brancher.beforeBacktrack(mode, target);
        propagator.backtrack(target);
    }
}
