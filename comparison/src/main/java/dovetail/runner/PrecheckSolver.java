package dovetail.runner;

import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.Optional;
import java.util.function.Consumer;

/** The pre-check as a back end, so that it can be cross-checked. It refuses every problem that it cannot rule out. */
public final class PrecheckSolver implements Solver {
    /** Creates the back end. */
    public PrecheckSolver() {}

    @Override
    public String name() {
        return Precheck.NAME;
    }

    @Override
    public String description() {
        return "cheap proofs that a problem has no solution";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return Precheck.reason(problem).isPresent()
                ? Optional.empty()
                : Optional.of("it sees no cheap reason why there is no solution");
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, Run::built);
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }
}
