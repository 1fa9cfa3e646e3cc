package dovetail.formats.tiling;

import dovetail.catalog.Pentomino;
import dovetail.catalog.PieceSets;
import dovetail.formats.text.TomlSection;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tomlj.TomlArray;

/** Reads the pieces of a tiling file: the {@code pieces} key, then the {@code [[piece]]} tables. */
final class PieceReader {
    static final List<String> KEYS =
            List.of("name", "shape", "count", "flip", "rotate", "colours", "within", "avoid", "group");

    private static final String GROUP = "a number from 1, or a list of [group, most copies] that names each group once";
    private static final String PIECES =
            "a named set such as \"pentominoes\", a list of such sets, or letters such as [\"F\", \"I\", \"L\"]";

    private final BoardReader boards;
    private final Board board;
    private final boolean solid;
    private final PieceNames pieces = new PieceNames(List.of());

    PieceReader(BoardReader boards) {
        this.boards = boards;
        board = boards.board();
        solid = board.isSolid();
    }

    PieceNames read(TomlSection file, List<TomlSection> tables) {
        Object set = file.value("pieces");
        if (set instanceof String name) {
            file.at("pieces", () -> named(name)).forEach(piece -> add(piece, file, "pieces"));
        } else if (set instanceof TomlArray letters) {
            List<String> sets = new ArrayList<>();
            for (int i = 0; i < letters.size(); i++) {
                Object letter = letters.get(i);
                if (!(letter instanceof String || letter instanceof Long)) {
                    throw file.wrong("pieces", PIECES + "; a piece of your own goes under [[piece]]");
                }
                if (letter instanceof String name && name.strip().length() > 2) {
                    sets.add(name);
                } else {
                    add(file.at("pieces", () -> pentomino(letter.toString().strip())), file, "pieces");
                }
            }
            file.at("pieces", () -> PieceSets.joined(sets, solid)).forEach(piece -> add(piece, file, "pieces"));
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
            return PieceSets.joined(Words.parts(name.replace('+', ','), ','), solid);
        }
        return letters.chars()
                .mapToObj(letter -> pentomino(Character.toString(letter)))
                .toList();
    }

    private Piece pentomino(String letter) {
        return Pentomino.named(letter).piece().withFlip(!solid);
    }

    private void add(Piece piece, TomlSection section, String key) {
        if (piece.shape().lattice() != board.lattice()) {
            throw section.error(
                    key,
                    "these pieces are made of " + piece.shape().lattice() + "s, and the board of " + board.lattice()
                            + "s; set grid = \"" + piece.shape().lattice() + "\", or name another set");
        }
        if (!pieces.add(piece)) {
            throw section.error(
                    key,
                    "two pieces are named " + piece.name()
                            + " (case aside); rename one, or give one [[piece]] a count");
        }
    }

    private Piece custom(TomlSection table) {
        String name = table.text("name");
        ColouredShape shape = new ShapeReader(table, name, board).read();
        Piece single = table.at("name", () -> Piece.of(name, shape.shape()))
                .withColours(shape.colours())
                .withRegion(region(table))
                .withGroups(groups(table))
                .withFlip(table.flag("flip", !solid))
                .withRotate(table.flag("rotate", true));
        Count count = Count.read(table, "count", new Count(1, 1));
        return table.at("count", () -> single.withCount(count.least(), count.most()));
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
        return Overlay.region(boards.overlay(table, key), board);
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
}
