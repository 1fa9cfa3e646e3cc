package dovetail.formats.solution;

import dovetail.formats.output.TextOutput;
import dovetail.formats.reader.Notation;
import dovetail.formats.text.Printable;
import dovetail.model.Disassembly;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the solutions of a cover or tiling problem, with a blank line between them. */
public final class TextSolutions implements SolutionWriter {
    /** The answer to a problem that has no solution. */
    public static final String NO_SOLUTION = "No solution";

    /** The solution that has no option. */
    public static final String EMPTY = "(empty)";

    /** How the line with a solution's cost starts. */
    public static final String COST = "cost:";

    /** The lines of this many options are kept ready, whatever the size of the problem. */
    private static final int KEPT_LINES = 1 << 14;

    private static final int LONGEST_KEPT = 512;

    private final TextOutput out;
    private final Problem<?> problem;
    private final @Nullable GridWriter grid;
    private final int[] keptOptions;
    private final byte[][] keptLines;
    private Notation notation = Notation.STANDARD;
    private int dataset = 1;
    private boolean costs;
    private boolean started;

    /** Writes the problem's solutions to the stream. */
    public TextSolutions(OutputStream stream, Problem<?> problem) {
        out = new TextOutput(stream);
        this.problem = problem;
        grid = problem instanceof Tiling tiling ? new GridWriter(tiling, out) : null;
        keptOptions = new int[problem instanceof ExactCover cover ? Math.min(cover.optionCount(), KEPT_LINES) : 0];
        keptLines = new byte[keptOptions.length][];
    }

    /** Returns one solution of a problem of any kind, ending in a newline. It need not be valid. */
    public static String text(Problem<?> problem, Solution solution) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TextSolutions writer = new TextSolutions(bytes, problem);
        writer.solution(solution);
        writer.flush();
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Returns the count alone if it is complete, and otherwise after {@code >=}. */
    public static String count(Outcome outcome) {
        return (outcome.status() == Status.COMPLETE ? "" : ">= ") + outcome.count();
    }

    /** Makes this writer end each solution of a cover problem with a line {@code cost: N}, and returns it. */
    public TextSolutions withCosts() {
        costs = true;
        return this;
    }

    /** Makes this writer use the notation of the file in which the problem is this dataset, and returns it. */
    public TextSolutions withNotation(Notation notation, int dataset) {
        this.notation = notation;
        this.dataset = dataset;
        return this;
    }

    @Override
    public void solution(Solution solution) {
        if (started) {
            out.put('\n');
        }
        started = true;
        String own = notation.text(dataset, solution);
        if (own != null) {
            out.put(own);
        } else if (grid != null && solution instanceof Layout layout) {
            grid.write(layout);
        } else if (problem instanceof ExactCover cover && solution instanceof Selection selection) {
            write(cover, selection);
        } else {
            out.line(
                    solution instanceof Route route ? CurlingAnswers.answer(route) : Printable.of(solution.toString()));
        }
    }

    @Override
    public void solution(Layout assembly, Disassembly disassembly) {
        solution(assembly);
        out.put(MoveLines.text((Tiling) problem, assembly, disassembly));
    }

    @Override
    public void summary(Outcome outcome) {
        if (outcome.status() == Status.COMPLETE && outcome.count().signum() == 0) {
            out.line(NO_SOLUTION);
        }
    }

    @Override
    public void flush() {
        out.flush();
    }

    private void write(ExactCover cover, Selection selection) {
        if (selection.size() == 0) {
            out.line(EMPTY);
        }
        for (int i = 0; i < selection.size(); i++) {
            out.put(line(cover, selection.option(i)));
        }
        if (costs) {
            out.put(COST).put(' ').put(cover.cost(selection)).put('\n');
        }
    }

    private byte[] line(ExactCover cover, int option) {
        if (option < 0 || option >= cover.optionCount()) {
            return encoded(Long.toString(option + 1L), "(no such option)");
        }
        int slot = option & (KEPT_LINES - 1);
        if (keptOptions[slot] == option + 1) {
            return keptLines[slot];
        }
        List<String> names = notation.optionNames();
        byte[] line =
                encoded(names.isEmpty() ? Integer.toString(option + 1) : names.get(option), cover.describe(option));
        if (line.length <= LONGEST_KEPT) {
            keptOptions[slot] = option + 1;
            keptLines[slot] = line;
        }
        return line;
    }

    private static byte[] encoded(String option, String items) {
        return (Printable.of(option + ": " + items) + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
