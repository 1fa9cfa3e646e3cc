package dovetail.formats.verify;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.TextOutput;
import dovetail.formats.text.Words;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes a line for each verdict and then the tally, as text or as JSON Lines. */
public final class VerdictWriter {
    private final TextOutput out;
    private final @Nullable JsonSolutions json;
    private final boolean datasets;

    /**
     * Writes to the stream.
     *
     * @param datasets whether each verdict names its dataset
     */
    public VerdictWriter(OutputStream stream, boolean asJson, boolean datasets) {
        out = new TextOutput(stream);
        json = asJson ? new JsonSolutions(stream) : null;
        this.datasets = datasets;
    }

    /** Writes a verdict. */
    public void verdict(SolutionVerdict verdict) {
        if (json == null) {
            out.line("solution " + verdict.number() + " (line " + verdict.line()
                    + (datasets ? ", dataset " + verdict.dataset() : "") + "): " + verdict.finding()
                    + (verdict.reason().isEmpty() ? "" : ": " + verdict.reason()));
            return;
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("solution", verdict.number());
        fields.put("line", verdict.line());
        if (datasets) {
            fields.put("dataset", verdict.dataset());
        }
        fields.put("finding", verdict.finding());
        if (!verdict.reason().isEmpty()) {
            fields.put("reason", verdict.reason());
        }
        json.record("verdict", fields);
    }

    /** Writes the tally. The text mentions only the findings that occur. */
    public void tally(VerdictCounts tally) {
        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put(SolutionVerdict.Finding.VALID.toString(), tally.valid());
        counts.put(SolutionVerdict.Finding.INVALID.toString(), tally.invalid());
        counts.put(SolutionVerdict.Finding.REPEATED.toString(), tally.repeated());
        if (json != null) {
            json.record("tally", counts);
            return;
        }
        StringJoiner line = new StringJoiner(", ", Words.counted(tally.total(), "solution") + ": ", "");
        counts.values().removeIf(count -> count == 0);
        counts.forEach((finding, count) -> line.add(count + " " + finding));
        out.line(line.toString());
    }

    /** Passes on all that has been written. */
    public void flush() {
        if (json != null) {
            json.flush();
        } else {
            out.flush();
        }
    }
}
