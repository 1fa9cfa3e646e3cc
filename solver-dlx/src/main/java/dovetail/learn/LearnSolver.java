package dovetail.learn;

import dovetail.backend.Settings;
import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import dovetail.proof.CountProof;
import dovetail.proof.CoverProver;
import dovetail.proof.NumberedCover;
import dovetail.proof.ProofSearch;
import dovetail.proof.StepWriter;
import dovetail.solver.Budget;
import dovetail.solver.Run;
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
public final class LearnSolver extends EncodedSolver implements CoverProver {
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
    public String proveCount(NumberedCover problem, StepWriter out, Run run) {
        countProof(problem, out, run.budget()).finish(run);
        return name();
    }

    /** Returns the search of {@link #proveCount}, for a caller that runs it in slices. */
    public ProofSearch countProof(NumberedCover problem, StepWriter out, Budget budget) {
        return new CountProof(
                problem, settings.isOn(SYMMETRY), out, scope -> new ClauseProof(scope, budget.seed(), modes()));
    }

    /** Returns a search in this back end's modes that tells the log of its clauses. It breaks no symmetry. */
    public LearningSearch search(ExactCover cover, long seed, ProofLog log) {
        return new LearningSearch(cover, seed, log, modes(), SearchThresholds.DEFAULT);
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return new LearningEngine(modes(), budget.seed());
    }

    @Override
    protected EncodedSolver with(Settings changed) {
        return new LearnSolver(changed);
    }

    private List<SearchMode> modes() {
        SearchMode[] all = SearchMode.values();
        return settings.get(MODE).equals(Settings.AUTO) ? List.of(all) : List.of(settings.get(MODE, all));
    }
}
