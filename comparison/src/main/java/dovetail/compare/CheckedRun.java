package dovetail.compare;

import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Goal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A solver that has run, with the evidence that it gave. */
final class CheckedRun {
    /** A fault that shows on every dataset of a long file must not cost a run for each. */
    private static final int MOST_RERUNS = 4;

    private final SolverRunner runner;
    private final SolverResult entry;
    private final Job listingJob;
    private final ListingChecker audit;
    private int reruns;

    private CheckedRun(SolverRunner runner, SolverResult entry, Job listingJob, ListingChecker audit) {
        this.runner = runner;
        this.entry = entry;
        this.listingJob = listingJob;
        this.audit = audit;
    }

    /** Runs the job. If that was a whole count and it finished, has the solver list what it counted. */
    static CheckedRun examine(SolverRunner runner, Job job, boolean calledIn) {
        Goal goal = job.goal();
        boolean twoRuns = !goal.wantsSolutions() && !goal.isLimited() && !runner.isComparedByCount();
        Job listingJob = twoRuns ? job.withGoal(Goal.all().withDistinct(goal.distinct())) : job;
        ListingChecker audit = new ListingChecker(listingJob);
        Reply reply = twoRuns ? runner.run(job) : runner.run(job, audit);
        Optional<Reply> listing = Optional.empty();
        boolean byCount = runner.isComparedByCount() || !listingJob.goal().wantsSolutions();
        if (twoRuns && reply.ending() == Ending.FINISHED) {
            listing = Optional.of(runner.run(listingJob, audit)).filter(run -> run.ending() != Ending.UNSUPPORTED);
            byCount = listing.isEmpty();
        }
        SolverResult entry = new SolverResult(runner.label(), byCount, calledIn, reply, listing, audit.costs());
        return new CheckedRun(runner, entry, listingJob, audit);
    }

    String label() {
        return entry.label();
    }

    SolverResult entry() {
        return entry;
    }

    Listing listing(int dataset) {
        return audit.listing(dataset);
    }

    /** Returns whether it claims to have listed all that the goal asks for. */
    boolean hasListedAll(int dataset) {
        boolean wasAsked = entry.listing().isPresent()
                || (!entry.byCount() && entry.reply().ending() == Ending.FINISHED);
        return wasAsked && lastReply().answer(dataset).filter(Answer::exact).isPresent();
    }

    Duration listingTime() {
        return lastReply().usage().wall();
    }

    /** Returns its answer from each run that gave one. */
    List<Answer> answers(int dataset) {
        List<Answer> answers = new ArrayList<>(2);
        entry.replies().forEach(reply -> reply.answer(dataset).ifPresent(answers::add));
        return answers;
    }

    Optional<Finding> violation(int dataset) {
        return audit.violation(label(), dataset);
    }

    Optional<Finding> misreport(int dataset) {
        return hasListedAll(dataset) ? audit.misreport(label(), dataset, lastReply()) : Optional.empty();
    }

    /**
     * Returns a listing that has kept the solutions of one bucket, from a second run if the first has forgotten them.
     * The whole job is run again, since a fault may depend on the datasets before.
     */
    Optional<Listing> recall(int dataset, int bucket) {
        if (listing(dataset).isKept()) {
            return Optional.of(listing(dataset));
        }
        if (reruns++ >= MOST_RERUNS) {
            return Optional.empty();
        }
        Listing again = new Listing(listingJob.datasets().get(dataset), listingJob.goal(), each -> each == bucket);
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
        return entry.listing().orElse(entry.reply());
    }
}
