package dovetail.judge;

import dovetail.process.ResourceLimits;
import java.time.Duration;
import java.util.Comparator;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** The names of the references, and the time that the slowest of them gets when the user did not ask for it. */
public final class References {
    /** The reference for exact cover, which may need hours where the other back ends need seconds. */
    public static final String SLOW = "plain";

    /** The back ends that share no code with the others. Stored results know a back end by its name alone. */
    public static final Set<String> NAMES = Set.of(SLOW, "backtrack", "dfs");

    /** The label of the answers that a checked certificate gives. */
    public static final String CERTIFICATE = "certificate";

    /** The least allowance in a comparison or a benchmark. */
    public static final Duration LEAST_ALLOWANCE = Duration.ofSeconds(2);

    private References() {}

    /** Returns the limits of {@link #SLOW}: the time of the slowest other run or {@code least}, within the usual. */
    public static ResourceLimits allowance(ResourceLimits usual, Stream<Duration> otherRuns, Duration least) {
        Duration longest = otherRuns.reduce(least, BinaryOperator.maxBy(Comparator.naturalOrder()));
        return longest.compareTo(usual.time()) < 0 ? usual.withTime(longest) : usual;
    }
}
