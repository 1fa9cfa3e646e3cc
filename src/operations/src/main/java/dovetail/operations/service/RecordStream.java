package dovetail.operations.service;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dovetail.formats.json.JsonSolutions;
import dovetail.operations.print.PuzzleReport;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.io.OutputStream;
import java.util.Map;
import java.util.function.Consumer;

/** The JSON Lines of one answer. Threads may share it, and each record is passed on at once. */
final class RecordStream {
    static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
            .build();

    private final JsonSolutions json;
    private boolean outOfMemory;

    RecordStream(OutputStream out) {
        json = new JsonSolutions(out);
    }

    /** Returns a record's components as the maps and lists that a field may hold. */
    static Map<String, Object> plain(Record value) {
        return MAPPER.convertValue(value, new TypeReference<>() {});
    }

    synchronized void write(Consumer<JsonSolutions> writer) {
        writer.accept(json);
        json.flush();
    }

    void record(String type, Map<String, ?> fields) {
        write(out -> out.record(type, fields));
    }

    /** Writes the {@code problem} record, and makes later solutions and summaries those of this dataset. */
    void problem(ChosenDataset chosen, Map<String, ?> fields) {
        write(out -> {
            out.record("problem", fields);
            out.problem(chosen.problem, chosen.number);
            out.notation(chosen.notation());
        });
    }

    synchronized void summary(Outcome outcome, Map<String, ?> extras) {
        outOfMemory |= outcome.status() == Status.MEMORY;
        write(out -> out.summary(outcome, extras));
    }

    void report(PuzzleReport report) {
        write(report::json);
        summary(report.outcome(), Map.of());
    }

    synchronized void error(ServiceError error) {
        outOfMemory |= error.cause() == ServiceError.Cause.MEMORY;
        write(error::write);
    }

    /** Returns whether any record so far has told of a lack of memory. */
    synchronized boolean isOutOfMemory() {
        return outOfMemory;
    }
}
