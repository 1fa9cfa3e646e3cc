package dovetail.cheapest;

import dovetail.linear.LinearRelaxation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns any prices into a lower bound that holds exactly, by the rule that {@link BoundLog} states. Poor prices only
 * make the bound weak, so no rounding error in the simplex method can lose a solution.
 *
 * <p>Prices and costs are multiplied by a power of two, which is negative for huge prices, and costs are rounded down.
 * The power keeps the prices of all entries together below 2^60, and a cost counts as 2^61 at most. No item with a price
 * has a need or a room beyond its number of live options, so no sum overflows.
 */
final class IntegerPrices {
    /** An allowance too large to work with. */
    static final long UNLIMITED = Long.MAX_VALUE;

    private static final int FINEST_SHIFT = 24;
    private static final int SUM_BITS = 60;
    private static final long HIGHEST_COST = 1L << 61;
    private static final double HIGHEST_PRICE = 0x1p61;

    private final LinearRelaxation relaxation;
    private final PartialSelection state;
    private final long[] prices;

    /** By option, and good for those that were live at the last bound. */
    private final long[] reducedCosts;

    private int shift;
    private boolean exact;

    /** The cost of the options that were chosen at the last bound. */
    private long spent;

    /** The scaled bound on the cost of the options that are yet to be chosen. */
    private long sum;

    private long work;

    IntegerPrices(LinearRelaxation relaxation, PartialSelection state) {
        this.relaxation = relaxation;
        this.state = state;
        prices = new long[relaxation.rowCount()];
        reducedCosts = new long[relaxation.columnCount()];
    }

    /** Returns a cost that no solution below this node is under. Each item must have the live options that it needs. */
    long bound(double[] guess) {
        evaluate(guess, true);
        return boundWith(0);
    }

    /** Returns whether these prices show, costs aside, that there is no solution below this node. */
    boolean refutes(double[] ray, @Nullable BoundLog log) {
        evaluate(ray, false);
        if (sum > 0 && log != null) {
            log.closed(byItem(), 0);
        }
        return sum > 0;
    }

    /** After {@link #bound}, puts out the options whose reduced costs take it past the limit. */
    void fix(CostLimit limit, @Nullable BoundLog log) {
        long highest = limit.highest();
        int[] fixed = new int[log == null ? 0 : state.liveCount()];
        int count = 0;
        for (int index = state.liveCount() - 1; index >= 0; index--) {
            long bound = boundWith(reducedCost(state.live(index)));
            if (bound > highest && !limit.admits(bound)) {
                if (log != null) {
                    fixed[count++] = state.live(index);
                }
                state.remove(state.live(index));
            }
        }
        if (log != null && count > 0) {
            log.fixed(Arrays.copyOf(fixed, count), byItem(), denominator());
        }
    }

    /** Returns whether the last bound took each cost as it is, neither rounded nor capped. */
    boolean areExact() {
        return exact;
    }

    long denominator() {
        return 1L << Math.max(0, shift);
    }

    /** Returns the least by which choosing the option raises the scaled bound. */
    long reducedCost(int option) {
        return Math.max(0, reducedCosts[option]);
    }

    /**
     * Returns the most that the reduced costs of further options may sum to, in a solution that costs no more than
     * {@code highest}. Where that is too large to scale, it returns {@link #UNLIMITED}.
     */
    long allowance(long highest) {
        long scaled = highest < spent ? -1 : scaled(highest - spent);
        return scaled == HIGHEST_COST ? UNLIMITED : scaled - sum;
    }

    long work() {
        return work;
    }

    private void evaluate(double[] guess, boolean withCosts) {
        double largest = 1;
        for (int row = 0; row < prices.length; row++) {
            largest = Math.max(largest, Math.abs(useful(row, guess[row])));
        }
        int entryBits = Integer.SIZE - Integer.numberOfLeadingZeros(relaxation.entryCount());
        shift = Math.min(withCosts ? FINEST_SHIFT : SUM_BITS, SUM_BITS - entryBits - Math.getExponent(largest) - 1);
        double scale = Math.scalb(1.0, shift);
        spent = state.cost();
        sum = 0;
        exact = shift >= 0;
        for (int row = 0; row < prices.length; row++) {
            prices[row] = Math.round(useful(row, guess[row]) * scale);
            sum += prices[row] * (prices[row] > 0 ? state.need(row) : state.room(row));
            work += 10 + state.length(row);
        }
        for (int index = 0; index < state.liveCount(); index++) {
            int option = state.live(index);
            long cost = withCosts ? scaled(relaxation.cover().cost(option)) : 0;
            exact &= cost < HIGHEST_COST;
            reducedCosts[option] = cost - relaxation.sum(option, prices);
            sum += Math.min(0, reducedCosts[option]);
        }
        work += 15L * state.liveCount();
    }

    /** Returns the price, or 0 if the bound that it is paid on cannot bind. That never weakens the result. */
    private double useful(int row, double price) {
        if (price > 0 && state.need(row) > 0) {
            return Math.min(price, HIGHEST_PRICE);
        }
        return price < 0 && state.room(row) > 0 && state.room(row) <= state.length(row)
                ? Math.max(price, -HIGHEST_PRICE)
                : 0;
    }

    private long scaled(long cost) {
        if (shift < 0) {
            return Math.min(cost >> -shift, HIGHEST_COST);
        }
        return cost > HIGHEST_COST >> shift ? HIGHEST_COST : cost << shift;
    }

    /** Adds a scaled amount to the bound, and rounds up to a whole cost. A bound beyond a long counts as the largest. */
    private long boundWith(long extra) {
        long rest = Math.max(0, sum + extra);
        if (shift >= 0) {
            rest = (rest + (1L << shift) - 1) >> shift;
        } else {
            rest = rest > Long.MAX_VALUE >> -shift ? Long.MAX_VALUE : rest << -shift;
        }
        return spent + Math.min(rest, Long.MAX_VALUE - spent);
    }

    /** Returns the price of each item, over the {@link #denominator}. */
    long[] byItem() {
        long[] byItem = new long[relaxation.cover().itemCount()];
        for (int row = 0; row < prices.length; row++) {
            byItem[relaxation.item(row)] = prices[row] << Math.max(0, -shift);
        }
        return byItem;
    }
}
