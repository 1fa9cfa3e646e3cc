package dovetail.runner;

import dovetail.model.Problem;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.SplitVersion;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.split.Splittable;
import java.math.BigInteger;

/**
 * A count along the path of checkpoints, shards and Spark.
 *
 * @param parts about how many parts the shards have together, or 0 for the splits that {@code count} stores
 */
record ShardedCount(Splittable solver, Problem<?> problem, int parts, int shards) {
    /** Counts under each split version. Only one count can be the answer, so it is a failure if they differ. */
    void run(Run run) {
        CountingProblem counting = new CountingProblem(problem, run.goal().distinct());
        BigInteger first = count(counting, SplitVersion.ONE, run);
        BigInteger second = count(counting, SplitVersion.TWO, run);
        if (!first.equals(second) && !run.shouldStop()) {
            throw new IllegalStateException("split version 1 counts " + first + ", and version 2 counts " + second);
        }
        run.add(first.max(second));
    }

    /** Interrupts each shard at its first progress, and resumes it from its tallies as from a checkpoint. */
    private BigInteger count(CountingProblem counting, SplitVersion version, Run run) {
        Budget splitting = Budget.unlimited().withThreads(run.budget().threads());
        BigInteger sum = BigInteger.ZERO;
        for (int index = 0; index < shards && !run.shouldStop(); index++) {
            Shard shard = new Shard(index + 1, shards);
            PartCounts counts = new PartCounts(
                    parts == 0
                            ? counting.plan(shard, version, splitting)
                            : counting.plan(shard, version, parts, splitting));
            Cancellation interruption = new Cancellation();
            Budget brief = run.budget().withCancellation(interruption).withProgress(fraction -> {
                if (fraction > 0) {
                    interruption.cancel();
                }
            });
            counts.countRemaining(counting, solver, brief, tally -> {});
            Outcome resumed = counts.countRemaining(counting, solver, run.budget(), tally -> {});
            sum = sum.add(resumed.count());
            run.stop(resumed.status());
        }
        return sum;
    }
}
