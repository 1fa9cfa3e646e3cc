package dovetail.cheapest;

import dovetail.linear.DualSimplex;
import dovetail.linear.SimplexBasis;
import java.util.List;

/**
 * Chooses among splits by trying both answers of each for a few pivots. A trial costs about as much as a node, so the
 * number of trials follows the size that the subtree is expected to have: many near the root, none near the leaves.
 */
final class StrongBranching {
    private static final int MOST_CANDIDATES = 32;
    private static final int TRIAL_PIVOTS = 12;

    /** The share of a subtree's expected nodes that its root tries as candidates. */
    private static final double EFFORT = 0.25;

    /** Trials take no more than about this share of the simplex method's work. */
    private static final double MOST_SHARE = 0.6;

    /** The trials at one node end after this much work, so that the search stays quick to stop. */
    private static final long MOST_WORK = 1 << 25;

    /** The weight of the newest gain in their running mean. */
    private static final double FORGETTING = 0.02;

    private final PartialSelection state;
    private final DualSimplex simplex;
    private double meanGain;
    private long gains;
    private long trialWork;

    /** A split, and the answer to try first. */
    record Choice(Split split, boolean first) {}

    StrongBranching(PartialSelection state, DualSimplex simplex) {
        this.state = state;
        this.simplex = simplex;
    }

    /** Notes by how much a branch raised the bound. */
    void observe(double gain) {
        meanGain += (Math.max(0, gain) - meanGain) * Math.max(FORGETTING, 1.0 / (double) ++gains);
    }

    /** Returns how many candidates are worth a trial at a node whose bound is this far below the limit. */
    int candidatesFor(double gap) {
        if (meanGain <= 0 || (double) trialWork > MOST_SHARE * (double) simplex.work()) {
            return 1;
        }
        double nodes = Math.scalb(1.0, (int) Math.min(Byte.MAX_VALUE, gap / meanGain));
        return (int) Math.max(1, Math.min(MOST_CANDIDATES, EFFORT * nodes));
    }

    /** Returns the split whose two gains have the largest product. The simplex method is left at the given basis. */
    Choice choose(List<Split> candidates, SimplexBasis basis, double bound, double limit) {
        Choice best = new Choice(candidates.get(0), true);
        double bestScore = -1;
        double least = 1e-3 * meanGain;
        long start = simplex.work();
        for (int i = 0; i < candidates.size() && simplex.work() - start < MOST_WORK; i++) {
            Split split = candidates.get(i);
            double no = Math.max(least, trial(split, false, basis, limit) - bound);
            if (no * (limit - bound) <= bestScore) {
                continue;
            }
            double yes = Math.max(least, trial(split, true, basis, limit) - bound);
            if (yes * no > bestScore) {
                best = new Choice(split, yes <= no);
                bestScore = yes * no;
            }
        }
        trialWork += simplex.work() - start;
        return best;
    }

    /** Returns the bound that an answer reaches, up to the limit. */
    private double trial(Split split, boolean answer, SimplexBasis basis, double limit) {
        int mark = state.liveCount();
        double bound = limit;
        state.take(split, answer);
        if (state.propagate(null)) {
            state.loadInto(simplex);
            if (simplex.solve(limit - (double) state.cost(), TRIAL_PIVOTS) != DualSimplex.Result.INFEASIBLE) {
                bound = Math.min(limit, (double) state.cost() + simplex.objective());
            }
            simplex.basis().copy(basis);
        }
        state.undo(mark);
        return bound;
    }
}
