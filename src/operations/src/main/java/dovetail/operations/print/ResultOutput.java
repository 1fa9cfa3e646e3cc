package dovetail.operations.print;

import dovetail.formats.checkpoint.ShardFiles;
import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.TextOutput;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.solution.TextSolutions;
import dovetail.shard.ShareLabel;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where results go, and in which form. The stream is never closed; a failed write is unchecked.
 *
 * @param colour whether text may draw tilings as coloured blocks
 */
public record ResultOutput(OutputStream stream, OutputFormat format, boolean colour) {
    /** Returns a listener that prints the solutions of a search, or their number if that is the goal. */
    public SearchListener listener(Goal goal, CurlingAnswers.Style style) {
        if (format == OutputFormat.SVG && goal.wantsSolutions()) {
            return new SvgPrinter(stream);
        }
        return new SolutionPrinter(this, goal, style);
    }

    /** Prints a count that was made in parts. JSON also has the label by which shards are merged, if it is known. */
    public void count(Outcome outcome, @Nullable ShareLabel label) {
        if (format.refuseSvg() == OutputFormat.JSON) {
            JsonSolutions json = new JsonSolutions(stream);
            json.summary(outcome, label == null ? Map.of() : ShardFiles.fields(label));
            json.flush();
        } else {
            print(TextSolutions.count(outcome) + "\n");
        }
    }

    public void report(PuzzleReport report) {
        switch (format) {
            case TEXT -> print(report.text(colour));
            case SVG -> report.svg(stream);
            case JSON -> {
                JsonSolutions json = new JsonSolutions(stream);
                report.json(json);
                json.summary(report.outcome());
                json.flush();
            }
        }
    }

    private void print(String text) {
        new TextOutput(stream).put(text).flush();
    }
}
