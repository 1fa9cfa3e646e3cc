package dovetail.formats.solution;

import dovetail.formats.output.TextOutput;
import dovetail.formats.reader.Notation;
import dovetail.model.Solution;
import dovetail.solver.Outcome;
import java.io.OutputStream;
import java.util.Objects;

/** Writes the answers for a collection whose notation has a line for each solution. Every dataset gets at least a line. */
public final class CollectionAnswers implements SolutionWriter {
    /** How the line starts for a dataset whose search was stopped before it found a solution. */
    public static final String STOPPED = "Stopped";

    private final TextOutput out;
    private final Notation notation;
    private final boolean headings;
    private int dataset;

    /**
     * Writes to the stream.
     *
     * @param headings whether a line such as {@code dataset 2} comes first, as it must where there may be several solutions
     */
    public CollectionAnswers(OutputStream stream, Notation notation, boolean headings) {
        out = new TextOutput(stream);
        this.notation = notation;
        this.headings = headings;
    }

    /** Starts the dataset with this number from 1. */
    public void dataset(int dataset) {
        this.dataset = dataset;
        if (headings) {
            out.line(CurlingAnswers.HEADING + " " + dataset);
        }
    }

    @Override
    public void solution(Solution solution) {
        out.put(Objects.requireNonNull(notation.text(dataset, solution)));
    }

    @Override
    public void summary(Outcome outcome) {
        if (outcome.count().signum() == 0) {
            out.line(
                    outcome.status().isStopped() ? STOPPED + " (" + outcome.status() + ")" : TextSolutions.NO_SOLUTION);
        }
    }

    @Override
    public void flush() {
        out.flush();
    }
}
