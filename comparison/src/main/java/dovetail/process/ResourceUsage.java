package dovetail.process;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a run used. A figure that could not be measured is absent, never zero.
 *
 * @param wall the time on the clock
 * @param cpu user and system time of the whole process tree
 * @param peakMemory the most resident memory of the whole process tree, in bytes
 */
public record ResourceUsage(Duration wall, Optional<Duration> cpu, OptionalLong peakMemory) {
    /** The usage of a run that never began. */
    public static final ResourceUsage NONE = new ResourceUsage(Duration.ZERO, Optional.empty(), OptionalLong.empty());

    /** Returns the wall time since a reading of {@link System#nanoTime}, for a run that had no process to itself. */
    public static ResourceUsage since(long nanoTime) {
        return new ResourceUsage(
                Duration.ofNanos(System.nanoTime() - nanoTime), Optional.empty(), OptionalLong.empty());
    }
}
