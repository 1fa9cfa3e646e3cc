package dovetail.formats.tiling;

import dovetail.formats.text.TomlSection;
import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.TilingRules;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tomlj.TomlArray;

/** Reads the keys of a tiling file that make up its {@link TilingRules}. */
final class RulesReader {
    private RulesReader() {}

    static TilingRules read(TomlSection file, BoardReader boards) {
        int mostEmpty = file.smallNumber("most-empty", Piece.ANY);
        String distinctBy = file.optionalText("distinct-by").orElse("all").toLowerCase(Locale.ROOT);
        if (!distinctBy.equals("all") && !distinctBy.equals("rotations")) {
            throw file.wrong("distinct-by", "\"rotations\" or \"all\"");
        }
        Colouring colouring = colouring(file, boards);
        TilingRules rules =
                file.at("most-empty", () -> new TilingRules(colouring, mostEmpty, distinctBy.equals("rotations")));
        Count total = Count.read(file, "total", new Count(0, Piece.ANY));
        return file.at("total", () -> rules.withTotal(total.least(), total.most()));
    }

    private static Colouring colouring(TomlSection file, BoardReader boards) {
        Map<Cell, Character> cells = file.value("colours") == null
                ? Map.of()
                : Overlay.colours(
                        boards.overlay(file, "colours"),
                        new HashSet<>(boards.board().cells()),
                        "the board");
        if (file.value("colour-pairs") == null) {
            return Colouring.matching(cells);
        }
        Set<String> pairs = new HashSet<>();
        if (!(file.value("colour-pairs") instanceof TomlArray listed && listed.isEmpty())) {
            file.list("colour-pairs").forEach(pair -> pairs.add(pair.toLowerCase(Locale.ROOT)));
        }
        return file.at("colour-pairs", () -> new Colouring(cells, pairs));
    }
}
