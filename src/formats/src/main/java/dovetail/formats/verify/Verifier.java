package dovetail.formats.verify;

import dovetail.check.Checker;
import dovetail.formats.reader.LazyDatasets;
import dovetail.formats.reader.Notation;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a file of solutions, whose form it tells from the content.
 *
 * <p>The puzzle's own rules judge each solution. A back end is asked only what they cannot tell: whether a Curling
 * route is a shortest one, and whether a problem really has no solution.
 */
public final class Verifier {
    private final List<Problem<?>> datasets;
    private final Notation notation;
    private final Solver solver;
    private final Budget budget;
    private final Map<Integer, Checker> rules = new HashMap<>();
    private @Nullable DisassemblyFinder finder;

    /** Prepares to check solutions of one problem, or of the boards of a Curling file. */
    public Verifier(List<? extends Problem<?>> datasets, Solver solver, Budget budget) {
        this(datasets, Notation.STANDARD, solver, budget);
    }

    /** Prepares to check solutions that may be in the notation of the problems' file. */
    public Verifier(List<? extends Problem<?>> datasets, Notation notation, Solver solver, Budget budget) {
        this.notation = notation;
        this.datasets = LazyDatasets.copyOf(datasets);
        this.solver = solver;
        this.budget = budget;
    }

    /** Makes only assemblies that come apart valid. Moves that a solution states are replayed in any case. */
    public void requireDisassembly(DisassemblyFinder finder) {
        this.finder = finder;
    }

    /** Gives the solutions of a dataset, counted from 1, one more rule to meet. */
    public void addRule(int dataset, Checker rule) {
        rules.put(dataset, rule);
    }

    /**
     * Reads the remaining lines, and hands on each verdict as it is reached.
     *
     * @throws InputException if they are in no known form, or hold nothing to check
     * @throws dovetail.solver.StoppedException if the budget runs out
     */
    public VerdictCounts check(Lines lines, Consumer<SolutionVerdict> sink) {
        SolutionVerifier verifier = new SolutionVerifier(datasets, rules, solver, finder, budget, sink);
        lines.allowAnyBytes(datasets.get(0) instanceof ExactCover);
        if (lines.nextFilled()) {
            String first = lines.text().strip();
            lines.pushBack();
            read(first, lines, verifier);
        }
        if (verifier.tally().total() == 0) {
            throw lines.error(0, "there is no solution in it to check; give what solve prints");
        }
        return verifier.tally();
    }

    private void read(String first, Lines lines, SolutionVerifier verifier) {
        Problem<?> problem = datasets.get(0);
        Map<String, Integer> names = new HashMap<>();
        if (isJson(first, problem)) {
            notation.optionNames().forEach(name -> names.put(name, names.size()));
            JsonSolutionReader.read(lines, datasets, notation, names, verifier);
            return;
        }
        notation.optionNames().forEach(name -> names.put(Printable.of(name), names.size()));
        if (!notation.read(lines, verifier)) {
            readStandard(first, lines, names, verifier);
        }
    }

    private void readStandard(String first, Lines lines, Map<String, Integer> names, SolutionVerifier verifier) {
        Problem<?> problem = datasets.get(0);
        if (problem instanceof Curling) {
            new RouteReader(lines, datasets.size(), verifier).read();
        } else if (first.equalsIgnoreCase(TextSolutions.NO_SOLUTION)) {
            readNoSolution(lines, verifier);
        } else if (problem instanceof Tiling tiling && !OptionListReader.isKnuths(first)) {
            new GridReader(lines, tiling, verifier).read();
        } else {
            new OptionListReader(lines, Encoding.of(problem), names, verifier).read();
        }
    }

    /** A bracket or a quoted key starts JSON, however broken, unless it starts the name of an item, a row or a piece. */
    private boolean isJson(String first, Problem<?> problem) {
        String tight = first.replace(" ", "");
        if (tight.startsWith("{\"") || tight.startsWith("\"type\":")) {
            return true;
        }
        if (!first.startsWith("{") && !first.startsWith("[")) {
            return false;
        }
        String word = Words.parts(Words.of(first).get(0), ':').get(0);
        if (problem instanceof ExactCover cover) {
            return notation.optionNames().stream().noneMatch(first::startsWith)
                    && IntStream.range(0, cover.itemCount())
                            .noneMatch(item -> cover.name(item).equals(word));
        }
        return !(problem instanceof Tiling tiling)
                || tiling.pieces().stream().noneMatch(piece -> first.startsWith(piece.name()));
    }

    private static void readNoSolution(Lines lines, SolutionVerifier verifier) {
        lines.nextFilled();
        long line = lines.number();
        if (lines.nextFilled()) {
            throw lines.error("there is more after '" + TextSolutions.NO_SOLUTION + "'; remove one or the other");
        }
        verifier.answer(line, 1, SolutionVerifier.NONE);
    }
}
