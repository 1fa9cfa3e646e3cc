package dovetail.curling;

import dovetail.dfs.DepthFirstSolver;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.util.function.Consumer;

/** The name in the public API for {@link DepthFirstSolver}, which lives with the other references. */
public final class DfsSolver extends CurlingSolver {
    private final Solver reference = new DepthFirstSolver();

    /** Creates the back end. */
    public DfsSolver() {}

    @Override
    public String name() {
        return reference.name();
    }

    @Override
    public String description() {
        return reference.description();
    }

    @Override
    public boolean isReference() {
        return true;
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return reference.solve(problem, goal, budget, sink);
    }
}
