package dovetail.reference;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.util.Optional;
import java.util.function.Consumer;

/** A back end that others are checked against. It searches on the caller's thread, and has no settings. */
public abstract class ReferenceSolver implements Solver {
    private final Kind kind;
    private final String problems;

    /** Creates the reference for one kind of problem, which a refusal calls {@code problems}. */
    protected ReferenceSolver(Kind kind, String problems) {
        this.kind = kind;
        this.problems = problems;
    }

    /** Reports each solution to the run once, until there are no more or the run is stopped. */
    protected abstract void search(Problem<?> problem, ReferenceRun run);

    @Override
    public boolean isReference() {
        return true;
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem.kind() == kind
                ? Optional.empty()
                : Optional.of("it solves " + problems + ", not " + problem.kind() + " problems");
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        Optional<String> mismatch = goal.mismatch(problem);
        if (mismatch.isPresent()) {
            throw new InputException(mismatch.get());
        }
        Optional<String> refusal = refusal(problem, goal);
        if (refusal.isPresent()) {
            throw new InputException(name() + " cannot do this: " + refusal.get());
        }
        ReferenceRun run = new ReferenceRun(goal, budget, sink);
        run.checkBudget();
        try {
            if (!run.isStopped()) {
                search(problem, run);
            }
        } catch (OutOfMemoryError e) {
            run.stop(Status.MEMORY);
        }
        return run.outcome(name(), kind);
    }
}
