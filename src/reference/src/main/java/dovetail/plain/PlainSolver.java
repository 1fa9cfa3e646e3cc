package dovetail.plain;

import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.reference.ReferenceRun;
import dovetail.reference.ReferenceSolver;

/**
 * The plain reference for exact cover with colours, multiplicities and costs: it searches with an option, and then
 * without it. It runs on one thread, and a node is an option chosen or rejected.
 */
public final class PlainSolver extends ReferenceSolver {
    /** Creates the back end. */
    public PlainSolver() {
        super(Kind.COVER, "exact cover problems");
    }

    @Override
    public String name() {
        return "plain";
    }

    @Override
    public String description() {
        return "the plain reference: searches with an option, and then without it";
    }

    @Override
    protected void search(Problem<?> problem, ReferenceRun run) {
        new PlainSearch((ExactCover) problem, run).search();
    }
}
