package dovetail.memo;

import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Draws solutions of a cover or tiling problem independently and uniformly at random, so one may come twice.
 *
 * <p>The solutions are counted as {@link MemoSolver} does. A draw is then a random number below the count, and the
 * counts of the subproblems lead to the solution with that number. The draws depend on the problem and the seed alone.
 *
 * <p>It takes a goal that lists, and the goal's limit is the number of draws. Under a distinct goal, each set of tilings
 * that count as one is equally likely.
 */
public final class Sampler implements Solver {
    private final Solver memo = new MemoSolver();

    /** Creates the sampler. */
    public Sampler() {}

    @Override
    public String name() {
        return memo.name();
    }

    @Override
    public String description() {
        return "draws uniformly random solutions";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return goal.wantsSolutions() ? memo.refusal(problem, goal) : Optional.of("sampling gives no count");
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> new RandomDraws(run, problem).drawAll());
    }
}
