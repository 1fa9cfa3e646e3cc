package dovetail.choco;

import dovetail.backend.Settings;
import dovetail.cp.ConstraintSolver;
import dovetail.cp.Library;
import dovetail.solver.Budget;
import java.util.List;

/**
 * Solves every kind of problem with a model for the Choco constraint solver.
 *
 * <p>Besides {@code symmetry}, its settings are {@code search} ({@code first}, {@code fewest} or {@code wdeg}: the first
 * open item, cell or throw, the one with the fewest choices, or Choco's dom/wdeg) and {@code model} ({@code cover}
 * states a tiling as exact cover, {@code placements} never lets a cell's variable hold just a piece).
 */
public final class ChocoSolver extends ConstraintSolver {
    static final String SEARCH = "search";
    static final String MODEL = "model";

    /** Creates the back end with its best known settings. */
    public ChocoSolver() {
        this(Settings.symmetry(true)
                .choice(SEARCH, Settings.AUTO, List.of("first", "fewest", "wdeg", Settings.AUTO))
                .choice(MODEL, Settings.AUTO, List.of("cover", "placements", Settings.AUTO))
                .refusing("restarts", "a search that restarts finds solutions again, and would count them twice"));
    }

    private ChocoSolver(Settings settings) {
        super(settings);
    }

    @Override
    public String name() {
        return "choco";
    }

    @Override
    public String description() {
        return "constraint programming with Choco: tables for tilings and Curling, sums for exact cover";
    }

    @Override
    protected Library library(Settings settings, Budget budget) {
        return new ChocoLibrary(settings, budget.seed());
    }

    @Override
    protected ConstraintSolver with(Settings settings) {
        return new ChocoSolver(settings);
    }
}
