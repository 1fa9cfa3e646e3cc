package dovetail.formats.verify;

import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import java.util.List;
import java.util.function.Consumer;

/**
 * Checks a file of solutions, whose form it tells from the content.
 *
 * <p>The puzzle's own rules judge each solution. A back end is asked only what they cannot tell: whether a Curling
 * route is a shortest one, and whether a problem really has no solution.
 */
public final class Verifier {
    private final List<Problem<?>> datasets;
    private final Solver solver;
    private final Budget budget;

    /** Prepares to check solutions of one problem, or of the boards of a Curling file. */
    public Verifier(List<? extends Problem<?>> datasets, Solver solver, Budget budget) {
        this.datasets = List.copyOf(datasets);
        this.solver = solver;
        this.budget = budget;
    }

    /**
     * Reads the remaining lines, and hands on each verdict as it is reached.
     *
     * @throws InputException if they are in no known form, or hold nothing to check
     * @throws dovetail.solver.StoppedException if the budget runs out
     */
    public VerdictCounts check(Lines lines, Consumer<SolutionVerdict> sink) {
        SolutionVerifier judge = new SolutionVerifier(datasets, solver, budget, sink);
        if (lines.nextFilled()) {
            String first = lines.text().strip();
            lines.pushBack();
            read(first, lines, judge);
        }
        if (judge.tally().total() == 0) {
            throw lines.error(0, "there is no solution in it to check; give what solve prints");
        }
        return judge.tally();
    }

    private void read(String first, Lines lines, SolutionVerifier judge) {
        Problem<?> problem = datasets.get(0);
        if (first.replace(" ", "").startsWith("{\"")) {
            JsonClaims.read(lines, datasets, judge);
        } else if (problem instanceof Curling) {
            new RouteClaims(lines, datasets.size(), judge).read();
        } else if (first.equalsIgnoreCase(TextSolutions.NO_SOLUTION)) {
            readNoSolution(lines, judge);
        } else if (problem instanceof Tiling tiling && !OptionClaims.isKnuths(first)) {
            new GridClaims(lines, tiling, judge).read();
        } else {
            new OptionClaims(lines, Encoding.of(problem), judge).read();
        }
    }

    private static void readNoSolution(Lines lines, SolutionVerifier judge) {
        lines.nextFilled();
        long line = lines.number();
        if (lines.nextFilled()) {
            throw lines.error("there is more after '" + TextSolutions.NO_SOLUTION + "'; remove one or the other");
        }
        judge.answer(line, 1, SolutionVerifier.NONE);
    }
}
