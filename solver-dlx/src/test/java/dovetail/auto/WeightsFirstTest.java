package dovetail.auto;

import dovetail.solver.Solver;
import dovetail.testing.SolverContract;

/** With a favourite that can only refute, every problem that has a solution passes to another member's thread. */
class WeightsFirstTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new AutoSolver().withSetting("favourite", "weights").withSetting("simplify", "off");
    }

    @Override
    protected int cases() {
        return 50;
    }
}
