package dovetail.judge;

import dovetail.model.Curling;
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
 * <p>Memory does not grow with the number of solutions unless the goal has a limit. A repeat among very many
 * therefore shows only in a comparison with another run.
 */
public final class ListingChecker implements DatasetSink {
    /** The cells, options and throws of the solutions that are kept whole: some megabytes. */
    private static final long ROOM = 200_000;

    /** What a solution takes beyond its parts. */
    private static final int OVERHEAD = 8;

    private final Goal goal;
    private final List<Problem<?>> datasets;
    private final List<Listing> listings = new ArrayList<>();
    private long room;

    /** Prepares for one run of the job. */
    public ListingChecker(Job job) {
        this(job, DatasetChecker.of(job));
    }

    ListingChecker(Job job, List<DatasetChecker> checkers) {
        goal = job.goal();
        datasets = job.datasets();
        room = goal.isLimited() ? Long.MAX_VALUE : ROOM;
        for (DatasetChecker checker : checkers) {
            listings.add(new Listing(checker, goal, bucket -> true));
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

    /** Returns the solutions that are invalid, repeated or out of order, and the answers that contradict them. */
    public List<JudgeFinding> findings(String label, Reply reply) {
        List<JudgeFinding> findings = new ArrayList<>();
        for (int index = 0; index < listings.size(); index++) {
            int dataset = index;
            listing(dataset)
                    .violation()
                    .map(violation -> violation.against(label, dataset))
                    .or(() -> impossibleThrows(label, dataset, reply))
                    .or(() -> misreport(label, dataset, reply))
                    .ifPresent(findings::add);
        }
        return findings;
    }

    /** Returns the costs of the cheapest solutions in the order given, or the least cost if that was the whole answer. */
    public List<Long> costs(Reply reply) {
        return reply.answer(0)
                .flatMap(Answer::leastCost)
                .map(List::of)
                .orElseGet(() -> List.copyOf(listing(0).costs()));
    }

    Listing listing(int dataset) {
        return listings.get(dataset);
    }

    /** Checks an answer for Curling against the limit on throws. */
    Optional<JudgeFinding> impossibleThrows(String label, int dataset, Reply reply) {
        int answer = reply.answer(dataset)
                .filter(Answer::exact)
                .map(each -> each.throwCount().orElse(-1))
                .orElse(-1);
        if (answer != -1
                && datasets.get(dataset) instanceof Curling board
                && (answer < 1 || answer > board.maxThrows())) {
            String description = "answers " + answer + ", but an answer is -1 or from 1 to " + board.maxThrows();
            return Optional.of(JudgeFinding.against(label, dataset, Fault.THROWS, description, null));
        }
        return Optional.empty();
    }

    /** Compares what a back end listed with what its summary says. */
    Optional<JudgeFinding> misreport(String label, int dataset, Reply reply) {
        Outcome outcome = reply.answer(dataset).flatMap(Answer::outcome).orElse(null);
        if (outcome == null || !goal.wantsSolutions()) {
            return Optional.empty();
        }
        Listing listing = listing(dataset);
        boolean finished = !outcome.status().isStopped();
        if (finished && !outcome.count().equals(BigInteger.valueOf(listing.size()))) {
            String description = "reports a count of " + outcome.count() + ", but lists " + listing.size();
            return Optional.of(JudgeFinding.against(label, dataset, Fault.COUNT, description, null));
        }
        int reported = outcome.throwCount().orElse(-1);
        if (finished && reported != -1 && listing.size() == 0) {
            String description = "answers " + reported + ", but lists no route";
            return Optional.of(JudgeFinding.against(label, dataset, Fault.THROWS, description, null));
        }
        return Stream.concat(listing.shortest().stream(), listing.longest().stream())
                .filter(route -> finished && route.length() != reported)
                .findFirst()
                .map(route -> JudgeFinding.against(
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
