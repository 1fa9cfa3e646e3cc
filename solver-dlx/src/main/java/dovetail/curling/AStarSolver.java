package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.function.Consumer;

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
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> search((Curling) problem, run));
    }

    private static void search(Curling curling, Run run) {
        MutableBoard board = new MutableBoard(curling);
        NodeCounter nodes = new NodeCounter(run);
        run.built();
        if (Relaxation.bytes(board) > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return;
        }
        Relaxation relaxation = new Relaxation(board);
        new InformedSearch(board, relaxation, curling.maxThrows(), run, nodes).search();
        nodes.report();
        run.addCounter("relaxed", relaxation.rated());
    }
}
