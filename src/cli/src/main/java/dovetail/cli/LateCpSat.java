package dovetail.cli;

import dovetail.auto.AutoSolver;
import dovetail.cpsat.CpSatSolver;
import dovetail.solver.Solver;
import java.util.function.Supplier;

/** Supplies {@code cpsat} to {@code auto}'s portfolio when its turn comes, so that a small solve never loads it. */
final class LateCpSat implements Supplier<Solver> {
    /** Returns the command line's {@code auto}. */
    static Solver auto() {
        return new AutoSolver().withLateMember(new LateCpSat());
    }

    @Override
    public Solver get() {
        return CpSatSolver.inSlices();
    }
}
