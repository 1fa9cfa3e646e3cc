package dovetail.weights;

import dovetail.linear.LeastSquares;
import dovetail.linear.LinearRelaxation;
import dovetail.weights.WeightSearch.Verdict;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for weights which show that not even fractions of the options can cover the items. From time to time it rounds
 * the residuals of {@link LeastSquares} to whole numbers, the smallest first.
 */
final class RationalWeights extends WeightMethod {
    /** Fractions that miss the bounds by less than this in all leave no argument with weights up to its inverse. */
    private static final double NEGLIGIBLE_BREACH = 1e-3;

    private static final int MOST_ITERATIONS = 100_000;

    /** Once weights are found, the iterations may grow by this factor in the hope of smaller ones. */
    private static final int PATIENCE = 3;

    /** Residuals beyond one of these shares of the largest are tried as weights of 1 and -1. */
    private static final double[] THRESHOLDS = {0.5, 0.1, 0.8, 0.01};

    /** The largest weights tried next. They have many divisors, so that residuals in simple ratios round exactly. */
    private static final int[] SCALES = {2, 3, 4, 5, 6, 8, 10, 12, 18, 24, 36, 60, 120, 360, 840, 5040, 55_440};

    private static final int FINEST_SCALE = 720_720;

    private @Nullable LeastSquares descent;
    private int iterations;
    private int nextRounding = 8;
    private int lastIteration = MOST_ITERATIONS;

    RationalWeights(LinearRelaxation relaxation) {
        super(relaxation);
    }

    @Override
    Verdict step() {
        if (descent == null) {
            descent = new LeastSquares(relaxation);
        }
        descent.iterate();
        spendPasses(2);
        if (++iterations < nextRounding) {
            return Verdict.UNFINISHED;
        }
        nextRounding += 8 + iterations / 4;
        if (descent.breach() < NEGLIGIBLE_BREACH && simplest().isEmpty()) {
            return Verdict.NONE;
        }
        if (roundToUnits(descent.residuals())) {
            return Verdict.FOUND;
        }
        if (roundToScales(descent.residuals())) {
            lastIteration = Math.min(lastIteration, PATIENCE * iterations);
        }
        if (iterations < lastIteration) {
            return Verdict.UNFINISHED;
        }
        return simplest().isPresent() ? Verdict.FOUND : Verdict.DECLINED;
    }

    private boolean roundToUnits(double[] residuals) {
        for (double threshold : THRESHOLDS) {
            Optional<long[]> weights = round(residuals, 0.5 / threshold, 1);
            if (weights.isPresent()
                    && offer(weights.get(), 0)
                    && simplest().orElseThrow().largest() == 1) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether weights are known. Where the finest rounding fails, the coarser ones are not worth a try. */
    private boolean roundToScales(double[] residuals) {
        Optional<long[]> finest = round(residuals, FINEST_SCALE, FINEST_SCALE);
        if (finest.isPresent() && offer(finest.get(), 0)) {
            for (int scale : SCALES) {
                if (scale < simplest().orElseThrow().largest()) {
                    Optional<long[]> weights = round(residuals, scale, scale);
                    if (weights.isPresent()) {
                        offer(weights.get(), 0);
                    }
                }
            }
        }
        return simplest().isPresent();
    }

    /** Scales the largest residual to {@code scale}, rounds within {@code limit}, and returns weights that promise. */
    private Optional<long[]> round(double[] residuals, double scale, long limit) {
        spendPasses(1);
        double largest = Double.MIN_NORMAL * FINEST_SCALE;
        for (double residual : residuals) {
            largest = Math.max(largest, Math.abs(residual));
        }
        long[] weights = new long[residuals.length];
        double[] wanted = new double[residuals.length];
        for (int row = 0; row < weights.length; row++) {
            wanted[row] = residuals[row] / largest * scale;
            weights[row] = Math.max(-limit, Math.min(limit, Math.round(wanted[row])));
        }
        double margin = 0;
        for (int column = 0; column < relaxation.columnCount(); column++) {
            margin -= (double) lighten(column, weights, wanted);
        }
        for (int row = 0; row < weights.length; row++) {
            margin += (double) weights[row] * (weights[row] > 0 ? relaxation.least(row) : relaxation.most(row));
        }
        return margin > 0 ? Optional.of(weights) : Optional.empty();
    }

    /**
     * Takes an option's weight, if it is positive, off the item that was rounded up most among those that are covered
     * once at most. That costs the argument no more than the option would, and lightens the item's other options too.
     * Returns the positive weight that the option keeps.
     */
    private long lighten(int column, long[] weights, double[] wanted) {
        long weight = relaxation.sum(column, weights);
        if (weight <= 0) {
            return 0;
        }
        int best = LinearRelaxation.NO_ROW;
        for (int entry = relaxation.start(column); entry < relaxation.end(column); entry++) {
            int row = relaxation.row(entry);
            if (relaxation.most(row) == 1
                    && (best == LinearRelaxation.NO_ROW
                            || (double) weights[row] - wanted[row] > (double) weights[best] - wanted[best])) {
                best = row;
            }
        }
        if (best == LinearRelaxation.NO_ROW) {
            return weight;
        }
        weights[best] -= weight;
        return 0;
    }
}
