package dovetail.cpsat;

import dovetail.backend.Settings;
import dovetail.cp.ConstraintSolver;
import dovetail.cp.Library;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import java.util.List;
import java.util.Optional;

/**
 * Solves every kind of problem with a Boolean model for the CP-SAT solver of OR-Tools.
 *
 * <p>Besides {@code symmetry}, its settings are those CP-SAT parameters that are known to leave counts alone, under
 * their own names: see {@link #settings}. The native library is loaded by the first search, which throws a {@link
 * BackendException} if it cannot be.
 */
public final class CpSatSolver extends ConstraintSolver {
    /** CP-SAT compares its bounds as doubles, which are exact up to here. */
    private static final long MOST_COST = 1L << 53;

    private final boolean sliced;

    /** Creates the back end with its best known settings. */
    public CpSatSolver() {
        this(defaults(), false);
    }

    private CpSatSolver(Settings settings, boolean sliced) {
        super(settings);
        this.sliced = sliced;
    }

    /**
     * Returns the back end as a portfolio needs it. CP-SAT cannot pause, so its search for one solution or for the cheapest
     * starts afresh with twice the work each time, and reports that work to {@link dovetail.solver.Progress#worked}.
     */
    public static CpSatSolver inSlices() {
        return new CpSatSolver(defaults(), true);
    }

    @Override
    public String name() {
        return "cpsat";
    }

    @Override
    public String description() {
        return "clause learning and linear relaxation with the CP-SAT solver of OR-Tools";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        if (goal.mode() == Goal.Mode.CHEAPEST && problem instanceof ExactCover cover && totalCost(cover) > MOST_COST) {
            return Optional.of("the costs add up to more than 2^53, where its bounds are no longer exact;"
                    + " scale them down, or use dlx or choco");
        }
        return super.refusal(problem, goal);
    }

    @Override
    protected Library library(Settings settings, Budget budget) {
        NativeLibrary.load();
        return new CpSatLibrary(new Parameters(settings, budget), sliced);
    }

    @Override
    protected ConstraintSolver with(Settings settings) {
        return new CpSatSolver(settings, sliced);
    }

    private static long totalCost(ExactCover cover) {
        long total = 0;
        for (int option = 0; option < cover.optionCount(); option++) {
            total += cover.cost(option);
        }
        return total;
    }

    private static Settings defaults() {
        String auto = Settings.AUTO;
        List<String> searches =
                List.of("fixed_search", "automatic_search", "portfolio_with_quick_restart_search", auto);
        List<String> flag = List.of("true", "false", auto);
        List<String> level = List.of("0", "1", "2", auto);
        String workers = "several workers lose and repeat solutions, and still report success; use --threads";
        String early = "it would end a count early; use --timeout or --limit";
        return Settings.symmetry(true)
                .choice("search_branching", auto, searches)
                .choice("linearization_level", auto, level)
                .choice("cp_model_probing_level", auto, level)
                .choice("symmetry_level", auto, level)
                .choice("cp_model_presolve", auto, flag)
                .choice("use_sat_inprocessing", auto, flag)
                .choice("use_phase_saving", auto, flag)
                .refusing("num_workers", workers)
                .refusing("num_search_workers", workers)
                .refusing("enumerate_all_solutions", "the goal decides it, and a count without it is wrong")
                .refusing("keep_all_feasible_solutions_in_presolve", "without it, presolve loses solutions")
                .refusing("catch_sigint_signal", "with it, Ctrl-C aborts the Java process")
                .refusing("stop_after_first_solution", early)
                .refusing("max_time_in_seconds", early)
                .refusing("max_number_of_conflicts", early)
                .refusing("random_seed", "the seed is an option of its own; use --seed");
    }
}
