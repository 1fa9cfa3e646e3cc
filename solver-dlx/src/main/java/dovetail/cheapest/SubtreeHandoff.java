package dovetail.cheapest;

import dovetail.linear.LinearRelaxation;
import org.jspecify.annotations.Nullable;

/**
 * Decides which subtrees the {@link MaskSearch} tries. A try has a limit on its work, and one that fails is wasted, so
 * it is made only where subproblems with as many options have lately been within reach.
 */
final class SubtreeHandoff {
    /** A try may take as long as this many nodes do in the simplex method. */
    private static final int NODES_WORTH = 48;

    /** No try is longer, so that the search stays quick to stop. */
    private static final long MOST_WORK = 1 << 25;

    private static final int TABLE_WORK = 120;

    // The reach falls after a failure, rises after an easy success, and creeps up while nothing is tried.
    private static final double FALL = 0.9;
    private static final double RISE = 1.2;
    private static final double CREEP = 1.01;

    private final LinearRelaxation relaxation;
    private final PartialSelection state;
    private final IntegerPrices prices;

    /** The most live options for which a try is made. */
    private double reach = OptionTable.MOST_OPTIONS;

    private long work;
    private long nodes;

    SubtreeHandoff(LinearRelaxation relaxation, PartialSelection state, IntegerPrices prices) {
        this.relaxation = relaxation;
        this.state = state;
        this.prices = prices;
    }

    /** Returns whether the subtree of a node that has just been bounded and fixed was searched to its end. */
    boolean finishes(CostLimit limit, long workPerNode, @Nullable BoundLog log) {
        int live = state.liveCount();
        if (live > reach || !OptionTable.suits(relaxation, state) || (log != null && !prices.areExact())) {
            reach = Math.min(reach * CREEP, OptionTable.MOST_OPTIONS);
            return false;
        }
        OptionTable table = new OptionTable(relaxation, state, prices);
        work += (long) TABLE_WORK * live;
        long allowed = Math.min(MOST_WORK, NODES_WORTH * workPerNode);
        long before = work;
        if (!table.hasNoIdleOption() || !run(table, limit, allowed, null)) {
            reach = FALL * live;
            return false;
        }
        if (work - before < allowed / 2) {
            reach = Math.max(reach, RISE * live);
        }
        if (log == null) {
            return true;
        }
        // A log cannot take back a try that fails, so it hears a second run.
        log.allowance(table.options, prices.byItem(), prices.denominator());
        return run(table, limit, Long.MAX_VALUE, log);
    }

    long work() {
        return work;
    }

    long nodes() {
        return nodes;
    }

    private boolean run(OptionTable table, CostLimit limit, long allowed, @Nullable BoundLog log) {
        MaskSearch search = new MaskSearch(table, state, prices, limit, log);
        boolean finished = search.finishes(allowed);
        work += search.work();
        nodes += search.nodes();
        return finished;
    }
}
