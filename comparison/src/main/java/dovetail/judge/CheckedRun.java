package dovetail.judge;

import dovetail.process.ResourceLimits;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Goal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A solver's runs on one job, with the solutions that it listed. */
public final class CheckedRun {
    /** A fault that shows on every dataset of a long file must not cost a run for each. */
    private static final int MOST_RERUNS = 4;

    private final SolverRunner runner;
    private final Basis basis;
    private final Job listingJob;
    private final List<DatasetChecker> checkers;
    private final ListingChecker checker;
    private final SolverResult result;
    private final Map<List<Integer>, Optional<Listing>> reruns = new HashMap<>();

    /**
     * Runs the job. If that was a whole count and it finished, has the solver list what it counted.
     *
     * @param checkers those of the job's datasets, which all its runs share
     * @param firstLimits the limits of the first run, in place of the job's
     * @param calledIn whether it is a reference that runs only to settle a dispute
     */
    public CheckedRun(
            SolverRunner runner,
            Basis basis,
            Job job,
            List<DatasetChecker> checkers,
            ResourceLimits firstLimits,
            boolean calledIn) {
        this.runner = runner;
        this.basis = basis;
        this.checkers = checkers;
        Goal goal = job.goal();
        boolean twoRuns = !goal.wantsSolutions() && !goal.isLimited() && !runner.isComparedByCount();
        listingJob = twoRuns ? job.withGoal(Goal.all().withDistinct(goal.distinct())) : job;
        checker = new ListingChecker(listingJob, checkers);
        Job first = job.withLimits(firstLimits);
        Reply reply = (twoRuns ? runner.run(first) : runner.run(first, checker)).checkedAgainst(job);
        Optional<Reply> listing = Optional.empty();
        boolean byCount = runner.isComparedByCount() || !listingJob.goal().wantsSolutions();
        if (twoRuns && reply.ending() == Ending.FINISHED) {
            listing = Optional.of(runner.run(listingJob, checker).checkedAgainst(job))
                    .filter(run -> run.ending() != Ending.UNSUPPORTED);
            byCount = listing.isEmpty();
        } else if (reply.ending() == Ending.TIMEOUT && !firstLimits.equals(job.limits())) {
            String detail = reply.detail() + "; name it in --backends to give it the whole timeout";
            reply = new Reply(reply.ending(), detail, reply.answers(), reply.usage());
        }
        result = new SolverResult(runner.label(), byCount, calledIn, reply, listing, checker.costs(reply));
    }

    /** Returns the solver's label. */
    public String label() {
        return result.label();
    }

    /** Returns what the solver answered. */
    public SolverResult result() {
        return result;
    }

    Listing listing(int dataset) {
        return checker.listing(dataset);
    }

    /** Returns whether it claims to have listed all that the goal asks for. */
    boolean hasListedAll(int dataset) {
        boolean wasAsked = result.listing().isPresent()
                || (!result.byCount() && result.reply().ending() == Ending.FINISHED);
        return wasAsked && lastReply().answer(dataset).filter(Answer::exact).isPresent();
    }

    Duration listingTime() {
        return lastReply().usage().wall();
    }

    /** Returns the numbers that its runs gave. Of the costs that is the least, since the listings show the others. */
    List<ReportedValue> values(int dataset) {
        List<Long> leastCost = result.costs().stream().limit(1).toList();
        List<ReportedValue> values = new ArrayList<>();
        String run = "when counting";
        for (Reply reply : result.replies()) {
            ReportedValue.Source source = new ReportedValue.Source(label(), label(), basis, run);
            reply.answer(dataset).ifPresent(answer -> values.addAll(ReportedValue.of(source, answer, leastCost)));
            run = "when listing";
        }
        return values;
    }

    /** Returns an answer that is impossible, or that its own listing contradicts. */
    Optional<JudgeFinding> misreport(int dataset) {
        return checker.impossibleThrows(label(), dataset, result.reply())
                .or(() -> hasListedAll(dataset) ? checker.misreport(label(), dataset, lastReply()) : Optional.empty());
    }

    /**
     * Returns a listing that has kept the solutions of one bucket, from a second run if the first has forgotten them.
     * The whole job is run again, since a fault may depend on the datasets before.
     */
    Optional<Listing> listBucket(int dataset, int bucket) {
        if (listing(dataset).isKept()) {
            return Optional.of(listing(dataset));
        }
        List<Integer> key = List.of(dataset, bucket);
        if (reruns.size() >= MOST_RERUNS) {
            return reruns.getOrDefault(key, Optional.empty());
        }
        return reruns.computeIfAbsent(key, unused -> rerun(dataset, bucket));
    }

    private Optional<Listing> rerun(int dataset, int bucket) {
        Listing again = new Listing(checkers.get(dataset), listingJob.goal(), each -> each == bucket);
        Reply reply = runner.run(listingJob, (index, solution) -> {
            if (index == dataset) {
                again.add(solution);
            }
        });
        // What a run lacks proves nothing unless it came to its end.
        boolean ended = reply.answer(dataset).filter(Answer::exact).isPresent();
        return ended || !hasListedAll(dataset) ? Optional.of(again) : Optional.empty();
    }

    private Reply lastReply() {
        return result.listing().orElse(result.reply());
    }
}
