package dovetail.shard;

import dovetail.model.InputException;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Adds up the shards of a count. */
public final class Merge {
    /** The back end's name in an outcome that {@link #sum} returns. */
    public static final String NAME = "merge";

    private static final int MOST_NAMED = 10;

    private Merge() {}

    /**
     * Returns the sum of the counts, nodes and times. If a shard was stopped, so is the sum, and it is a lower bound.
     *
     * @throws InputException unless these are all the shards of one count, each once
     */
    public static Outcome sum(List<ShardResult> results) {
        checkAllOnce(results);
        Outcome sum = Outcome.empty(NAME, Status.COMPLETE);
        for (ShardResult result : results) {
            Outcome next = result.outcome();
            sum = sum.plusEffortOf(next)
                    .with(
                            sum.status() == Status.COMPLETE ? next.status() : sum.status(),
                            sum.count().add(next.count()));
        }
        return sum;
    }

    /**
     * Checks that these are all the shards of one count, each once.
     *
     * @throws InputException if they are not
     */
    public static void checkAllOnce(List<ShardResult> results) {
        if (results.isEmpty()) {
            throw new InputException("there are no shards to merge");
        }
        Map<Integer, ShardResult> byNumber = new HashMap<>();
        for (ShardResult result : results) {
            checkMatch(results.get(0), result);
            Shard shard = result.label().shard();
            ShardResult earlier = byNumber.putIfAbsent(shard.number(), result);
            if (earlier != null) {
                throw new InputException(result.source() + ": shard " + shard + " is repeated, as " + earlier.source()
                        + " has it too; give each shard once");
            }
        }
        checkNoneMissing(byNumber.keySet(), results.get(0).label().shard().total());
    }

    private static void checkMatch(ShardResult first, ShardResult other) {
        ShareLabel expected = first.label();
        ShareLabel found = other.label();
        String fault;
        if (other.outcome().status() == Status.LIMIT) {
            fault = "its count was cut short by a limit; count the shard again with none";
        } else if (!found.hash().equals(expected.hash())) {
            fault = "its hash does not match that of " + first.source()
                    + ", so the problem or --distinct differs; merge the shards of one count";
        } else if (found.splitVersion() != expected.splitVersion()
                || !found.splitHash().equals(expected.splitHash())) {
            fault = "its split (version " + found.splitVersion() + ") does not match that of " + first.source()
                    + " (version " + expected.splitVersion() + "); count all shards with one --split-version";
        } else if (found.shard().total() != expected.shard().total()) {
            fault = "shard " + found.shard() + " does not match shard " + expected.shard() + " in " + first.source()
                    + "; all must have the same N";
        } else {
            return;
        }
        throw new InputException(other.source() + ": " + fault);
    }

    private static void checkNoneMissing(Set<Integer> present, int total) {
        int missing = total - present.size();
        if (missing == 0) {
            return;
        }
        StringJoiner names = new StringJoiner(", ", "", missing > MOST_NAMED ? ", ..." : "");
        for (int number = 1, named = 0; named < Math.min(missing, MOST_NAMED); number++) {
            if (!present.contains(number)) {
                names.add(number + "/" + total);
                named++;
            }
        }
        throw new InputException(missing + " of the " + total + " shards " + (missing == 1 ? "is" : "are")
                + " missing: " + names + "; count what is missing, and give all the files");
    }
}
