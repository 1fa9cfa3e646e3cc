package dovetail.web;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dovetail.operations.service.Service;
import dovetail.operations.service.ServiceError;
import dovetail.operations.service.ServicePool;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves the page and its JSON routes to this machine alone. */
public final class WebServer implements AutoCloseable {
    /** The most bytes in a request's body. */
    public static final int LARGEST_REQUEST = 16 << 20;

    private static final String API = "/api/";
    private static final String LANE = "Dovetail-Lane";
    private static final int THREADS = 16;

    /** The time in which a client must send its request, and beyond the search's limit read its answer. */
    private static final int TRANSFER_SECONDS = 30;

    private final HttpServer http;
    private final ServicePool pool;
    private final PageFiles files = new PageFiles();
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    private WebServer(HttpServer http, ServicePool pool) {
        this.http = http;
        this.pool = pool;
    }

    /**
     * Starts to serve on 127.0.0.1. The pool stays the caller's to close.
     *
     * @param port 0 for any that is free
     * @throws BindException if the port is taken or forbidden
     */
    public static WebServer start(int port, ServicePool pool) throws IOException {
        // The JDK's server reads these once. Without the first, each answer would wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", Integer.toString(TRANSFER_SECONDS));
        System.setProperty(
                "sun.net.httpserver.maxRspTime", Long.toString(pool.timeLimit().toSeconds() + TRANSFER_SECONDS));
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        WebServer server = new WebServer(HttpServer.create(new InetSocketAddress(loopback, port), 0), pool);
        server.http.setExecutor(server.threads);
        server.http.createContext("/", server::handle);
        server.http.start();
        return server;
    }

    /** Returns the page's address. */
    public URI address() {
        return URI.create("http://127.0.0.1:" + http.getAddress().getPort() + "/");
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Security-Policy", files.policy());
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cross-Origin-Resource-Policy", "same-origin");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Cache-Control", "no-cache");
            String path = String.valueOf(exchange.getRequestURI().getRawPath());
            Optional<String> foreign = OriginCheck.refusal(
                    exchange.getRequestHeaders(), http.getAddress().getPort());
            if (foreign.isPresent()) {
                refuse(exchange, HTTP_FORBIDDEN, foreign.get());
            } else if (path.startsWith(API)) {
                answer(exchange, path.substring(API.length()));
            } else {
                sendFile(exchange, path);
            }
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private void answer(HttpExchange exchange, String route) throws IOException, InterruptedException {
        if (!Service.ROUTES.contains(route)) {
            refuse(exchange, HTTP_NOT_FOUND, "no such route; the routes are " + String.join(", ", Service.ROUTES));
        } else if (allows(exchange, "POST")) {
            byte[] body = exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
            if (body.length > LARGEST_REQUEST) {
                // A client that is cut off while it sends may never see why.
                exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
                refuse(
                        exchange,
                        HTTP_ENTITY_TOO_LARGE,
                        "too large: a request may have " + (LARGEST_REQUEST >> 20) + " MB");
            } else {
                String lane =
                        Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst(LANE), "");
                pool.ask(route, body, lane, new StreamedAnswer(exchange));
            }
        }
    }

    private void sendFile(HttpExchange exchange, String path) throws IOException {
        Optional<byte[]> content = files.read(path);
        if (content.isEmpty()) {
            refuse(exchange, HTTP_NOT_FOUND, "no such page");
        } else if (allows(exchange, "GET")) {
            send(exchange, HTTP_OK, PageFiles.type(path), content.get());
        }
    }

    private static boolean allows(HttpExchange exchange, String method) throws IOException {
        if (exchange.getRequestMethod().replace("HEAD", "GET").equals(method)) {
            return true;
        }
        exchange.getResponseHeaders().set("Allow", method);
        refuse(exchange, HTTP_BAD_METHOD, "this address takes " + method + " only");
        return false;
    }

    private static void refuse(HttpExchange exchange, int status, String message) throws IOException {
        String line = new ServiceError(ServiceError.Cause.INPUT, message).line() + "\n";
        send(exchange, status, "application/json", line.getBytes(StandardCharsets.UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] content) throws IOException {
        boolean headOnly = exchange.getRequestMethod().equals("HEAD");
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, headOnly ? -1 : content.length);
        if (!headOnly) {
            exchange.getResponseBody().write(content);
        }
    }
}
