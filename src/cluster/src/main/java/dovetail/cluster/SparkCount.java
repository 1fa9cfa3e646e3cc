package dovetail.cluster;

import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.split.Splittable;
import dovetail.split.Splittable.Tally;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.FutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function0;
import scala.Function1;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;
import scala.util.Try;

/**
 * Counts the parts of a plan as one Spark job.
 *
 * <p>Spark hands the driver one result for each task, however often it had to run it, and the {@link PartCounts} would
 * refuse a second tally of a part. No accumulator is used, since Spark may add to one again in a retry.
 */
public final class SparkCount {
    private static final int TASKS_PER_CORE = 16;
    private static final int SECONDS_PER_TASK = 5;
    private static final int POLL_MILLIS = 50;

    private final JavaSparkContext spark;
    private final String backend;
    private final Function0<Splittable> solver;

    /** Creates a count whose executors get their back end, which has this name, from {@code solver}. */
    public SparkCount(JavaSparkContext spark, String backend, Function0<Splittable> solver) {
        this.spark = spark;
        this.backend = backend;
        this.solver = solver;
    }

    /** Returns a number of tasks that keeps the cores busy, in which a task is worth scheduling and cheap to lose. */
    public int suggestedTasks(double secondsLeft) {
        return (int) Math.max(TASKS_PER_CORE * spark.defaultParallelism(), secondsLeft / SECONDS_PER_TASK);
    }

    /**
     * Does what {@link PartCounts#countRemaining} does, in at most this many tasks. Of the budget, the deadline, the
     * cancellation and the progress apply.
     *
     * @throws BackendException if Spark gives up
     */
    public Outcome countRemaining(
            CountingProblem problem, PartCounts parts, int tasks, Budget budget, Consumer<Tally> finished)
            throws InterruptedException {
        parts.checkQuestion(problem);
        long began = System.nanoTime();
        long nodes = 0;
        if (!parts.isComplete()) {
            BlockingQueue<PartResult[]> results = new LinkedBlockingQueue<>();
            FutureAction<Boolean> job = submit(new CountTask(problem, solver), batches(parts, tasks), results);
            try {
                while (!parts.isComplete() && !budget.isOverdue() && !budget.isCancelled()) {
                    for (PartResult result : next(job, results)) {
                        Tally tally = result.tally();
                        parts.enter(tally);
                        finished.accept(tally);
                        nodes += tally.nodes();
                    }
                    budget.progress().update(parts.fractionDone());
                }
            } finally {
                if (!parts.isComplete() && !job.isCompleted()) {
                    job.cancel();
                }
            }
        }
        Status reason = budget.isCancelled() ? Status.INTERRUPT : Status.TIMEOUT;
        return parts.outcome(backend, reason, Duration.ofNanos(System.nanoTime() - began), nodes);
    }

    private static List<Batch> batches(PartCounts parts, int tasks) {
        List<Integer> places = parts.remaining();
        int total = Math.min(tasks, places.size());
        return IntStream.rangeClosed(1, total)
                .mapToObj(number -> new Batch(parts.plan(), new Shard(number, total).of(places)))
                .toList();
    }

    /** Starts a job whose results arrive one by one; the Java API would hold them all back until the end. */
    private FutureAction<Boolean> submit(CountTask task, List<Batch> batches, BlockingQueue<PartResult[]> results) {
        JavaRDD<PartResult[]> counted =
                spark.parallelize(batches, batches.size()).map(task);
        List<Object> partitions = IntStream.range(0, batches.size())
                .<Object>mapToObj(Integer::valueOf)
                .toList();
        return spark.sc()
                .submitJob(
                        counted.rdd(),
                        new OnlyResult(),
                        CollectionConverters.asScala(partitions).toList(),
                        (partition, done) -> {
                            results.add(done);
                            return BoxedUnit.UNIT;
                        },
                        () -> true);
    }

    /** Returns the next task's results, or none if it takes a while. */
    private static PartResult[] next(FutureAction<Boolean> job, BlockingQueue<PartResult[]> results)
            throws InterruptedException {
        boolean ended = job.isCompleted();
        PartResult[] done = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (done != null) {
            return done;
        }
        if (ended) {
            Try<Boolean> end = job.value().get();
            Throwable cause = end.isFailure() ? end.failed().get() : new IllegalStateException("parts are missing");
            throw new BackendException(
                    "the Spark job failed: "
                            + String.valueOf(cause.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    cause);
        }
        return new PartResult[0];
    }

    /** Takes the result from a partition of one batch. */
    private static final class OnlyResult implements Function1<Iterator<PartResult[]>, PartResult[]>, Serializable {
        private static final long serialVersionUID = 1;

        @Override
        public PartResult[] apply(Iterator<PartResult[]> partition) {
            return partition.next();
        }
    }
}
