package dovetail.operations.optimum;

import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Tiling;

/** Which of a problem's solutions are wanted, by their size. */
public enum Objective {
    /** Pieces may be left out and cells left empty; the solutions are the packings with the most pieces. */
    MOST_PIECES("--most-pieces"),
    /** The solutions are those with the fewest options or pieces. */
    FEWEST("--fewest");

    private final String option;

    Objective(String option) {
        this.option = option;
    }

    /**
     * Returns the problem from whose solutions the best are picked.
     *
     * @throws InputException if this objective means nothing for it
     */
    public Problem<?> candidates(Problem<?> problem) {
        if (problem instanceof Tiling tiling) {
            return this == MOST_PIECES ? PieceBounds.relaxed(tiling) : tiling;
        }
        if (this == FEWEST && problem instanceof ExactCover) {
            return problem;
        }
        throw new InputException(option + " applies to " + (this == FEWEST ? "cover and tiling" : "tiling")
                + " problems only, and this is a " + problem.kind() + " problem; leave it out");
    }

    /** Returns the option that asks for this. */
    @Override
    public String toString() {
        return option;
    }
}
