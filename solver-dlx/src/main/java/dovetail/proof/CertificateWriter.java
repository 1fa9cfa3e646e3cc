package dovetail.proof;

import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes a certificate, with one part for each problem of a collection. It is whole only after {@link #finish}.
 *
 * <p>Each method that adds a part searches on one thread. It throws {@link InputException} if there is a
 * {@link #refusal}, and {@link StoppedException} if the budget runs out; the certificate is then of no use.
 */
public final class CertificateWriter {
    private final StepWriter out;
    private final Solver solver;
    private final Budget budget;
    private String answering;
    private long answer;

    /**
     * What a part of a certificate says.
     *
     * @param answer the count; or the least cost or the fewest throws, which are -1 if there is no solution
     * @param outcome the back end whose steps they are, and what they took
     */
    public record Part(BigInteger answer, Outcome outcome) {}

    /** Begins a certificate from this back end. The stream is never closed. */
    public CertificateWriter(OutputStream stream, Solver solver, Budget budget) {
        this.solver = solver;
        this.budget = budget.withThreads(1);
        answering = solver.name();
        out = new StepWriter(stream).text("dovetail certificate 1");
    }

    /** Returns why the back end cannot certify the problem's answer, or its least cost, or nothing if it can. */
    public static Optional<String> refusal(Solver solver, Problem<?> problem, boolean cheapest) {
        Goal goal = cheapest ? Goal.cheapest(1) : Goal.count();
        boolean isCurling = problem.kind() == Kind.CURLING;
        Optional<String> reason = solver.refusal(problem, goal);
        if (reason.isEmpty() && !(isCurling ? solver instanceof RouteProver : solver instanceof CoverProver)) {
            reason = Optional.of("its search leaves no steps that a checker could follow; use auto"
                    + (isCurling ? " or astar" : cheapest ? " or dlx" : ", dlx, memo or learn"));
        }
        return goal.mismatch(problem).isPresent()
                ? goal.mismatch(problem)
                : reason.map(text -> solver.name() + " cannot certify this: " + text);
    }

    /** Adds the number of solutions of a cover or a tiling, or the fewest throws on a Curling board. */
    public Part add(Problem<?> problem) {
        checkSupported(problem, false);
        if (problem instanceof Curling board) {
            Outcome outcome = execute(board, run -> writeRoute(board, run));
            return new Part(BigInteger.valueOf(answer), outcome);
        }
        Outcome outcome = execute(problem, run -> writeCount(problem, run));
        out.step("count").text(" " + outcome.count());
        return new Part(outcome.count(), outcome);
    }

    /** Adds the least cost of a cover. */
    public Part addCheapest(Problem<?> problem) {
        checkSupported(problem, true);
        Outcome outcome = execute(problem, run -> writeCheapest((ExactCover) problem, run));
        return new Part(BigInteger.valueOf(answer), outcome);
    }

    /** Ends the certificate, and flushes the stream. */
    public void finish() {
        out.step("end").number(out.checksum()).text("\n").flush();
    }

    private void checkSupported(Problem<?> problem, boolean cheapest) {
        Optional<String> refusal = refusal(solver, problem, cheapest);
        if (refusal.isPresent()) {
            throw new InputException(refusal.get());
        }
    }

    private Outcome execute(Problem<?> problem, Consumer<Run> search) {
        Outcome all = Run.execute(solver, problem, Goal.count(), budget, solution -> {}, search)
                .orThrow();
        return new Outcome(
                answering,
                all.status(),
                all.count(),
                all.throwCount(),
                all.build(),
                all.search(),
                all.nodes(),
                all.counters());
    }

    private void writeCount(Problem<?> problem, Run run) {
        NumberedCover numbered = new NumberedCover(problem);
        out.step(numbered.isTiling() ? "tiling" : "cover").number(numbered.fingerprint());
        run.built();
        answering = ((CoverProver) solver).proveCount(numbered, out, run);
    }

    private void writeCheapest(ExactCover cover, Run run) {
        NumberedCover numbered = new NumberedCover(cover);
        out.step("cheapest").number(numbered.fingerprint());
        Optional<Selection> best = find(cover, Goal.cheapest(1), run);
        answer = best.isPresent() ? cover.cost(best.get()) : -1;
        out.step("cost").number(answer);
        if (best.isPresent()) {
            out.indices(best.get().options());
            CostProof.write(cover, answer, out, run);
            // The simplex search is that back end's, whichever member of auto found the solution.
            answering = "dlx";
            run.add(1);
        } else {
            answering = ((CoverProver) solver).proveCount(numbered, out, run);
            if (run.count().signum() > 0) {
                throw new BackendException(solver.name() + " found no cheapest solution, and then counted some");
            }
        }
    }

    private void writeRoute(Curling board, Run run) {
        int fingerprint = StepWriter.hash(board.width(), board.maxThrows());
        for (int position = 0; position < board.width() * board.height(); position++) {
            fingerprint = StepWriter.hash(fingerprint, board.digit(position));
        }
        out.step("curling").number(Integer.toUnsignedLong(fingerprint));
        Optional<Route> route = find(board, Goal.first(), run);
        answer = route.isPresent() ? route.get().length() : -1;
        out.step("throws").number(answer);
        if (route.isPresent()) {
            for (Direction direction : route.get().directions()) {
                out.number("UDLR".indexOf(direction.letter()));
            }
            run.throwsAtLeast((int) answer);
            run.add(1);
        }
        ((RouteProver) solver).proveNoRoute(board, route.isPresent() ? (int) answer - 1 : board.maxThrows(), out, run);
    }

    private <S extends Solution> Optional<S> find(Problem<S> problem, Goal goal, Run run) {
        List<Solution> found = new ArrayList<>();
        Outcome outcome = solver.solve(problem, goal, budget, found::add).orThrow();
        run.addStatistics(outcome);
        answering = outcome.backend();
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(problem.solutionType().cast(found.get(0)));
    }
}
