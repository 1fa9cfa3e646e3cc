package dovetail.dlx;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.Optional;

/**
 * Guesses taxes near the optimum of the dual linear programme, by subgradient ascent on the Lagrangian relaxation. The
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

    /** Sums of taxes cannot overflow while the largest cost, times the longest option, times all entries, is less. */
    private static final long SAFE = 1L << 60;

    private final ExactCover cover;
    private final long dearest;
    private final double[] taxes;
    private final double[] direction;

    private Subgradient(ExactCover cover, long dearest) {
        this.cover = cover;
        this.dearest = dearest;
        taxes = new double[cover.itemCount()];
        direction = new double[cover.itemCount()];
    }

    /** Returns a tax for each item, or nothing if the costs are all 0 or too large. */
    static Optional<long[]> guess(ExactCover cover) {
        long dearest = 0;
        int longest = 0;
        for (int option = 0; option < cover.optionCount(); option++) {
            dearest = Math.max(dearest, cover.cost(option));
            longest = Math.max(longest, cover.end(option) - cover.start(option));
        }
        boolean suitable = dearest > 0 && dearest < SAFE / longest / cover.entryCount();
        return suitable ? Optional.of(new Subgradient(cover, dearest).ascend()) : Optional.empty();
    }

    private long[] ascend() {
        long rounds = Math.min(MOST_ROUNDS, EFFORT / (cover.entryCount() + cover.itemCount()));
        for (int round = 0; round < rounds; round++) {
            turn();
            step(dearest * Math.pow(LAST_STEP, (double) round / rounds) / 10);
        }
        return Arrays.stream(taxes).mapToLong(Math::round).toArray();
    }

    /** Turns towards higher taxes on the items that the profitable options cover too seldom, and the reverse. */
    private void turn() {
        for (int item = 0; item < taxes.length; item++) {
            direction[item] = MOMENTUM * direction[item] + cover.least(item);
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            double net = (double) cover.cost(option);
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                net -= taxes[cover.item(entry)];
            }
            for (int entry = cover.start(option); net < 0 && entry < cover.end(option); entry++) {
                direction[cover.item(entry)]--;
            }
        }
    }

    private void step(double length) {
        double steepest = 1;
        for (int item = 0; item < taxes.length; item++) {
            if (!DualBound.isTaxable(cover, item)
                    || (direction[item] < 0 && taxes[item] == 0 && !DualBound.maySubsidise(cover, item))) {
                direction[item] = 0;
            }
            steepest = Math.max(steepest, Math.abs(direction[item]));
        }
        for (int item = 0; item < taxes.length; item++) {
            double lowest = DualBound.maySubsidise(cover, item) ? (double) -dearest : 0;
            double tax = taxes[item] + length * direction[item] / steepest;
            taxes[item] = Math.max(lowest, Math.min((double) dearest, tax));
        }
    }
}
