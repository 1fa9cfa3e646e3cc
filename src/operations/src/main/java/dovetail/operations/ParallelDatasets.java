package dovetail.operations;

import dovetail.backend.Throwables;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches the datasets of a collection on several threads, each on one, and reports them in order. Whichever thread
 * finishes the oldest dataset reports all that are ready.
 */
final class ParallelDatasets implements Runnable {
    /** How far the threads may run ahead of the oldest unfinished dataset. */
    private static final int WINDOW = 256;

    /** The most solutions of a dataset that may have to wait for their turn. */
    private static final int MOST_HELD = 100;

    private static final int LEAST_DATASETS_PER_THREAD = 4;

    private final DeadlineSearch search;
    private final LoadedProblem loaded;
    private final Budget budget;
    private final Budget each;
    private final SolutionCollector collector;
    private final Cancellation failed = new Cancellation();
    private final Map<Integer, Finished> ready = new HashMap<>();
    private int taken;
    private int reported;
    private @Nullable Throwable failure;

    private static final class Finished implements Consumer<Solution> {
        final Problem<?> problem;
        final List<Solution> solutions = new ArrayList<>();
        final Outcome outcome;

        Finished(Problem<?> problem, int dataset, DeadlineSearch search, Budget budget) {
            this.problem = problem;
            outcome = search.search(problem, dataset, budget, this);
        }

        @Override
        public void accept(Solution solution) {
            solutions.add(solution);
        }
    }

    ParallelDatasets(DeadlineSearch search, LoadedProblem loaded, Budget budget, SolutionCollector collector) {
        this.search = search;
        this.loaded = loaded;
        this.budget = budget;
        this.collector = collector;
        each = budget.withThreads(1)
                .withMemory(budget.memory() / budget.threads())
                .withProgress(Progress.NONE)
                .withCancellation(failed);
    }

    /** Returns whether threads are better spent on different datasets than within each. */
    static boolean suits(int datasets, Goal goal, Budget budget) {
        return budget.threads() > 1
                && datasets / budget.threads() >= LEAST_DATASETS_PER_THREAD
                && (!goal.wantsSolutions() || goal.limit() <= MOST_HELD);
    }

    /** Searches the datasets, and returns a stopped status only if it leaves some out. */
    Status searchAll() throws InterruptedException {
        List<Thread> helpers = new ArrayList<>();
        for (int i = 1; i < Math.min(budget.threads(), WINDOW); i++) {
            Thread thread = new Thread(this, "dovetail-datasets");
            thread.setDaemon(true);
            thread.start();
            helpers.add(thread);
        }
        run();
        for (Thread thread : helpers) {
            thread.join();
        }
        Throwables.rethrow(failure);
        if (reported == loaded.datasets().size()) {
            return Status.COMPLETE;
        }
        return budget.isOverdue() ? Status.TIMEOUT : Status.INTERRUPT;
    }

    @Override
    public void run() {
        try {
            for (int index = take(); index >= 0; index = take()) {
                report(index, new Finished(loaded.datasets().get(index), index + 1, search, each));
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    /** Returns the index of a dataset to search, or -1 if there is to be none. */
    private synchronized int take() throws InterruptedException {
        while (failure == null && taken - reported >= WINDOW) {
            wait();
        }
        boolean spent = taken > 0 && (each.isCancelled() || each.isOverdue());
        return spent || taken == loaded.datasets().size() ? -1 : taken++;
    }

    private synchronized void report(int index, Finished finished) {
        ready.put(index, finished);
        while (failure == null && ready.containsKey(reported)) {
            Finished next = Objects.requireNonNull(ready.remove(reported));
            collector.begin(loaded, reported + 1, next.problem);
            for (Solution solution : next.solutions) {
                collector.accept(solution);
            }
            collector.end(next.outcome);
            budget.progress().update((double) ++reported / loaded.datasets().size());
            notifyAll();
        }
    }

    private synchronized void fail(Throwable thrown) {
        failure = failure == null ? thrown : failure;
        failed.cancel();
        notifyAll();
    }
}
