package dovetail.web;

import com.sun.net.httpserver.HttpExchange;
import dovetail.operations.service.AnswerSink;
import dovetail.operations.service.ServiceError;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.charset.StandardCharsets;

/** Sends an answer's records as they come. The first decides the status. */
final class StreamedAnswer implements AnswerSink {
    private final HttpExchange exchange;
    private boolean begun;

    StreamedAnswer(HttpExchange exchange) {
        this.exchange = exchange;
    }

    @Override
    public void record(String line) throws IOException {
        if (!begun) {
            begun = true;
            exchange.getResponseHeaders().set("Content-Type", "application/x-ndjson");
            exchange.sendResponseHeaders(
                    ServiceError.causeIn(line).map(StreamedAnswer::status).orElse(HttpURLConnection.HTTP_OK), 0);
        }
        exchange.getResponseBody().write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void flush() throws IOException {
        if (begun) {
            exchange.getResponseBody().flush();
        }
    }

    private static int status(ServiceError.Cause cause) {
        return switch (cause) {
            case INPUT -> HttpURLConnection.HTTP_BAD_REQUEST;
            case BUSY, TIMEOUT, MEMORY, INTERRUPT -> HttpURLConnection.HTTP_UNAVAILABLE;
            case FAILURE -> HttpURLConnection.HTTP_INTERNAL_ERROR;
        };
    }
}
