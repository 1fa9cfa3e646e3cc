package dovetail.memo;

import java.util.Arrays;

/**
 * An order in which to decide the options, as a list of <em>steps</em> that each choose at most one.
 *
 * <p>The options whose first exclusive item is the same make one step, with that item as its <em>pivot</em>; no later
 * step holds the pivot. An option with no such item is a step by itself. Between two steps, the <em>frontier</em> is
 * the items that have options on both sides.
 */
final class Sweep {
    /** The pivot of a step that has none. */
    static final int NO_PIVOT = -1;

    private static final double LN_2 = Math.log(2);

    final MultisetCover cover;

    /** Step s has the options from {@code options[stepStarts[s]]} up to the next step's. */
    final int[] options;

    final int[] stepStarts;
    final int[] pivots;

    private double stateBits;
    private double likelyBits;

    /** Follows an order of items. Those that it leaves out are hubs, and are never pivots. */
    Sweep(MultisetCover cover, int[] order) {
        this.cover = cover;
        options = new int[cover.optionCount()];
        int[] starts = new int[options.length + 1];
        int[] stepPivots = new int[options.length];
        boolean[] placed = new boolean[options.length];
        boolean[] hasPivot = optionsWithPivots(cover, order);
        int size = 0;
        int steps = 0;
        for (int item : order) {
            boolean pivot = cover.isExclusive(item);
            for (int option : cover.holders[item]) {
                if (!placed[option] && hasPivot[option] == pivot) {
                    if (!pivot || steps == 0 || stepPivots[steps - 1] != item) {
                        stepPivots[steps++] = pivot ? item : NO_PIVOT;
                    }
                    placed[option] = true;
                    options[size++] = option;
                    starts[steps] = size;
                }
            }
        }
        for (int option = 0; option < options.length; option++) {
            if (!placed[option]) {
                stepPivots[steps++] = NO_PIVOT;
                options[size++] = option;
                starts[steps] = size;
            }
        }
        stepStarts = Arrays.copyOf(starts, steps + 1);
        pivots = Arrays.copyOf(stepPivots, steps);
        measure();
    }

    int stepCount() {
        return pivots.length;
    }

    /** Returns the binary logarithm of an upper bound on the states at all steps together. */
    double stateBits() {
        return stateBits;
    }

    /** Returns the like of {@link #stateBits} in which an item counts for less when it has just come or is nearly done. */
    double likelyBits() {
        return likelyBits;
    }

    private static boolean[] optionsWithPivots(MultisetCover cover, int[] order) {
        boolean[] hasPivot = new boolean[cover.optionCount()];
        for (int item : order) {
            if (cover.isExclusive(item)) {
                for (int option : cover.holders[item]) {
                    hasPivot[option] = true;
                }
            }
        }
        return hasPivot;
    }

    private void measure() {
        double[] bits = new double[cover.itemCount()];
        for (int item = 0; item < bits.length; item++) {
            bits[item] = Math.log((double) cover.conditions(item)) / LN_2;
        }
        int[] decided = new int[bits.length];
        double[] entropies = new double[bits.length];
        double width = 0;
        double likelyWidth = 0;
        for (int step = 0; step < stepCount(); step++) {
            stateBits = logSum(stateBits, width);
            likelyBits = logSum(likelyBits, likelyWidth);
            for (int i = stepStarts[step]; i < stepStarts[step + 1]; i++) {
                width += decide(options[i], bits, decided);
                likelyWidth += updateEntropies(options[i], bits, decided, entropies);
            }
        }
    }

    /** Counts the option as decided for its items, and returns by how many bits that widens the frontier. */
    private double decide(int option, double[] bits, int[] decided) {
        double change = 0;
        for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
            int item = cover.items[entry];
            change += decided[item]++ == 0 ? bits[item] : 0;
            change -= decided[item] == cover.degree(item) ? bits[item] : 0;
        }
        return change;
    }

    /** Updates the entropies of an option's items, and returns their change. One option adds one bit at most. */
    private double updateEntropies(int option, double[] bits, int[] decided, double[] entropies) {
        double room = 1.0 / (cover.starts[option + 1] - cover.starts[option]);
        double change = 0;
        for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
            int item = cover.items[entry];
            double rise = Math.min(room, bits[item] * entropy(decided[item], cover.degree(item)) - entropies[item]);
            entropies[item] += rise;
            change += rise;
        }
        return change;
    }

    /** Returns about the entropy of whether an item is covered, when so many of its options are decided. */
    private static double entropy(int decided, int degree) {
        return 2 * Math.sqrt((double) decided * (degree - decided)) / degree;
    }

    private static double logSum(double a, double b) {
        return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b) * LN_2)) / LN_2;
    }
}
