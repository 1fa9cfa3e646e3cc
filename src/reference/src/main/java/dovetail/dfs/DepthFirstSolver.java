package dovetail.dfs;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.reference.ReferenceRun;
import dovetail.reference.ReferenceSolver;
import dovetail.solver.Goal;
import java.util.Optional;

/** The plain reference for Curling: depth-first search that prunes by the best route so far. */
public final class DepthFirstSolver extends ReferenceSolver {
    /** Creates the back end. */
    public DepthFirstSolver() {}

    @Override
    public String name() {
        return "dfs";
    }

    @Override
    public String description() {
        return "the plain reference: depth-first search, pruned by the best route so far";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem instanceof Curling
                ? Optional.empty()
                : Optional.of("it solves Curling boards, not " + problem.kind() + " problems");
    }

    @Override
    protected void search(Problem<?> problem, ReferenceRun run) {
        new DepthFirstSearch((Curling) problem, run).search();
    }
}
