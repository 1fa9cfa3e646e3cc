package dovetail.compare;

import dovetail.model.InputException;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.SolverRunner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Runs a job on several solvers, one after another, and judges what they say.
 *
 * <p>For a whole count, each solver counts and then lists, since the two take different paths through its code, and
 * the sets of solutions are compared. Any other goal is run once. The job's limits hold for each run.
 */
public final class CrossCheck {
    private final List<SolverRunner> runners;
    private final List<SolverRunner> references;

    /**
     * Prepares a cross-check. The caller remains the one to close the solvers.
     *
     * @param references plain back ends, the most trusted first, whose word settles what the checker cannot. An
     *     solver with the label of a reference is taken to be it; any other reference runs only when it is needed
     * @throws InputException if two solvers have the same label
     */
    public CrossCheck(List<? extends SolverRunner> runners, List<? extends SolverRunner> references) {
        this.runners = List.copyOf(runners);
        // An external program may happen to bear the name of a reference, and must not inherit the trust.
        this.references = references.stream()
                .filter(reference -> runners.stream()
                        .noneMatch(
                                each -> each.isComparedByCount() && each.label().equals(reference.label())))
                .collect(Collectors.toList());
        Set<String> labels = new HashSet<>();
        for (SolverRunner runner : runners) {
            if (!labels.add(runner.label())) {
                throw new InputException("two back ends are named " + runner.label() + "; name each once");
            }
        }
    }

    /** Returns the number of solvers, without the references. */
    public int size() {
        return runners.size();
    }

    /**
     * Runs the job and judges the answers.
     *
     * @throws InputException if the goal means nothing for the problem
     */
    public Verdict run(Job job) {
        return run(job, (runner, entry) -> {});
    }

    /** Does the same, and tells {@code listener} of each solver as soon as it has run. */
    public Verdict run(Job job, BiConsumer<SolverRunner, SolverResult> listener) {
        Optional<String> mismatch = job.goal().mismatch(job.datasets().get(0));
        if (mismatch.isPresent()) {
            throw new InputException(mismatch.get());
        }
        List<CheckedRun> runs = new ArrayList<>();
        for (SolverRunner runner : runners) {
            if (!isInterrupted(runs)) {
                runs.add(examine(runner, job, false, listener));
            }
        }
        List<Finding> findings = judge(job, runs);
        for (SolverRunner reference : references) {
            boolean undecided =
                    findings.stream().anyMatch(finding -> finding.wrongSolver().isEmpty());
            boolean hasRun = runs.stream().anyMatch(each -> each.label().equals(reference.label()));
            if (undecided && !hasRun && !isInterrupted(runs)) {
                CheckedRun calledIn = examine(reference, job, true, listener);
                if (calledIn.entry().ending() != Ending.UNSUPPORTED) {
                    runs.add(calledIn);
                    findings = judge(job, runs);
                }
            }
        }
        return new Verdict(runs.stream().map(CheckedRun::entry).toList(), findings);
    }

    private static CheckedRun examine(
            SolverRunner runner, Job job, boolean calledIn, BiConsumer<SolverRunner, SolverResult> listener) {
        CheckedRun run = CheckedRun.examine(runner, job, calledIn);
        listener.accept(runner, run.entry());
        return run;
    }

    private static boolean isInterrupted(List<CheckedRun> runs) {
        return runs.stream().anyMatch(each -> each.entry().ending() == Ending.INTERRUPTED);
    }

    private List<Finding> judge(Job job, List<CheckedRun> runs) {
        List<String> trusted = references.stream().map(SolverRunner::label).toList();
        List<Finding> findings = new ArrayList<>();
        for (int dataset = 0; dataset < job.datasets().size(); dataset++) {
            findings.addAll(new DatasetComparison(job, dataset, runs, trusted).findings());
        }
        return findings;
    }
}
