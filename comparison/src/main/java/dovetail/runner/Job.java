package dovetail.runner;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.util.List;
import java.util.Optional;

/**
 * One question for an {@link SolverRunner}.
 *
 * @param datasets one problem, or the datasets of one file, which are answered in order by one program
 * @param goal what is wanted for each dataset
 * @param limits what all datasets together may use
 * @param threads the most threads that may search at once
 * @param seed for random choices
 * @param variant how the back ends search
 * @param cancellation ends the run
 */
public record Job(
        List<Problem<?>> datasets,
        Goal goal,
        ResourceLimits limits,
        int threads,
        long seed,
        SearchVariant variant,
        Cancellation cancellation) {
    /** Checks that the datasets belong together. */
    public Job {
        datasets = List.copyOf(datasets);
        if (datasets.isEmpty()
                || datasets.stream().map(Problem::kind).distinct().count() > 1) {
            throw new IllegalArgumentException("a job takes one problem, or several of one kind");
        }
        if (threads < 1) {
            throw new InputException("the number of threads is " + threads + "; it must be at least 1");
        }
    }

    /** Returns a job for one thread and the seed 0. */
    public static Job of(List<? extends Problem<?>> datasets, Goal goal, ResourceLimits limits) {
        return new Job(List.copyOf(datasets), goal, limits, 1, 0, SearchVariant.USUAL, new Cancellation());
    }

    /** Returns the kind of the datasets. */
    public Kind kind() {
        return datasets.get(0).kind();
    }

    /** Returns this job with other datasets. */
    public Job withDatasets(List<? extends Problem<?>> datasets) {
        return new Job(List.copyOf(datasets), goal, limits, threads, seed, variant, cancellation);
    }

    /** Returns this job with another goal. */
    public Job withGoal(Goal goal) {
        return new Job(datasets, goal, limits, threads, seed, variant, cancellation);
    }

    /** Returns this job with other limits. */
    public Job withLimits(ResourceLimits limits) {
        return new Job(datasets, goal, limits, threads, seed, variant, cancellation);
    }

    /** Returns this job with another way to cancel it. */
    public Job withCancellation(Cancellation cancellation) {
        return new Job(datasets, goal, limits, threads, seed, variant, cancellation);
    }

    /** Returns why the back end cannot do this job, or nothing if it can. */
    public Optional<String> refusal(Solver solver) {
        for (Problem<?> dataset : datasets) {
            Optional<String> reason = goal.mismatch(dataset).or(() -> solver.refusal(dataset, goal));
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }
}
