package dovetail.runner;

import dovetail.model.InputException;
import dovetail.model.Limit;
import dovetail.model.Problem;
import dovetail.process.ResourceUsage;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A back end in this process. Nothing can kill it, so it keeps to the limits only as far as it obeys its budget. */
public final class LocalRunner implements SolverRunner {
    private final String label;
    private final Solver solver;

    /** Runs a back end under its own name. */
    public LocalRunner(Solver solver) {
        this(solver.name(), solver);
    }

    /**
     * Runs a back end with these settings.
     *
     * @throws InputException if it refuses one
     */
    public LocalRunner(Solver solver, Map<String, String> settings) {
        this(SearchVariant.USUAL.with(solver.name(), settings).configure(solver));
    }

    /** Runs a back end under another name. */
    public LocalRunner(String label, Solver solver) {
        this.label = label;
        this.solver = solver;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean isComparedByCount() {
        return solver.isComparedByCount();
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        return run(job, sink, outcome -> {});
    }

    /** Does a job, and also hands over each dataset's outcome as soon as it is known. */
    public Reply run(Job job, DatasetSink sink, Consumer<Outcome> outcomes) {
        long began = System.nanoTime();
        List<Answer> answers = new ArrayList<>();
        try {
            Solver configured = job.variant().configure(solver);
            Optional<String> refusal = job.refusal(configured);
            if (refusal.isPresent()) {
                return Reply.unsupported(refusal.get());
            }
            Budget budget = budget(job);
            Status worst = Status.COMPLETE;
            for (Problem<?> problem : job.datasets()) {
                int dataset = answers.size();
                Outcome outcome = job.variant()
                        .solve(configured, problem, job.goal(), budget, solution -> sink.accept(dataset, solution));
                answers.add(Answer.of(outcome));
                outcomes.accept(outcome);
                worst = outcome.status().isStopped() ? outcome.status() : worst;
            }
            return reply(worst, job, answers, began);
        } catch (OutOfMemoryError e) {
            return reply(Status.MEMORY, job, answers, began);
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            // The problem is well formed and was accepted, so only its size can still be held against it.
            return e instanceof InputException refusal && Limit.isExceeded(refusal)
                    ? Reply.unsupported(String.valueOf(e.getMessage()))
                    : new Reply(Ending.CRASH, describe(e), answers, ResourceUsage.since(began));
        }
    }

    /** Returns the budget of a job that starts now. */
    public static Budget budget(Job job) {
        Budget budget = Budget.unlimited();
        return budget.withMemory(Math.min(budget.memory(), job.limits().memory() / 2))
                .withThreads(job.threads())
                .withSeed(job.seed())
                .withCancellation(job.cancellation())
                .withTimeout(job.limits().time());
    }

    /** Returns the reply of a run in this process that began at this {@link System#nanoTime}. */
    public static Reply reply(Status status, Job job, List<Answer> answers, long began) {
        ResourceUsage usage = ResourceUsage.since(began);
        return switch (status) {
            case COMPLETE, LIMIT -> new Reply(Ending.FINISHED, "", answers, usage);
            case TIMEOUT ->
                new Reply(Ending.TIMEOUT, "stopped after " + job.limits().describeTime(), answers, usage);
            case MEMORY -> new Reply(Ending.MEMORY, "stopped when the heap was full", answers, usage);
            case INTERRUPT -> new Reply(Ending.INTERRUPTED, "stopped on cancellation", answers, usage);
        };
    }

    /** Returns a crash in one line. */
    public static String describe(Throwable failure) {
        if (failure instanceof BackendException) {
            return String.valueOf(failure.getMessage());
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return failure + (trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber());
    }
}
