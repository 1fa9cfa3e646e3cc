package dovetail.operations.print;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.TextOutput;
import dovetail.formats.picture.Blocks;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.solution.CollectionAnswers;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.solution.MoveLines;
import dovetail.formats.solution.SolutionWriter;
import dovetail.formats.solution.TextSolutions;
import dovetail.model.Curling;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints a search as JSON Lines or as text: solutions, tilings as coloured blocks, or a count for each dataset. */
final class SolutionPrinter implements SearchListener {
    private final ResultOutput output;
    private final TextOutput text;
    private final Goal goal;
    private final CurlingAnswers.Style style;
    private @Nullable SolutionWriter writer;
    private @Nullable Tiling asBlocks;
    private String separator = "";

    SolutionPrinter(ResultOutput output, Goal goal, CurlingAnswers.Style style) {
        this.output = output;
        this.goal = goal;
        this.style = style;
        text = new TextOutput(output.stream());
        writer = output.format().refuseSvg() == OutputFormat.JSON ? new JsonSolutions(output.stream()) : null;
    }

    @Override
    public void begin(LoadedProblem loaded, int dataset) {
        if (loaded.isCollection() && output.format() != OutputFormat.JSON) {
            beginInCollection(loaded, dataset);
            return;
        }
        Problem<?> problem = loaded.datasets().get(dataset - 1);
        if (output.format() == OutputFormat.JSON) {
            JsonSolutions json = (JsonSolutions) Objects.requireNonNull(writer);
            json.problem(problem, dataset);
            json.notation(loaded.notation());
        } else if (goal.wantsSolutions() && problem instanceof Curling board) {
            CurlingAnswers answers =
                    writer instanceof CurlingAnswers begun ? begun : new CurlingAnswers(output.stream(), style);
            if (loaded.datasets().size() > 1 && goal.limit() > 1) {
                answers.withHeadings();
            }
            answers.dataset(board);
            writer = answers;
        } else if (goal.wantsSolutions()) {
            TextSolutions solutions =
                    new TextSolutions(output.stream(), problem).withNotation(loaded.notation(), dataset);
            writer = goal.mode() == Goal.Mode.CHEAPEST ? solutions.withCosts() : solutions;
            asBlocks = output.colour() && problem instanceof Tiling tiling ? tiling : null;
        }
    }

    private void beginInCollection(LoadedProblem loaded, int dataset) {
        if (goal.wantsSolutions()) {
            CollectionAnswers answers = writer instanceof CollectionAnswers begun
                    ? begun
                    : new CollectionAnswers(output.stream(), loaded.notation(), goal.limit() > 1);
            answers.dataset(dataset);
            writer = answers;
        }
    }

    @Override
    public void solution(Solution solution) {
        if (asBlocks != null) {
            text.put(separator).put(Blocks.of(asBlocks, (Layout) solution));
            separator = "\n";
        } else {
            Objects.requireNonNull(writer).solution(solution);
        }
    }

    @Override
    public void solution(Layout assembly, Disassembly disassembly) {
        if (asBlocks != null) {
            solution(assembly);
            text.put(MoveLines.text(asBlocks, assembly, disassembly));
        } else {
            Objects.requireNonNull(writer).solution(assembly, disassembly);
        }
    }

    @Override
    public void summary(Outcome outcome) {
        if (writer != null) {
            writer.summary(outcome);
        } else if (!goal.wantsSolutions()) {
            text.line(TextSolutions.count(outcome));
        }
    }

    @Override
    public void flush() {
        text.flush();
        if (writer != null) {
            writer.flush();
        }
    }
}
