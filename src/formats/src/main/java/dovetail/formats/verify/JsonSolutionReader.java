package dovetail.formats.verify;

import dovetail.formats.json.JsonRecord;
import dovetail.formats.json.JsonRecords;
import dovetail.formats.reader.Notation;
import dovetail.formats.text.Lines;
import dovetail.model.Kind;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.solver.Outcome;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;

/** Reads the solutions in JSON Lines, and those summaries that give an answer which no solution has shown. */
final class JsonSolutionReader {
    private JsonSolutionReader() {}

    static void read(
            Lines lines,
            List<Problem<?>> datasets,
            Notation notation,
            Map<String, Integer> names,
            SolutionVerifier verifier) {
        JsonRecords records = new JsonRecords(lines, names);
        Map<Integer, Integer> shownThrows = new HashMap<>();
        for (JsonRecord record = records.next(); record != null; record = records.next()) {
            if (record instanceof JsonRecord.Found found) {
                int dataset = RouteReader.dataset(found.dataset(), datasets.size(), lines);
                if (found.moves().isPresent() && found.solution() instanceof Layout assembly) {
                    verifier.assembly(lines.number(), assembly, found.moves().get());
                } else {
                    verifier.solution(lines.number(), dataset, found.solution(), 1, found.cost());
                }
                if (found.solution() instanceof Route route) {
                    shownThrows.put(dataset, route.length());
                }
            } else if (record instanceof JsonRecord.Summary summary) {
                int dataset = RouteReader.dataset(summary.dataset(), datasets.size(), lines);
                OptionalInt answer = answer(summary, datasets.get(0).kind());
                if (answer.isPresent() && !Objects.equals(shownThrows.get(dataset), answer.getAsInt())) {
                    verifier.answer(lines.number(), dataset, answer.getAsInt());
                }
            } else if (record instanceof JsonRecord.Other other && JsonRecords.hasFilledGrid(other.fields())) {
                if (!notation.readGrid(lines, other.fields(), verifier)
                        && other.type().equals("solution")) {
                    throw lines.error("this solution is a grid, but the problem is no Sudoku");
                }
            } else if (record instanceof JsonRecord.Other other
                    && other.type().isEmpty()
                    && isSolution(other.fields())) {
                throw lines.error("the record has no type; add \"type\":\"solution\"");
            }
        }
    }

    private static boolean isSolution(Map<String, Object> fields) {
        return fields.containsKey("options") || fields.containsKey("placements") || fields.containsKey("route");
    }

    private static OptionalInt answer(JsonRecord.Summary summary, Kind kind) {
        Outcome outcome = summary.outcome();
        // A shard with no solutions says nothing about the whole.
        if (outcome.status().isStopped() || summary.extras().containsKey("shard")) {
            return OptionalInt.empty();
        }
        if (kind == Kind.CURLING && outcome.throwCount().isPresent()) {
            return outcome.throwCount();
        }
        return outcome.count().signum() == 0 ? OptionalInt.of(SolutionVerifier.NONE) : OptionalInt.empty();
    }
}
