package dovetail.compare;

import dovetail.formats.solution.SolutionDigest;
import dovetail.judge.Fault;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.runner.Job;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides who is wrong on one dataset.
 *
 * <p>The strongest evidence comes first: a solution that the checker rejects, then one that it accepts and that an
 * solver denies, then a solver that contradicts itself, and last the word of a plain reference. A solver that is
 * found wrong is not believed again, though its valid solutions remain evidence. There is no vote: back ends that share
 * code can be wrong together.
 */
final class DatasetComparison {
    private final Problem<?> problem;
    private final Goal goal;
    private final int dataset;
    private final List<CheckedRun> everyone;
    private final List<String> references;
    private final Map<CheckedRun, Finding> convicted = new LinkedHashMap<>();

    /** Pairs whose digests differ, though no solution could be found to show it. */
    private final List<List<CheckedRun>> unexplained = new ArrayList<>();

    /** The length of the shortest route that anyone has listed. */
    private int fewestThrows;

    DatasetComparison(Job job, int dataset, List<CheckedRun> runs, List<String> references) {
        problem = job.datasets().get(dataset);
        goal = job.goal();
        this.dataset = dataset;
        this.references = references;
        // The fastest come first, as they are the first to be run again.
        everyone = runs.stream()
                .sorted(Comparator.comparing(CheckedRun::listingTime))
                .toList();
    }

    List<Finding> findings() {
        everyone.forEach(each -> each.violation(dataset).ifPresent(finding -> convicted.put(each, finding)));
        if (problem instanceof Curling board) {
            checkRoutes(board);
        }
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            forEachPair(this::compareCosts);
        } else if (!goal.isLimited()) {
            forEachPair(this::compareSets);
        }
        unconvicted().forEach(each -> each.misreport(dataset).ifPresent(finding -> convicted.put(each, finding)));
        if (problem.kind() != Kind.CURLING) {
            checkCountsAgainstSolutions();
        }
        Optional<Finding> open = compareNumbers(Fault.THROWS)
                .or(() -> compareNumbers(Fault.COUNT))
                .or(this::unexplainedDifference);
        return Stream.concat(convicted.values().stream(), open.stream()).toList();
    }

    /** A route that reaches the goal proves every longer route, and every higher answer, wrong. */
    private void checkRoutes(Curling board) {
        everyone.stream()
                .flatMap(each -> each.listing(dataset).shortest().stream())
                .min(Comparator.comparingInt(Route::length))
                .ifPresent(this::checkAgainst);
        for (ReportedValue claim : claims(Fault.THROWS)) {
            if (claim.exact() && !claim.isNoRoute() && (claim.isBelow(1) || claim.isAbove(board.maxThrows()))) {
                String description = claim.shown() + ", but an answer is -1 or from 1 to " + board.maxThrows();
                convict(claim.by(), Fault.THROWS, description, null);
            }
        }
    }

    private void checkAgainst(Route best) {
        fewestThrows = best.length();
        String proof = ", but the checker accepts a route of length " + best.length();
        for (ReportedValue claim : claims(Fault.THROWS)) {
            if (claim.isAbove(best.length())) {
                convict(claim.by(), Fault.THROWS, claim.shown() + proof, best);
            }
        }
        for (CheckedRun each : unconvicted()) {
            each.listing(dataset)
                    .longest()
                    .filter(route -> route.length() > best.length())
                    .ifPresent(route -> convict(each, Fault.THROWS, "lists the route " + route + proof, best));
        }
    }

    /** Sets each solver that claims a whole listing against each other one, until it is found wrong. */
    private void forEachPair(BiConsumer<CheckedRun, CheckedRun> comparison) {
        for (CheckedRun accused : everyone) {
            for (CheckedRun other : everyone) {
                if (!accused.equals(other) && !convicted.containsKey(accused) && accused.hasListedAll(dataset)) {
                    comparison.accept(accused, other);
                }
            }
        }
    }

    private void compareSets(CheckedRun accused, CheckedRun other) {
        Listing own = accused.listing(dataset);
        Listing theirs = other.listing(dataset);
        if (own.isKept() && theirs.isKept()) {
            convictOfMissing(accused, own, other, theirs.kept().stream());
        } else if (!convicted.containsKey(other)) {
            theirs.bucketExceeding(own).ifPresent(bucket -> compareBucket(accused, other, bucket));
        }
    }

    private void compareBucket(CheckedRun accused, CheckedRun other, int bucket) {
        unexplained.add(List.of(accused, other));
        Listing theirs = other.recall(dataset, bucket).orElse(null);
        if (theirs == null || convictOfOffence(other, theirs)) {
            return;
        }
        Listing own = accused.recall(dataset, bucket).orElse(null);
        if (own != null && !convictOfOffence(accused, own)) {
            Stream<Solution> inBucket = theirs.kept().stream()
                    .filter(each -> SolutionDigest.of(each).bucket() == bucket);
            convictOfMissing(accused, own, other, inBucket);
        }
    }

    private boolean convictOfOffence(CheckedRun accused, Listing listing) {
        listing.violation()
                .ifPresent(
                        violation -> convict(accused, violation.fault(), violation.description(), violation.witness()));
        return listing.violation().isPresent();
    }

    private void convictOfMissing(CheckedRun accused, Listing own, CheckedRun other, Stream<Solution> theirs) {
        theirs.filter(solution -> !own.kept().contains(solution))
                .filter(solution -> !(solution instanceof Route route) || route.length() == fewestThrows)
                .findFirst()
                .ifPresent(solution -> convict(
                        accused,
                        Fault.MISSING,
                        "is missing a solution that " + other.label() + " lists and the checker accepts",
                        solution));
    }

    /** Solutions of equal cost may differ. Only one that is cheaper than the accused's last must be on its list. */
    private void compareCosts(CheckedRun accused, CheckedRun other) {
        Listing own = accused.listing(dataset);
        List<Long> costs = own.costs();
        boolean full = costs.size() >= goal.limit();
        for (Solution solution : other.listing(dataset).kept()) {
            long cost = ((ExactCover) problem).cost((Selection) solution);
            if (!own.kept().contains(solution) && (!full || cost < costs.get(costs.size() - 1))) {
                String instead = full
                        ? "and lists one of cost " + costs.get(costs.size() - 1)
                        : "and lists only " + costs.size();
                String description =
                        "is missing a solution of cost " + cost + " that " + other.label() + " found, " + instead;
                convict(accused, Fault.COST, description, solution);
                return;
            }
        }
    }

    private void checkCountsAgainstSolutions() {
        long seen = everyone.stream()
                .mapToLong(each -> Math.min(each.listing(dataset).different(), goal.limit()))
                .max()
                .orElse(0);
        for (ReportedValue claim : claims(Fault.COUNT)) {
            if (claim.isBelow(seen)) {
                String solutions = seen == 1 ? "a solution" : seen + " different solutions";
                convict(claim.by(), Fault.COUNT, claim.shown() + ", but the checker has accepted " + solutions, null);
            }
        }
    }

    /** Convicts those that it can, and returns the disagreement that remains. */
    private Optional<Finding> compareNumbers(Fault what) {
        for (CheckedRun each : unconvicted()) {
            List<ReportedValue> own = ReportedValue.of(each, dataset, what);
            if (own.size() == 2 && own.get(0).contradicts(own.get(1))) {
                convict(
                        each,
                        what,
                        own.get(0).shown() + ", but when listing it "
                                + own.get(1).shown(),
                        null);
            }
        }
        for (String reference : references) {
            for (ReportedValue word : claims(what)) {
                if (word.by().label().equals(reference)) {
                    convictByReference(word, what);
                }
            }
        }
        List<ReportedValue> claims = claims(what);
        if (claims.stream().noneMatch(claim -> claims.stream().anyMatch(claim::contradicts))) {
            return Optional.empty();
        }
        String sides = claims.stream()
                .map(claim -> claim.by().label() + " " + claim.shown())
                .distinct()
                .sorted()
                .collect(Collectors.joining(", "));
        return Optional.of(Finding.undecided(dataset, what, sides + "; no plain reference could tell who is right"));
    }

    private void convictByReference(ReportedValue word, Fault what) {
        for (ReportedValue claim : claims(what)) {
            if (claim.contradicts(word)) {
                String description =
                        claim.shown() + ", but the plain reference " + word.by().label() + " " + word.shown();
                convict(claim.by(), what, description, null);
            }
        }
    }

    private Optional<Finding> unexplainedDifference() {
        return unexplained.stream()
                .filter(pair -> pair.stream().noneMatch(convicted::containsKey))
                .findFirst()
                .map(pair -> Finding.undecided(
                        dataset,
                        Fault.MISSING,
                        pair.get(0).label() + " and " + pair.get(1).label()
                                + " list different solutions, but running them again did not show which"));
    }

    private List<ReportedValue> claims(Fault what) {
        List<ReportedValue> claims = new ArrayList<>();
        unconvicted().forEach(each -> claims.addAll(ReportedValue.of(each, dataset, what)));
        return claims;
    }

    private List<CheckedRun> unconvicted() {
        return everyone.stream().filter(each -> !convicted.containsKey(each)).toList();
    }

    private void convict(CheckedRun wrongSolver, Fault fault, String description, @Nullable Solution witness) {
        convicted.putIfAbsent(wrongSolver, Finding.against(wrongSolver.label(), dataset, fault, description, witness));
    }
}
