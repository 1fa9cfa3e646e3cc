package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.proof.RouteProver;
import dovetail.proof.StepWriter;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.function.Consumer;

/**
 * A* for Curling, with a lower bound that allows for removed blocks. It deepens iteratively, which settles most boards at
 * once. On the others it strikes out the throws that lead nowhere, and keeps its states for as long as they fit in the
 * memory. Its counter {@code relaxed} is the number of hits that it rated for the bound.
 */
public final class AStarSolver extends CurlingSolver implements RouteProver {
    /** About how many of {@link Reachability}'s states take the time of one of the search's. */
    static final int COST_RATIO = 100;

    /** Creates the back end. */
    public AStarSolver() {}

    @Override
    public String name() {
        return "astar";
    }

    @Override
    public String description() {
        return "A* search, with a lower bound that allows for removed blocks";
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> search((Curling) problem, run));
    }

    @Override
    public void proveNoRoute(Curling board, int mostThrows, StepWriter out, Run run) {
        RouteProof.write(board, mostThrows, out, run);
    }

    private static void search(Curling curling, Run run) {
        MutableBoard board = new MutableBoard(curling);
        NodeCounter nodes = new NodeCounter(run);
        run.built();
        long spare = run.budget().memory() - Relaxation.bytes(board) - Reachability.bytes(board);
        if (spare < 0) {
            run.stop(Status.MEMORY);
            return;
        }
        Relaxation relaxation = new Relaxation(board);
        IterativeDeepening deepening = new IterativeDeepening(board, relaxation, curling.maxThrows(), run, nodes);
        // Most boards are solved in less time than it takes to find the stone's reach.
        long slice = board.size() / 2;
        if (deepening.advance(1, slice)) {
            Reachability reach = new Reachability(board);
            relaxation.restrictTo(reach);
            BestFirst bestFirst =
                    new BestFirst(board, relaxation, deepening.bound(), curling.maxThrows(), spare, run, nodes);
            for (; bestFirst.advance(slice); slice *= 2) {
                if (reach.refine(COST_RATIO * slice, run)) {
                    relaxation.restrictTo(reach);
                }
            }
            if (bestFirst.isFull()) {
                reach.refine(Long.MAX_VALUE / 2, run);
                relaxation.restrictTo(reach);
                deepening.advance(bestFirst.bound(), Long.MAX_VALUE);
            }
        }
        nodes.report();
        run.addCounter("relaxed", relaxation.rated());
    }
}
