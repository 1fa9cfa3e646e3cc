package dovetail.operations.service;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dovetail.catalog.Spelling;
import dovetail.formats.json.JsonRecords;
import dovetail.formats.json.TilingData;
import dovetail.formats.json.TilingData.PlacementData;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.text.Normalization;
import dovetail.model.InputException;
import dovetail.model.Tiling;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The body of a request, as docs/web.md describes it. No field names a file to read or a program to run. */
record ServiceRequest(
        @Nullable String builtIn,
        @Nullable String text,
        @Nullable String base64,
        @Nullable TilingData tiling,
        @Nullable String name,
        @Nullable String kind,
        boolean bookletRules,
        @Nullable Integer maxThrows,
        @Nullable Integer problem,
        @Nullable Integer dataset,
        @Nullable Double seconds,
        @Nullable Integer limit,
        boolean distinct,
        boolean alsoDistinct,
        boolean disassemble,
        @Nullable List<PlacementData> placements,
        @Nullable String route,
        boolean explain,
        @Nullable Integer from,
        @Nullable Integer to,
        long seed,
        @Nullable List<String> backends) {

    /** Reads a body. An empty one has no fields. */
    static ServiceRequest parse(byte[] body) {
        try {
            ServiceRequest request = body.length == 0
                    ? RecordStream.MAPPER.readValue("{}", ServiceRequest.class)
                    : RecordStream.MAPPER.readValue(body, ServiceRequest.class);
            if (request == null) {
                throw new InputException("the request must be one JSON object");
            }
            return request;
        } catch (UnrecognizedPropertyException e) {
            List<String> known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            throw new InputException(
                    "the request has the unknown field " + path(e) + "; " + Spelling.advice(e.getPropertyName(), known),
                    e);
        } catch (JsonMappingException e) {
            throw new InputException(
                    e.getPath().isEmpty()
                            ? "the request must be one JSON object"
                            : "the request's field " + path(e) + " has a value of the wrong type",
                    e);
        } catch (JsonProcessingException e) {
            throw new InputException("the request is not JSON: " + JsonRecords.cause(e), e);
        } catch (IOException e) {
            throw new InputException("the request is not JSON: " + e.getMessage(), e);
        }
    }

    /** Reads or builds the problem, and picks its dataset. */
    ChosenDataset load() {
        if (Stream.of(builtIn, text, base64, tiling).filter(Objects::nonNull).count() != 1) {
            throw new InputException("give the problem in one of the fields builtIn, text, base64 and tiling");
        }
        return new ChosenDataset(read().nonEmpty(), requireNonNullElse(dataset, 1));
    }

    /** Returns the time that the request asks for, or the most if that is less or it asks for none. */
    Duration time(Duration most) {
        if (seconds == null) {
            return most;
        }
        if (!(seconds > 0)) {
            throw new InputException("seconds is " + seconds + "; it must be more than 0");
        }
        return Collections.min(List.of(most, Duration.ofMillis((long) Math.ceil(seconds * 1000))));
    }

    /** Returns the puzzle with the request's pieces on it in place of its own, or throws if they break a rule. */
    Tiling withPlacements(Tiling puzzle) {
        return puzzle.withPlaced(PlacementData.toPlacements(placements));
    }

    private LoadedProblem read() {
        String called = requireNonNullElse(name, "puzzle");
        if (tiling != null) {
            return new LoadedProblem(called, List.of(tiling.toTiling()), List.of());
        }
        ProblemLoader loader = new ProblemLoader()
                .withFormat(kind)
                .withBookletRules(bookletRules)
                .withMaxThrows(maxThrows)
                .withProblem(problem);
        if (builtIn != null) {
            return loader.builtIn(
                    Normalization.narrowed(Normalization.cleaned(builtIn)).strip());
        }
        return text != null ? loader.parse(called, text) : loader.parse(called, decoded());
    }

    private byte[] decoded() {
        try {
            return Base64.getDecoder().decode(Objects.requireNonNull(base64).replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw new InputException("the field base64 is not Base64: " + e.getMessage(), e);
        }
    }

    private static String path(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }
}
