package dovetail.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dovetail.formats.reader.Notation;
import dovetail.formats.text.Lines;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines, a record at a time, without waiting for more input than the record's line. */
public final class JsonRecords implements AutoCloseable {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(JsonFactory.Feature.CHARSET_DETECTION).build();

    private final Lines lines;
    private final Map<String, Integer> optionsByName;

    /** Reads the stream, which messages will call {@code name}. */
    public JsonRecords(String name, InputStream in) {
        this(new Lines(name, in), Map.of());
    }

    /** Reads the remaining lines, in which solutions may give these names of options. */
    public JsonRecords(Lines lines, Map<String, Integer> optionsByName) {
        this.optionsByName = optionsByName;
        this.lines = lines;
    }

    /**
     * Reads one line.
     *
     * @throws InputException if it is not a JSON object, or is a malformed solution or summary
     */
    public static JsonRecord parse(String line) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        try {
            return record(fields(bytes, 0, bytes.length), Map.of());
        } catch (JsonProcessingException e) {
            throw new InputException(fault(e), e);
        }
    }

    /** Returns the parser's complaint without its advice to programmers. */
    public static String cause(JsonProcessingException failure) {
        return failure.getOriginalMessage()
                .replaceFirst("(?s)( \\((for \\w+ starting|start marker) at |: enable `).*", "");
    }

    /**
     * Returns the next record, or null at the end.
     *
     * @throws InputException as {@link #parse} does, with the line's number
     */
    public @Nullable JsonRecord next() {
        if (!lines.nextFilled()) {
            return null;
        }
        long first = lines.number();
        byte[] spread = lines.end() - lines.start() == 1 && lines.text().equals("{") ? spreadRecord() : null;
        try {
            return record(
                    spread != null
                            ? fields(spread, 0, spread.length)
                            : fields(lines.bytes(), lines.start(), lines.end()),
                    optionsByName);
        } catch (JsonProcessingException e) {
            int within =
                    e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            throw lines.error(first + within - 1, fault(e));
        } catch (InputException e) {
            throw lines.error(first, String.valueOf(e.getMessage()));
        }
    }

    /** Returns the lines of a record as jq and other pretty-printers indent it, from its opening to its closing brace. */
    private byte[] spreadRecord() {
        StringBuilder text = new StringBuilder("{");
        while (!lines.text().startsWith("}") && text.length() < Lines.LONGEST && lines.next()) {
            text.append('\n').append(lines.text());
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String fault(JsonProcessingException failure) {
        if (failure.getOriginalMessage().startsWith("Unexpected end-of-input")) {
            return "the JSON record is cut off; each must be whole on one line";
        }
        String column = failure.getLocation() == null
                ? ""
                : " near column " + failure.getLocation().getColumnNr();
        return "not valid JSON" + column + ": " + cause(failure);
    }

    @Override
    public void close() {
        lines.close();
    }

    private static Map<String, Object> fields(byte[] bytes, int from, int to) throws JsonProcessingException {
        try (JsonParser json = FACTORY.createParser(bytes, from, to - from)) {
            Map<String, Object> fields = json.nextToken() == JsonToken.START_OBJECT ? JsonValues.object(json) : null;
            if (fields == null || json.nextToken() != null) {
                throw new InputException("expected one JSON object on each line");
            }
            return fields;
        } catch (JsonProcessingException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonRecord record(Map<String, Object> fields, Map<String, Integer> optionsByName) {
        String type = Objects.toString(fields.remove("type"), "");
        // Only the problem's notation can make a solution of a grid.
        if ((type.equals("solution") && hasFilledGrid(fields))
                || (!type.equals("solution") && !type.equals("summary"))) {
            return new JsonRecord.Other(type, Collections.unmodifiableMap(fields));
        }
        int dataset = JsonValues.small(Objects.requireNonNullElse(fields.remove("dataset"), 1L), "dataset");
        if (type.equals("summary")) {
            return Summaries.read(fields, dataset);
        }
        Object cost = fields.get("cost");
        return new JsonRecord.Found(
                solution(fields, optionsByName),
                dataset,
                cost == null ? OptionalLong.empty() : OptionalLong.of(JsonValues.whole(cost, "cost")),
                fields.containsKey("moves") && fields.containsKey("placements")
                        ? Optional.of(JsonMoves.read(fields, placements(fields)))
                        : Optional.empty());
    }

    /** Returns whether a record's grid holds values. In the records of a tiling, that field names the lattice. */
    public static boolean hasFilledGrid(Map<String, Object> fields) {
        return fields.containsKey(Notation.GRID) && !fields.containsKey("placements");
    }

    private static Solution solution(Map<String, Object> fields, Map<String, Integer> optionsByName) {
        if (fields.containsKey("placements")) {
            return new Layout(placements(fields));
        }
        boolean hasNames = !optionsByName.isEmpty() && fields.containsKey("names");
        if (fields.containsKey("options")) {
            List<?> numbers = JsonValues.list(fields.get("options"), "options");
            int[] options = new int[numbers.size()];
            for (int i = 0; i < options.length; i++) {
                options[i] = JsonValues.small(numbers.get(i), "an option") - 1;
            }
            Selection selection = Selection.of(options);
            if (hasNames && !selection.equals(named(fields, optionsByName))) {
                throw new InputException("the names are not those of the options; give one of the two");
            }
            return selection;
        }
        if (hasNames) {
            return named(fields, optionsByName);
        }
        if (fields.containsKey("route")) {
            return Route.of(JsonValues.text(fields.get("route"), "route"));
        }
        throw new InputException("a solution needs placements, options or a route");
    }

    private static Selection named(Map<String, Object> fields, Map<String, Integer> optionsByName) {
        List<?> names = JsonValues.list(fields.get("names"), "names");
        int[] options = new int[names.size()];
        for (int i = 0; i < options.length; i++) {
            Integer option = optionsByName.get(JsonValues.text(names.get(i), "a name"));
            if (option == null) {
                throw new InputException("the problem has no row named " + names.get(i));
            }
            options[i] = option;
        }
        return Selection.of(options);
    }

    private static List<Placement> placements(Map<String, Object> fields) {
        List<Placement> placements = new ArrayList<>();
        for (Object placement : JsonValues.list(fields.get("placements"), "placements")) {
            placements.add(placement(placement));
        }
        return placements;
    }

    private static Placement placement(Object value) {
        if (!(value instanceof Map<?, ?> fields)) {
            throw new InputException("expected a piece and its cells for a placement, but found " + value);
        }
        List<Cell> cells = new ArrayList<>();
        for (Object cell : JsonValues.list(fields.get("cells"), "cells")) {
            cells.add(cell(JsonValues.list(cell, "a cell")));
        }
        String colours = fields.containsKey("colours") ? JsonValues.text(fields.get("colours"), "colours") : "";
        return new Placement(JsonValues.text(fields.get("piece"), "piece"), cells, colours);
    }

    private static Cell cell(List<?> numbers) {
        int size = numbers.size();
        if (size != 2 && size != 3) {
            throw new InputException("a cell is [row,column] or [layer,row,column], but found " + numbers);
        }
        return new Cell(
                size == 3 ? JsonValues.small(numbers.get(0), "a layer") : 0,
                JsonValues.small(numbers.get(size - 2), "a row"),
                JsonValues.small(numbers.get(size - 1), "a column"));
    }
}
