package dovetail.auto;

import dovetail.bitset.BitsetSolver;
import dovetail.learn.LearnSolver;
import dovetail.memo.MemoSolver;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.EncodedSolver;
import dovetail.weights.WeightSearch;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one {@link Method} on an encoding that all members share. A method that gives up ends as if out of memory. */
final class MemberSearch implements Consumer<Run> {
    private static final long WORK_BETWEEN_REPORTS = 500_000;

    private final AutoSolver auto;
    private final Method method;
    private final Problem<?> problem;
    private final Encoding encoding;
    private volatile @Nullable Run run;
    private volatile double prediction;
    private @Nullable String argument;

    MemberSearch(AutoSolver auto, Method method, Problem<?> problem, Encoding encoding) {
        this.auto = auto;
        this.method = method;
        this.problem = problem;
        this.encoding = encoding;
    }

    String name() {
        return method == Method.LATE ? late().name() : method.name().toLowerCase(Locale.ROOT);
    }

    Outcome solve(Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (method == Method.DLX && goal.mode() == Goal.Mode.CHEAPEST) {
            return auto.dlx().solve(problem, goal, budget, sink);
        }
        if (method == Method.LATE) {
            try {
                if (late().refusal(problem, goal).isEmpty()) {
                    return late().solve(problem, goal, budget.withThreads(1), sink);
                }
            } catch (BackendException unavailable) {
                // The other members answer without it.
            }
        }
        boolean splits = method == Method.BITSET || method == Method.DLX;
        return Run.execute(auto, problem, goal, splits ? budget : budget.withThreads(1), sink, this);
    }

    @Override
    public void accept(Run run) {
        this.run = run;
        switch (method) {
            case BITSET -> searchBitset(run);
            case DLX -> auto.dlx().search(run, encoding);
            case LEARN -> ((EncodedSolver) auto.configured(new LearnSolver())).search(run, encoding);
            case MEMO -> ((MemoSolver) auto.configured(new MemoSolver())).search(run, encoding);
            case WEIGHTS -> searchWeights(run);
            case LATE -> run.stop(Status.MEMORY);
        }
    }

    /** Returns the solutions that have been counted so far. */
    double solutions() {
        Run begun = run;
        return begun == null ? 0 : begun.count().doubleValue();
    }

    /** Returns whether the search has been told to stop, or has all the solutions that it wants. */
    boolean isStopped() {
        Run begun = run;
        return begun != null && begun.shouldStop();
    }

    /** Returns the work that the method predicts for itself on one thread, or 0 if it has no idea. */
    double prediction() {
        return prediction;
    }

    /** Returns why there is no solution, if the method found a short argument for that. */
    Optional<String> argument() {
        return Optional.ofNullable(argument);
    }

    private void searchBitset(Run run) {
        Optional<BitsetSolver.Plan> plan = auto.bitset().plan(problem, encoding, AutoSolver.MOST_MATRIX_BYTES);
        if (plan.isEmpty()) {
            run.stop(Status.MEMORY);
            return;
        }
        prediction = 1e9 * plan.get().seconds();
        plan.get().search(run);
    }

    private void searchWeights(Run run) {
        WeightSearch weights = new WeightSearch(encoding.cover(), run.budget().memory() / 4);
        long reported = 0;
        while (!run.shouldStop() && weights.advance(WORK_BETWEEN_REPORTS) == WeightSearch.Verdict.UNFINISHED) {
            run.budget().progress().worked(weights.work() - reported);
            reported = weights.work();
        }
        if (weights.weighting().isPresent()) {
            argument = weights.weighting().get().explain(encoding);
        } else {
            run.stop(Status.MEMORY);
        }
    }

    private Solver late() {
        return Objects.requireNonNull(auto.lateMember).get();
    }
}
