package dovetail.dlx;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Splits each option's cost into a price for each of its items and a reduced cost that is never negative.
 *
 * <p>The prices are a feasible solution of the dual linear programme. Every solution pays an item's price as often as the
 * item's lower bound says, so that much of its cost is known before the search begins. What is left of an option's cost
 * is shared equally among its required items.
 */
final class DualBound {
    private final ExactCover cover;
    private final long[] prices;
    private final long[] reducedCost;
    private final long[] shares;

    /** Starts from the given prices, one for each item, and makes them feasible and then as high as they can be. */
    private DualBound(ExactCover cover, int[][] optionsByItem, long[] initialPrices) {
        this.cover = cover;
        prices = new long[cover.itemCount()];
        reducedCost = new long[cover.optionCount()];
        Arrays.setAll(reducedCost, cover::cost);
        shares = new long[reducedCost.length];
        int[] requiredItems = new int[reducedCost.length];
        for (int item = 0; item < prices.length; item++) {
            if (isRequired(cover, item)) {
                addToPrice(item, optionsByItem[item], initialPrices[item]);
                Arrays.stream(optionsByItem[item]).forEach(option -> requiredItems[option]++);
            }
        }
        for (int item = 0; item < prices.length; item++) {
            adjust(item, optionsByItem[item], option -> Math.min(0, reducedCost[option]));
        }
        // Fair shares come first, or the first item would take all that its neighbours could have had.
        divide(requiredItems);
        for (int item = 0; item < prices.length; item++) {
            adjust(item, optionsByItem[item], option -> shares[option]);
        }
        for (int item = 0; item < prices.length; item++) {
            adjust(item, optionsByItem[item], option -> reducedCost[option]);
        }
        divide(requiredItems);
    }

    /** Returns the better of the bounds that start from prices of 0, and from the {@link Subgradient}'s. */
    static DualBound of(ExactCover cover) {
        int[][] optionsByItem = cover.optionsByItem();
        DualBound plain = new DualBound(cover, optionsByItem, new long[cover.itemCount()]);
        return Subgradient.initialPrices(cover)
                .map(initialPrices -> new DualBound(cover, optionsByItem, initialPrices))
                .filter(tuned -> tuned.leastCost() > plain.leastCost())
                .orElse(plain);
    }

    static boolean isRequired(ExactCover cover, int item) {
        return cover.least(item) > 0;
    }

    /** Returns whether the item's price may be negative, which needs every solution to cover it equally often. */
    static boolean mayBeNegative(ExactCover cover, int item) {
        return cover.least(item) == cover.most(item);
    }

    /** Returns the sum of prices that every solution pays. */
    long leastCost() {
        long sum = 0;
        for (int item = 0; item < prices.length; item++) {
            sum += prices[item] * cover.least(item);
        }
        return sum;
    }

    long price(int item) {
        return prices[item];
    }

    long reducedCost(int option) {
        return reducedCost[option];
    }

    /** Returns the part of the option's reduced cost that falls to each of its required items. */
    long share(int option) {
        return shares[option];
    }

    /** Returns the options in order of their shares. */
    int[] cheapestFirst() {
        return IntStream.range(0, reducedCost.length)
                .boxed()
                .sorted(Comparator.comparingLong(this::share))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private void divide(int[] requiredItems) {
        Arrays.setAll(shares, option -> reducedCost[option] / Math.max(1, requiredItems[option]));
    }

    /** Changes the item's price by the least that any of its options allows. */
    private void adjust(int item, int[] options, IntToLongFunction allowed) {
        if (isRequired(cover, item)) {
            long change = Arrays.stream(options).mapToLong(allowed).min().orElse(0);
            addToPrice(item, options, mayBeNegative(cover, item) ? change : Math.max(change, -prices[item]));
        }
    }

    /** Adds to the item's price. One with too few options has no solution to pay it, and is left alone. */
    private void addToPrice(int item, int[] options, long more) {
        if (cover.least(item) <= options.length) {
            prices[item] += more;
            for (int option : options) {
                reducedCost[option] -= more;
            }
        }
    }
}
