package dovetail.bitset;

import dovetail.bitset.ProbedParts.Part;
import dovetail.bitset.matrix.MatrixSearch;
import dovetail.bitset.sweep.SweepPlan;
import dovetail.bitset.sweep.SweepSearch;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.split.SymmetryBreaking;
import java.util.List;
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

    /** Fewer options than this do not repay the filter of dead cells, which then runs only if the sweep is asked for. */
    private static final int FILTERED_FROM = 256;

    /** A sweep predicted to take less than this is not worth the time that it takes to look for a better search. */
    private static final double QUICK_NANOS = 2.5e8;

    /** A search predicted to take less than this is not worth a better prediction. */
    private static final double BRIEF_NANOS = QUICK_NANOS / 10;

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

    private final Encoding encoding;
    private final ExactCover cover;
    private final boolean breaksSymmetry;
    private final boolean filters;
    private final RandomGenerator random = new SplittableRandom(1);
    private @Nullable List<Part> parts;
    private @Nullable Kernel bestSweep;

    private KernelSelector(Encoding encoding, Choice choice, boolean breaksSymmetry) {
        this.encoding = encoding;
        cover = encoding.cover();
        filters = choice == Choice.SWEEP || cover.optionCount() >= FILTERED_FROM;
        this.breaksSymmetry = breaksSymmetry && Long.bitCount(encoding.symmetries()) > 1;
    }

    /** Returns the search for a problem, or nothing if it cannot be swept and its matrix takes more bytes than this. */
    static Optional<Kernel> choose(Encoding encoding, Choice choice, boolean breaksSymmetry, long matrixBytes) {
        ExactCover cover = encoding.cover();
        boolean matrixFits = MatrixSearch.bytes(cover) <= matrixBytes;
        boolean matrixWanted = choice == Choice.MATRIX || (choice == Choice.AUTO && cover.optionCount() < TINY);
        KernelSelector selector = new KernelSelector(encoding, choice, breaksSymmetry);
        if (!cover.hasColours() && !(matrixFits && matrixWanted)) {
            selector.trySweeps();
        }
        Kernel sweep = selector.bestSweep;
        // A sample of the subproblems tends to miss the long ones, so it cannot show that a sweep is quick.
        boolean sampled = selector.breaksSymmetry && selector.parts != null;
        boolean quick = sweep != null && sweep.nanos < QUICK_NANOS && !sampled;
        if (!matrixFits || quick || (sweep != null && choice == Choice.SWEEP)) {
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
        Optional<SweepPlan> plan = SweepPlan.of(cover, order, filters);
        if (plan.isEmpty()) {
            return false;
        }
        double nanos = sweepNanos(plan.get());
        if (bestSweep == null || nanos < bestSweep.nanos) {
            bestSweep = new Kernel(plan.get(), nanos, 0);
        }
        return nanos < QUICK_NANOS;
    }

    /**
     * Breaking the symmetry just to predict would slow a small solve. So a brief sweep, or a narrow one that is quick, is
     * taken to gain the most that it can.
     */
    private double sweepNanos(SweepPlan plan) {
        if (breaksSymmetry && parts == null) {
            double gain = encoding.hasSinglePiece() ? Long.bitCount(encoding.symmetries()) : 1;
            int most = plan.isNarrow() ? MORE_PROBES * SWEEP_PROBES : SWEEP_PROBES;
            double nanos = sweepNanos(plan, new Part(Residual.of(cover), 1 / gain), most);
            if (nanos < (plan.isNarrow() ? QUICK_NANOS : BRIEF_NANOS / gain)) {
                return nanos;
            }
        }
        double nanos = 0;
        for (int i = 0; i < parts().size(); i++) {
            nanos += sweepNanos(plan, parts().get(i), i == 0 ? MORE_PROBES * SWEEP_PROBES : SWEEP_PROBES);
        }
        return nanos;
    }

    private double sweepNanos(SweepPlan plan, Part part, int mostProbes) {
        SweepSearch search = new SweepSearch(plan, part.residual());
        Mean mean = new Mean(SWEEP_PROBES, mostProbes);
        while (mean.wantsMore()) {
            mean.add(part.weight() * plan.nanosPerNode() * search.probe(random).nodes());
        }
        return mean.value();
    }

    private double matrixNanos() {
        int few = bestSweep == null ? LONE_MATRIX_PROBES : MATRIX_PROBES;
        int many = MORE_PROBES * few;
        double nanos = 0;
        for (int i = 0; i < parts().size(); i++) {
            // Few probes mostly predict too little, so they are not trusted to beat a sweep.
            Mean mean = i > 0 ? new Mean(few, few) : new Mean(bestSweep == null ? few : many, many);
            nanos += matrixNanos(parts().get(i), mean);
        }
        return nanos;
    }

    private double matrixNanos(Part part, Mean mean) {
        MatrixSearch search = new MatrixSearch(part.residual().cover());
        int steps = (int) (PROBED_MATRIX_BYTES / (MatrixSearch.bytes(cover) + 1)) + 1;
        while (mean.wantsMore()) {
            MatrixSearch.Forecast forecast = search.probe(random, steps);
            mean.add(part.weight()
                    * (MATRIX_NANOS_PER_NODE * forecast.nodes() + MATRIX_NANOS_PER_WORD * forecast.words()));
        }
        return mean.value();
    }

    private List<Part> parts() {
        if (parts == null) {
            parts = breaksSymmetry
                    ? ProbedParts.of(cover, SymmetryBreaking.parts(encoding))
                    : List.of(new Part(Residual.of(cover), 1));
        }
        return parts;
    }

    /** The mean of some probes' predictions. A search that looks long gets more probes, as there is more to lose. */
    private final class Mean {
        private final int least;
        private final int most;
        private double sum;
        private int probes;

        Mean(int least, int most) {
            this.least = least;
            this.most = most;
        }

        boolean wantsMore() {
            if (probes == 0) {
                return true;
            }
            boolean affordable = (long) probes * cover.entryCount() < PROBED_ENTRIES;
            return affordable && probes < (value() < BRIEF_NANOS ? least : most);
        }

        void add(double nanos) {
            sum += nanos;
            probes++;
        }

        double value() {
            return sum / probes;
        }
    }
}
