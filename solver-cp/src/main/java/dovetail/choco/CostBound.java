package dovetail.choco;

import dovetail.backend.CheapestSolutions;
import dovetail.model.ExactCover;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.constraints.PropagatorPriority;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.util.ESat;

/**
 * Keeps the cost of a cover under the {@linkplain CheapestSolutions#ceiling ceiling}. Choco's own objective has only 32 bits, and
 * would know no better bound than the cost of the options chosen.
 *
 * <p>This bound is dual ascent. Each item that still needs options is charged the least cost among its open ones, and
 * that much comes off each of them. Any completion costs the charges, plus what is left on the options that it takes.
 */
final class CostBound extends Propagator<BoolVar> {
    private final ExactCover cover;
    private final CheapestSolutions cheapest;
    private final int[][] optionsByItem;
    private final long[] left;

    CostBound(BoolVar[] chosen, ExactCover cover, CheapestSolutions cheapest) {
        super(chosen, PropagatorPriority.VERY_SLOW, false);
        this.cover = cover;
        this.cheapest = cheapest;
        optionsByItem = cover.optionsByItem();
        left = new long[chosen.length];
    }

    @Override
    public void propagate(int events) throws ContradictionException {
        long slack = cheapest.ceiling();
        for (int option = 0; option < vars.length; option++) {
            left[option] = cover.cost(option);
            slack -= vars[option].getLB() * left[option];
        }
        for (int item = 0; item < cover.primaryCount() && slack >= 0; item++) {
            slack -= charge(item);
        }
        if (slack < 0) {
            fails();
        }
        for (int option = 0; option < vars.length; option++) {
            if (left[option] > slack && !vars[option].isInstantiated()) {
                vars[option].setToFalse(this);
            }
        }
    }

    /** The ceiling only spares work, so no solution is wrong for being above it. */
    @Override
    public ESat isEntailed() {
        return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
    }

    private long charge(int item) {
        int needed = cover.least(item);
        int open = 0;
        long least = Long.MAX_VALUE;
        for (int option : optionsByItem[item]) {
            needed -= vars[option].getLB();
            if (!vars[option].isInstantiated()) {
                open++;
                least = Math.min(least, left[option]);
            }
        }
        if (needed <= 0 || needed > open) {
            return 0;
        }
        for (int option : optionsByItem[item]) {
            if (!vars[option].isInstantiated()) {
                left[option] -= least;
            }
        }
        return needed * least;
    }
}
