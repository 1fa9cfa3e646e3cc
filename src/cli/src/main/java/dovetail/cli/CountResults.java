package dovetail.cli;

import dovetail.formats.solution.TextSolutions;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.print.Printer;
import dovetail.solver.Outcome;

/** The number alone, a line for each dataset. */
final class CountResults implements Results {
    private final Printer out;

    CountResults(Printer out) {
        this.out = out;
    }

    @Override
    public void begin(Problem<?> problem, int dataset, int datasets) {}

    @Override
    public void solution(Solution solution) {}

    @Override
    public void end(Outcome outcome) {
        out.println(TextSolutions.count(outcome));
    }

    @Override
    public void flush() {
        out.flush();
    }
}
