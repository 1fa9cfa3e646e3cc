package dovetail.bitset;

import dovetail.bitset.matrix.MatrixSearch;
import dovetail.bitset.sweep.SweepPlan;
import dovetail.bitset.sweep.SweepSearch;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the search for a problem, by predicting the time of each with a few random probes.
 *
 * <p>A sweep's node is some twenty times cheaper than the matrix's, but its fixed order can meet any number of times
 * more of them. The probes have a fixed seed, so the choice depends on the problem alone.
 */
final class KernelSelector {
    /** What may be chosen. */
    enum Choice {
        AUTO,
        SWEEP,
        MATRIX
    }

    /** Fewer options than this do not repay a sweep's tables. */
    private static final int TINY = 32;

    /** A sweep predicted to take less than this is not worth the time that it takes to look for a better search. */
    private static final double QUICK_NANOS = 2.5e8;

    private static final int SWEEP_PROBES = 4;
    private static final int MATRIX_PROBES = 20;

    /** With no sweep to choose against, a rougher prediction will do. */
    private static final int LONE_MATRIX_PROBES = 4;

    private static final int MORE_PROBES = 8;

    /** Bounds the probes times the size of the problem. */
    private static final long PROBED_ENTRIES = 3_000_000;

    /** Bounds the steps of a probe times the size of the matrix, any of which a step may read. */
    private static final long PROBED_MATRIX_BYTES = 200_000_000;

    // Costs measured on one machine, which make a prediction good to a small factor at best.
    private static final double MATRIX_NANOS_PER_NODE = 25;
    private static final double MATRIX_NANOS_PER_WORD = 1.2;

    private final ExactCover cover;

    /** How many times shorter symmetry makes the search. */
    private final int gain;

    private final RandomGenerator random = new SplittableRandom(1);
    private @Nullable Kernel bestSweep;

    private KernelSelector(ExactCover cover, int gain) {
        this.cover = cover;
        this.gain = gain;
    }

    /** Returns the search for a problem, or nothing if it cannot be swept and its matrix takes more bytes than this. */
    static Optional<Kernel> choose(Encoding encoding, Choice choice, long matrixBytes) {
        ExactCover cover = encoding.cover();
        boolean matrixFits = MatrixSearch.bytes(cover) <= matrixBytes;
        boolean matrixWanted = choice == Choice.MATRIX || (choice == Choice.AUTO && cover.optionCount() < TINY);
        KernelSelector selector =
                new KernelSelector(cover, encoding.hasSinglePiece() ? Long.bitCount(encoding.symmetries()) : 1);
        if (!cover.hasColours() && !(matrixFits && matrixWanted)) {
            selector.trySweeps();
        }
        Kernel sweep = selector.bestSweep;
        if (!matrixFits || (sweep != null && (choice == Choice.SWEEP || sweep.nanos < QUICK_NANOS))) {
            return Optional.ofNullable(sweep);
        }
        Kernel matrix = new Kernel(null, selector.matrixNanos(), MatrixSearch.bytes(cover));
        return Optional.of(sweep != null && sweep.nanos < matrix.nanos ? sweep : matrix);
    }

    private void trySweeps() {
        ItemOrders orders = new ItemOrders(cover);
        if (trySweep(orders.given())) {
            return;
        }
        for (int[] order : orders.others()) {
            if (trySweep(order)) {
                return;
            }
        }
    }

    /** Keeps the sweep in this order if it is the best so far, and returns whether it is quick. */
    private boolean trySweep(int[] order) {
        Optional<SweepPlan> plan = SweepPlan.of(cover, order);
        if (plan.isEmpty()) {
            return false;
        }
        SweepSearch search = new SweepSearch(plan.get(), Residual.of(cover));
        double nanosPerNode = plan.get().nanosPerNode();
        Mean mean = new Mean(SWEEP_PROBES);
        while (mean.wantsMore()) {
            mean.add(nanosPerNode * search.probe(random).nodes());
        }
        double nanos = mean.value();
        if (bestSweep == null || nanos < bestSweep.nanos) {
            bestSweep = new Kernel(plan.get(), nanos, 0);
        }
        return nanos < QUICK_NANOS;
    }

    private double matrixNanos() {
        MatrixSearch search = new MatrixSearch(Residual.of(cover).cover());
        int steps = (int) (PROBED_MATRIX_BYTES / (MatrixSearch.bytes(cover) + 1)) + 1;
        Mean mean = new Mean(bestSweep == null ? LONE_MATRIX_PROBES : MATRIX_PROBES);
        while (mean.wantsMore()) {
            MatrixSearch.Forecast forecast = search.probe(random, steps);
            mean.add(MATRIX_NANOS_PER_NODE * forecast.nodes() + MATRIX_NANOS_PER_WORD * forecast.words());
        }
        return mean.value();
    }

    /** The mean of some probes' predictions. A search that looks long gets more probes, as there is more to lose. */
    private final class Mean {
        private final int least;
        private double sum;
        private int probes;

        Mean(int least) {
            this.least = least;
        }

        boolean wantsMore() {
            if (probes == 0) {
                return true;
            }
            boolean affordable = (long) probes * cover.entryCount() < PROBED_ENTRIES;
            return affordable && probes < (value() < QUICK_NANOS / 10 ? least : MORE_PROBES * least);
        }

        void add(double nanos) {
            sum += nanos / gain;
            probes++;
        }

        double value() {
            return sum / probes;
        }
    }
}
