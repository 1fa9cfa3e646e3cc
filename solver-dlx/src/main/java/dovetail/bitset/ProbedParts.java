package dovetail.bitset;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.split.Subproblem;
import java.util.ArrayList;
import java.util.List;

/**
 * A sample of the subproblems that a search goes through, to predict its time from.
 *
 * <p>Breaking a symmetry helps the kernels unequally. The matrix branches first on the piece that is held to a few
 * places. A sweep may meet those places late, and then repeats in every subproblem all that comes before them.
 */
final class ProbedParts {
    /** How many are taken besides the first, which has the placements that no symmetry keeps and so most solutions. */
    private static final int OTHERS = 2;

    /** A subproblem, and how many like it it stands for. */
    record Part(Residual residual, double weight) {}

    private ProbedParts() {}

    /** Returns the first of the subproblems, and a few spread evenly over the rest. */
    static List<Part> of(ExactCover cover, List<Subproblem> all) {
        List<Part> sample = new ArrayList<>();
        if (!all.isEmpty()) {
            sample.add(new Part(all.get(0).residual(cover), 1));
        }
        int rest = all.size() - 1;
        int taken = Math.min(OTHERS, rest);
        for (int i = 0; i < taken; i++) {
            Subproblem part = all.get(1 + (2 * i + 1) * rest / (2 * taken));
            sample.add(new Part(part.residual(cover), (double) rest / taken));
        }
        return sample;
    }
}
