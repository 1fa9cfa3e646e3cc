package dovetail.operations;

import dovetail.disassembly.DisassemblySearch;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.operations.print.SearchListener;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Loads a query's problem and searches its datasets, after the pre-check. It ends even if the back end does not. */
public final class DeadlineSearch implements Callable<Status> {
    /** How long a back end gets to notice a deadline or Ctrl-C, before the search ends without it. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Query query;
    private final LoadedProblem loaded;
    private final Goal goal;
    private final Budget budget;
    private final SolutionCollector collector;

    /** Whether the back end has given its argument for there being no solution. */
    private volatile boolean argued;

    private DeadlineSearch(Query query, LoadedProblem loaded, Goal goal, Budget budget, SolutionCollector collector) {
        this.query = query;
        this.loaded = loaded;
        this.goal = goal;
        this.budget = budget;
        this.collector = collector;
    }

    /** Returns the sum of the datasets' outcomes. Running out of time or memory is a status, even while loading. */
    public static Outcome run(Query query, Goal goal, SearchListener listener) {
        Cancellation finished = new Cancellation();
        Budget budget = query.start().withCancellation(finished);
        SolutionCollector collector = new SolutionCollector(listener);
        try {
            DeadlineSearch search = new DeadlineSearch(query, query.load(budget), goal, budget, collector);
            Status status = new DeadlineTask<>(search).await(budget, GRACE, collector);
            if (status.isStopped()) {
                collector.stop(query.solver.name(), status);
            }
        } catch (StoppedException e) {
            collector.stop(query.solver.name(), e.outcome().status());
        } catch (OutOfMemoryError e) {
            collector.stop(query.solver.name(), Status.MEMORY);
        } finally {
            finished.cancel();
        }
        return collector.close(query.solver.name(), query.notes);
    }

    /** Searches the datasets in turn, and returns a stopped status only if it leaves some out. */
    @Override
    public Status call() throws InterruptedException {
        List<Problem<?>> datasets = loaded.datasets();
        if (loaded.isCollection() && ParallelDatasets.suits(datasets.size(), goal, budget)) {
            return new ParallelDatasets(this, loaded, budget, collector).searchAll();
        }
        Budget each =
                budget.withProgress(new DatasetProgress(datasets.size() == 1 ? budget.progress() : Progress.NONE));
        for (int i = 0; i < datasets.size(); i++) {
            if (i > 0 && budget.isCancelled()) {
                return Status.INTERRUPT;
            }
            if (i > 0 && loaded.isCollection() && budget.isOverdue()) {
                return Status.TIMEOUT;
            }
            Problem<?> problem = datasets.get(i);
            collector.begin(loaded, i + 1, problem);
            collector.end(search(problem, i + 1, each, collector));
            budget.progress().update((i + 1.0) / datasets.size());
        }
        return Status.COMPLETE;
    }

    private Outcome solve(Problem<?> problem, Budget each, Consumer<Solution> sink) {
        Outcome outcome = query.solver.solve(problem, goal, each, sink);
        if (outcome.status() == Status.COMPLETE && outcome.count().signum() == 0 && goal.wantsSolutions()) {
            explain(problem);
        }
        boolean shown = goal.wantsSolutions() && outcome.count().signum() > 0;
        if (shown
                && problem instanceof Tiling tiling
                && tiling.board().isSolid()
                && tiling.board().wrap() == Wrap.NONE) {
            query.notes.note("an assembly may not come apart; --disassemble keeps only those that do");
        }
        return outcome;
    }

    /** Gives the weights that rule out a solution, even if a search was quicker to find that there is none. */
    private void explain(Problem<?> problem) {
        boolean drawn = problem instanceof Tiling && collector.wantsWeights();
        if (problem.kind() == Kind.CURLING || loaded.datasets().size() > 1 || (argued && !drawn)) {
            return;
        }
        Optional<NoSolutionWeights> weights = NoSolutionWeights.find(problem, argued, budget);
        if (weights.isPresent() && !argued) {
            query.notes.note("no solution: " + weights.get().sentence());
        }
        if (weights.isPresent() && drawn) {
            collector.refuted(weights.get().onBoard());
        }
    }

    private Outcome disassemble(Tiling puzzle, Budget each) {
        Outcome outcome = new DisassemblySearch(puzzle, goal, each, collector::accept).run(query.solver);
        long assemblies = outcome.counters().getOrDefault(DisassemblySearch.ASSEMBLIES, 0L);
        query.notes.note(assemblies + (assemblies == 1 ? " assembly" : " assemblies")
                + (outcome.status() == Status.COMPLETE ? "" : " examined") + ", of which " + outcome.count()
                + (outcome.count().equals(BigInteger.ONE) ? " comes apart" : " come apart"));
        return outcome;
    }

    Outcome search(Problem<?> problem, int dataset, Budget each, Consumer<Solution> sink) {
        long began = System.nanoTime();
        Optional<String> reason = Precheck.reason(problem);
        // A request that the back end would refuse is an error even where the puzzle has no solution.
        if (reason.isEmpty()
                || goal.mismatch(problem).isPresent()
                || query.solver.refusal(problem, goal).isPresent()) {
            if (query.objective != null && goal.mismatch(problem).isEmpty()) {
                return query.optimum(problem, each).solve(query.solver, goal, each, sink);
            }
            return query.disassemble ? disassemble((Tiling) problem, each) : solve(problem, each, sink);
        }
        query.notes.note((loaded.isCollection() ? "dataset " + dataset + ": " : "") + "no solution: " + reason.get());
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        return new Outcome(
                Precheck.NAME, Status.COMPLETE, BigInteger.ZERO, OptionalInt.empty(), took, Duration.ZERO, 0, Map.of());
    }

    /** Passes progress on, and notes a back end's argument for there being no solution. */
    private final class DatasetProgress implements Progress {
        private final Progress shown;

        DatasetProgress(Progress shown) {
            this.shown = shown;
        }

        @Override
        public void update(double fraction) {
            shown.update(fraction);
        }

        @Override
        public void counted(BigInteger atLeast) {
            shown.counted(atLeast);
        }

        @Override
        public void refuted(String argument) {
            argued = true;
            query.notes.note("no solution: " + argument);
        }
    }
}
