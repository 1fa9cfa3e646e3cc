package dovetail.compare;

import dovetail.judge.Basis;
import dovetail.judge.CheckedRun;
import dovetail.judge.DatasetChecker;
import dovetail.judge.JudgeFinding;
import dovetail.judge.ListingComparison;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.process.ResourceLimits;
import dovetail.runner.AdaptedRunner;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.SolverRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs a job on several solvers, one after another, and has their answers judged. One thread at a time may use it.
 *
 * <p>For a whole count, each solver counts and then lists, since the two take different paths through its code, and the
 * sets of solutions are compared. Any other goal is run once. The job's limits hold for each run.
 */
public final class CrossCheck implements AutoCloseable {
    private final List<SolverRunner> participants;
    private final List<SolverRunner> references;
    private final Optional<Duration> leastAllowance;

    /**
     * Prepares a cross-check.
     *
     * @param references the back ends whose answers settle what the checker cannot. A participant with the label of a
     *     reference is taken to be it; any other reference runs only to settle a dispute
     * @throws InputException if two participants have the same label
     */
    public CrossCheck(List<? extends SolverRunner> participants, List<? extends SolverRunner> references) {
        this(participants, references, Optional.empty());
    }

    private CrossCheck(
            List<? extends SolverRunner> participants,
            List<? extends SolverRunner> references,
            Optional<Duration> leastAllowance) {
        this.participants = List.copyOf(participants);
        // An external program may happen to bear the name of a reference, and must not inherit the trust.
        this.references = references.stream()
                .filter(reference -> participants.stream()
                        .noneMatch(
                                each -> each.isComparedByCount() && each.label().equals(reference.label())))
                .collect(Collectors.toList());
        this.leastAllowance = leastAllowance;
        Set<String> labels = new HashSet<>();
        for (SolverRunner runner : participants) {
            if (!labels.add(runner.label())) {
                throw new InputException("two back ends are named " + runner.label() + "; name each once");
            }
        }
    }

    /**
     * Returns this cross-check with the slow reference as its last participant, on an {@link References#allowance} of at
     * least this long. It has the whole timeout if the others leave a dispute.
     */
    public CrossCheck withAllowance(Duration least) {
        List<SolverRunner> slowLast = participants.stream()
                .sorted(Comparator.comparing(this::isSlowReference))
                .toList();
        return new CrossCheck(slowLast, references, Optional.of(least));
    }

    /**
     * Returns this cross-check with all but the references searching a reduced form of each dataset, which must have the
     * same solutions. The references and the checker get the job's own, so a fault in the reduction shows.
     */
    public CrossCheck withReduction(UnaryOperator<Problem<?>> reduction) {
        Function<Job, Optional<Job>> reduced = job -> Optional.of(
                job.withDatasets(job.datasets().stream().map(reduction).toList()));
        List<SolverRunner> adapted = participants.stream()
                .map(runner -> basis(runner) == Basis.REPORTED ? new AdaptedRunner(runner, reduced) : runner)
                .toList();
        return new CrossCheck(adapted, references, leastAllowance);
    }

    /** Returns a cross-check of these solvers alone, with the same references. */
    public CrossCheck narrowedTo(List<String> labels) {
        return new CrossCheck(labels.stream().distinct().map(this::named).toList(), references, leastAllowance);
    }

    /** Returns a cross-check of one solver and all the references. */
    public CrossCheck againstReferences(String label) {
        return narrowedTo(Stream.concat(Stream.of(label), references.stream().map(SolverRunner::label))
                .toList());
    }

    /** Returns the participants' labels. */
    public List<String> labels() {
        return participants.stream().map(SolverRunner::label).toList();
    }

    /** Returns the participant, or else the reference, with this label. */
    public SolverRunner named(String label) {
        return Stream.concat(participants.stream(), references.stream())
                .filter(each -> each.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Runs the job and judges the answers.
     *
     * @throws InputException if the goal means nothing for the problem
     */
    public CompareVerdict run(Job job) {
        return check(job, result -> {});
    }

    /**
     * Does the same, and hands over each solver's result as soon as it has run. Each gets a fresh process, if it has one,
     * so that none profits or suffers from the one before.
     */
    public CompareVerdict runIsolated(Job job, Consumer<SolverResult> listener) {
        return check(job, result -> {
            named(result.label()).close();
            listener.accept(result);
        });
    }

    /** Ends the processes of all who take part. */
    @Override
    public void close() {
        participants.forEach(SolverRunner::close);
        references.forEach(SolverRunner::close);
    }

    private CompareVerdict check(Job job, Consumer<SolverResult> listener) {
        Optional<String> mismatch = job.goal().mismatch(job.datasets().get(0));
        if (mismatch.isPresent()) {
            throw new InputException(mismatch.get());
        }
        List<DatasetChecker> checkers = DatasetChecker.of(job);
        List<CheckedRun> runs = new ArrayList<>();
        for (SolverRunner runner : participants) {
            if (!isInterrupted(runs)) {
                CheckedRun run = new CheckedRun(runner, basis(runner), job, checkers, limits(runner, job, runs), false);
                runs.add(run);
                listener.accept(run.result());
            }
        }
        List<JudgeFinding> findings = ListingComparison.findings(job, runs);
        for (SolverRunner reference : references) {
            if (isDisputed(findings) && !labels().contains(reference.label()) && !isInterrupted(runs)) {
                CheckedRun run = new CheckedRun(reference, basis(reference), job, checkers, job.limits(), true);
                if (run.result().ending() != Ending.UNSUPPORTED) {
                    runs.add(run);
                    listener.accept(run.result());
                    findings = ListingComparison.findings(job, runs);
                }
            }
        }
        return new CompareVerdict(runs.stream().map(CheckedRun::result).toList(), findings, false);
    }

    private ResourceLimits limits(SolverRunner runner, Job job, List<CheckedRun> earlier) {
        if (leastAllowance.isEmpty()
                || !isSlowReference(runner)
                || job.kind() != Kind.COVER
                || isDisputed(ListingComparison.findings(job, earlier))) {
            return job.limits();
        }
        Stream<Duration> times =
                earlier.stream().map(run -> run.result().reply().usage().wall());
        return References.allowance(job.limits(), times, leastAllowance.get());
    }

    private Basis basis(SolverRunner runner) {
        return runner.isCertified() ? Basis.CERTIFIED : isReference(runner) ? Basis.REFERENCE : Basis.REPORTED;
    }

    private boolean isReference(SolverRunner runner) {
        return references.stream().anyMatch(reference -> reference.label().equals(runner.label()));
    }

    private boolean isSlowReference(SolverRunner runner) {
        return runner.label().equals(References.SLOW) && isReference(runner);
    }

    private static boolean isDisputed(List<JudgeFinding> findings) {
        return findings.stream().anyMatch(JudgeFinding::isUndecided);
    }

    private static boolean isInterrupted(List<CheckedRun> runs) {
        return runs.stream().anyMatch(run -> run.result().ending() == Ending.INTERRUPTED);
    }
}
