package dovetail.operations.harness;

import dovetail.backend.Settings;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;

/** Takes a test's engine through the code that the back ends share. */
final class GivenEngineSolver extends EncodedSolver {
    private final Engine engine;

    GivenEngineSolver(Engine engine) {
        super(Settings.symmetry(false));
        this.engine = engine;
    }

    @Override
    public String name() {
        return "given";
    }

    @Override
    public String description() {
        return "searches with a test's engine";
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }

    @Override
    protected EncodedSolver with(Settings settings) {
        return this;
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return engine;
    }
}
