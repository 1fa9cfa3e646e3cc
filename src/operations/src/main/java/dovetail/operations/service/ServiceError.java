package dovetail.operations.service;

import dovetail.formats.json.JsonSolutions;
import dovetail.model.InputException;
import dovetail.operations.InvalidSolutionException;
import dovetail.solver.BackendException;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Why a request has no answer, or no whole one: the last record of what it gets. */
public record ServiceError(Cause cause, String message) {
    private static final String TYPE = "error";

    /** What went wrong. */
    public enum Cause {
        /** The request or its problem makes no sense. */
        INPUT,
        /** As many requests are under way as may be. */
        BUSY,
        TIMEOUT,
        MEMORY,
        /** It was cancelled. */
        INTERRUPT,
        /** A back end or a worker broke down. */
        FAILURE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static ServiceError of(Throwable failure) {
        if (failure instanceof InputException) {
            return new ServiceError(Cause.INPUT, String.valueOf(failure.getMessage()));
        }
        if (failure instanceof StoppedException stopped) {
            return stopped(stopped.outcome().status());
        }
        if (failure instanceof OutOfMemoryError) {
            return stopped(Status.MEMORY);
        }
        boolean worded = failure instanceof BackendException || failure instanceof InvalidSolutionException;
        return new ServiceError(
                Cause.FAILURE, worded ? String.valueOf(failure.getMessage()) : "internal error: " + failure);
    }

    static ServiceError stopped(Status status) {
        return switch (status) {
            case TIMEOUT -> new ServiceError(Cause.TIMEOUT, "the time limit passed before the answer");
            case MEMORY -> new ServiceError(Cause.MEMORY, "memory ran out before the answer");
            default -> new ServiceError(Cause.INTERRUPT, "the request was cancelled");
        };
    }

    /** Returns the cause, if the line is an error's record. */
    public static Optional<Cause> causeIn(String line) {
        return Stream.of(Cause.values())
                .filter(cause -> line.startsWith("{\"type\":\"" + TYPE + "\",\"cause\":\"" + cause + "\""))
                .findFirst();
    }

    /** Returns the record, without a line end. */
    public String line() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonSolutions out = new JsonSolutions(bytes);
        write(out);
        out.flush();
        return bytes.toString(StandardCharsets.UTF_8).strip();
    }

    void write(JsonSolutions out) {
        out.record(TYPE, new TreeMap<>(Map.of("cause", cause, "message", message)));
    }
}
