package dovetail.operations.print;

import dovetail.catalog.PieceSets;
import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.TextOutput;
import dovetail.formats.picture.SvgSheet;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Shows the named sets of pieces, as {@code dovetail pieces} does. */
public final class PieceList {
    private final List<Piece> pieces;

    /** A board on which the pieces could be used. */
    private final Board board;

    /**
     * Joins the sets, as {@code pieces} in a tiling file does.
     *
     * @throws InputException if one is unknown, or they are of different grids
     */
    public PieceList(List<String> sets) {
        pieces = PieceSets.joined(sets, false);
        Lattice lattice = pieces.get(0).shape().lattice();
        if (pieces.stream().anyMatch(piece -> piece.shape().lattice() != lattice)) {
            throw new InputException("these sets are of different grids; ask for one grid at a time");
        }
        boolean solid = pieces.stream().anyMatch(piece -> piece.shape().layers() > 1);
        board = solid ? Board.box(1, 1, 1) : Board.parallelogram(lattice, 1, 1);
    }

    /** Prints the name, the grid and the size of each set. */
    public static void printSets(ResultOutput output) {
        if (output.format() == OutputFormat.SVG) {
            throw new InputException("--format svg draws a set; name one, such as hexiamonds");
        }
        JsonSolutions json = output.format() == OutputFormat.JSON ? new JsonSolutions(output.stream()) : null;
        TextOutput text = new TextOutput(output.stream());
        for (String name : PieceSets.NAMES) {
            PieceList set = new PieceList(List.of(name));
            if (json == null) {
                text.line(String.format(
                        Locale.ROOT, "%-22s %-9s %2d pieces", name, set.board.lattice(), set.pieces.size()));
            } else {
                Map<String, Object> fields = set.fields(name);
                fields.put("pieces", set.pieces.size());
                json.record("set", fields);
                json.flush();
            }
        }
        text.flush();
    }

    /** Draws each piece. As text, that is how a tiling file would draw it. */
    public void print(ResultOutput output) {
        switch (output.format()) {
            case TEXT -> {
                List<String> drawings = pieces.stream().map(PieceList::drawn).toList();
                new TextOutput(output.stream()).put(String.join("\n", drawings)).flush();
            }
            case JSON -> json(new JsonSolutions(output.stream()));
            case SVG -> {
                try (SvgSheet sheet = new SvgSheet(output.stream())) {
                    sheet.addPieces(new Tiling(board, pieces));
                }
            }
        }
    }

    private void json(JsonSolutions out) {
        for (Piece piece : pieces) {
            Map<String, Object> fields = fields(piece.name());
            fields.put("shape", piece.shape().toString());
            Placement cells = new Placement(piece.name(), piece.shape().cells());
            fields.put("cells", Placements.json(board, List.of(cells)).get(0).getOrDefault("cells", List.of()));
            fields.put("flip", piece.flip());
            out.record("piece", fields);
        }
        out.flush();
    }

    private Map<String, Object> fields(String name) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", name);
        fields.put("grid", board.lattice());
        return fields;
    }

    /** Returns the name above the rows, with the layers side by side. */
    private static String drawn(Piece piece) {
        List<String> rows = new ArrayList<>();
        for (String layer : Words.parts(piece.shape().toString(), '|')) {
            List<String> parts = Words.parts(layer, '/');
            for (int row = 0; row < parts.size(); row++) {
                if (row == rows.size()) {
                    rows.add(parts.get(row));
                } else {
                    rows.set(row, rows.get(row) + " | " + parts.get(row));
                }
            }
        }
        return piece.name() + "\n" + String.join("\n", rows) + "\n";
    }
}
