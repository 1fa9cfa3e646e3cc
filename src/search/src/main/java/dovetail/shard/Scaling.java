package dovetail.shard;

import dovetail.model.InputException;
import dovetail.split.Splittable.Tally;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;

/**
 * Simulates a count on many cores from the measured sizes of its parts. The speed-ups are upper bounds: they allow for
 * parts of unequal size, but not for start-up, scheduling or slow machines.
 */
public final class Scaling {
    private final List<Long> sizes;
    private final double total;

    /** What the size of a part is measured in. */
    public enum Measure {
        /** Its nodes, which are the same on every machine. */
        NODES,
        /** The time that it took, setting up included. */
        TIME
    }

    /**
     * How many times faster than one core some cores would be.
     *
     * @param cores the number of cores
     * @param queued when each takes the next part as soon as it is free, as on Spark with a task for each part
     * @param sharded when each counts one {@link Shard}, as in a job array
     */
    public record SpeedUp(int cores, double queued, double sharded) {}

    private Scaling(List<Long> sizes) {
        this.sizes = sizes;
        total = sizes.stream().mapToDouble(Long::doubleValue).sum();
    }

    /** Takes the finished counts of all shards of one count, in any order. */
    public static Scaling of(List<PartCounts> shards, Measure measure) {
        Map<Long, Long> byPlace = new TreeMap<>();
        for (PartCounts counts : shards) {
            Shard shard = counts.plan().label().shard();
            for (Tally tally : counts.tallies()) {
                long place = (long) tally.index() * shard.total() + shard.number();
                byPlace.put(
                        place,
                        measure == Measure.NODES ? tally.nodes() : tally.time().toNanos());
            }
        }
        return new Scaling(List.copyOf(byPlace.values()));
    }

    /** Returns the number of parts. */
    public int parts() {
        return sizes.size();
    }

    /** Returns the speed-up that no number of cores can pass, as the largest part is not divided. */
    public double ceiling() {
        return speedUp(sizes.stream().mapToLong(Long::longValue).max().orElse(0));
    }

    /** Simulates the count on this many cores. */
    public SpeedUp on(int cores) {
        if (cores < 1) {
            throw new InputException("the number of cores is " + cores + "; it must be at least 1");
        }
        return new SpeedUp(cores, speedUp(queuedSpan(cores)), speedUp(shardedSpan(cores)));
    }

    private long queuedSpan(int cores) {
        PriorityQueue<Long> ends = new PriorityQueue<>();
        long last = 0;
        for (long size : sizes) {
            long end = size + (ends.size() < cores ? 0 : ends.remove());
            ends.add(end);
            last = Math.max(last, end);
        }
        return last;
    }

    private long shardedSpan(int cores) {
        long longest = 0;
        for (int number = 1; number <= Math.min(cores, sizes.size()); number++) {
            List<Long> share = new Shard(number, cores).of(sizes);
            longest =
                    Math.max(longest, share.stream().mapToLong(Long::longValue).sum());
        }
        return longest;
    }

    private double speedUp(long span) {
        return span == 0 ? 1 : total / span;
    }
}
