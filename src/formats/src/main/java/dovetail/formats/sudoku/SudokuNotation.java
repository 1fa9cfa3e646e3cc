package dovetail.formats.sudoku;

import dovetail.formats.reader.Notation;
import dovetail.formats.text.Lines;
import dovetail.model.Selection;
import dovetail.model.Solution;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes solutions as filled grids, in the symbols of their file. */
final class SudokuNotation implements Notation {
    private final SudokuCollection puzzles;
    private final boolean oneLine;

    SudokuNotation(SudokuCollection puzzles, boolean oneLine) {
        this.puzzles = puzzles;
        this.oneLine = oneLine;
    }

    @Override
    public String text(int dataset, Solution solution) {
        byte[] grid = puzzles.puzzle(dataset - 1).grid((Selection) solution);
        if (!oneLine) {
            return drawn(grid);
        }
        StringBuilder text = new StringBuilder(grid.length + 1);
        for (int cell = 0; cell < grid.length; cell++) {
            if (cell > 0 && puzzles.symbols == Symbols.NUMBERS) {
                text.append(' ');
            }
            puzzles.symbols.append(text, grid[cell]);
        }
        return text.append('\n').toString();
    }

    @Override
    public Map<String, Object> fields(int dataset, Solution solution) {
        byte[] grid = puzzles.puzzle(dataset - 1).grid((Selection) solution);
        List<List<Integer>> rows = new ArrayList<>();
        for (int cell = 0; cell < grid.length; cell++) {
            if (cell % puzzles.shape.size == 0) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add((int) grid[cell]);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        if (puzzles.size() > 1) {
            fields.put("dataset", dataset);
        }
        fields.put(GRID, rows);
        return fields;
    }

    @Override
    public boolean read(Lines lines, Sink sink) {
        return new SudokuAnswers(puzzles, lines, sink).readText();
    }

    @Override
    public boolean readGrid(Lines lines, Map<String, Object> fields, Sink sink) {
        new SudokuAnswers(puzzles, lines, sink).readRecord(fields);
        return true;
    }

    private String drawn(byte[] grid) {
        SudokuShape shape = puzzles.shape;
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < shape.size; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < shape.size; column++) {
                String name = puzzles.symbols.name(grid[row * shape.size + column]);
                line.append(column == 0 ? "" : column % shape.boxColumns == 0 ? " | " : " ");
                line.append(puzzles.symbols == Symbols.NUMBERS && name.length() == 1 ? " " : "")
                        .append(name);
            }
            if (row > 0 && row % shape.boxRows == 0) {
                for (int i = 0; i < line.length(); i++) {
                    text.append(line.charAt(i) == '|' ? '+' : '-');
                }
                text.append('\n');
            }
            text.append(line).append('\n');
        }
        return text.toString();
    }
}
