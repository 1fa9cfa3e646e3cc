package dovetail.compare;

import dovetail.judge.Fault;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.runner.Answer;
import dovetail.runner.DatasetSink;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks the solutions of one run as they come, and finds the faults that need no second opinion.
 *
 * <p>Memory does not grow with the number of solutions unless the goal has a limit. The price is that a repeat among
 * very many shows only in a comparison with another run.
 */
public final class ListingChecker implements DatasetSink {
    /** The cells, options and throws of the solutions that are kept whole: some megabytes. */
    private static final long ROOM = 200_000;

    /** What a solution weighs beyond its parts. */
    private static final int OVERHEAD = 8;

    private final Goal goal;
    private final List<Listing> listings = new ArrayList<>();
    private long room;

    /** Prepares for one run of the job. */
    public ListingChecker(Job job) {
        goal = job.goal();
        room = goal.isLimited() ? Long.MAX_VALUE : ROOM;
        for (Problem<?> dataset : job.datasets()) {
            listings.add(new Listing(dataset, goal, bucket -> true));
        }
    }

    @Override
    public void accept(int dataset, Solution solution) {
        Listing listing = listings.get(dataset);
        if (listing.isKept()) {
            room -= OVERHEAD + parts(solution);
            if (room < 0) {
                listing.forget();
            }
        }
        listing.add(solution);
    }

    /** Returns the solutions that are invalid, repeated or out of order, and the reply's claims that they belie. */
    public List<Finding> findings(String label, Reply reply) {
        List<Finding> findings = new ArrayList<>();
        for (int index = 0; index < listings.size(); index++) {
            int dataset = index;
            violation(label, dataset).or(() -> misreport(label, dataset, reply)).ifPresent(findings::add);
        }
        return findings;
    }

    /** Returns the costs of the solutions in the order given, if the goal is the cheapest ones. */
    public List<Long> costs() {
        return List.copyOf(listings.get(0).costs());
    }

    Listing listing(int dataset) {
        return listings.get(dataset);
    }

    Optional<Finding> violation(String label, int dataset) {
        return listing(dataset)
                .violation()
                .map(violation -> Finding.against(
                        label, dataset, violation.fault(), violation.description(), violation.witness()));
    }

    /** Compares what a back end listed with what its summary says. */
    Optional<Finding> misreport(String label, int dataset, Reply reply) {
        Outcome outcome = reply.answer(dataset).flatMap(Answer::outcome).orElse(null);
        if (outcome == null || !goal.wantsSolutions()) {
            return Optional.empty();
        }
        Listing listing = listing(dataset);
        boolean finished = !outcome.status().isStopped();
        if (finished && !outcome.count().equals(BigInteger.valueOf(listing.size()))) {
            String description = "reports a count of " + outcome.count() + ", but lists " + listing.size();
            return Optional.of(Finding.against(label, dataset, Fault.COUNT, description, null));
        }
        int reported = outcome.throwCount().orElse(-1);
        if (finished && reported != -1 && listing.size() == 0) {
            String description = "answers " + reported + ", but lists no route";
            return Optional.of(Finding.against(label, dataset, Fault.THROWS, description, null));
        }
        return Stream.concat(listing.shortest().stream(), listing.longest().stream())
                .filter(route -> finished && route.length() != reported)
                .findFirst()
                .map(route -> Finding.against(
                        label,
                        dataset,
                        Fault.THROWS,
                        "answers " + reported + ", but lists a route of length " + route.length(),
                        route));
    }

    private static long parts(Solution solution) {
        if (solution instanceof Layout layout) {
            return layout.placements().stream()
                    .mapToLong(placement -> placement.cells().size())
                    .sum();
        }
        return solution instanceof Selection selection ? selection.size() : ((Route) solution).length();
    }
}
