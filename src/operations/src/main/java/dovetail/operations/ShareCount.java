package dovetail.operations;

import dovetail.formats.checkpoint.Checkpoint;
import dovetail.formats.checkpoint.Share;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.operations.print.OutputFormat;
import dovetail.operations.print.ResultOutput;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.ShareLabel;
import dovetail.shard.ShareRequest;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import dovetail.split.Splittable;
import dovetail.split.Splittable.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts one shard of a query's problem in parts, with a checkpoint if one is named. */
public final class ShareCount {
    /** Counts the parts that are left, as {@link PartCounts#countRemaining} does, here or on a cluster. */
    public interface PartCounter {
        Outcome count(CountingProblem problem, PartCounts parts, Budget budget, Consumer<Tally> finished);

        /** Returns how many parts are enough for this counter, where the split is neither stored nor shared. */
        default int enoughParts(CountingProblem problem, Budget budget) {
            return Integer.MAX_VALUE;
        }
    }

    private final Query query;
    private final Splittable solver;
    private final boolean distinct;
    private final ShareRequest request;
    private final @Nullable Path checkpoint;

    /** Known once the count is planned. */
    private volatile @Nullable ShareLabel label;

    /** Throws an {@link InputException} if the query's back end cannot split a count. */
    public ShareCount(Query query, boolean distinct, ShareRequest request, @Nullable Path checkpoint) {
        if (!(query.solver instanceof Splittable splittable)) {
            throw new InputException(query.solver.name() + " cannot split a count, as --checkpoint and --shard need;"
                    + " leave out --backend, or use bitset or dlx");
        }
        if (query.disassemble) {
            throw new InputException("--checkpoint and --shard count assemblies unseen; leave out --disassemble");
        }
        this.query = query;
        solver = splittable;
        this.distinct = distinct;
        this.request = request;
        this.checkpoint = checkpoint;
    }

    /** Counts in this JVM, and prints the count or its lower bound. */
    public Outcome run(ResultOutput output) {
        return run(
                output, (problem, parts, budget, finished) -> parts.countRemaining(problem, solver, budget, finished));
    }

    /** Leaves the parts to {@code counter}, and prints the count or its lower bound. */
    public Outcome run(ResultOutput output, PartCounter counter) {
        Budget budget = query.start();
        Outcome outcome;
        try {
            Problem<?> problem = query.loadOptimal(budget).single();
            outcome = DeadlineTask.call(budget, DeadlineTask.GRACE, () -> count(problem, counter, budget));
        } catch (StoppedException e) {
            outcome = e.outcome();
            if (label == null && checkpoint != null && outcome.status() == Status.TIMEOUT) {
                query.notes.note("the time ran out before the count was split, so nothing is saved; allow more");
            }
        }
        output.count(outcome, label);
        if (request.shard().total() > 1 && output.format() == OutputFormat.TEXT) {
            query.notes.note("this is the count of shard " + request.shard()
                    + " alone; 'dovetail merge' adds up the shards'" + " checkpoints or --format json summaries");
        }
        SearchTotals totals = new SearchTotals();
        totals.add(outcome);
        return totals.report(solver.name(), query.notes);
    }

    private Outcome count(Problem<?> problem, PartCounter counter, Budget budget) throws IOException {
        CountingProblem counting = new CountingProblem(problem, distinct);
        counting.checkSupportedBy(solver);
        try (Share share = open(counting, counter, budget)) {
            PartCounts parts = share.counts();
            label = parts.plan().label();
            counting.whyUnsolvable().ifPresent(reason -> query.notes.note("no solution: " + reason));
            if (share.wasCutOff()) {
                query.notes.note(checkpoint + " was cut off; going on from its last whole record");
            }
            if (!parts.tallies().isEmpty()) {
                query.notes.note("resuming: " + progress(parts));
            }
            Outcome outcome = parts.isComplete()
                    ? parts.countRemaining(counting, solver, budget, share::save)
                    : counter.count(counting, parts, budget, share::save);
            if (checkpoint != null && !parts.isComplete()) {
                query.notes.note(progress(parts) + "; the same command goes on from there");
            }
            return outcome;
        }
    }

    private Share open(CountingProblem problem, PartCounter counter, Budget budget) throws IOException {
        if (checkpoint != null) {
            return Share.of(Checkpoint.open(checkpoint, problem, request, budget));
        }
        boolean free = request.leavesSplitOpen() && problem.whyUnsolvable().isEmpty();
        return Share.of(
                free
                        ? problem.plan(request.shard(), request.version(), counter.enoughParts(problem, budget), budget)
                        : problem.plan(request.shard(), request.version(), budget));
    }

    private String progress(PartCounts parts) {
        return checkpoint + " has " + parts.tallies().size() + " of "
                + parts.plan().parts().size() + " parts counted";
    }
}
