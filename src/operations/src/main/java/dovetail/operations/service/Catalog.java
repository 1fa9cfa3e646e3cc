package dovetail.operations.service;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.PieceSets;
import dovetail.formats.json.TilingData;
import dovetail.formats.problem.ProblemFormat;
import dovetail.model.Piece;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a request can name: the built-in problems, the formats of files, and the sets of pieces. */
final class Catalog {
    private Catalog() {}

    static Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(
                "builtIns", BuiltIns.families().stream().map(BuiltIns::example).toList());
        fields.put("kinds", ProblemFormat.names());
        fields.put("sets", PieceSets.NAMES.stream().map(Catalog::set).toList());
        return fields;
    }

    private static Map<String, Object> set(String name) {
        List<Piece> pieces = PieceSets.named(name, false);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", name);
        fields.put("grid", pieces.get(0).shape().lattice());
        fields.put("solid", pieces.stream().anyMatch(piece -> piece.shape().layers() > 1));
        fields.put(
                "pieces",
                pieces.stream()
                        .map(TilingData.PieceData::of)
                        .map(RecordStream::plain)
                        .toList());
        return fields;
    }
}
