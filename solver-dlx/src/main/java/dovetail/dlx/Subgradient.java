package dovetail.dlx;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.Optional;

/**
 * Guesses prices near the optimum of the dual linear programme, by subgradient ascent on the Lagrangian relaxation. The
 * guess is only a starting point for {@link DualBound}, so no error of rounding here can lose a solution.
 */
final class Subgradient {
    private static final int MOST_ROUNDS = 2000;

    /** The entries that all rounds together may read. */
    private static final long EFFORT = 40_000_000;

    /** The last step's length, as a share of the first. */
    private static final double LAST_STEP = 1e-4;

    /** How much of the last direction is kept, which damps zigzags. */
    private static final double MOMENTUM = 0.7;

    /** Sums of prices cannot overflow while the largest cost, times the longest option, times all entries, is less. */
    private static final long SAFE = 1L << 60;

    private final ExactCover cover;
    private final long largestCost;
    private final double[] prices;
    private final double[] direction;

    private Subgradient(ExactCover cover, long largestCost) {
        this.cover = cover;
        this.largestCost = largestCost;
        prices = new double[cover.itemCount()];
        direction = new double[cover.itemCount()];
    }

    /** Returns a price for each item, or nothing if the costs are all 0 or too large. */
    static Optional<long[]> initialPrices(ExactCover cover) {
        long largestCost = 0;
        int longest = 0;
        for (int option = 0; option < cover.optionCount(); option++) {
            largestCost = Math.max(largestCost, cover.cost(option));
            longest = Math.max(longest, cover.end(option) - cover.start(option));
        }
        boolean suitable = largestCost > 0 && largestCost < SAFE / longest / cover.entryCount();
        return suitable ? Optional.of(new Subgradient(cover, largestCost).ascend()) : Optional.empty();
    }

    private long[] ascend() {
        long rounds = Math.min(MOST_ROUNDS, EFFORT / (cover.entryCount() + cover.itemCount()));
        for (int round = 0; round < rounds; round++) {
            updateDirection();
            step(largestCost * Math.pow(LAST_STEP, (double) round / rounds) / 10);
        }
        return Arrays.stream(prices).mapToLong(Math::round).toArray();
    }

    /** Turns towards higher prices for the items that the profitable options cover too seldom, and the reverse. */
    private void updateDirection() {
        for (int item = 0; item < prices.length; item++) {
            direction[item] = MOMENTUM * direction[item] + cover.least(item);
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            double reducedCost = (double) cover.cost(option);
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                reducedCost -= prices[cover.item(entry)];
            }
            for (int entry = cover.start(option); reducedCost < 0 && entry < cover.end(option); entry++) {
                direction[cover.item(entry)]--;
            }
        }
    }

    private void step(double length) {
        double steepest = 1;
        for (int item = 0; item < prices.length; item++) {
            if (!DualBound.isRequired(cover, item)
                    || (direction[item] < 0 && prices[item] == 0 && !DualBound.mayBeNegative(cover, item))) {
                direction[item] = 0;
            }
            steepest = Math.max(steepest, Math.abs(direction[item]));
        }
        for (int item = 0; item < prices.length; item++) {
            double lowest = DualBound.mayBeNegative(cover, item) ? (double) -largestCost : 0;
            double price = prices[item] + length * direction[item] / steepest;
            prices[item] = Math.max(lowest, Math.min((double) largestCost, price));
        }
    }
}
