package dovetail.cluster;

import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.shard.CountingProblem;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.split.Splittable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function0;

/**
 * Counts one batch on an executor. It has no effect but its result, and gives none unless the whole batch is counted,
 * so Spark may run it any number of times.
 */
final class CountTask implements Function<Batch, PartResult[]> {
    private static final long serialVersionUID = 1;

    private final String text;
    private final Kind kind;
    private final boolean distinct;
    private final String hash;
    private final Function0<Splittable> solver;

    CountTask(CountingProblem counting, Function0<Splittable> solver) {
        text = ProblemWriter.text(counting.problem());
        kind = counting.problem().kind();
        distinct = counting.distinct();
        hash = counting.hash();
        this.solver = solver;
    }

    @Override
    public PartResult[] call(Batch batch) throws Exception {
        Problem<?> problem =
                new ProblemLoader().withKind(kind).parse("problem", text).first();
        if (!new CountingProblem(problem, distinct).hash().equals(hash)) {
            throw new IllegalStateException("the executor reads the problem differently from the driver");
        }
        List<PartResult> results = new ArrayList<>();
        solver.call()
                .count(
                        problem,
                        distinct,
                        batch.parts(),
                        budget(TaskContext.get()),
                        tally -> results.add(new PartResult(batch.place(tally.index()), tally)))
                .orThrow();
        return results.toArray(new PartResult[0]);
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
