package dovetail.curling;

import dovetail.solver.Run;

/** The plain reference for Curling: depth-first search that prunes by the best route so far. */
public final class DfsSolver extends CurlingSolver {
    /** Creates the back end. */
    public DfsSolver() {}

    @Override
    public String name() {
        return "dfs";
    }

    @Override
    public String description() {
        return "the plain reference: depth-first search, pruned by the best route so far";
    }

    @Override
    void search(MutableBoard rink, int maxThrows, Run run, NodeCounter nodes) {
        new DepthFirst(rink, maxThrows, run, nodes).search();
    }
}
