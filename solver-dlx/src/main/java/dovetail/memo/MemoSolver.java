package dovetail.memo;

import dovetail.backend.Settings;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Residual;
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
import dovetail.solver.Solver;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Counts cover and tiling problems without visiting each solution.
 *
 * <p>Options are decided in an order that keeps few items half done. Choices that leave those items alike have the same
 * number of completions, which is found once and kept in a table. The table keeps to {@link Budget#memory}: when it is
 * full, counts are forgotten and found again. The search uses one thread.
 */
public final class MemoSolver implements CoverProver {
    private final Settings settings;
    private final Lister lister;

    /** Creates the back end, with symmetry on. */
    public MemoSolver() {
        this(Settings.symmetry(true));
    }

    private MemoSolver(Settings settings) {
        this.settings = settings;
        lister = new Lister(settings);
    }

    /**
     * Returns the binary logarithm of an upper bound on the states that a count of this problem meets. It takes time
     * about linear in the problem's size. The bound is close for small pieces, and far too high for large ones.
     */
    public static double stateBits(ExactCover cover) {
        return Ordering.sweep(MultisetCover.of(Residual.of(cover))).stateBits();
    }

    @Override
    public String name() {
        return lister.name();
    }

    @Override
    public String description() {
        return lister.description();
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return lister.refusal(problem, goal);
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }

    @Override
    public Map<String, String> settings() {
        return settings.values();
    }

    @Override
    public Solver withSetting(String key, String value) {
        return settings.declares(key)
                ? new MemoSolver(settings.with(key, value))
                : CoverProver.super.withSetting(key, value);
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget.withThreads(1), sink, run -> search(run, Encoding.of(problem)));
    }

    @Override
    public String proveCount(NumberedCover problem, StepWriter out, Run run) {
        countProof(problem, out, run.budget()).finish(run);
        return name();
    }

    /** Returns the search of {@link #proveCount}, for a caller that runs it in slices. */
    public ProofSearch countProof(NumberedCover problem, StepWriter out, Budget budget) {
        boolean symmetry = settings.isOn(Settings.SYMMETRY) && problem.hasSinglePiece();
        return new CountProof(problem, symmetry, out, scope -> new SweepProof(scope, budget.memory()));
    }

    /** Pursues the goal of a run on one thread, with an encoding that is already made. */
    public void search(Run run, Encoding encoding) {
        if (run.goal().wantsSolutions()) {
            lister.search(run, encoding);
        } else {
            new Counting(run).count(encoding, settings.isOn(Settings.SYMMETRY));
        }
    }
}
