package dovetail.dlx;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Splits each option's cost into a tax on each of its items and a net cost that is never negative.
 *
 * <p>The taxes are a feasible solution of the dual linear programme. Every solution pays an item's tax as often as the
 * item's lower bound says, so that much of its cost is known before the search begins. What is left of an option's cost
 * is shared equally among its required items.
 */
final class DualBound {
    private final ExactCover cover;
    private final long[] taxes;
    private final long[] net;
    private final long[] shares;

    /** Starts from the given taxes, one for each item, and makes them feasible and then as high as they can be. */
    private DualBound(ExactCover cover, int[][] optionsByItem, long[] guess) {
        this.cover = cover;
        taxes = new long[cover.itemCount()];
        net = new long[cover.optionCount()];
        Arrays.setAll(net, cover::cost);
        shares = new long[net.length];
        int[] sharers = new int[net.length];
        for (int item = 0; item < taxes.length; item++) {
            if (isTaxable(cover, item)) {
                levy(item, optionsByItem[item], guess[item]);
                Arrays.stream(optionsByItem[item]).forEach(option -> sharers[option]++);
            }
        }
        for (int item = 0; item < taxes.length; item++) {
            adjust(item, optionsByItem[item], option -> Math.min(0, net[option]));
        }
        // Fair shares come first, or the first item would take all that its neighbours could have had.
        divide(sharers);
        for (int item = 0; item < taxes.length; item++) {
            adjust(item, optionsByItem[item], option -> shares[option]);
        }
        for (int item = 0; item < taxes.length; item++) {
            adjust(item, optionsByItem[item], option -> net[option]);
        }
        divide(sharers);
    }

    /** Returns the better of the prices that start from no taxes, and from the {@link Subgradient}'s. */
    static DualBound of(ExactCover cover) {
        int[][] optionsByItem = cover.optionsByItem();
        DualBound plain = new DualBound(cover, optionsByItem, new long[cover.itemCount()]);
        return Subgradient.guess(cover)
                .map(guess -> new DualBound(cover, optionsByItem, guess))
                .filter(guessed -> guessed.leastCost() > plain.leastCost())
                .orElse(plain);
    }

    static boolean isTaxable(ExactCover cover, int item) {
        return cover.least(item) > 0;
    }

    /** Returns whether the item's tax may be negative, which needs every solution to cover it equally often. */
    static boolean maySubsidise(ExactCover cover, int item) {
        return cover.least(item) == cover.most(item);
    }

    /** Returns the taxes that every solution pays. */
    long leastCost() {
        long sum = 0;
        for (int item = 0; item < taxes.length; item++) {
            sum += taxes[item] * cover.least(item);
        }
        return sum;
    }

    long tax(int item) {
        return taxes[item];
    }

    long net(int option) {
        return net[option];
    }

    /** Returns the part of the option's net cost that falls to each of its required items. */
    long share(int option) {
        return shares[option];
    }

    /** Returns the options in order of their shares. */
    int[] cheapestFirst() {
        return IntStream.range(0, net.length)
                .boxed()
                .sorted(Comparator.comparingLong(this::share))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private void divide(int[] sharers) {
        Arrays.setAll(shares, option -> net[option] / Math.max(1, sharers[option]));
    }

    /** Changes the item's tax by the least that any of its options allows. */
    private void adjust(int item, int[] options, IntToLongFunction allowed) {
        if (isTaxable(cover, item)) {
            long change = Arrays.stream(options).mapToLong(allowed).min().orElse(0);
            levy(item, options, maySubsidise(cover, item) ? change : Math.max(change, -taxes[item]));
        }
    }

    /** Adds to the item's tax. One with too few options has no solution to pay it, and is left alone. */
    private void levy(int item, int[] options, long more) {
        if (cover.least(item) <= options.length) {
            taxes[item] += more;
            for (int option : options) {
                net[option] -= more;
            }
        }
    }
}
