package dovetail.weights;

import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Item weights that show a problem to have no solution. The only way to get one is {@link #check}, which works in exact
 * integers on the problem itself, and shares nothing with the search for weights.
 *
 * <p>An option weighs the sum of its items' weights. So the options of a solution together weigh what the items do,
 * each taken as often as it is covered. A weighting shows that these two sums cannot agree:
 *
 * <ul>
 *   <li>With modulus 0, all options of positive weight together weigh less than the items must. An item of positive
 *       weight is taken at its lower bound, and one of negative weight at its upper bound.
 *   <li>With a modulus, each option weighs a multiple of it and the items do not. An item has a weight only if its
 *       bounds are equal.
 * </ul>
 *
 * <p>A secondary item has the bounds 0 and 1. Several options may give it one colour, so an entry with a colour weighs
 * nothing, unless all options that give the item that colour hold the same primary item, whose upper bound is 1.
 */
public final class Weighting {
    private final int[] weights;
    private final int modulus;
    private final BigInteger itemTotal;
    private final long optionTotal;
    private final boolean balanced;

    private Weighting(int[] weights, int modulus, BigInteger itemTotal, long optionTotal, boolean balanced) {
        this.weights = weights;
        this.modulus = modulus;
        this.itemTotal = itemTotal;
        this.optionTotal = optionTotal;
        this.balanced = balanced;
    }

    /**
     * Returns the weighting if these weights refute the problem, and otherwise nothing.
     *
     * @param weights one for each item
     * @param modulus the modulus, or 0 for an argument by size
     */
    public static Optional<Weighting> check(ExactCover cover, int[] weights, int modulus) {
        if (weights.length != cover.itemCount() || modulus < 0) {
            return Optional.empty();
        }
        BigInteger itemTotal = BigInteger.ZERO;
        for (int item = 0; item < weights.length; item++) {
            if (modulus > 0 && weights[item] != 0 && cover.least(item) != cover.most(item)) {
                return Optional.empty();
            }
            long times = weights[item] > 0 ? cover.least(item) : cover.most(item);
            itemTotal = itemTotal.add(BigInteger.valueOf(weights[item] * times));
        }
        Map<List<Integer>, Set<Integer>> commonItems = commonItems(cover, weights);
        // Fewer than 2^31 entries, of at most 2^31 each, cannot overflow a long.
        long optionTotal = 0;
        boolean balanced = true;
        for (int option = 0; option < cover.optionCount(); option++) {
            long weight = cover.isUsable(option) ? weigh(cover, option, weights, commonItems) : 0;
            optionTotal += Math.max(0, weight);
            balanced &= (modulus == 0 ? weight : weight % modulus) == 0;
        }
        boolean refutes = modulus == 0
                ? itemTotal.compareTo(BigInteger.valueOf(optionTotal)) > 0
                : balanced && itemTotal.mod(BigInteger.valueOf(modulus)).signum() != 0;
        return refutes
                ? Optional.of(new Weighting(weights.clone(), modulus, itemTotal, optionTotal, balanced))
                : Optional.empty();
    }

    /** Returns the item's weight. */
    public int weight(int item) {
        return weights[item];
    }

    /** Returns the modulus, or 0 for an argument by size. */
    public int modulus() {
        return modulus;
    }

    /** Returns the largest weight, without its sign. */
    public long largest() {
        long largest = 0;
        for (int weight : weights) {
            largest = Math.max(largest, Math.abs((long) weight));
        }
        return largest;
    }

    /**
     * Returns the argument as a sentence without a full stop, in the words of a tiling or of an exact cover.
     *
     * @param encoding the encoding whose cover these weights refute
     */
    public String explain(Encoding encoding) {
        return new WeightExplanation(this, encoding).sentence();
    }

    /** Returns the least that the items weigh in a solution. */
    BigInteger itemTotal() {
        return itemTotal;
    }

    /** Returns the most that any options weigh together. */
    long optionTotal() {
        return optionTotal;
    }

    /** Returns whether every option weighs 0, or a multiple of the modulus. */
    boolean isBalanced() {
        return balanced;
    }

    private static long weigh(
            ExactCover cover, int option, int[] weights, Map<List<Integer>, Set<Integer>> commonItems) {
        long weight = 0;
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            int colour = cover.colour(entry);
            if (colour == ExactCover.NO_COLOUR
                    || !commonItems
                            .getOrDefault(List.of(item, colour), Set.of())
                            .isEmpty()) {
                weight += weights[item];
            }
        }
        return weight;
    }

    /** Returns, for each weighted item and colour, the primary items of upper bound 1 that all its options hold. */
    private static Map<List<Integer>, Set<Integer>> commonItems(ExactCover cover, int[] weights) {
        Map<List<Integer>, Set<Integer>> common = new HashMap<>();
        for (int option = 0; cover.hasColours() && option < cover.optionCount(); option++) {
            Set<Integer> held = new HashSet<>();
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                if (cover.isPrimary(cover.item(entry)) && cover.most(cover.item(entry)) == 1) {
                    held.add(cover.item(entry));
                }
            }
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                if (cover.colour(entry) != ExactCover.NO_COLOUR && weights[cover.item(entry)] != 0) {
                    common.computeIfAbsent(List.of(cover.item(entry), cover.colour(entry)), key -> new HashSet<>(held))
                            .retainAll(held);
                }
            }
        }
        return common;
    }
}
