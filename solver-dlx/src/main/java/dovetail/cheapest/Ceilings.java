package dovetail.cheapest;

import dovetail.backend.CheapestSolutions;
import dovetail.model.ExactCover;

/**
 * The rising ceilings on the cost under which the passes of a search run.
 *
 * <p>A depth-first search that waits for a good solution prunes little until it has one. Under a ceiling it prunes and
 * fixes from the first node on. Each ceiling is chosen so that the pass takes a few times as long as the last: then the
 * early passes cost little in all, and the last does not overshoot far.
 */
public final class Ceilings {
    /** The factor by which the work of a pass should grow. */
    private static final double GROWTH = 3;

    /** A pass of fewer nodes says nothing about growth. */
    private static final int FEW_NODES = 16;

    private static final double LEAST_GROWTH = 2.1;

    /** Passes of {@link #MANY_NODES} an item that grow by less than this are hardly held back by their ceilings. */
    private static final double STAGNATION = 1.1;

    private static final int MANY_NODES = 50;

    private final CheapestSolutions cheapest;
    private final int items;
    private final long step;
    private long ceiling;
    private long lastRise;
    private long lastWork;
    private int stagnantPasses;

    /** Starts at a ceiling of 0. */
    public Ceilings(ExactCover cover, CheapestSolutions cheapest) {
        this.cheapest = cheapest;
        items = cover.itemCount();
        long divisor = 0;
        for (int option = 0; option < cover.optionCount() && divisor != 1; option++) {
            for (long cost = cover.cost(option); cost != 0; ) {
                long rest = divisor % cost;
                divisor = cost;
                cost = rest;
            }
        }
        step = Math.max(1, divisor);
    }

    /** Returns a fresh limit at the current ceiling. */
    public CostLimit limit() {
        return new CostLimit(cheapest, ceiling, step);
    }

    /**
     * Raises the ceiling after a finished pass, and returns whether another pass is needed.
     *
     * @param rootBound a cost that no solution is below
     * @param work the work of that pass
     * @param nodes its nodes
     */
    public boolean raise(CostLimit finished, long rootBound, long work, long nodes) {
        long least = Math.max(finished.leastCutOff(), rootBound);
        if (finished.hidNothing() || least > finished.useful()) {
            return false;
        }
        double rise = rise((double) Math.max(0, ceiling - rootBound), work, nodes);
        long next = Math.max(least, plus((long) Math.ceil(rise)));
        if (plus((long) (1.5 * rise)) >= finished.useful()) {
            next = finished.useful();
        }
        long up = Math.floorMod(-next, step);
        next = next > Long.MAX_VALUE - up ? Long.MAX_VALUE : next + up;
        lastRise = next - Math.max(ceiling, rootBound);
        lastWork = work;
        ceiling = next;
        return true;
    }

    private double rise(double gap, long work, long nodes) {
        if (nodes < FEW_NODES) {
            return gap;
        }
        double growth = (double) work / (double) Math.max(1, lastWork);
        if (growth < STAGNATION && nodes > (long) MANY_NODES * items && ++stagnantPasses > 1) {
            return 3 * gap;
        }
        stagnantPasses = growth < STAGNATION ? stagnantPasses : 0;
        // One pass that happened to be quick must not bring on a leap.
        double stretch = StrictMath.log(GROWTH) / StrictMath.log(Math.max(growth, LEAST_GROWTH));
        return Math.max(gap / 16, Math.min(gap / 2, (double) lastRise * stretch));
    }

    private long plus(long rise) {
        return ceiling + Math.min(rise, Long.MAX_VALUE - ceiling);
    }
}
