package dovetail.formats.tiling;

import dovetail.catalog.Pentomino;
import dovetail.catalog.PieceSets;
import dovetail.formats.text.TomlSection;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tomlj.TomlArray;

/** Reads the pieces of a tiling file: the {@code pieces} key, then the {@code [[piece]]} tables. */
final class PieceReader {
    static final List<String> KEYS =
            List.of("name", "shape", "count", "flip", "rotate", "colours", "within", "avoid", "group");

    private static final String COUNT = "a whole number, [least, most] or \"any\"";
    private static final String GROUP = "a number from 1, or a list of [group, most copies] that names each group once";
    private static final String PIECES =
            "a named set such as \"pentominoes\", or letters such as [\"F\", \"I\", \"L\"]";

    private final Board board;
    private final boolean solid;
    private final PieceNames pieces = new PieceNames(List.of());

    PieceReader(Board board) {
        this.board = board;
        solid = board.isSolid();
    }

    PieceNames read(TomlSection file, List<TomlSection> tables) {
        Object set = file.value("pieces");
        if (set instanceof String name) {
            file.at("pieces", () -> named(name)).forEach(piece -> add(piece, file, "pieces"));
        } else if (set instanceof TomlArray letters) {
            for (int i = 0; i < letters.size(); i++) {
                Object letter = letters.get(i);
                if (!(letter instanceof String || letter instanceof Long)) {
                    throw file.wrong("pieces", PIECES + "; a piece of your own goes under [[piece]]");
                }
                add(file.at("pieces", () -> pentomino(letter.toString().strip())), file, "pieces");
            }
        } else if (set != null) {
            throw file.wrong("pieces", PIECES);
        }
        tables.forEach(table -> add(custom(table), table, "name"));
        if (pieces.all().isEmpty()) {
            throw file.error("pieces", "the puzzle has no pieces; give pieces = \"pentominoes\", or [[piece]] tables");
        }
        return pieces;
    }

    private List<Piece> named(String name) {
        String letters = name.toUpperCase(Locale.ROOT).replace(" ", "").replace(",", "");
        if (!Words.consistsOf(letters, "FILNPTUVWXYZ")) {
            return PieceSets.named(name, solid);
        }
        return letters.chars()
                .mapToObj(letter -> pentomino(Character.toString(letter)))
                .toList();
    }

    private Piece pentomino(String letter) {
        return Pentomino.named(letter).piece().withFlip(!solid);
    }

    private void add(Piece piece, TomlSection section, String key) {
        if (!pieces.add(piece)) {
            throw section.error(
                    key,
                    "two pieces are named " + piece.name()
                            + " (case aside); rename one, or give one [[piece]] a count");
        }
    }

    private Piece custom(TomlSection table) {
        String name = table.text("name");
        ColouredShape shape = shape(table, name);
        Piece single = table.at("name", () -> Piece.of(name, shape.shape()))
                .withColours(shape.colours())
                .withRegion(region(table))
                .withGroups(groups(table))
                .withFlip(table.flag("flip", !solid))
                .withRotate(table.flag("rotate", true));
        Object count = table.value("count");
        if (count == null) {
            return single;
        }
        if (count instanceof TomlArray range && range.size() != 2) {
            throw table.wrong("count", COUNT);
        }
        int most = copies(table, count instanceof TomlArray range ? range.get(1) : count);
        int least = count instanceof TomlArray range ? copies(table, range.get(0)) : count instanceof String ? 0 : most;
        if (count instanceof TomlArray range && range.get(0) instanceof String) {
            throw table.wrong("count", COUNT);
        }
        return table.at("count", () -> single.withCount(least, most));
    }

    private static int copies(TomlSection table, Object value) {
        if (value instanceof String word && word.equalsIgnoreCase("any")) {
            return Piece.ANY;
        }
        if (value instanceof Long number && number >= 0 && number <= Integer.MAX_VALUE) {
            return number.intValue();
        }
        throw table.wrong("count", COUNT);
    }

    private PieceRegion region(TomlSection table) {
        Set<Cell> avoided = table.value("avoid") == null ? Set.of() : region(table, "avoid");
        if (table.value("within") == null) {
            return PieceRegion.avoiding(avoided);
        }
        Set<Cell> within = region(table, "within");
        within.removeAll(avoided);
        return PieceRegion.within(within);
    }

    private Set<Cell> region(TomlSection table, String key) {
        return Overlay.region(Drawing.of(table.lines(key), table.source()), board);
    }

    private static Map<Integer, Integer> groups(TomlSection table) {
        Object value = table.value("group");
        if (!(value instanceof TomlArray array)) {
            return value == null ? Map.of() : Map.of(positive(table, value), Piece.ANY);
        }
        Map<Integer, Integer> groups = new HashMap<>();
        for (Object each : array.toList()) {
            if (!(each instanceof TomlArray pair)
                    || pair.size() != 2
                    || groups.put(positive(table, pair.get(0)), positive(table, pair.get(1))) != null) {
                throw table.wrong("group", GROUP);
            }
        }
        return groups;
    }

    private static int positive(TomlSection table, Object value) {
        if (value instanceof Long number && number > 0 && number <= Integer.MAX_VALUE) {
            return number.intValue();
        }
        throw table.wrong("group", GROUP);
    }

    private ColouredShape shape(TomlSection table, String name) {
        Drawing drawing = Drawing.of(table.lines("shape"), table.source());
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : drawing.cells()) {
            String mark = drawing.mark(cell);
            if (mark.equals("#")) {
                cells.add(cell);
            } else if (!mark.equals(".")) {
                throw drawing.error(
                        cell, "'" + mark + "' in the shape of " + name + "; draw a cell as # and a gap as .");
            }
        }
        Shape shape = table.at("shape", () -> Shape.of(cells));
        if (!solid && shape.layers() > 1) {
            throw table.error(
                    "shape",
                    "piece " + name + " has several layers, but the board is flat;"
                            + " remove the blank line from its shape");
        }
        if (table.value("colours") == null) {
            return new ColouredShape(shape, "");
        }
        Map<Cell, Character> drawn =
                Overlay.colours(Drawing.of(table.lines("colours"), table.source()), new HashSet<>(cells), name);
        StringBuilder colours = new StringBuilder();
        cells.forEach(cell -> colours.append(drawn.getOrDefault(cell, Colouring.BLANK)));
        return new ColouredShape(shape, colours.toString());
    }
}
