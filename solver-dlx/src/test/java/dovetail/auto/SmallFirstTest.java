package dovetail.auto;

import dovetail.solver.Solver;
import dovetail.testing.SolverContract;

/** The default settings, under which {@code small} answers most of the contract's covers before the portfolio is asked. */
class SmallFirstTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new AutoSolver();
    }
}
