package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import java.util.function.Consumer;

/**
 * Breadth-first search for Curling, over states of the stone's position and the set of removed blocks. It counts
 * routes without visiting each, and stops when its states outgrow the budget's memory.
 */
public final class BfsSolver extends CurlingSolver {
    /** Creates the back end. */
    public BfsSolver() {}

    @Override
    public String name() {
        return "bfs";
    }

    @Override
    public String description() {
        return "breadth-first search over the stone's position and the set of removed blocks";
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> search((Curling) problem, run));
    }

    private static void search(Curling curling, Run run) {
        MutableBoard board = new MutableBoard(curling);
        NodeCounter nodes = new NodeCounter(run);
        run.built();
        new BreadthFirst(board, run, nodes).search(curling.maxThrows());
        nodes.report();
    }
}
