package dovetail.auto;

import dovetail.backend.Settings;
import dovetail.bitset.BitsetSolver;
import dovetail.curling.AStarSolver;
import dovetail.dlx.DlxSolver;
import dovetail.model.Curling;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.proof.CoverProver;
import dovetail.proof.NumberedCover;
import dovetail.proof.RouteProver;
import dovetail.proof.StepWriter;
import dovetail.small.SmallSolver;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.split.EncodedSolver;
import dovetail.split.Splittable;
import dovetail.split.Subproblem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies a problem, and lets the handwritten back ends take turns on it until one answers; the outcome names that
 * one. Curling goes to {@code astar}, and {@code small} gets a short first try at a small cover.
 *
 * <p>Its settings are {@code symmetry}, {@code orbits}, {@code simplify} and {@code small}, all {@code on} by default, and {@code favourite}, the member that goes first. Given subproblems, as in a
 * checkpoint, are not simplified, and go to the {@link #searcher}.
 */
public final class AutoSolver implements Splittable, CoverProver, RouteProver {
    static final String SIMPLIFY = "simplify";
    static final String SMALL = "small";
    static final String FAVOURITE = "favourite";

    /** Beyond this size most of a matrix's words are zero, and it no longer stays in the processor's cache. */
    static final long MOST_MATRIX_BYTES = 16L << 20;

    final Settings settings;
    final @Nullable Supplier<Solver> lateMember;

    /** Creates the back end. */
    public AutoSolver() {
        this(
                Settings.symmetry(true)
                        .choice(BitsetSolver.ORBITS, "on", List.of("on", "off", "always"))
                        .flag(SIMPLIFY, true)
                        .flag(SMALL, true)
                        .choice(
                                FAVOURITE,
                                Settings.AUTO,
                                List.of(Settings.AUTO, "bitset", "dlx", "learn", "memo", "weights")),
                null);
    }

    private AutoSolver(Settings settings, @Nullable Supplier<Solver> lateMember) {
        this.settings = settings;
        this.lateMember = lateMember;
    }

    /**
     * Returns this back end with one more in its portfolio, which is supplied once a search has proved hard. It is asked for one
     * solution or for the cheapest. It must report its work to {@link dovetail.solver.Progress#worked}, or the others get
     * no further turn on its thread. If it refuses or cannot be loaded, they go on without it.
     */
    public AutoSolver withLateMember(Supplier<Solver> solver) {
        return new AutoSolver(settings, solver);
    }

    @Override
    public String name() {
        return "auto";
    }

    @Override
    public String description() {
        return "simplifies, lets the other back ends take turns, and says which answered";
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
                ? new AutoSolver(settings.with(key, value), lateMember)
                : Splittable.super.withSetting(key, value);
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (problem.kind() == Kind.CURLING) {
            return new AStarSolver().solve(problem, goal, budget, sink);
        }
        Optional<Outcome> quick = trySmall(problem, goal, budget, sink);
        return quick.isPresent() ? quick.get() : new Portfolio(this).answer(problem, goal, budget, sink);
    }

    /** Returns the outcome of {@code small}'s short try, unless the settings rule that out or it gives up. */
    Optional<Outcome> trySmall(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        boolean wanted = problem.kind() == Kind.COVER
                && settings.isOn(SMALL)
                && settings.get(FAVOURITE).equals(Settings.AUTO);
        return wanted ? new SmallSolver().attempt(problem, goal, budget, sink) : Optional.empty();
    }

    @Override
    public Outcome count(
            Problem<?> problem, boolean distinct, List<Subproblem> parts, Budget budget, Consumer<Tally> finished) {
        Optional<BitsetSolver.Plan> plan = bitset().plan(problem, MOST_MATRIX_BYTES);
        return plan.isPresent()
                ? plan.get().forParts(distinct).count(parts, budget, finished)
                : dlx().count(problem, distinct, parts, budget, finished);
    }

    @Override
    public String proveCount(NumberedCover problem, StepWriter out, Run run) {
        return new ProofRace(this, problem, run).hold(out);
    }

    @Override
    public void proveNoRoute(Curling board, int mostThrows, StepWriter out, Run run) {
        new AStarSolver().proveNoRoute(board, mostThrows, out, run);
    }

    /** Returns the back end for a cover or tiling problem whose solutions have to be visited: bitset or dlx. */
    public EncodedSolver searcher(Problem<?> problem) {
        return bitset().plan(problem, MOST_MATRIX_BYTES).isPresent() ? bitset() : dlx();
    }

    BitsetSolver bitset() {
        return (BitsetSolver) configured(new BitsetSolver());
    }

    DlxSolver dlx() {
        return (DlxSolver) configured(new DlxSolver());
    }

    /** Returns a member with this back end's choices about symmetry. */
    Solver configured(Solver solver) {
        Solver member = solver.withSetting(Settings.SYMMETRY, settings.get(Settings.SYMMETRY));
        return member instanceof BitsetSolver
                ? member.withSetting(BitsetSolver.ORBITS, settings.get(BitsetSolver.ORBITS))
                : member;
    }
}
