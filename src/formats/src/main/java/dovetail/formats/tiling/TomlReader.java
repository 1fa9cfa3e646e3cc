package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.TomlSection;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Limit;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.tomlj.TomlArray;

/** Reads a tiling file. */
public final class TomlReader {
    private static final List<String> KEYS = List.of(
            "board",
            "grid",
            "wrap",
            "pieces",
            "solid",
            "colours",
            "colour-pairs",
            "most-empty",
            "total",
            "distinct-by",
            "piece",
            "placed");

    private TomlReader() {}

    /**
     * Reads the remaining lines.
     *
     * @throws InputException if they are not a well-formed puzzle
     */
    public static Tiling read(Lines lines) {
        TomlSection file = TomlSection.parse(lines, text -> checkSize(lines, text));
        file.allowOnly(KEYS, List.of());
        List<TomlSection> pieceTables = file.tables("piece");
        List<TomlSection> placedTables = file.tables("placed");
        pieceTables.forEach(table -> table.allowOnly(PieceReader.KEYS, KEYS));
        placedTables.forEach(table -> table.allowOnly(List.of("piece", "cells", "colours"), KEYS));
        BoardReader boards = new BoardReader(file);
        Board board = boards.board();
        PieceNames pieces = new PieceReader(boards).read(file, pieceTables);
        TilingRules rules = RulesReader.read(file, boards);
        PlacedPieces placed =
                new PlacedPieces(file.at("board", () -> new Tiling(board, pieces.all(), List.of(), rules)), lines);
        boards.drawing().ifPresent(drawing -> placed.addDrawn(drawing, Legend.NONE, List.of(), Set.of()));
        for (TomlSection table : placedTables) {
            String name = pieces.spelled(table.text("piece"));
            List<Cell> cells = cells(table, board);
            String colours = table.optionalText("colours").orElse("").toLowerCase(Locale.ROOT);
            placed.add(table.at("colours", () -> new Placement(name, cells, colours)), table.line("cells"));
        }
        return placed.build();
    }

    /** Refuses too many pieces or too large a drawing, which would fill a small heap before the model saw them. */
    private static void checkSize(Lines source, List<String> lines) {
        int pieces = 0;
        long cells = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            pieces += line.startsWith("[[piece]]") ? 1 : 0;
            boolean isRow = Words.consistsOf(line, ".?#^v ");
            cells = isRow ? cells + line.chars().filter(mark -> mark != ' ').count() : 0;
            if (pieces > Limit.PIECES.most()) {
                throw source.error(i + 1L, "too large: a puzzle may have " + Limit.PIECES.most() + " pieces");
            }
            if (cells > Limit.BOARD_CELLS.most()) {
                throw source.error(i + 1L, "too large: a drawing may have " + Limit.BOARD_CELLS.most() + " cells");
            }
        }
    }

    private static List<Cell> cells(TomlSection table, Board board) {
        String wanted =
                "a list of " + (board.isSolid() ? "[layer, row, column]" : "[row, column]") + ", counted from 0";
        if (!(table.value("cells") instanceof TomlArray array) || array.isEmpty()) {
            throw table.wrong("cells", wanted);
        }
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            if (!(array.get(i) instanceof TomlArray numbers) || numbers.size() != (board.isSolid() ? 3 : 2)) {
                throw table.wrong("cells", wanted);
            }
            int[] place = new int[3];
            for (int axis = 0; axis < numbers.size(); axis++) {
                if (!(numbers.get(axis) instanceof Long number) || number < 0 || number > Integer.MAX_VALUE) {
                    throw table.wrong("cells", wanted);
                }
                place[3 - numbers.size() + axis] = number.intValue();
            }
            cells.add(new Cell(place[0], place[1], place[2]));
        }
        return cells;
    }
}
