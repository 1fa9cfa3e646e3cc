package dovetail.bench;

import dovetail.model.InputException;
import dovetail.process.ResourceLimits;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What all runs of a benchmark share.
 *
 * @param timeoutSeconds the limit on each run's time
 * @param memoryBytes the limit on each run's resident memory, or null for none
 * @param repeats how many fresh processes each back end gets for each task
 * @param warmRepeats how often each of those repeats its search afterwards
 * @param repeatTimeouts whether a back end that has only ever timed out on a task is run on it again
 * @param threads the most threads that may search at once
 * @param seed for the order of the runs; repeat number r, from 1, gives its back end {@code seed + r - 1}
 */
public record Conditions(
        double timeoutSeconds,
        @Nullable Long memoryBytes,
        int repeats,
        int warmRepeats,
        boolean repeatTimeouts,
        int threads,
        long seed) {
    private static final int MOST_REPEATS = 10_000;

    /** Checks the ranges. */
    public Conditions {
        checkRange("repeats", repeats, 1);
        checkRange("warm", warmRepeats, 0);
        checkRange("threads", threads, 1);
    }

    /** Returns the limits of one run. */
    public ResourceLimits limits() {
        Duration time = Duration.ofNanos(Math.round(timeoutSeconds * 1e9));
        return new ResourceLimits(time, memoryBytes == null ? ResourceLimits.ANY_MEMORY : memoryBytes);
    }

    /** Returns each condition in words, by name. */
    public Map<String, String> describe() {
        Map<String, String> words = new LinkedHashMap<>();
        words.put("timeout", limits().describeTime());
        words.put("memory", memoryBytes == null ? "no limit" : limits().describeMemory());
        words.put("repeats", String.valueOf(repeats));
        words.put("warm", String.valueOf(warmRepeats));
        words.put("repeat-timeouts", String.valueOf(repeatTimeouts));
        words.put("threads", String.valueOf(threads));
        words.put("seed", String.valueOf(seed));
        return words;
    }

    private static void checkRange(String name, int value, int least) {
        if (value < least || value > MOST_REPEATS) {
            throw new InputException(name + " is " + value + "; give a number from " + least + " to " + MOST_REPEATS);
        }
    }
}
