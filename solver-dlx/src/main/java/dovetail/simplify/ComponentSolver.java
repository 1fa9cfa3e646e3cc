package dovetail.simplify;

import dovetail.model.ExactCover;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.util.function.Consumer;

/** Whatever searches the components of a simplified problem. */
@FunctionalInterface
public interface ComponentSolver {
    /** Does what {@link dovetail.solver.Solver#solve} does. The sink may call it again, for another component. */
    Outcome solve(ExactCover cover, Goal goal, Budget budget, Consumer<? super Solution> sink);
}
