package dovetail.formats.checkpoint;

import dovetail.shard.PartCounts;
import dovetail.shard.SharePlan;
import dovetail.split.Splittable.Tally;
import org.jspecify.annotations.Nullable;

/** One share of a count that is under way: its counts, and the checkpoint that keeps them if one was asked for. */
public final class Share implements AutoCloseable {
    private final PartCounts counts;
    private final @Nullable Checkpoint checkpoint;

    private Share(PartCounts counts, @Nullable Checkpoint checkpoint) {
        this.counts = counts;
        this.checkpoint = checkpoint;
    }

    /** Returns a share that starts afresh, and is saved nowhere. */
    public static Share of(SharePlan plan) {
        return new Share(new PartCounts(plan), null);
    }

    /** Returns the share that a checkpoint holds. Closing it closes the checkpoint. */
    public static Share of(Checkpoint checkpoint) {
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
