package dovetail.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.SerializedString;
import dovetail.formats.reader.Notation;
import dovetail.formats.solution.SolutionWriter;
import dovetail.formats.text.Normalization;
import dovetail.model.Cell;
import dovetail.model.Curling;
import dovetail.model.Disassembly;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON Lines: a record for each solution, then a summary. */
public final class JsonSolutions implements SolutionWriter {
    private static final JsonFactory FACTORY = new JsonFactory();
    private static final SerializableString TYPE = new SerializedString("type");
    private static final SerializableString SOLUTION = new SerializedString("solution");
    private static final SerializableString PLACEMENTS = new SerializedString("placements");
    private static final SerializableString OPTIONS = new SerializedString("options");
    private static final SerializableString COST = new SerializedString("cost");

    /** Placements recur from one solution to the next, so their text is kept, up to this many characters. */
    private static final int KEPT_CHARACTERS = 2 << 20;

    private final JsonGenerator json;
    private final Map<Placement, SerializableString> kept = new HashMap<>();
    private int keptCharacters;
    private @Nullable Problem<?> problem;
    private int dataset = 1;
    private Notation notation = Notation.STANDARD;

    /** Writes to the stream. */
    public JsonSolutions(OutputStream stream) {
        try {
            json = FACTORY.createGenerator(stream).setRootValueSeparator(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a problem, or the dataset of a Curling file with this number from 1. */
    public void problem(Problem<?> problem, int dataset) {
        this.problem = problem;
        this.dataset = dataset;
        forgetPlacements();
    }

    /** Adds to each solution what the notation of the problem's file has to say. */
    public void notation(Notation notation) {
        this.notation = notation;
    }

    @Override
    public void solution(Solution solution) {
        writeSolution(solution, notation.fields(dataset, solution));
    }

    @Override
    public void solution(Layout assembly, Disassembly disassembly) {
        writeSolution(assembly, JsonMoves.fields(disassembly));
    }

    private void writeSolution(Solution solution, Map<String, ?> more) {
        try {
            json.writeStartObject();
            json.writeFieldName(TYPE);
            json.writeString(SOLUTION);
            if (solution instanceof Layout layout) {
                write(layout);
            } else if (solution instanceof Selection selection) {
                write(selection);
            } else {
                json.writeNumberField("dataset", dataset);
                json.writeStringField("route", solution.toString());
            }
            writeFields(more);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void summary(Outcome outcome) {
        summary(outcome, Map.of());
    }

    /** Writes a summary with more fields, whose values are as for {@link #record}. */
    public void summary(Outcome outcome, Map<String, ?> extras) {
        Map<String, Object> fields = Summaries.fields(outcome, problem instanceof Curling, dataset);
        if (problem instanceof Tiling tiling) {
            fields.put("grid", tiling.board().lattice());
        }
        fields.putAll(extras);
        record("summary", fields);
    }

    /** Writes a record of any type. Values are numbers, booleans, lists and maps; anything else is written as text. */
    public void record(String type, Map<String, ?> fields) {
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("type", type);
        all.putAll(fields);
        try {
            writeValue(all);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void flush() {
        try {
            json.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(Selection selection) throws IOException {
        json.writeFieldName(OPTIONS);
        json.writeStartArray();
        for (int i = 0; i < selection.size(); i++) {
            json.writeNumber(selection.option(i) + 1L);
        }
        json.writeEndArray();
        // A faulty back end's invented option must still reach whoever checks it.
        int last = selection.size() - 1;
        if (problem instanceof ExactCover cover
                && (last < 0 || (selection.option(0) >= 0 && selection.option(last) < cover.optionCount()))) {
            json.writeFieldName(COST);
            json.writeNumber(cover.cost(selection));
            if (!notation.optionNames().isEmpty()) {
                json.writeArrayFieldStart("names");
                for (int option : selection.options()) {
                    writeText(json, notation.optionNames().get(option));
                }
                json.writeEndArray();
            }
        }
    }

    private void write(Layout layout) throws IOException {
        json.writeFieldName(PLACEMENTS);
        json.writeStartArray();
        for (Placement placement : layout.placements()) {
            SerializableString text = kept.get(placement);
            json.writeRawValue(text != null ? text : keep(placement));
        }
        json.writeEndArray();
    }

    private SerializableString keep(Placement placement) throws IOException {
        boolean solid = problem instanceof Tiling tiling && tiling.board().isSolid();
        StringWriter text = new StringWriter();
        try (JsonGenerator part = FACTORY.createGenerator(text)) {
            part.writeStartObject();
            part.writeFieldName("piece");
            writeText(part, placement.piece());
            part.writeArrayFieldStart("cells");
            for (Cell cell : placement.cells()) {
                int skipped = solid || cell.layer() != 0 ? 0 : 1;
                part.writeArray(new int[] {cell.layer(), cell.row(), cell.column()}, skipped, 3 - skipped);
            }
            part.writeEndArray();
            if (!placement.colours().isEmpty()) {
                part.writeStringField("colours", placement.colours());
            }
            part.writeEndObject();
        }
        if (keptCharacters > KEPT_CHARACTERS) {
            forgetPlacements();
        }
        SerializableString serialized = new SerializedString(text.toString());
        kept.put(placement, serialized);
        keptCharacters += serialized.charLength();
        return serialized;
    }

    private void forgetPlacements() {
        kept.clear();
        keptCharacters = 0;
    }

    private void writeFields(Map<?, ?> fields) throws IOException {
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            json.writeFieldName(String.valueOf(field.getKey()));
            writeValue(field.getValue());
        }
    }

    private void writeValue(@Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            writeFields(map);
            json.writeEndObject();
        } else if (value instanceof Collection<?> list) {
            json.writeStartArray();
            for (Object each : list) {
                writeValue(each);
            }
            json.writeEndArray();
        } else if (value instanceof BigDecimal decimal) {
            json.writeNumber(decimal.toPlainString());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            writeText(json, value.toString());
        }
    }

    /** Escapes all beyond ASCII in a text that a terminal would act on, or that reading would clean. */
    private static void writeText(JsonGenerator json, String text) throws IOException {
        if (Normalization.survivesReading(text)) {
            json.writeString(text);
            return;
        }
        // Jackson cannot be told to escape DEL, which is a control character too.
        StringBuilder escaped = new StringBuilder("\"");
        for (char c : JsonStringEncoder.getInstance().quoteAsString(text)) {
            escaped.append(c <= '~' ? String.valueOf(c) : "\\u" + HexFormat.of().toHexDigits(c));
        }
        json.writeRawValue(escaped.append('"').toString());
    }
}
