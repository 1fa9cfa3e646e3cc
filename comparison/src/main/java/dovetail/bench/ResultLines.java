package dovetail.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.jr.ob.JSON;
import dovetail.model.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON Lines of a results file. A last line without its newline was torn by a kill, and counts for nothing. */
final class ResultLines {
    static final String SETUP = "setup";
    static final String ENVIRONMENT = "sitting";
    static final String RUN = "run";
    static final String CHECKS = "rulings";

    private static final int FORMAT = 1;
    private static final String OPENING = "{\"format\":";

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private @Nullable Setup setup;
    private final List<BenchEnvironment> environments = new ArrayList<>();
    private final List<RunRecord> runs = new ArrayList<>();

    private ResultLines() {}

    static byte[] line(String type, Object content) throws IOException {
        ObjectNode record = JSON.createObjectNode().put("format", FORMAT).put("type", type);
        record.setAll(JSON.<ObjectNode>valueToTree(content));
        return (JSON.writeValueAsString(record) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the number of bytes in whole lines. */
    static int wholeLength(byte[] content) {
        int length = content.length;
        while (length > 0 && content[length - 1] != '\n') {
            length--;
        }
        return length;
    }

    static BenchResults parse(Path file, byte[] content) {
        String start = new String(content, 0, Math.min(content.length, OPENING.length()), StandardCharsets.UTF_8);
        if (wholeLength(content) == 0 && !OPENING.startsWith(start)) {
            throw new InputException(file + " does not hold the results of a benchmark; use another folder");
        }
        List<String> lines = new String(content, 0, wholeLength(content), StandardCharsets.UTF_8)
                .lines()
                .toList();
        ResultLines read = new ResultLines();
        for (int index = 0; index < lines.size(); index++) {
            try {
                read.add(JSON.readTree(lines.get(index)));
            } catch (JsonProcessingException e) {
                throw notARecord().at(file + ":" + (index + 1));
            } catch (InputException e) {
                throw e.at(file + ":" + (index + 1));
            }
        }
        return read.setup == null ? BenchResults.EMPTY : new BenchResults(read.setup, read.environments, read.runs);
    }

    private void add(JsonNode record) throws JsonProcessingException {
        if (record.isMissingNode()) {
            return;
        }
        String type = record.path("type").asText();
        if (record.has("format") && record.path("format").asInt() != FORMAT) {
            throw new InputException("the results have format " + record.get("format") + ", and this Dovetail knows "
                    + FORMAT + "; use the version that wrote them");
        }
        if (!record.has("format") || type.equals(SETUP) != (setup == null)) {
            throw notARecord();
        }
        switch (type) {
            case SETUP -> setup = JSON.treeToValue(record, Setup.class);
            case ENVIRONMENT -> environments.add(JSON.treeToValue(record, BenchEnvironment.class));
            case RUN -> runs.add(JSON.treeToValue(record, RunRecord.class));
            default -> {
                // Checks are worked out afresh, and other types are for later versions.
            }
        }
    }

    private static InputException notARecord() {
        return new InputException(
                "this line is not a record of a benchmark; if it is a damaged run, delete it and the run is repeated");
    }
}
