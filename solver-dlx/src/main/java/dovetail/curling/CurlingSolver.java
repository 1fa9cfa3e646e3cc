package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.Optional;
import java.util.function.Consumer;

/** The frame of a back end that solves Curling boards and nothing else. */
abstract class CurlingSolver implements Solver {
    /** Reports the board's shortest routes to the run, and each lower bound as soon as it is proved. */
    abstract void search(MutableBoard rink, int maxThrows, Run run, NodeCounter nodes);

    @Override
    public final Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem instanceof Curling
                ? Optional.empty()
                : Optional.of("it solves Curling boards, not " + problem.kind() + " problems");
    }

    @Override
    public final Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> {
            Curling board = (Curling) problem;
            MutableBoard rink = new MutableBoard(board);
            NodeCounter nodes = new NodeCounter(run);
            run.built();
            search(rink, board.maxThrows(), run, nodes);
            nodes.report();
        });
    }
}
