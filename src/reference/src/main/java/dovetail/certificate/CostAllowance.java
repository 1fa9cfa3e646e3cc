package dovetail.certificate;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * A case under one set of prices, with its options in order of reduced cost. Each choice spends its reduced cost from an
 * allowance, and puts out the options that cost more than the rest of it.
 */
final class CostAllowance extends CaseState {
    private final long[] reduced;

    /** The most items in need that one option holds. */
    private int widest = 1;

    CostAllowance(CaseState parent, int[] order, BigInteger allowance, WeightRules prices, StepReader steps) {
        super(parent, order);
        steps.require(allowance.bitLength() < Long.SIZE, "the allowance is too large");
        reduced = new long[options];
        for (int option = 0; option < options; option++) {
            BigInteger cost = prices.reducedCost(order[option]).max(BigInteger.ZERO);
            steps.require(cost.compareTo(allowance) <= 0, "an option costs more than the allowance");
            reduced[option] = cost.longValueExact();
            steps.require(
                    option == 0 || reduced[option - 1] <= reduced[option], "the options are not in order of cost");
            widest = Math.max(widest, (int) Arrays.stream(entries[option])
                    .filter(entry -> need(CoverTable.item(entry)) > 0)
                    .count());
        }
        reserve(2);
        set(own, allowance.longValueExact());
        set(own + 1, options);
    }

    @Override
    void choose(int option) {
        super.choose(option);
        long left = get(own) - reduced[option];
        int affordable = 0;
        for (int beyond = (int) get(own + 1); affordable < beyond; ) {
            int middle = (affordable + beyond) >>> 1;
            if (reduced[middle] <= left) {
                affordable = middle + 1;
            } else {
                beyond = middle;
            }
        }
        for (int word = affordable >> 6; word <= get(own + 1) >> 6; word++) {
            clear(word, word == affordable >> 6 ? -1L << affordable : -1L);
        }
        set(own, left);
        set(own + 1, affordable);
    }

    /** Returns whether the items in need cannot be had: each costs at least its share of its cheapest option. */
    boolean isExceeded() {
        long left = get(own);
        for (int item = 0; item < items && left >= 0; item++) {
            if (need(item) > 0) {
                int cheapest = firstOf(item, 1);
                left = cheapest == NONE ? -1 : left - reduced[cheapest] / widest;
            }
        }
        return left < 0;
    }
}
