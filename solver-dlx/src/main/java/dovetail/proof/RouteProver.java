package dovetail.proof;

import dovetail.model.Curling;
import dovetail.solver.Run;
import dovetail.solver.Solver;

/** A back end that can write why a Curling board has no short route. */
public interface RouteProver extends Solver {
    /** Writes the bounds and the tree that rule out routes of at most so many throws, unless the run is stopped first. */
    void proveNoRoute(Curling board, int mostThrows, StepWriter out, Run run);
}
