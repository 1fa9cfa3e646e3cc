package dovetail.formats.export;

import dovetail.formats.burrtools.XmpuzzleWriter;
import dovetail.formats.output.TextOutput;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;

/** Writes a cover or tiling problem for another tool. */
public final class Export {
    /** The formats that other tools read. */
    public enum Format {
        /** Knuth's DLX format, within the limits of his programs. */
        DLX,
        /** DIMACS clauses. */
        CNF,
        /** Linear pseudo-Boolean constraints. */
        OPB,
        /** A puzzle for BurrTools. */
        XMPUZZLE;

        /** Returns the name in lower case. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private Export() {}

    /**
     * Writes the problem and flushes the stream.
     *
     * @return warnings about what the format or its usual readers cannot hold
     * @throws InputException for a Curling board, or a problem whose encoding is too large
     */
    public static List<String> write(Problem<?> problem, Format format, OutputStream stream) {
        TextOutput out = new TextOutput(stream);
        List<String> warnings = switch (format) {
            case DLX -> new KnuthForm(Encoding.of(problem)).write(out, true);
            case CNF -> new Clauses(Encoding.of(problem)).write(out);
            case OPB -> new Inequalities(Encoding.of(problem)).write(out);
            case XMPUZZLE -> XmpuzzleWriter.write(problem, out);
        };
        out.flush();
        return warnings;
    }

    /** Writes the problem as {@link Format#CNF}, flushes the stream, and returns what the clauses mean. */
    public static ClauseMeanings writeClauses(Problem<?> problem, OutputStream stream) {
        TextOutput out = new TextOutput(stream);
        Clauses clauses = new Clauses(Encoding.of(problem));
        clauses.write(out);
        out.flush();
        return clauses.meanings();
    }

    /** Writes the problem in Knuth's format for a program that is to count or list, and so would refuse costs. */
    public static void writeWithoutCosts(Problem<?> problem, OutputStream stream) {
        TextOutput out = new TextOutput(stream);
        new KnuthForm(Encoding.of(problem)).write(out, false);
        out.flush();
    }
}
