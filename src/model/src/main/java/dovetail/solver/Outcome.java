package dovetail.solver;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * What a search found out, and what that cost.
 *
 * @param backend the name of the back end that did the work
 * @param status how it ended
 * @param count the number of solutions: exact if the status is {@link Status#COMPLETE}, otherwise a lower bound
 * @param throwCount for Curling, the fewest throws or -1 if there is no route; a proven lower bound if stopped
 * @param build the time spent on encodings and models
 * @param search the time spent searching
 * @param nodes the size of the search; each back end has its own idea of a node
 * @param counters the back end's other statistics, by name
 */
public record Outcome(
        String backend,
        Status status,
        BigInteger count,
        OptionalInt throwCount,
        Duration build,
        Duration search,
        long nodes,
        Map<String, Long> counters) {
    /** Copies the counters, in order of name. */
    public Outcome {
        counters = Collections.unmodifiableMap(new TreeMap<>(counters));
    }

    /** Returns the outcome of no search: it has counted nothing, and has cost nothing. */
    public static Outcome empty(String backend, Status status) {
        return new Outcome(
                backend, status, BigInteger.ZERO, OptionalInt.empty(), Duration.ZERO, Duration.ZERO, 0, Map.of());
    }

    /** Returns this outcome under another back end's name. */
    public Outcome withBackend(String backend) {
        return new Outcome(backend, status, count, throwCount, build, search, nodes, counters);
    }

    /** Returns this outcome with another status and count. */
    public Outcome with(Status status, BigInteger count) {
        return new Outcome(backend, status, count, throwCount, build, search, nodes, counters);
    }

    /** Returns this outcome with other counters. */
    public Outcome withCounters(Map<String, Long> counters) {
        return new Outcome(backend, status, count, throwCount, build, search, nodes, counters);
    }

    /** Returns this outcome with the times and the nodes of another search added. */
    public Outcome plusEffortOf(Outcome other) {
        return new Outcome(
                backend,
                status,
                count,
                throwCount,
                build.plus(other.build),
                search.plus(other.search),
                nodes + other.nodes,
                counters);
    }

    /**
     * Returns this outcome if the search met its goal.
     *
     * @throws StoppedException if it did not
     */
    public Outcome orThrow() {
        if (status.isStopped()) {
            throw new StoppedException(this);
        }
        return this;
    }
}
