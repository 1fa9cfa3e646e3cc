package dovetail.cluster;

import dovetail.operations.ShareCount;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import dovetail.split.Splittable;
import dovetail.split.Splittable.Tally;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import org.jspecify.annotations.Nullable;

/** Gives one count's parts to Spark, which it starts when it first needs it. */
final class SparkPartCounter implements ShareCount.PartCounter {
    /** With so many parts each, the tasks come out about even. */
    private static final int PARTS_PER_TASK = 16;

    private final Supplier<JavaSparkContext> spark;
    private final String backend;
    private final Function0<Splittable> solver;
    private @Nullable Integer tasks;
    private @Nullable SparkCount started;

    /** If {@code tasks} is null, their number goes by the cores and the work. */
    SparkPartCounter(
            Supplier<JavaSparkContext> spark, String backend, Function0<Splittable> solver, @Nullable Integer tasks) {
        this.spark = spark;
        this.backend = backend;
        this.solver = solver;
        this.tasks = tasks;
    }

    @Override
    public int enoughParts(CountingProblem problem, Budget budget) {
        try {
            return (int) Math.min(Integer.MAX_VALUE, (long) PARTS_PER_TASK * tasks(problem, 1));
        } catch (Exception e) {
            failUnlessCancelled(e, budget);
            throw new StoppedException(Outcome.empty(backend, Status.INTERRUPT));
        }
    }

    @Override
    public Outcome count(CountingProblem problem, PartCounts parts, Budget budget, Consumer<Tally> finished) {
        double left = (1 - parts.fractionDone()) / parts.plan().label().shard().total();
        try {
            return started().countRemaining(problem, parts, tasks(problem, left), budget, finished);
        } catch (Exception e) {
            failUnlessCancelled(e, budget);
            return parts.outcome(backend, Status.INTERRUPT, Duration.ZERO, 0);
        }
    }

    private int tasks(CountingProblem problem, double fractionLeft) {
        if (tasks == null) {
            tasks = started().suggestedTasks(fractionLeft * problem.roughSeconds());
        }
        return tasks;
    }

    private SparkCount started() {
        if (started == null) {
            started = new SparkCount(spark.get(), backend, solver);
        }
        return started;
    }

    /** Ctrl-C also stops Spark, which then fails whatever it was doing, with checked exceptions too. */
    private static void failUnlessCancelled(Exception e, Budget budget) {
        if (!budget.isCancelled()) {
            throw e instanceof BackendException failed ? failed : new BackendException("the Spark job failed: " + e, e);
        }
    }
}
