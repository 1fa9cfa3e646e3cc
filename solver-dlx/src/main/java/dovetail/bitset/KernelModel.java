package dovetail.bitset;

import dovetail.bitset.matrix.MatrixSearch;
import dovetail.bitset.orbit.SearchModel;
import dovetail.bitset.sweep.SweepPlan;
import dovetail.bitset.sweep.SweepSearch;
import dovetail.model.Residual;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A {@link Kernel} as the planner of orbits sees it. The probes have a fixed seed, so a plan repeats. */
final class KernelModel implements SearchModel {
    /** Bounds the steps of a probe times the size of the matrix. */
    private static final long PROBED_MATRIX_BYTES = 50_000_000;

    private final @Nullable SweepPlan plan;
    private final RandomGenerator random = new SplittableRandom(1);

    KernelModel(@Nullable SweepPlan plan) {
        this.plan = plan;
    }

    @Override
    public int place(int item) {
        return plan == null ? 0 : Math.max(0, plan.position(item));
    }

    @Override
    public double nodes(Residual residual, int probes) {
        double sum = 0;
        if (plan != null) {
            SweepSearch sweep = new SweepSearch(plan, residual);
            for (int i = 0; i < probes; i++) {
                sum += sweep.probe(random).nodes();
            }
        } else {
            MatrixSearch matrix = new MatrixSearch(residual.cover());
            int steps = (int) (PROBED_MATRIX_BYTES / (MatrixSearch.bytes(residual.cover()) + 1)) + 1;
            for (int i = 0; i < probes; i++) {
                sum += matrix.probe(random, steps).nodes();
            }
        }
        return sum / probes;
    }
}
