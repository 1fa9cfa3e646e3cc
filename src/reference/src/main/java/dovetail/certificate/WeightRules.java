package dovetail.certificate;

import static dovetail.certificate.CoverTable.colour;
import static dovetail.certificate.CoverTable.item;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What follows from a weight on each item. An option weighs the sum of its items, so the options that a solution adds
 * weigh what the items do, each taken as often as those options hold it.
 */
final class WeightRules {
    private final CaseState state;
    private final StepReader steps;

    /** The factor on the costs, or the modulus. */
    private final BigInteger factor;

    private final BigInteger[] weights;
    private final int[] live;

    /** For each weighted item and colour, the items with room for one that all its live options hold without a colour. */
    private final Map<Long, Set<Long>> alwaysWith = new HashMap<>();

    /** Reads the factor and the weights. */
    WeightRules(CaseState state, StepReader steps) {
        this.state = state;
        this.steps = steps;
        factor = BigInteger.valueOf(steps.number(0, Long.MAX_VALUE));
        weights = new BigInteger[state.items];
        Arrays.setAll(weights, item -> BigInteger.valueOf(steps.number(Long.MIN_VALUE, Long.MAX_VALUE)));
        live = state.live();
        for (int option : live) {
            for (long entry : state.table.entries[option]) {
                if (colour(entry) != 0 && weights[item(entry)].signum() != 0) {
                    Set<Long> held = exclusiveItems(option);
                    alwaysWith.computeIfAbsent(entry, key -> held).retainAll(held);
                }
            }
        }
    }

    /** Returns the most that the positive reduced costs add up to, in a solution of the case. */
    BigInteger allowance() {
        BigInteger rest = factor.multiply(BigInteger.valueOf(state.mostCost()));
        for (int item = 0; item < weights.length; item++) {
            int times = weights[item].signum() > 0 ? state.need(item) : state.room(item);
            rest = rest.subtract(weights[item].multiply(BigInteger.valueOf(times)));
        }
        for (int option : live) {
            rest = rest.subtract(reducedCost(option).min(BigInteger.ZERO));
        }
        return rest;
    }

    void excludeTooDear(int[] options) {
        BigInteger allowance = allowance();
        for (int option : options) {
            if (reducedCost(option).compareTo(allowance) <= 0) {
                throw steps.failure("the weights do not rule out option " + (option + 1));
            }
            state.exclude(option);
        }
    }

    /** Returns the case with its options in this order, and held to the allowance from now on. */
    CostAllowance underAllowance(int[] order) {
        BigInteger allowance = allowance();
        steps.require(allowance.bitLength() < Long.SIZE, "the allowance is too large");
        long[] reduced = new long[order.length];
        for (int i = 0; i < order.length; i++) {
            BigInteger cost = reducedCost(order[i]).max(BigInteger.ZERO);
            steps.require(cost.compareTo(allowance) <= 0, "an option costs more than the allowance");
            reduced[i] = cost.longValueExact();
            steps.require(i == 0 || reduced[i - 1] <= reduced[i], "the options are not in order of cost");
        }
        return new CostAllowance(state.remainder(order), state.mostCost(), reduced, allowance.longValueExact());
    }

    private BigInteger reducedCost(int option) {
        return factor.multiply(BigInteger.valueOf(state.table.costs[option])).subtract(weight(option));
    }

    void refuteByRemainder() {
        steps.require(factor.signum() > 0, "the modulus must be positive");
        BigInteger sum = BigInteger.ZERO;
        for (int item = 0; item < weights.length; item++) {
            if (weights[item].signum() != 0 && state.need(item) != state.room(item)) {
                throw steps.failure("item " + (item + 1) + " has a weight, but no fixed number of options");
            }
            sum = sum.add(weights[item].multiply(BigInteger.valueOf(state.need(item))));
        }
        for (int option : live) {
            if (weight(option).mod(factor).signum() != 0) {
                throw steps.failure("option " + (option + 1) + " does not weigh a multiple of " + factor);
            }
        }
        steps.require(sum.mod(factor).signum() != 0, "the items weigh a multiple of " + factor + " too");
    }

    /** An entry with a colour counts only where no two options of a solution can share that colour. */
    private BigInteger weight(int option) {
        BigInteger sum = BigInteger.ZERO;
        for (long entry : state.table.entries[option]) {
            if (colour(entry) == 0 || !alwaysWith.getOrDefault(entry, Set.of()).isEmpty()) {
                sum = sum.add(weights[item(entry)]);
            }
        }
        return sum;
    }

    private Set<Long> exclusiveItems(int option) {
        Set<Long> held = new HashSet<>();
        for (long entry : state.table.entries[option]) {
            if (colour(entry) == 0 && state.room(item(entry)) == 1) {
                held.add(entry);
            }
        }
        return held;
    }
}
