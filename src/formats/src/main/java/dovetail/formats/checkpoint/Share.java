package dovetail.formats.checkpoint;

import dovetail.model.InputException;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.ShareRequest;
import dovetail.solver.Budget;
import dovetail.split.Splittable.Tally;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One share of a count that is under way: its counts, and the checkpoint that keeps them if one was asked for. */
public final class Share implements AutoCloseable {
    private final PartCounts counts;
    private final @Nullable Checkpoint checkpoint;

    private Share(PartCounts counts, @Nullable Checkpoint checkpoint) {
        this.counts = counts;
        this.checkpoint = checkpoint;
    }

    /**
     * Plans the share, or takes it up from its checkpoint.
     *
     * @throws InputException as {@link Checkpoint#open} does
     */
    public static Share open(CountingProblem problem, ShareRequest request, @Nullable Path file, Budget budget)
            throws IOException {
        if (file == null) {
            return new Share(new PartCounts(problem.plan(request.shard(), request.version(), budget)), null);
        }
        Checkpoint checkpoint = Checkpoint.open(file, problem, request, budget);
        return new Share(checkpoint.counts(), checkpoint);
    }

    /** Returns the counts. */
    public PartCounts counts() {
        return counts;
    }

    /** Returns whether there is a checkpoint, and it {@link Checkpoint#wasCutOff}. */
    public boolean wasCutOff() {
        return checkpoint != null && checkpoint.wasCutOff();
    }

    /** Saves a new tally in the checkpoint, if there is one. */
    public void save(Tally tally) {
        if (checkpoint != null) {
            checkpoint.save(tally);
        }
    }

    @Override
    public void close() {
        if (checkpoint != null) {
            checkpoint.close();
        }
    }
}
