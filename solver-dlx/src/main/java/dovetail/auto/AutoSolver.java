package dovetail.auto;

import dovetail.backend.Settings;
import dovetail.bitset.BitsetSolver;
import dovetail.curling.AStarSolver;
import dovetail.dlx.DlxSolver;
import dovetail.memo.MemoSolver;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.EncodedSolver;
import dovetail.split.Splittable;
import dovetail.split.Subproblem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Hands each problem to the handwritten back end that should be fastest; the outcome names it.
 *
 * <p>Curling goes to {@code astar} and costs to {@code dlx}. Anything else goes to {@code bitset}, unless its matrix is
 * so large that {@code dlx}'s sparse lists are quicker, or {@code memo} can count with fewer states than a search has
 * nodes.
 */
public final class AutoSolver implements Splittable {
    /** Beyond this size most of a matrix's words are zero, and it no longer stays in the processor's cache. */
    private static final long MOST_MATRIX_BYTES = 16L << 20;

    /** A search predicted to be shorter than this is started without asking about {@code memo}. */
    private static final double QUICK_SECONDS = 0.2;

    private static final double MEMO_SECONDS_PER_STATE = 5e-8;

    /**
     * The bound on {@code memo}'s states is far too high for large pieces. So before a search of more than this many
     * seconds, unless the bound is hopeless, {@code memo} may try for a small share of that time.
     */
    private static final double TRIAL_FROM_SECONDS = 2;

    private static final double HOPELESS_STATE_BITS = 56;
    private static final double TRIAL_SHARE = 0.1;
    private static final double LONGEST_TRIAL_SECONDS = 60;

    /** The search that is assumed where {@code bitset} has no prediction. */
    private static final double UNKNOWN_SECONDS = 100;

    private final Settings settings;

    /** Creates the back end. */
    public AutoSolver() {
        this(Settings.symmetry(true));
    }

    private AutoSolver(Settings settings) {
        this.settings = settings;
    }

    @Override
    public String name() {
        return "auto";
    }

    @Override
    public String description() {
        return "picks the fastest handwritten back end, and says which";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return Optional.empty();
    }

    @Override
    public Map<String, String> settings() {
        return settings.values();
    }

    @Override
    public Solver withSetting(String key, String value) {
        return settings.declares(key)
                ? new AutoSolver(settings.with(key, value))
                : Splittable.super.withSetting(key, value);
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (problem.kind() == Kind.CURLING) {
            return new AStarSolver().solve(problem, goal, budget, sink);
        }
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            return dlx().solve(problem, goal, budget, sink);
        }
        long began = System.nanoTime();
        Pick pick = new Pick(problem, goal);
        Outcome picking = Run.execute(this, problem, goal, budget, sink, pick);
        if (picking.status().isStopped()) {
            return picking;
        }
        Outcome outcome = pick.solve(budget, sink);
        Duration all = Duration.ofNanos(System.nanoTime() - began);
        return new Outcome(
                outcome.backend(),
                outcome.status(),
                outcome.count(),
                outcome.throwCount(),
                all.minus(outcome.search()),
                outcome.search(),
                outcome.nodes(),
                outcome.counters());
    }

    @Override
    public Outcome count(
            Problem<?> problem, boolean distinct, List<Subproblem> parts, Budget budget, Consumer<Tally> finished) {
        return searcher(problem).count(problem, distinct, parts, budget, finished);
    }

    /** Returns the back end for a cover or tiling problem whose solutions have to be visited: bitset or dlx. */
    public EncodedSolver searcher(Problem<?> problem) {
        return bitset().plan(problem, MOST_MATRIX_BYTES).isPresent() ? bitset() : dlx();
    }

    private BitsetSolver bitset() {
        return (BitsetSolver) configured(new BitsetSolver());
    }

    private Solver memo() {
        return configured(new MemoSolver());
    }

    private EncodedSolver dlx() {
        return (EncodedSolver) configured(new DlxSolver());
    }

    private Solver configured(Solver solver) {
        return solver.withSetting(Settings.SYMMETRY, settings.get(Settings.SYMMETRY));
    }

    /** The choice for one problem. It is made inside a run, so that lack of time or memory is an outcome there too. */
    private final class Pick implements Consumer<Run> {
        private final Problem<?> problem;
        private final Goal goal;
        private Optional<BitsetSolver.Plan> plan = Optional.empty();
        private boolean remembers;
        private Duration trial = Duration.ZERO;

        Pick(Problem<?> problem, Goal goal) {
            this.problem = problem;
            this.goal = goal;
        }

        @Override
        public void accept(Run run) {
            plan = bitset().plan(problem, MOST_MATRIX_BYTES);
            double seconds = plan.isPresent() ? plan.get().seconds() : UNKNOWN_SECONDS;
            if (!goal.wantsSolutions() && !goal.isLimited() && seconds > QUICK_SECONDS) {
                Encoding encoding = plan.isPresent() ? plan.get().encoding() : Encoding.of(problem);
                double bits = MemoSolver.stateBits(encoding.cover());
                double shared = seconds / run.budget().threads();
                remembers = MEMO_SECONDS_PER_STATE * Math.pow(2, bits) < shared;
                if (plan.isPresent() && shared > TRIAL_FROM_SECONDS && bits < HOPELESS_STATE_BITS) {
                    trial = Duration.ofMillis((long) (1000 * Math.min(TRIAL_SHARE * shared, LONGEST_TRIAL_SECONDS)));
                }
            }
        }

        Outcome solve(Budget budget, Consumer<? super Solution> sink) {
            if (remembers) {
                return memo().solve(problem, goal, budget, sink);
            }
            if (!trial.isZero() && trial.compareTo(budget.timeLeft()) < 0) {
                Outcome tried = memo().solve(problem, goal, budget.withTimeout(trial), sink);
                if (tried.status() == Status.COMPLETE || tried.status() == Status.INTERRUPT) {
                    return tried;
                }
            }
            return plan.isPresent() ? plan.get().solve(goal, budget, sink) : dlx().solve(problem, goal, budget, sink);
        }
    }
}
