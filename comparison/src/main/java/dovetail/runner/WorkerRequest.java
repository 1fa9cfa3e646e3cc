package dovetail.runner;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dovetail.model.Problem;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A job with the back end that is to do it, as it travels to a worker. */
record WorkerRequest(String backend, Map<String, String> settings, Job job) {
    void write(JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("backend", backend);
        out.writeObjectFieldStart("settings");
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            out.writeStringField(setting.getKey(), setting.getValue());
        }
        out.writeEndObject();
        out.writeStringField("mode", job.goal().mode().name());
        out.writeNumberField("limit", job.goal().limit());
        out.writeBooleanField("distinct", job.goal().distinct());
        out.writeNumberField("nanos", job.limits().time().toNanos());
        out.writeNumberField("memory", job.limits().memory());
        out.writeNumberField("threads", job.threads());
        out.writeNumberField("seed", job.seed());
        out.writeArrayFieldStart("datasets");
        for (Problem<?> dataset : job.datasets()) {
            ProblemCodec.write(dataset, out);
        }
        out.writeEndArray();
        out.writeEndObject();
        out.writeRaw('\n');
        out.flush();
    }

    /** Reads the next request, or nothing at the end of the input. */
    static Optional<WorkerRequest> read(JsonParser parser) throws IOException {
        if (parser.nextToken() == null) {
            return Optional.empty();
        }
        Tokens in = new Tokens(parser);
        String backend = in.field("backend").text();
        Map<String, String> settings = new LinkedHashMap<>();
        in.field("settings").expect(JsonToken.START_OBJECT);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            settings.put(parser.currentName(), in.text());
        }
        Goal goal = new Goal(
                Goal.Mode.valueOf(in.field("mode").text()),
                in.field("limit").whole(),
                in.field("distinct").flag());
        ResourceLimits limits = new ResourceLimits(
                Duration.ofNanos(in.field("nanos").whole()), in.field("memory").whole());
        int threads = in.field("threads").integer();
        long seed = in.field("seed").whole();
        List<Problem<?>> datasets = new ArrayList<>();
        in.field("datasets").expect(JsonToken.START_ARRAY);
        while (in.hasElement()) {
            datasets.add(ProblemCodec.read(in));
        }
        in.expect(JsonToken.END_OBJECT);
        return Optional.of(new WorkerRequest(
                backend, settings, new Job(datasets, goal, limits, threads, seed, new Cancellation())));
    }

    /** Returns the back end with these settings. */
    static Solver configure(Solver solver, Map<String, String> settings) {
        Solver configured = solver;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            configured = configured.withSetting(setting.getKey(), setting.getValue());
        }
        return configured;
    }
}
