package dovetail.process;

import dovetail.model.InputException;
import java.math.BigDecimal;
import java.time.Duration;

/**
 * What one run may use, with all the processes that it starts.
 *
 * @param time the wall time
 * @param memory the resident memory in bytes, or {@link #ANY_MEMORY}
 */
public record ResourceLimits(Duration time, long memory) {
    /** The memory of a run that has no limit on it. */
    public static final long ANY_MEMORY = Long.MAX_VALUE;

    /** A longer time is cut to this, so that it can be added to the clock. */
    private static final Duration CENTURY = Duration.ofDays(36_500);

    /** Checks that the limits can be met. */
    public ResourceLimits {
        if (time.isNegative() || memory < 1) {
            throw new InputException("a limit on time or memory is below zero; give a positive one");
        }
        time = time.compareTo(CENTURY) < 0 ? time : CENTURY;
    }

    /** Returns a limit on time alone. */
    public static ResourceLimits of(Duration time) {
        return new ResourceLimits(time, ANY_MEMORY);
    }

    /** Returns these limits with another time. */
    public ResourceLimits withTime(Duration time) {
        return new ResourceLimits(time, memory);
    }

    /** Returns the time as users read it, such as {@code 2.5 s}. */
    public String describeTime() {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    /** Returns the memory as users read it, such as {@code 256 MB}. */
    public String describeMemory() {
        return (memory >> 20) + " MB";
    }
}
