package dovetail.learn;

import dovetail.backend.Settings;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import java.util.List;

/**
 * Conflict-driven search, for cover and tiling problems with colours and multiplicities. It is at its best at finding
 * one solution of a large problem, and at showing that there is none.
 *
 * <p>Its settings are {@code symmetry} ({@code on} by default) and {@code mode}: {@code auto} by default, where the
 * modes take turns, or {@code dive}, {@code backtrack}, {@code weighted} or {@code activity} alone. Its nodes are
 * decisions, and its counters are {@code conflicts} and {@code work}.
 */
public final class LearnSolver extends EncodedSolver {
    private static final String MODE = "mode";

    private final Settings settings;

    /** Creates the back end with its default settings. */
    public LearnSolver() {
        this(Settings.symmetry(true)
                .choice(MODE, Settings.AUTO, List.of(Settings.AUTO, "dive", "backtrack", "weighted", "activity")));
    }

    private LearnSolver(Settings settings) {
        super(settings);
        this.settings = settings;
    }

    @Override
    public String name() {
        return "learn";
    }

    @Override
    public String description() {
        return "conflict-driven search with restarts, branching by failures and learned clauses";
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        SearchMode[] all = SearchMode.values();
        List<SearchMode> modes =
                settings.get(MODE).equals(Settings.AUTO) ? List.of(all) : List.of(settings.get(MODE, all));
        return new LearningEngine(modes, budget.seed());
    }

    @Override
    protected EncodedSolver with(Settings changed) {
        return new LearnSolver(changed);
    }
}
