package dovetail.formats.sudoku;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.solution.CollectionAnswers;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads answers, and judges them by the rules of Sudoku. In a collection they follow the order of the puzzles, one each,
 * or stand in any number under headings.
 */
final class SudokuAnswers implements GridScanner.Receiver {
    private final SudokuCollection puzzles;
    private final int size;
    private final byte[] values;
    private final Lines lines;
    private final Notation.Sink sink;
    private int dataset;
    private boolean headed;

    SudokuAnswers(SudokuCollection puzzles, Lines lines, Notation.Sink sink) {
        this.puzzles = puzzles;
        this.lines = lines;
        this.sink = sink;
        size = puzzles.shape.size;
        values = puzzles.symbols.values(size);
        for (int number = 10; number <= size; number++) {
            values[number] = (byte) number;
        }
    }

    /** Reads the remaining lines, or returns false if they are not grids and so may be lists of options. */
    boolean readText() {
        Head head = new Head(lines);
        SudokuLayout layout = new SudokuLayout(head.lines(), true);
        boolean options = head.lines().stream().anyMatch(line -> line.contains("row1="));
        if (puzzles.size() == 1 && (options || layout.rows.isEmpty())) {
            return false;
        }
        new GridScanner(lines, layout, size, true, this).scan();
        if (!headed && dataset > 0 && dataset < puzzles.size()) {
            sink.invalid(
                    lines.number(),
                    dataset + 1,
                    "the answers end after " + dataset + " of " + puzzles.size() + " puzzles");
        }
        return true;
    }

    /** Reads a JSON record whose grid is rows of numbers, a list of numbers, or the text of one line. */
    void readRecord(Map<String, Object> fields) {
        dataset = checked(String.valueOf(fields.getOrDefault("dataset", 1)));
        Object written = fields.get(Notation.GRID);
        byte[] grid = written instanceof String text ? valuesOf(new SudokuLine(text, true).codes) : numbers(written);
        if (grid.length != size * size) {
            sink.invalid(
                    lines.number(),
                    dataset,
                    "the grid has " + Words.counted(grid.length, "cell") + ", not " + size * size);
            return;
        }
        Optional<Selection> solution = judged(lines.number(), grid);
        if (solution.isEmpty()) {
            return;
        }
        List<Long> options = Arrays.stream(solution.get().options())
                .mapToObj(option -> option + 1L)
                .toList();
        if (fields.get("options") instanceof List<?> said
                && !(said.size() == options.size() && said.containsAll(options))) {
            sink.invalid(lines.number(), dataset, "its options are not those of its grid");
        } else {
            sink.solution(lines.number(), dataset, solution.get());
        }
    }

    @Override
    public void grid(long line, byte[] codes) {
        advance();
        judged(line, valuesOf(codes)).ifPresent(solution -> sink.solution(line, dataset, solution));
    }

    @Override
    public void title(long line, String text) {
        List<String> words = Words.of(text);
        if (words.size() == 2 && words.get(0).equals(CurlingAnswers.HEADING)) {
            headed = true;
            dataset = checked(words.get(1));
        } else if (text.equalsIgnoreCase(TextSolutions.NO_SOLUTION)) {
            advance();
            sink.noSolution(line, dataset);
        } else if (text.startsWith(CollectionAnswers.STOPPED)) {
            advance();
        }
    }

    private Optional<Selection> judged(long line, byte[] grid) {
        Optional<String> fault = puzzles.rules.fault(puzzles.givens(dataset - 1), grid);
        fault.ifPresent(reason -> sink.invalid(line, dataset, reason));
        return fault.isPresent()
                ? Optional.empty()
                : Optional.of(puzzles.puzzle(dataset - 1).selection(grid));
    }

    private void advance() {
        if (!headed) {
            dataset = puzzles.size() == 1 ? 1 : checked(Integer.toString(dataset + 1));
        }
    }

    private int checked(String word) {
        int number = lines.wholeNumber(word, "the dataset", Integer.MAX_VALUE);
        if (number < 1 || number > puzzles.size()) {
            throw lines.error(
                    "this answers puzzle " + number + ", but the file has " + Words.counted(puzzles.size(), "puzzle"));
        }
        return number;
    }

    private byte[] valuesOf(byte[] codes) {
        byte[] grid = new byte[codes.length];
        for (int cell = 0; cell < grid.length; cell++) {
            grid[cell] = values[codes[cell]];
        }
        return grid;
    }

    private byte[] numbers(@Nullable Object written) {
        List<Object> cells = new ArrayList<>();
        for (Object row : written instanceof List<?> rows ? rows : List.of()) {
            if (row instanceof List<?> several && several.size() != size) {
                throw lines.error("a row of the grid has " + Words.counted(several.size(), "cell") + ", not " + size);
            }
            cells.addAll(row instanceof List<?> several ? several : List.of(row));
        }
        byte[] grid = new byte[cells.size()];
        for (int cell = 0; cell < grid.length; cell++) {
            grid[cell] = (byte)
                    (cells.get(cell) instanceof Long value && value >= 0 && value <= size ? value : Symbols.NO_VALUE);
        }
        return grid;
    }
}
