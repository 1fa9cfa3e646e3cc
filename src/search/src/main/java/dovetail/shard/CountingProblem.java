package dovetail.shard;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.split.BalancedSplitter;
import dovetail.split.Splitter;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.util.List;
import java.util.Optional;

/** A count that can be done in parts: a cover or tiling problem, and whether symmetric tilings count once. */
public final class CountingProblem {
    private final Problem<?> problem;
    private final boolean distinct;
    private final Encoding encoding;
    private final String hash;

    /**
     * Encodes and hashes the problem.
     *
     * @throws InputException if it is a Curling board, or {@code distinct} means nothing for it
     */
    public CountingProblem(Problem<?> problem, boolean distinct) {
        if (problem.kind() == Kind.CURLING) {
            throw new InputException("Curling cannot be counted in parts; checkpoints, shards and Spark take cover and"
                    + " tiling problems");
        }
        Optional<String> mismatch = Goal.count().withDistinct(distinct).mismatch(problem);
        if (mismatch.isPresent()) {
            throw new InputException(mismatch.get());
        }
        this.problem = problem;
        this.distinct = distinct;
        encoding = Encoding.of(problem);
        hash = Fingerprint.of(encoding, distinct);
    }

    /** Returns the problem. */
    public Problem<?> problem() {
        return problem;
    }

    /** Returns whether tilings that a symmetry maps onto each other count once. */
    public boolean distinct() {
        return distinct;
    }

    /** Returns the {@link Fingerprint} of the problem and the goal. */
    public String hash() {
        return hash;
    }

    /**
     * Checks that a back end can do this count.
     *
     * @throws InputException if it refuses
     */
    public void checkSupportedBy(Solver solver) {
        Optional<String> refusal = solver.refusal(problem, Goal.count().withDistinct(distinct));
        if (refusal.isPresent()) {
            throw new InputException(solver.name() + " cannot do this: " + refusal.get());
        }
    }

    /** Returns why there is no solution, if the {@link Precheck} can tell. */
    public Optional<String> whyUnsolvable() {
        return Precheck.reason(problem);
    }

    /** Returns a rough guess at the time of the whole count on one thread, which is the same on every machine. */
    public double roughSeconds() {
        return BalancedSplitter.roughSeconds(encoding);
    }

    /**
     * Splits the count and returns one shard's share. A problem that fails the {@link Precheck} has no parts. The budget
     * gives the threads and can stop the work, but has no bearing on the parts.
     *
     * @throws dovetail.solver.StoppedException if the budget runs out
     */
    public SharePlan plan(Shard shard, SplitVersion version, Budget budget) {
        if (whyUnsolvable().isPresent()) {
            return share(shard, version, List.of());
        }
        return share(
                shard,
                version,
                version == SplitVersion.ONE
                        ? Splitter.split(encoding)
                        : BalancedSplitter.split(encoding, Integer.MAX_VALUE, budget));
    }

    /** Returns one shard's share of about this many parts at most. No checkpoint, and no user's shard, is split like this. */
    public SharePlan plan(Shard shard, SplitVersion version, int parts, Budget budget) {
        return share(
                shard,
                version,
                version == SplitVersion.ONE
                        ? Splitter.split(encoding.cover(), SymmetryBreaking.parts(encoding), parts)
                        : BalancedSplitter.split(encoding, parts, budget));
    }

    private SharePlan share(Shard shard, SplitVersion version, List<Subproblem> all) {
        return new SharePlan(new ShareLabel(hash, version.number(), Fingerprint.of(all), shard), shard.of(all));
    }
}
