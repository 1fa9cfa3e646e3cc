package dovetail.small;

import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Solves small exact covers on one thread, with a set-up of microseconds. It suits many problems with short searches. */
public final class SmallSolver implements Solver {
    /** The most options, and the most items. */
    static final int MOST_OPTIONS = 4096;

    private static final int NODES_BETWEEN_CHECKS = 256;

    // What an attempt may take on, and when it gives up.
    private static final int ATTEMPT_SIZE = 1536;
    private static final int ATTEMPT_ENTRIES = 8192;
    private static final int ATTEMPT_NODES_TIMES_OPTIONS = 500_000;
    private static final int ATTEMPT_SOLUTIONS = 32;

    /** Each thread's attempts share their arrays, as allocating them would take as long as an easy search. */
    private static final ThreadLocal<PairSearch> REUSED = new ThreadLocal<>();

    /** Creates the back end. */
    public SmallSolver() {}

    @Override
    public String name() {
        return "small";
    }

    @Override
    public String description() {
        return "forced moves on a matrix of conflicts: for many small problems";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        if (!(problem instanceof ExactCover cover)) {
            return Optional.of("it solves cover problems only");
        }
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            return Optional.of("it does not order solutions by cost");
        }
        if (Math.max(cover.optionCount(), cover.itemCount()) > MOST_OPTIONS) {
            return Optional.of("it takes at most " + MOST_OPTIONS + " items and as many options");
        }
        return cover.hasMultiplicities() ? Optional.of("it does not take multiplicities") : Optional.empty();
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> {
            PairSearch search = new PairSearch();
            search.load((ExactCover) problem);
            run.built();
            search.search(new Reporter(run));
        });
    }

    /**
     * Does what {@link #solve} does if that takes only a few milliseconds and finds few solutions. Otherwise, and where it
     * would refuse, it returns nothing and has listed nothing.
     */
    public Optional<Outcome> attempt(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (!(problem instanceof ExactCover cover)
                || Math.max(cover.optionCount(), cover.itemCount()) > ATTEMPT_SIZE
                || cover.entryCount() > ATTEMPT_ENTRIES
                || refusal(cover, goal).isPresent()) {
            return Optional.empty();
        }
        Attempt attempt = new Attempt(cover, goal.limit());
        Outcome outcome = Run.execute(this, cover, goal, budget, sink, attempt);
        return attempt.gaveUp ? Optional.empty() : Optional.of(outcome);
    }

    private static final class Reporter implements PairSearch.Observer {
        private final Run run;
        private long nodes;

        Reporter(Run run) {
            this.run = run;
        }

        @Override
        public boolean solution(LiveOptionSets state) {
            return run.goal().wantsSolutions() ? run.found(state.selection()) : run.add(1);
        }

        @Override
        public boolean branching() {
            run.addNodes(1);
            return ++nodes % NODES_BETWEEN_CHECKS != 0 || !run.shouldStop();
        }
    }

    /** Holds the solutions back until it is sure to finish. */
    private static final class Attempt implements Consumer<Run>, PairSearch.Observer {
        private final ExactCover cover;
        private final long limit;
        private final int mostNodes;
        private final List<Selection> solutions = new ArrayList<>();
        private int nodes;
        private boolean gaveUp;

        Attempt(ExactCover cover, long limit) {
            this.cover = cover;
            this.limit = limit;
            mostNodes = ATTEMPT_NODES_TIMES_OPTIONS / Math.max(256, cover.optionCount());
        }

        @Override
        public void accept(Run run) {
            PairSearch search = REUSED.get();
            if (search == null) {
                search = new PairSearch();
                REUSED.set(search);
            }
            search.load(cover);
            run.built();
            gaveUp = !search.search(this) && solutions.size() < limit;
            run.addNodes(nodes);
            if (!gaveUp) {
                for (Selection solution : solutions) {
                    run.found(solution);
                }
            }
        }

        @Override
        public boolean solution(LiveOptionSets state) {
            solutions.add(state.selection());
            return solutions.size() < Math.min(limit, ATTEMPT_SOLUTIONS);
        }

        @Override
        public boolean branching() {
            return ++nodes < mostNodes;
        }
    }
}
