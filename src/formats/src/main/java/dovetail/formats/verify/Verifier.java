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
        SolutionVerifier verifier = new SolutionVerifier(datasets, solver, budget, sink);
        if (lines.nextFilled()) {
            String first = lines.text().strip();
            lines.pushBack();
            read(first, lines, verifier);
        }
        if (verifier.tally().total() == 0) {
            throw lines.error(0, "there is no solution in it to check; give what solve prints");
        }
        return verifier.tally();
    }

    private void read(String first, Lines lines, SolutionVerifier verifier) {
        Problem<?> problem = datasets.get(0);
        if (first.replace(" ", "").startsWith("{\"")) {
            JsonSolutionReader.read(lines, datasets, verifier);
        } else if (problem instanceof Curling) {
            new RouteReader(lines, datasets.size(), verifier).read();
        } else if (first.equalsIgnoreCase(TextSolutions.NO_SOLUTION)) {
            readNoSolution(lines, verifier);
        } else if (problem instanceof Tiling tiling && !OptionListReader.isKnuths(first)) {
            new GridReader(lines, tiling, verifier).read();
        } else {
            new OptionListReader(lines, Encoding.of(problem), verifier).read();
        }
    }

    private static void readNoSolution(Lines lines, SolutionVerifier verifier) {
        lines.nextFilled();
        long line = lines.number();
        if (lines.nextFilled()) {
            throw lines.error("there is more after '" + TextSolutions.NO_SOLUTION + "'; remove one or the other");
        }
        verifier.answer(line, 1, SolutionVerifier.NONE);
    }
}
