package dovetail.bitset;

import dovetail.bitset.matrix.MatrixSearch;
import dovetail.bitset.orbit.OrbitPlanner;
import dovetail.bitset.sweep.SweepPlan;
import dovetail.bitset.sweep.SweepSearch;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.solver.Run;
import dovetail.split.Collector;
import dovetail.split.Engine;
import dovetail.split.Probing;
import dovetail.split.Subproblem;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The search that {@code bitset} runs on every subproblem of one problem: a sweep if it has a plan, else the matrix. */
final class Kernel implements Engine {
    /** When a count goes by the orbits of symmetries that it finds: never, if the search looks long, or always. */
    enum OrbitUse {
        OFF,
        ON,
        ALWAYS
    }

    /** A shorter search would not repay loading the code that finds symmetries. */
    private static final double ORBIT_NANOS = 5e7;

    /** Splitting a shorter search, on a virtual machine that is still warming up, costs more than it gains. */
    private static final double SPLIT_NANOS = 1e8;

    private final @Nullable SweepPlan plan;

    /** The predicted time on one thread. */
    final double nanos;

    private final long tableBytes;

    private final OrbitUse orbitUse;

    Kernel(@Nullable SweepPlan plan, double nanos, long tableBytes) {
        this(plan, nanos, tableBytes, OrbitUse.OFF);
    }

    private Kernel(@Nullable SweepPlan plan, double nanos, long tableBytes, OrbitUse orbitUse) {
        this.orbitUse = orbitUse;
        this.tableBytes = tableBytes;
        this.plan = plan;
        this.nanos = nanos;
    }

    Kernel with(OrbitUse use) {
        return new Kernel(plan, nanos, tableBytes, use);
    }

    @Override
    public List<Subproblem> countedParts(ExactCover cover, Run run) {
        if (orbitUse == OrbitUse.OFF || (orbitUse == OrbitUse.ON && nanos < ORBIT_NANOS)) {
            return List.of();
        }
        List<Subproblem> parts = orbitUse == OrbitUse.ON
                ? OrbitPlanner.ifWorthwhile(cover, new KernelModel(plan), nanos, run)
                : OrbitPlanner.always(cover, new KernelModel(plan), run);
        if (!parts.isEmpty()) {
            run.addCounter("orbitParts", parts.size());
        }
        return parts;
    }

    @Override
    public long tableBytes() {
        return tableBytes;
    }

    @Override
    public boolean isWorthSplitting() {
        return nanos > SPLIT_NANOS;
    }

    @Override
    public boolean searchDirectly(Subproblem part, Collector collector) {
        if (plan == null) {
            return false;
        }
        long began = System.nanoTime();
        SweepSearch sweep = new SweepSearch(plan, part);
        collector.addBuildTime(System.nanoTime() - began);
        collector.addCounter("sweeps", 1);
        sweep.search(collector);
        return true;
    }

    @Override
    public void search(Residual residual, Collector collector) {
        long began = System.nanoTime();
        MatrixSearch matrix = new MatrixSearch(residual.cover());
        collector.addBuildTime(System.nanoTime() - began);
        collector.addCounter("matrices", 1);
        matrix.search(collector);
    }

    Supplier<Probing.Probe> probes(Residual residual, RandomGenerator random) {
        if (plan != null) {
            SweepSearch sweep = new SweepSearch(plan, residual);
            return () -> sweep.probe(random);
        }
        MatrixSearch matrix = new MatrixSearch(residual.cover());
        return () -> {
            MatrixSearch.Forecast forecast = matrix.probe(random, Integer.MAX_VALUE);
            return new Probing.Probe(forecast.nodes(), forecast.solutions());
        };
    }
}
