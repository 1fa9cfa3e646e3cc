package dovetail.operations.print;

import dovetail.formats.picture.BoardWeights;
import dovetail.formats.picture.SvgSheet;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Outcome;
import java.io.OutputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One SVG sheet with a picture of each solution. */
final class SvgPrinter implements SearchListener {
    private final SvgSheet sheet;
    private @Nullable Problem<?> problem;
    private @Nullable BoardWeights weights;
    private String dataset = "";

    SvgPrinter(OutputStream out) {
        sheet = new SvgSheet(out);
    }

    @Override
    public void begin(LoadedProblem loaded, int number) {
        if (loaded.kind() == Kind.COVER) {
            throw new InputException(
                    "--format svg draws tilings and Curling routes; for an exact cover use text or json");
        }
        problem = loaded.datasets().get(number - 1);
        weights = null;
        dataset = loaded.datasets().size() > 1 ? "Dataset " + number + ": " : "";
    }

    @Override
    public void solution(Solution solution) {
        String caption = solution instanceof Route route ? dataset + route.length() + " " + route : "";
        sheet.add(Objects.requireNonNull(problem), solution, caption);
    }

    @Override
    public void solution(Layout assembly, Disassembly disassembly) {
        sheet.add(Objects.requireNonNull(problem), assembly, "level " + disassembly.levelText());
    }

    @Override
    public boolean wantsWeights() {
        return true;
    }

    @Override
    public void refuted(BoardWeights found) {
        weights = found;
    }

    @Override
    public void summary(Outcome outcome) {
        if (outcome.status().isStopped()) {
            sheet.note(dataset + "Stopped (" + outcome.status() + "): there may be more solutions");
        } else if (weights != null && problem instanceof Tiling puzzle) {
            sheet.add(puzzle, weights, dataset + "No solution");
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
