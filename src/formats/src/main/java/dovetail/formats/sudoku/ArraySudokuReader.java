package dovetail.formats.sudoku;

import dovetail.formats.array.ArrayRows;
import dovetail.formats.array.ArrayStart;
import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.List;

/** Reads Sudokus from an array of rows, of cells or of whole puzzles, wherever its lines end. */
public final class ArraySudokuReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        boolean sudoku = ArrayStart.match(head) != Match.NO && SudokuReader.match(layout(head)) != Match.NO;
        return sudoku ? Match.PREFERRED : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        Head head = new Head(lines);
        if (ArrayStart.match(head) == Match.NO) {
            throw lines.error(0, "expected an array of rows, such as [[5, 3, 0, ...], ...]");
        }
        return SudokuReader.read(lines, layout(head), true);
    }

    static void scan(Lines lines, GridScanner scanner) {
        ArrayRows.read(lines, (cells, line, first) -> {
            if (first) {
                scanner.endGrid();
            }
            for (String row : rows(cells)) {
                scanner.accept(row, line);
            }
        });
        scanner.endGrid();
    }

    private static SudokuLayout layout(Head head) {
        List<String> rows = new ArrayList<>();
        try (Lines start = Lines.of("", String.join("\n", head.lines()))) {
            ArrayRows.read(start, (cells, line, first) -> rows.addAll(rows(cells)));
        } catch (InputException e) {
            // The head may end within the array. A true fault is met again when the whole text is read.
        }
        return new SudokuLayout(rows, false);
    }

    /** Returns an innermost array as lines of text: one, unless its elements are themselves rows or puzzles. */
    private static List<String> rows(List<String> elements) {
        List<String> cells = new ArrayList<>();
        boolean strings = !elements.isEmpty();
        for (String element : elements) {
            String cell = switch (element.strip()) {
                case "", "null" -> ".";
                case "false" -> "0";
                case "true" -> "1";
                default -> element;
            };
            cells.add(cell);
            strings &= cell.length() >= 4 && cell.length() == cells.get(0).length();
        }
        boolean withSolution = strings && cells.size() == 2 && !new SudokuLine(cells.get(1), false).hasBlanks();
        return strings && !withSolution ? cells : List.of(String.join(",", cells));
    }
}
