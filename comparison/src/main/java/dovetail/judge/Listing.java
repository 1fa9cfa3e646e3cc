package dovetail.judge;

import dovetail.formats.solution.SolutionDigest;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What is remembered of the solutions that one run gave for one dataset: a {@link SolutionDigest} for each bucket, the first
 * violation, and the solutions themselves until it is told to {@link #forget} them.
 *
 * <p>Only solutions that the checker accepts are remembered, and under {@code --distinct} only in canonical form.
 */
final class Listing {
    private final DatasetChecker checker;
    private final Goal goal;
    private final IntPredicate wantedBuckets;
    private final Map<Integer, SolutionDigest> buckets = new HashMap<>();
    private final List<Long> costs = new ArrayList<>();
    private Set<Solution> kept = new LinkedHashSet<>();
    private boolean keeping = true;
    private @Nullable Violation violation;
    private @Nullable Route shortest;
    private @Nullable Route longest;
    private long size;
    private long different;

    /** A fault that the run's own solutions prove. */
    record Violation(Fault fault, String description, Solution witness) {
        JudgeFinding against(String solver, int dataset) {
            return JudgeFinding.against(solver, dataset, fault, description, witness);
        }
    }

    Listing(DatasetChecker checker, Goal goal, IntPredicate wantedBuckets) {
        this.checker = checker;
        this.goal = goal;
        this.wantedBuckets = wantedBuckets;
    }

    void add(Solution solution) {
        size++;
        Optional<String> fault = checker.fault(solution);
        if (fault.isPresent()) {
            reject(Fault.INVALID, "lists an invalid solution: " + fault.get(), solution);
            return;
        }
        Solution canonical = goal.distinct() ? checker.canonical((Layout) solution) : solution;
        SolutionDigest digest = SolutionDigest.of(canonical);
        if (!wantedBuckets.test(digest.bucket())) {
            return;
        }
        buckets.merge(digest.bucket(), digest, SolutionDigest::plus);
        if (keeping && !kept.add(canonical)) {
            reject(Fault.REPEATED, "repeats a solution" + (goal.distinct() ? ", up to symmetry" : ""), solution);
            return;
        }
        different += keeping ? 1 : 0;
        if (solution instanceof Route route) {
            shortest = shortest == null || route.length() < shortest.length() ? route : shortest;
            longest = longest == null || route.length() > longest.length() ? route : longest;
        } else if (goal.mode() == Goal.Mode.CHEAPEST) {
            addCost((Selection) solution);
        }
    }

    /** Keeps only digests from now on. */
    void forget() {
        keeping = false;
        kept = Set.of();
    }

    /** Returns the number of solutions given, valid or not. */
    long size() {
        return size;
    }

    /** Returns how many different valid solutions there certainly are. */
    long different() {
        return different;
    }

    /** Returns whether {@link #kept} holds every solution. */
    boolean isKept() {
        return keeping;
    }

    Set<Solution> kept() {
        return kept;
    }

    Optional<Violation> violation() {
        return Optional.ofNullable(violation);
    }

    Optional<Route> shortest() {
        return Optional.ofNullable(shortest);
    }

    Optional<Route> longest() {
        return Optional.ofNullable(longest);
    }

    /** Returns the costs in the order given, if the goal is the cheapest solutions. */
    List<Long> costs() {
        return costs;
    }

    /** Returns a bucket in which this listing has a solution that the other lacks, or has one more often. */
    Optional<Integer> bucketExceeding(Listing other) {
        return buckets.entrySet().stream()
                .filter(bucket ->
                        bucket.getValue().exceeds(other.buckets.getOrDefault(bucket.getKey(), SolutionDigest.EMPTY)))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private void addCost(Selection selection) {
        long cost = ((ExactCover) checker.problem()).cost(selection);
        long before = costs.isEmpty() ? 0 : costs.get(costs.size() - 1);
        if (cost < before) {
            reject(Fault.COST, "lists a solution of cost " + cost + " after one of cost " + before, selection);
        }
        costs.add(cost);
    }

    private void reject(Fault fault, String description, Solution witness) {
        if (violation == null) {
            violation = new Violation(fault, description, witness);
        }
    }
}
