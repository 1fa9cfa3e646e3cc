package dovetail.learn;

import java.util.SplittableRandom;

/**
 * Finds the item to branch on: of those that need more options, the one with the most weight for each way to branch.
 * Weights start almost equal, so that chance breaks the ties, and grow with failures.
 */
abstract sealed class ItemChooser permits ItemScan, ItemQueue {
    static final int NONE = -1;

    /** An item with at least this count has the options that it needs. */
    static final int SATISFIED = Propagator.SATISFIED / 2;

    /** Too little to outweigh one option in a thousand. */
    private static final float NOISE = 1e-3f;

    private static final float TOO_HEAVY = 1e20f;

    final int[] spare;
    final float[] weights;
    long work;
    private float increment = 1;

    ItemChooser(int primaries, Propagator propagator) {
        spare = propagator.counts;
        weights = new float[primaries];
    }

    /** Returns the best item, or {@link #NONE} if all are satisfied. Everything must have been propagated. */
    abstract int best();

    /** Hears that the levels above the target are about to be taken back. */
    abstract void beforeBacktrack(int target);

    /** Hears that an item's weight has changed. */
    abstract void reweighed(int item);

    /** Forgets all failures, and breaks the ties anew. */
    final void reset(SplittableRandom random) {
        increment = 1;
        for (int item = 0; item < weights.length; item++) {
            weights[item] = 1 + NOISE * random.nextFloat();
            reweighed(item);
        }
        work += 5L * weights.length;
    }

    final void addFailure(int item) {
        weights[item] += increment;
        reweighed(item);
    }

    /** Makes later failures weigh more than earlier ones, by this factor. */
    final void age(float factor) {
        increment *= factor;
        if (increment > TOO_HEAVY) {
            increment /= TOO_HEAVY;
            for (int item = 0; item < weights.length; item++) {
                weights[item] = Math.max(weights[item] / TOO_HEAVY, 1 / TOO_HEAVY);
                reweighed(item);
            }
        }
    }
}
