package dovetail.cli;

import dovetail.formats.picture.Blocks;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.solution.SolutionWriter;
import dovetail.formats.solution.TextSolutions;
import dovetail.model.Curling;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.operations.print.Printer;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Solutions as text, or tilings as coloured blocks. */
final class TextResults implements Results {
    private final Printer out;
    private final boolean colour;
    private final CurlingAnswers.Style style;
    private final Goal goal;
    private @Nullable SolutionWriter writer;

    TextResults(Printer out, boolean colour, CurlingAnswers.Style style, Goal goal) {
        this.out = out;
        this.colour = colour;
        this.style = style;
        this.goal = goal;
    }

    @Override
    public void begin(Problem<?> problem, int dataset, int datasets) {
        if (problem instanceof Curling board) {
            CurlingAnswers answers =
                    writer instanceof CurlingAnswers begun ? begun : new CurlingAnswers(out.stream(), style);
            if (datasets > 1 && goal.limit() > 1) {
                answers.withHeadings();
            }
            answers.dataset(board);
            writer = answers;
        } else if (colour && problem instanceof Tiling tiling) {
            writer = new BlockWriter(out, tiling);
        } else {
            TextSolutions text = new TextSolutions(out.stream(), problem);
            writer = goal.mode() == Goal.Mode.CHEAPEST ? text.withCosts() : text;
        }
    }

    @Override
    public void solution(Solution solution) {
        Objects.requireNonNull(writer).solution(solution);
    }

    @Override
    public void end(Outcome outcome) {
        if (writer != null) {
            writer.summary(outcome);
        }
    }

    @Override
    public void flush() {
        if (writer != null) {
            writer.flush();
        }
    }

    private static final class BlockWriter implements SolutionWriter {
        private final Printer out;
        private final Tiling tiling;
        private String separator = "";

        BlockWriter(Printer out, Tiling tiling) {
            this.out = out;
            this.tiling = tiling;
        }

        @Override
        public void solution(Solution solution) {
            out.print(separator + Blocks.of(tiling, (Layout) solution));
            separator = "\n";
        }

        @Override
        public void summary(Outcome outcome) {
            TextSolutions text = new TextSolutions(out.stream(), tiling);
            text.summary(outcome);
            text.flush();
        }

        @Override
        public void flush() {
            out.flush();
        }
    }
}
