package dovetail.bench;

import com.fasterxml.jackson.annotation.JsonFormat;
import dovetail.judge.References;
import dovetail.runner.Ending;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One run in a fresh process. Whether its answers are right is for the {@link BenchChecks} to say.
 *
 * @param pairing who was asked what
 * @param repeat which repeat it was, from 1
 * @param seed the back end's seed
 * @param ending how it ended
 * @param detail why; if it finished, a warning or nothing
 * @param engine the back end that did the work, or the external command; only different engines confirm each other
 * @param process what the whole process tree used
 * @param search the back end's own statistics, or null if it gave none
 * @param warm the statistics of each further search in the same process
 * @param answers one for each dataset, or fewer if the run was cut short
 * @param costs the costs of the solutions listed, if the goal is the cheapest ones
 * @param faults what the checker found wrong with the solutions listed
 */
public record RunRecord(
        Pairing pairing,
        int repeat,
        long seed,
        Ending ending,
        String detail,
        String engine,
        ProcessUsage process,
        @Nullable SearchStatistics search,
        List<SearchStatistics> warm,
        List<StoredAnswer> answers,
        List<Long> costs,
        List<String> faults) {
    /** Copies the lists. */
    public RunRecord {
        warm = List.copyOf(warm);
        answers = List.copyOf(answers);
        costs = List.copyOf(costs);
        faults = List.copyOf(faults);
    }

    /** Returns whether this is a run of the slow reference that used up an allowance below the timeout. */
    public boolean wasStoppedBefore(double timeoutSeconds) {
        return ending == Ending.TIMEOUT && engine.equals(References.SLOW) && process.wallSeconds() < timeoutSeconds;
    }

    /**
     * What a process tree used. A figure that could not be measured is null.
     *
     * @param wallSeconds the time on the clock
     * @param cpuSeconds user and system time
     * @param peakBytes the most resident memory
     */
    public record ProcessUsage(
            double wallSeconds,
            @Nullable Double cpuSeconds,
            @Nullable Long peakBytes) {}

    /**
     * What a back end says of its work, added up over the datasets.
     *
     * @param buildSeconds the time spent on encodings and models
     * @param searchSeconds the time spent searching
     * @param nodes the size of the search, by the back end's own idea of a node
     * @param counters its other statistics
     */
    public record SearchStatistics(double buildSeconds, double searchSeconds, long nodes, Map<String, Long> counters) {
        /** Copies the counters, in order of name. */
        public SearchStatistics {
            counters = Collections.unmodifiableMap(new TreeMap<>(counters));
        }
    }

    /**
     * The answer for one dataset.
     *
     * @param exact whether the goal was met; otherwise the numbers are lower bounds
     * @param count the number of solutions up to the goal's limit, or null if none was given
     * @param throwCount for Curling, the fewest throws or -1
     */
    public record StoredAnswer(
            boolean exact,

            @JsonFormat(shape = JsonFormat.Shape.STRING) @Nullable
            BigInteger count,

            @Nullable Integer throwCount) {}
}
