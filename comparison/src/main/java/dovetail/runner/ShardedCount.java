package dovetail.runner;

import dovetail.model.Problem;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.split.Splittable;

/**
 * A count along the path of checkpoints, shards and Spark.
 *
 * @param parts about how many parts the shards have together, or 0 for the split that {@code count --shard} uses
 */
record ShardedCount(Splittable solver, Problem<?> problem, int parts, int shards) {
    /** Interrupts each shard at its first progress, and resumes it from its tallies as from a checkpoint. */
    void run(Run run) {
        CountingProblem counting = new CountingProblem(problem, run.goal().distinct());
        for (int index = 0; index < shards && !run.shouldStop(); index++) {
            Shard shard = new Shard(index + 1, shards);
            PartCounts counts = new PartCounts(parts == 0 ? counting.plan(shard) : counting.plan(shard, parts));
            Cancellation interruption = new Cancellation();
            Budget brief = run.budget().withCancellation(interruption).withProgress(fraction -> {
                if (fraction > 0) {
                    interruption.cancel();
                }
            });
            counts.countRemaining(counting, solver, brief, tally -> {});
            Outcome resumed = counts.countRemaining(counting, solver, run.budget(), tally -> {});
            run.add(resumed.count());
            run.stop(resumed.status());
        }
    }
}
