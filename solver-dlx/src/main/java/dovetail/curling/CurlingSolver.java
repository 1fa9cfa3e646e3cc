package dovetail.curling;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.util.Optional;

/** A back end that solves Curling boards and nothing else. */
abstract class CurlingSolver implements Solver {
    @Override
    public final Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem instanceof Curling
                ? Optional.empty()
                : Optional.of("it solves Curling boards, not " + problem.kind() + " problems");
    }
}
