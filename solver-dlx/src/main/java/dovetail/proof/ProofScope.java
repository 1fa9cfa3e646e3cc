package dovetail.proof;

import dovetail.model.ExactCover;
import dovetail.model.Residual;

/** One case of a problem for a search to count, and the place for its steps. */
public final class ProofScope {
    private final NumberedCover problem;
    private final Residual residual;
    private final StepWriter out;

    ProofScope(NumberedCover problem, Residual residual, StepWriter out) {
        this.problem = problem;
        this.residual = residual;
        this.out = out;
    }

    /** Returns what is left of the problem. */
    public Residual residual() {
        return residual;
    }

    /** Returns the cover whose numbers the other methods take. */
    public ExactCover cover() {
        return residual.cover();
    }

    /** Returns the writer for steps that name no item. */
    public StepWriter out() {
        return out;
    }

    /** Ends the step that opens the scope with all the options. Later steps name an option by its place in this order. */
    public void listOptions(int[] order) {
        for (int option : order) {
            out.number(problem.option(residual.originalOption(option)) + 1L);
        }
    }

    /** Writes a split on an item, which has no cases if the item is short of options. */
    public void splitOn(int item) {
        out.step("s").number(problem.item(residual.originalItem(item)) + 1L);
    }
}
