package dovetail.operations.print;

import dovetail.formats.picture.Blocks;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Printable;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Pieces on a board, as the puzzle commands show them. */
final class Placements {
    private Placements() {}

    /** Returns the board with these pieces on it, ending in a newline. */
    static String drawn(Tiling puzzle, Layout layout, boolean colour) {
        return colour ? Blocks.of(puzzle, layout) : TextSolutions.text(puzzle, layout);
    }

    /** Returns a piece and its place, such as {@code domino at [0,0] [0,1]}. */
    static String named(Board board, Placement placement) {
        return Printable.of(placement.piece()) + " at "
                + placement.cells().stream().map(board::describe).collect(Collectors.joining(" "))
                + (placement.colours().isEmpty() ? "" : ", showing " + placement.colours());
    }

    /** Returns the value of a JSON field, in the form that a solution's {@code placements} have. */
    static List<Map<String, Object>> json(Board board, List<Placement> placements) {
        List<Map<String, Object>> values = new ArrayList<>();
        for (Placement placement : placements) {
            Map<String, Object> value = new LinkedHashMap<>();
            value.put("piece", placement.piece());
            value.put(
                    "cells",
                    placement.cells().stream().map(cell -> json(board, cell)).toList());
            if (!placement.colours().isEmpty()) {
                value.put("colours", placement.colours());
            }
            values.add(value);
        }
        return values;
    }

    private static List<Integer> json(Board board, Cell cell) {
        return board.isSolid() ? List.of(cell.layer(), cell.row(), cell.column()) : List.of(cell.row(), cell.column());
    }
}
