package dovetail.operations.print;

import dovetail.formats.json.JsonSolutions;
import dovetail.solver.Outcome;
import java.io.OutputStream;

/** The answer of {@code hint}, {@code ladder} or {@code design}, which {@link ResultOutput} prints in any format. */
public interface PuzzleReport {
    String text(boolean colour);

    /** Writes the records that come before the summary. */
    void json(JsonSolutions out);

    void svg(OutputStream out);

    /** Returns what the summary says. */
    Outcome outcome();
}
