package dovetail.cli;

import dovetail.choco.ChocoSolver;
import dovetail.cpsat.CpSatSolver;
import dovetail.operations.Backends;

/** What the command line ships with, beyond the library. */
final class Installed {
    static final Backends BACKENDS =
            Backends.handwritten().with(new ChocoSolver(), new CpSatSolver()).withLateMember(new LateCpSat());

    private Installed() {}
}
