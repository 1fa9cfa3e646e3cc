package dovetail.dlx;

import dovetail.backend.Settings;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.proof.CountProof;
import dovetail.proof.CoverProver;
import dovetail.proof.NumberedCover;
import dovetail.proof.ProofSearch;
import dovetail.proof.StepWriter;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import dovetail.split.Probing;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Dancing Links, for cover and tiling problems with colours, multiplicities and costs.
 *
 * <p>Its settings are {@code symmetry} ({@code off} by default) and {@code branching} ({@code fewest} by default, or
 * {@code first}). Its counter {@code updates} says how often a node was taken out of a list, and
 * {@code pivots} how many steps the simplex method took in a search for the cheapest solutions.
 */
public final class DlxSolver extends EncodedSolver implements Probing, CoverProver {
    static final String UPDATES = "updates";
    static final String PIVOTS = "pivots";
    private static final String BRANCHING = "branching";

    private final BranchingRule branching;
    private final boolean symmetry;

    /** Creates the back end with its default settings. */
    public DlxSolver() {
        this(Settings.symmetry(false).choice(BRANCHING, "fewest", List.of("fewest", "first")));
    }

    private DlxSolver(Settings settings) {
        super(settings);
        symmetry = settings.isOn(SYMMETRY);
        branching = settings.get(BRANCHING, BranchingRule.values());
    }

    @Override
    public String name() {
        return "dlx";
    }

    @Override
    public String description() {
        return "Dancing Links in flat arrays, branching on the item with fewest options";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem instanceof ExactCover ? Optional.empty() : super.refusal(problem, goal);
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (goal.mode() == Goal.Mode.CHEAPEST && problem instanceof ExactCover cover) {
            return Run.execute(
                    this, cover, goal, budget, sink, run -> new CheapestSearch(run, cover, branching).search());
        }
        return super.solve(problem, goal, budget, sink);
    }

    @Override
    public String proveCount(NumberedCover problem, StepWriter out, Run run) {
        countProof(problem, out).finish(run);
        return name();
    }

    /** Returns the search of {@link #proveCount}, for a caller that runs it in slices. */
    public ProofSearch countProof(NumberedCover problem, StepWriter out) {
        return new CountProof(problem, symmetry, out, scope -> new SplitProof(scope, branching));
    }

    @Override
    public Prober prober(Encoding encoding) {
        return new Enumeration(branching)::probes;
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return new Enumeration(branching);
    }

    @Override
    protected EncodedSolver with(Settings settings) {
        return new DlxSolver(settings);
    }
}
