package dovetail.cli;

import dovetail.formats.json.JsonSolutions;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.print.Printer;
import dovetail.solver.Outcome;

/** JSON Lines. */
final class JsonResults implements Results {
    private final JsonSolutions json;

    JsonResults(Printer out) {
        json = new JsonSolutions(out.stream());
    }

    @Override
    public void begin(Problem<?> problem, int dataset, int datasets) {
        json.problem(problem, dataset);
    }

    @Override
    public void solution(Solution solution) {
        json.solution(solution);
    }

    @Override
    public void end(Outcome outcome) {
        json.summary(outcome);
    }

    @Override
    public void flush() {
        json.flush();
    }
}
