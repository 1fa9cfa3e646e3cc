package dovetail.judge;

import dovetail.formats.solution.SolutionDigest;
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
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares the solutions that the runs listed for one dataset, and gives what they prove to an {@link AnswerComparison}.
 * The valid solutions of a solver that is wrong remain evidence.
 */
public final class ListingComparison {
    private final Problem<?> problem;
    private final Goal goal;
    private final int dataset;
    private final List<CheckedRun> runs;
    private final AnswerComparison answers;

    /** Pairs whose digests differ, though no solution could be found to show it. */
    private final List<List<CheckedRun>> unexplained = new ArrayList<>();

    /** The length of the shortest route that any run has listed. */
    private int fewestThrows;

    private ListingComparison(Job job, int dataset, List<CheckedRun> runs) {
        problem = job.datasets().get(dataset);
        goal = job.goal();
        this.dataset = dataset;
        this.runs = runs;
        answers = new AnswerComparison(dataset);
    }

    /** Returns what is wrong, by dataset: at most one finding for each solver and dataset, and one dispute. */
    public static List<JudgeFinding> findings(Job job, List<CheckedRun> runs) {
        // The fastest come first, as they are the first to be run again.
        List<CheckedRun> sorted = runs.stream()
                .sorted(Comparator.comparing(CheckedRun::listingTime))
                .toList();
        return IntStream.range(0, job.datasets().size())
                .mapToObj(dataset -> new ListingComparison(job, dataset, sorted).findings())
                .flatMap(List::stream)
                .toList();
    }

    private List<JudgeFinding> findings() {
        for (CheckedRun run : runs) {
            run.values(dataset).forEach(answers::add);
            run.listing(dataset).violation().ifPresent(violation -> reject(run, violation));
        }
        runs.stream()
                .flatMap(run -> run.listing(dataset).shortest().stream())
                .min(Comparator.comparingInt(Route::length))
                .ifPresent(this::compareRoutes);
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            forEachPair(this::compareCosts);
        } else if (!goal.isLimited()) {
            forEachPair(this::compareSets);
        }
        runs.forEach(run -> run.misreport(dataset).ifPresent(answers::reject));
        if (problem.kind() != Kind.CURLING) {
            addCheckedCountAndCost();
        }
        List<JudgeFinding> findings = new ArrayList<>(answers.conclude());
        if (findings.stream().noneMatch(JudgeFinding::isUndecided)) {
            unexplainedDifference().ifPresent(findings::add);
        }
        return findings;
    }

    /** A route that reaches the goal proves every longer route, and every higher answer, wrong. */
    private void compareRoutes(Route best) {
        fewestThrows = best.length();
        ReportedValue proof = ReportedValue.checkedRoute(best.length(), Optional.of(best));
        answers.add(proof);
        for (CheckedRun run : runs) {
            run.listing(dataset)
                    .longest()
                    .filter(route -> route.length() > best.length())
                    .ifPresent(route ->
                            reject(run, Fault.THROWS, "lists the route " + route + ", but " + proof.statement(), best));
        }
    }

    private void addCheckedCountAndCost() {
        runs.stream()
                .mapToLong(run -> run.listing(dataset).different())
                .max()
                .ifPresent(different -> answers.add(ReportedValue.checkedSolutions(different, goal.limit())));
        runs.stream()
                .flatMap(run -> run.listing(dataset).costs().stream())
                .min(Comparator.naturalOrder())
                .ifPresent(cost -> answers.add(ReportedValue.checkedCost(1, cost)));
    }

    /** Sets each run that claims a whole listing against each other one, until it is found wrong. */
    private void forEachPair(BiConsumer<CheckedRun, CheckedRun> comparison) {
        for (CheckedRun run : runs) {
            for (CheckedRun other : runs) {
                if (!run.equals(other) && !isWrong(run) && run.hasListedAll(dataset)) {
                    comparison.accept(run, other);
                }
            }
        }
    }

    private void compareSets(CheckedRun run, CheckedRun other) {
        Listing own = run.listing(dataset);
        Listing theirs = other.listing(dataset);
        if (own.isKept() && theirs.isKept()) {
            findMissing(run, own, other, theirs.kept().stream());
        } else if (!isWrong(other)) {
            theirs.bucketExceeding(own).ifPresent(bucket -> compareBucket(run, other, bucket));
        }
    }

    private void compareBucket(CheckedRun run, CheckedRun other, int bucket) {
        unexplained.add(List.of(run, other));
        Listing theirs = listBucket(other, bucket).orElse(null);
        if (theirs != null) {
            Stream<Solution> inBucket = theirs.kept().stream()
                    .filter(each -> SolutionDigest.of(each).bucket() == bucket);
            listBucket(run, bucket).ifPresent(own -> findMissing(run, own, other, inBucket));
        }
    }

    /** Returns a run's listing of one bucket, unless there is none or it proves the run wrong by itself. */
    private Optional<Listing> listBucket(CheckedRun run, int bucket) {
        Optional<Listing> listing = run.listBucket(dataset, bucket);
        listing.flatMap(Listing::violation).ifPresent(violation -> reject(run, violation));
        return listing.filter(each -> each.violation().isEmpty());
    }

    private void findMissing(CheckedRun run, Listing own, CheckedRun other, Stream<Solution> theirs) {
        String description = "is missing a solution that " + other.label() + " lists and the checker accepts";
        theirs.filter(solution -> !own.kept().contains(solution))
                .filter(solution -> !(solution instanceof Route route) || route.length() == fewestThrows)
                .findFirst()
                .ifPresent(solution -> reject(run, Fault.MISSING, description, solution));
    }

    /** Solutions of equal cost may differ. Only one that is cheaper than the run's last must be on its list. */
    private void compareCosts(CheckedRun run, CheckedRun other) {
        Listing own = run.listing(dataset);
        List<Long> costs = own.costs();
        boolean full = costs.size() >= goal.limit();
        for (Solution solution : other.listing(dataset).kept()) {
            long cost = ((ExactCover) problem).cost((Selection) solution);
            if (!own.kept().contains(solution) && (!full || cost < costs.get(costs.size() - 1))) {
                String instead = full ? "one of cost " + costs.get(costs.size() - 1) : "only " + costs.size();
                String missing = "is missing a solution of cost " + cost + " that " + other.label() + " found";
                reject(run, Fault.COST, missing + ", and lists " + instead, solution);
                return;
            }
        }
    }

    private Optional<JudgeFinding> unexplainedDifference() {
        return unexplained.stream()
                .filter(pair -> pair.stream().noneMatch(this::isWrong))
                .findFirst()
                .map(pair -> pair.get(0).label() + " and " + pair.get(1).label()
                        + " list different solutions, but running them again did not show which")
                .map(message -> JudgeFinding.undecided(dataset, Fault.MISSING, message));
    }

    private boolean isWrong(CheckedRun run) {
        return answers.isWrong(run.label());
    }

    private void reject(CheckedRun run, Listing.Violation violation) {
        answers.reject(violation.against(run.label(), dataset));
    }

    private void reject(CheckedRun run, Fault fault, String description, Solution witness) {
        answers.reject(JudgeFinding.against(run.label(), dataset, fault, description, witness));
    }
}
