package dovetail.cluster;

import dovetail.shard.CountingProblem;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.split.Splittable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function0;
import org.jspecify.annotations.Nullable;

/**
 * Counts one batch on an executor. It has no effect but its result, and gives none unless the whole batch is counted,
 * so Spark may run it any number of times.
 */
final class CountTask implements Function<Batch, PartResult[]> {
    private static final long serialVersionUID = 1;

    /** The count that this JVM prepared last. Preparing takes longer than many a task does. */
    private static @Nullable Cached latest;

    private final ShippedProblem problem;
    private final Function0<Splittable> solver;

    private record Cached(List<Object> key, Splittable.Prepared prepared) {}

    CountTask(CountingProblem counting, Function0<Splittable> solver) {
        problem = new ShippedProblem(counting);
        this.solver = solver;
    }

    @Override
    public PartResult[] call(Batch batch) throws Exception {
        List<PartResult> results = new ArrayList<>();
        prepared(problem, solver.call())
                .count(
                        batch.parts(),
                        budget(TaskContext.get()),
                        tally -> results.add(new PartResult(batch.place(tally.index()), tally)))
                .orThrow();
        return results.toArray(new PartResult[0]);
    }

    private static synchronized Splittable.Prepared prepared(ShippedProblem problem, Splittable solver) {
        List<Object> key = List.of(problem.hash, solver.name(), solver.settings());
        if (latest == null || !latest.key().equals(key)) {
            latest = new Cached(key, solver.prepare(problem.read(), problem.distinct));
        }
        return latest.prepared();
    }

    /** Spark kills a task by raising a flag, which the search's reports of progress give a chance to look at. */
    private static Budget budget(TaskContext task) {
        Cancellation killed = new Cancellation();
        return Budget.unlimited().withThreads(1).withCancellation(killed).withProgress(fraction -> {
            if (task.isInterrupted()) {
                killed.cancel();
            }
        });
    }
}
