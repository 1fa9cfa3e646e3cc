package dovetail.curling;

import dovetail.solver.Run;
import dovetail.solver.Status;

/**
 * Iterative-deepening A* for Curling, with a lower bound that allows for removed blocks. Its memory depends on the size
 * of the board alone. Its counter {@code relaxed} is the number of hits that it rated for the bound.
 */
public final class AStarSolver extends CurlingSolver {
    /** Creates the back end. */
    public AStarSolver() {}

    @Override
    public String name() {
        return "astar";
    }

    @Override
    public String description() {
        return "iterative-deepening A*, with a lower bound that allows for removed blocks";
    }

    @Override
    void search(MutableBoard rink, int maxThrows, Run run, NodeCounter nodes) {
        if (Relaxation.bytes(rink) > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return;
        }
        Relaxation relaxation = new Relaxation(rink);
        new InformedSearch(rink, relaxation, maxThrows, run, nodes).search();
        run.addCounter("relaxed", relaxation.rated());
    }
}
