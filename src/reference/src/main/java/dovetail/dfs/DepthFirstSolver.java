package dovetail.dfs;

import dovetail.model.Curling;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.reference.ReferenceRun;
import dovetail.reference.ReferenceSolver;

/** The plain reference for Curling: depth-first search that prunes by the best route so far. */
public final class DepthFirstSolver extends ReferenceSolver {
    /** Creates the back end. */
    public DepthFirstSolver() {
        super(Kind.CURLING, "Curling boards");
    }

    @Override
    public String name() {
        return "dfs";
    }

    @Override
    public String description() {
        return "the plain reference: depth-first search, pruned by the best route so far";
    }

    @Override
    protected void search(Problem<?> problem, ReferenceRun run) {
        new DepthFirstSearch((Curling) problem, run).search();
    }
}
