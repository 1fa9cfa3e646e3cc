package dovetail.formats.json;

import dovetail.formats.solution.StatedMoves;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Slide;
import dovetail.model.SlideDirection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The fields {@code level} and {@code moves} of a solution that comes apart. */
public final class JsonMoves {
    private JsonMoves() {}

    /** Returns the fields. A move names pieces by their places in {@code placements}, from 0. */
    public static Map<String, Object> fields(Disassembly disassembly) {
        List<Map<String, Object>> moves = new ArrayList<>();
        for (Slide slide : disassembly.moves()) {
            Map<String, Object> move = new LinkedHashMap<>();
            move.put("pieces", slide.pieces());
            move.put("direction", slide.direction());
            move.put("distance", slide.distance());
            move.put("separates", slide.separates());
            moves.add(move);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("level", disassembly.levelText());
        fields.put("moves", moves);
        return fields;
    }

    /** Reads the fields of a solution whose placements are {@code written} in that order, which its layout may change. */
    static StatedMoves read(Map<String, Object> fields, List<Placement> written) {
        List<Placement> sorted = new Layout(written).placements();
        List<Slide> moves = new ArrayList<>();
        for (Object value : JsonValues.list(fields.get("moves"), "moves")) {
            if (!(value instanceof Map<?, ?> move)) {
                throw new InputException("expected pieces and a direction for a move, but found " + value);
            }
            List<Integer> pieces = new ArrayList<>();
            for (Object piece : JsonValues.list(move.get("pieces"), "pieces")) {
                int place = JsonValues.small(piece, "a piece");
                pieces.add(
                        place >= 0 && place < written.size()
                                ? Collections.binarySearch(sorted, written.get(place))
                                : -1);
            }
            boolean separates = Boolean.TRUE.equals(move.get("separates"));
            moves.add(new Slide(
                    pieces,
                    SlideDirection.named(JsonValues.text(move.get("direction"), "direction")),
                    separates && !move.containsKey("distance") ? 0 : JsonValues.small(move.get("distance"), "distance"),
                    separates));
        }
        return new StatedMoves(new Disassembly(moves), Objects.toString(fields.get("level"), ""));
    }
}
