package dovetail.split;

import dovetail.backend.Settings;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The base class of a back end that searches an {@link Encoding}. It encodes, breaks symmetry, splits for threads, merges
 * symmetric tilings and decodes; the subclass supplies the search.
 */
public abstract class EncodedSolver implements Splittable {
    /** The key of the setting, {@code on} or {@code off}, that says whether a tiling's symmetry shortens the search. */
    public static final String SYMMETRY = Settings.SYMMETRY;

    /** A goal with a lower limit takes the first solutions that one thread meets, with no set-up in their way. */
    private static final long FEW = 10_000;

    private static final int PARTS_PER_THREAD = 12;

    /** Every subproblem costs a pass over the entries; this bounds the cost of them all. */
    private static final long SPLIT_ENTRIES = 20_000_000;

    private final Settings settings;

    /** Creates a back end with these settings, which declare {@link #SYMMETRY}. */
    protected EncodedSolver(Settings settings) {
        this.settings = settings;
    }

    /** Returns the search for the subproblems of one run. */
    protected abstract Engine engine(Encoding encoding, Budget budget);

    /** Returns a back end of this class with other settings. */
    protected abstract EncodedSolver with(Settings settings);

    /** Refuses Curling and costs. A subclass that handles them overrides this and {@link #solve}. */
    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        if (problem.kind() == Kind.CURLING) {
            return Optional.of("it solves cover and tiling problems, not Curling");
        }
        return goal.mode() == Goal.Mode.CHEAPEST
                ? Optional.of("it does not order solutions by cost")
                : Optional.empty();
    }

    @Override
    public Map<String, String> settings() {
        return settings.values();
    }

    @Override
    public Solver withSetting(String key, String value) {
        return settings.declares(key) ? with(settings.with(key, value)) : Splittable.super.withSetting(key, value);
    }

    /** Returns the subproblems that one thread searches to count all of a problem's solutions. */
    public final List<Subproblem> parts(Encoding encoding, boolean distinct) {
        if (settings.isOn(SYMMETRY)) {
            return SymmetryBreaking.parts(encoding);
        }
        return List.of(Subproblem.whole(distinct ? encoding.symmetries() : Group.TRIVIAL));
    }

    /** Returns the parts that a run searches in place of those, if the engine finds symmetry for itself; else none. */
    public final List<Subproblem> countedParts(Run run, Encoding encoding) {
        return isWholeCount(run.goal(), parts(encoding, run.goal().distinct()))
                ? engine(encoding, run.budget()).countedParts(encoding.cover(), run)
                : List.of();
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> {
            Encoding encoding = Encoding.of(problem);
            search(run, encoding, engine(encoding, budget));
        });
    }

    /**
     * Solves a cover or tiling problem in about this many subproblems, however short its search. A cross-check uses it
     * to take small problems along the path that threads take on large ones.
     */
    public final Outcome solveInParts(
            Problem<?> problem, Goal goal, int parts, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> {
            Encoding encoding = Encoding.of(problem);
            search(run, encoding, engine(encoding, budget), parts);
        });
    }

    /** Pursues a run's goal with an encoding that is already made. The caller has seen to it that there is no refusal. */
    public final void search(Run run, Encoding encoding) {
        search(run, encoding, engine(encoding, run.budget()));
    }

    /** Pursues a run's goal with an encoding and an engine that are already made. */
    protected final void search(Run run, Encoding encoding, Engine engine) {
        int threads = run.budget().threads();
        search(run, encoding, engine, threads > 1 && engine.isWorthSplitting() ? (long) PARTS_PER_THREAD * threads : 1);
    }

    private void search(Run run, Encoding encoding, Engine engine, long wantedParts) {
        boolean few = run.goal().limit() < FEW;
        List<Subproblem> parts = few
                ? List.of(Subproblem.whole(Group.TRIVIAL))
                : parts(encoding, run.goal().distinct());
        int target = (int) Math.min(SPLIT_ENTRIES / (encoding.cover().entryCount() + 1), wantedParts);
        if (isWholeCount(run.goal(), parts)) {
            List<Subproblem> counted = engine.countedParts(encoding.cover(), run);
            if (!counted.isEmpty()) {
                int each = (target + counted.size() - 1) / counted.size();
                List<Subproblem> divided = new ArrayList<>();
                for (Subproblem part : counted) {
                    divided.addAll(Splitter.split(encoding.cover(), List.of(part), each));
                }
                new ParallelSearch(run, encoding, engine, divided, false, null).work();
                return;
            }
        }
        if (!few && wantedParts > 1) {
            parts = Splitter.split(encoding.cover(), parts, target);
        }
        new ParallelSearch(run, encoding, engine, parts, few, null).work();
    }

    /** Returns whether all that is wanted is the number of solutions, of a problem with no symmetry broken yet. */
    private static boolean isWholeCount(Goal goal, List<Subproblem> parts) {
        return !goal.wantsSolutions()
                && !goal.isLimited()
                && !goal.distinct()
                && parts.size() == 1
                && parts.get(0).forbidden().isEmpty()
                && parts.get(0).weight() == 1;
    }

    @Override
    public final Outcome count(
            Problem<?> problem, boolean distinct, List<Subproblem> parts, Budget budget, Consumer<Tally> finished) {
        return Run.execute(this, problem, Goal.count().withDistinct(distinct), budget, solution -> {}, run -> {
            Encoding encoding = Encoding.of(problem);
            new ParallelSearch(run, encoding, engine(encoding, budget), parts, false, finished).work();
        });
    }

    @Override
    public final Prepared prepare(Problem<?> problem, boolean distinct) {
        Encoding encoding = Encoding.of(problem);
        return prepare(problem, distinct, encoding, engine(encoding, Budget.unlimited()));
    }

    /** Does the same with an encoding and an engine that are already made. */
    protected final Prepared prepare(Problem<?> problem, boolean distinct, Encoding encoding, Engine engine) {
        Goal goal = Goal.count().withDistinct(distinct);
        return (parts, budget, finished) -> Run.execute(
                this,
                problem,
                goal,
                budget,
                solution -> {},
                run -> new ParallelSearch(run, encoding, engine, parts, false, finished).work());
    }
}
