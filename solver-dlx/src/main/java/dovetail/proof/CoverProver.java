package dovetail.proof;

import dovetail.solver.Run;
import dovetail.solver.Solver;

/** A back end that can write why a cover or tiling problem has as many solutions as it counts. */
public interface CoverProver extends Solver {
    /**
     * Writes the steps that count the problem, and adds the count to the run, unless that is stopped first.
     *
     * @return the name of the back end whose steps they are
     */
    String proveCount(NumberedCover problem, StepWriter out, Run run);
}
