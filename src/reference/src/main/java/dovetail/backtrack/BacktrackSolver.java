package dovetail.backtrack;

import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.reference.ReferenceRun;
import dovetail.reference.ReferenceSolver;
import org.jspecify.annotations.Nullable;

/**
 * The plain reference for tilings: it fills the first empty cell with each unused piece in each orientation, and drops
 * a state whose empty regions cannot be filled by size. It runs on one thread, and a node is a piece put or a cell left
 * empty.
 */
public final class BacktrackSolver extends ReferenceSolver {
    private final @Nullable StepListener listener;

    /** Creates the back end. */
    public BacktrackSolver() {
        super(Kind.TILING, "tilings");
        listener = null;
    }

    /** Creates the back end with a listener to its steps. The pieces that are placed in advance are not steps. */
    public BacktrackSolver(StepListener listener) {
        super(Kind.TILING, "tilings");
        this.listener = listener;
    }

    @Override
    public String name() {
        return "backtrack";
    }

    @Override
    public String description() {
        return "the plain reference: fills the first empty cell with each piece in each orientation";
    }

    @Override
    protected void search(Problem<?> problem, ReferenceRun run) {
        new Backtracking((Tiling) problem, run, listener).search();
    }
}
