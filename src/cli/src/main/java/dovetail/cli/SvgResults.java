package dovetail.cli;

import dovetail.formats.picture.SvgSheet;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Solution;
import dovetail.operations.print.Printer;
import dovetail.solver.Outcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One SVG sheet with a picture of each solution. */
final class SvgResults implements Results {
    private final SvgSheet sheet;
    private @Nullable Problem<?> problem;
    private String dataset = "";

    SvgResults(Printer out) {
        sheet = new SvgSheet(out.stream());
    }

    @Override
    public void begin(Problem<?> next, int number, int datasets) {
        if (next.kind() == Kind.COVER) {
            throw new InputException(
                    "--format svg draws tilings and Curling routes; for an exact cover use text or json");
        }
        problem = next;
        dataset = datasets > 1 ? "Dataset " + number + ": " : "";
    }

    @Override
    public void solution(Solution solution) {
        String caption = solution instanceof Route route ? dataset + route.length() + " " + route : "";
        sheet.add(Objects.requireNonNull(problem), solution, caption);
    }

    @Override
    public void end(Outcome outcome) {
        if (outcome.status().isStopped()) {
            sheet.note(dataset + "Stopped (" + outcome.status() + "): there may be more solutions");
        } else if (outcome.count().signum() == 0) {
            sheet.add(Objects.requireNonNull(problem), dataset + "No solution");
        }
    }

    /** A sheet can be written only when its size is known. */
    @Override
    public void flush() {}

    @Override
    public void close() {
        sheet.close();
    }
}
