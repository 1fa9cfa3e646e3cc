package dovetail.formats.tiling;

import dovetail.catalog.Sizes;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.TomlSection;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Limit;
import dovetail.model.Placement;
import dovetail.model.Spot;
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
            "board", "pieces", "solid", "colours", "colour-pairs", "most-empty", "distinct-by", "piece", "placed");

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
        if (!(file.value("board") instanceof String text)) {
            throw file.wrong("board", "a size such as \"6x10\", or a drawing in quotes");
        }
        Drawing drawing = isSize(text) ? null : Drawing.of(file.lines("board"), lines);
        Board board = drawing == null ? sized(file, text) : drawn(file, drawing);
        PieceNames pieces = new PieceReader(board).read(file, pieceTables);
        TilingRules rules = RulesReader.read(file, board);
        PlacedPieces placed =
                new PlacedPieces(file.at("board", () -> new Tiling(board, pieces.all(), List.of(), rules)), lines);
        if (drawing != null) {
            placed.addDrawn(drawing, Legend.NONE, Set.of());
        }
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
            boolean isRow = Words.consistsOf(line, ".?# ");
            cells = isRow ? cells + line.chars().filter(mark -> mark != ' ').count() : 0;
            if (pieces > Limit.PIECES.most()) {
                throw source.error(i + 1L, "too large: a puzzle may have " + Limit.PIECES.most() + " pieces");
            }
            if (cells > Limit.BOARD_CELLS.most()) {
                throw source.error(i + 1L, "too large: a drawing may have " + Limit.BOARD_CELLS.most() + " cells");
            }
        }
    }

    private static boolean isSize(String text) {
        String size = Normalization.narrowed(text.strip());
        return !size.isEmpty() && Character.isDigit(size.charAt(0)) && Words.consistsOf(size, "0123456789xX× ");
    }

    private static Board sized(TomlSection file, String size) {
        Board board = file.at("board", () -> Sizes.board(Normalization.narrowed(size.strip())));
        boolean solid = isSolid(file, board.isSolid(), board.layers());
        return solid == board.isSolid() ? board : box(solid, 1, board.rows(), board.columns());
    }

    private static Board drawn(TomlSection file, Drawing drawing) {
        boolean solid = isSolid(file, drawing.layers() > 1, drawing.layers());
        if (drawing.hasShortLayer() && file.value("solid") == null) {
            file.warn(
                    "board",
                    "blank lines make this a solid of " + drawing.layers()
                            + " unequal layers; remove them if it is flat, or add solid = true");
        }
        Board box = file.at("board", () -> box(solid, drawing.layers(), drawing.rows(), drawing.columns()));
        return box.with(cell -> switch (drawing.mark(cell)) {
            case Drawing.OUTSIDE -> Spot.OUTSIDE;
            case "?" -> Spot.OPTIONAL;
            default -> Spot.REQUIRED;
        });
    }

    private static Board box(boolean solid, int layers, int rows, int columns) {
        return solid ? Board.box(layers, rows, columns) : Board.rectangle(rows, columns);
    }

    private static boolean isSolid(TomlSection file, boolean otherwise, int layers) {
        boolean solid = file.flag("solid", otherwise);
        if (!solid && layers > 1) {
            throw file.error("solid", "solid is false, but the board has " + layers + " layers; leave it out");
        }
        return solid;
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
