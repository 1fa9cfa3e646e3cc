package dovetail.formats.problem;

import dovetail.formats.cover.DlxWriter;
import dovetail.formats.curling.CurlingWriter;
import dovetail.formats.output.TextOutput;
import dovetail.formats.tiling.TomlWriter;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Writes problems as files that {@link ProblemLoader} reads back equal. The exceptions are Curling's limit on throws,
 * for which the judge's format has no place, and those of {@link DlxWriter}.
 */
public final class ProblemWriter {
    private ProblemWriter() {}

    /** Returns the extension of this kind's files, with its dot. */
    public static String extension(Kind kind) {
        return ProblemFormat.of(kind).extension();
    }

    /** Returns the text of a file with this problem. */
    public static String text(Problem<?> problem) {
        return text(List.of(problem));
    }

    /** Returns the text of a file with one problem, or with any number of Curling boards. */
    public static String text(List<? extends Problem<?>> datasets) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(datasets, bytes);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Writes one problem, or any number of Curling boards, and flushes the stream. */
    public static void write(List<? extends Problem<?>> datasets, OutputStream stream) {
        TextOutput out = new TextOutput(stream);
        if (datasets.size() == 1 && datasets.get(0) instanceof ExactCover cover) {
            DlxWriter.write(cover, out);
        } else if (datasets.size() == 1 && datasets.get(0) instanceof Tiling tiling) {
            TomlWriter.write(tiling, out);
        } else {
            CurlingWriter.write(datasets, out);
        }
        out.flush();
    }
}
