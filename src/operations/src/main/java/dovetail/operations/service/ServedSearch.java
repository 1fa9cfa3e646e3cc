package dovetail.operations.service;

import dovetail.formats.json.TilingData;
import dovetail.formats.picture.BoardWeights;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Solution;
import dovetail.operations.DeadlineSearch;
import dovetail.operations.Query;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.symmetry.Symmetries;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The answer to a request for solutions or for a count. */
final class ServedSearch {
    private static final int MOST_SOLUTIONS = 100_000;
    private static final String NO_SOLUTION = "no solution: ";

    private final ServiceRequest request;
    private final ChosenDataset chosen;
    private final Solver solver;
    private final Budget budget;
    private final RecordStream out;

    ServedSearch(ServiceRequest request, Solver solver, Budget budget, RecordStream out) {
        this.request = request;
        this.solver = solver;
        this.budget = budget;
        this.out = out;
        chosen = request.load();
    }

    /** Several solutions are listed by one thread, so that asking again for more goes on in the same order. */
    void solve() {
        int limit = Objects.requireNonNullElse(request.limit(), 1);
        if (limit > MOST_SOLUTIONS) {
            throw new InputException("the limit is " + limit + "; ask for at most " + MOST_SOLUTIONS + " solutions");
        }
        Goal goal = chosen.checked(Goal.all().withLimit(limit).withDistinct(request.distinct()));
        Query query = query(limit > 1 || request.disassemble() ? budget.withThreads(1) : budget);
        out.problem(chosen, chosen.description());
        DeadlineSearch.run(query, goal, new Records(goal));
    }

    void count() {
        Goal goal = chosen.checked(Goal.count().withDistinct(request.distinct()));
        if (!request.alsoDistinct() || request.distinct()) {
            GrowingCount only = new GrowingCount(goal, budget);
            out.problem(chosen, chosen.heading());
            only.run();
            return;
        }
        Budget half = budget.withThreads(Math.max(1, budget.threads() / 2)).withMemory(budget.memory() / 2);
        Cancellation failed = new Cancellation();
        GrowingCount all = new GrowingCount(goal, half);
        GrowingCount distinct =
                new GrowingCount(chosen.checked(goal.withDistinct(true)), half.withCancellation(failed));
        out.problem(chosen, chosen.heading());
        CompletableFuture<Void> second =
                CompletableFuture.runAsync(distinct, task -> new Thread(task, "dovetail-distinct").start());
        try {
            all.run();
        } catch (RuntimeException | Error e) {
            failed.cancel();
            throw e;
        } finally {
            second.exceptionally(failure -> {
                        out.error(ServiceError.of(Objects.requireNonNullElse(failure.getCause(), failure)));
                        return null;
                    })
                    .join();
        }
    }

    private Query query(Budget allowed) {
        Query query = chosen.query().backend(solver).budget(allowed).notes(note -> {
            if (note.startsWith(NO_SOLUTION)) {
                out.record("impossible", Map.of("reason", note.substring(NO_SOLUTION.length())));
            }
        });
        if (request.disassemble()) {
            chosen.tiling();
            query.disassemble();
        }
        return query;
    }

    /** Writes what a search finds. A distinct tiling is written as the least of its images, whichever was found. */
    private class Records implements SearchListener {
        final Goal goal;
        private @Nullable Symmetries symmetries;

        Records(Goal goal) {
            this.goal = goal;
        }

        @Override
        public void begin(LoadedProblem loaded, int dataset) {
            symmetries = goal.distinct() && goal.wantsSolutions() ? Symmetries.of(chosen.tiling()) : null;
        }

        @Override
        public void solution(Solution solution) {
            Solution written = symmetries == null ? solution : symmetries.canonical((Layout) solution);
            out.write(json -> json.solution(written));
        }

        @Override
        public void solution(Layout assembly, Disassembly disassembly) {
            out.write(json -> json.solution(assembly, disassembly));
        }

        @Override
        public boolean wantsWeights() {
            return true;
        }

        @Override
        public void refuted(BoardWeights weights) {
            boolean solid = chosen.tiling().board().isSolid();
            List<Map<String, Object>> cells = new ArrayList<>();
            new TreeMap<>(weights.cells())
                    .forEach((cell, weight) -> cells.add(
                            new TreeMap<>(Map.of("cell", TilingData.numbers(cell, solid), "weight", weight))));
            out.record("weights", new TreeMap<>(Map.of("cells", cells, "pieces", weights.pieces())));
        }

        @Override
        public void summary(Outcome outcome) {
            out.summary(outcome, Map.of("distinct", goal.distinct()));
        }

        @Override
        public void flush() {}
    }

    /** A count that writes its lower bound as it goes. */
    private final class GrowingCount extends Records implements Progress, Runnable {
        private final Query query;
        private final Ticker ticker = new Ticker(this::report);
        private final AtomicReference<BigInteger> bound = new AtomicReference<>(BigInteger.ZERO);
        private volatile double fraction;

        GrowingCount(Goal goal, Budget allowed) {
            super(goal);
            query = query(allowed);
        }

        @Override
        public void run() {
            try (ticker) {
                ticker.start();
                DeadlineSearch.run(query.progress(this), goal, this);
            }
        }

        @Override
        public void update(double done) {
            fraction = done;
        }

        /** A search that disassembles counts assemblies on its way, and those bound nothing. */
        @Override
        public void counted(BigInteger atLeast) {
            if (!request.disassemble()) {
                bound.accumulateAndGet(atLeast, BigInteger::max);
            }
        }

        @Override
        public void summary(Outcome outcome) {
            ticker.close();
            super.summary(outcome);
        }

        private void report() {
            out.record(
                    "progress",
                    new TreeMap<>(Map.of(
                            "countAtLeast",
                            String.valueOf(bound.get()),
                            "distinct",
                            goal.distinct(),
                            "fraction",
                            fraction)));
        }
    }
}
