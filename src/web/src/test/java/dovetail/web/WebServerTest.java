package dovetail.web;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.operations.service.ServicePool;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests as a script sends them, to a server with one worker. */
@Timeout(120)
class WebServerTest {
    private static final String QUEENS = "{\"builtIn\":\"queens:8\"}";

    private static ServicePool pool;
    private static WebServer server;
    private static String own;

    @BeforeAll
    static void start() throws IOException {
        pool = TestWorker.pool(1);
        server = WebServer.start(0, pool);
        own = "Host: " + server.address().getAuthority();
    }

    @AfterAll
    static void stop() {
        server.close();
        pool.close();
    }

    @Test
    void aScriptGetsJsonLinesAndAStatusThatTellsBadInput() throws IOException {
        assertThat(send("POST /api/count", own, QUEENS))
                .startsWith("HTTP/1.1 200")
                .contains("\"count\":\"92\"");
        assertThat(send("POST /api/count", own, "{}"))
                .startsWith("HTTP/1.1 400")
                .contains("\"cause\":\"input\"");
        assertThat(send("GET /api/count", own, "")).startsWith("HTTP/1.1 405");
        assertThat(send("POST /api/fuzz", own, "")).startsWith("HTTP/1.1 404");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | Host: localhost:PORT;Origin: http://localhost:PORT
            403 | Host: elsewhere.invalid:PORT
            403 | Host: localhost.elsewhere.invalid:PORT
            403 | Host: 127.0.0.1
            403 | Accept: */*
            403 | Host: 127.0.0.1:PORT;Host: elsewhere.invalid
            403 | Host: 127.0.0.1:PORT;Origin: http://elsewhere.invalid
            403 | Host: 127.0.0.1:PORT;Origin: http://127.0.0.1:1
            403 | Host: 127.0.0.1:PORT;Origin: null
            """)
    void aForeignHostOrOriginIsRefused(int status, String headers) throws IOException {
        String lines = headers.replace("PORT", Integer.toString(server.address().getPort()))
                .replace(";", "\r\n");
        assertThat(send("GET /", lines, "")).startsWith("HTTP/1.1 " + status);
        assertThat(send("POST /api/count", lines, QUEENS)).startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/../WebServer.class", "/shell/../app.js", "/%2e%2e/page/app.js", "/shell", "/lib/three.cjs"})
    void onlyThePagesOwnFilesAreServed(String path) throws IOException {
        assertThat(send("GET " + path, own, "")).startsWith("HTTP/1.1 404");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/", "/lib/preact.js", "/lib/hooks.js", "/lib/htm.js", "/lib/three.js", "/lib/three.core.min.js"
            })
    void thePageAndItsLibrariesComeFromTheJarsUnderAStrictPolicy(String path) throws IOException {
        assertThat(send("HEAD " + path, own, ""))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'none'", "frame-ancestors 'none'", "nosniff")
                .doesNotContain("unsafe-");
    }

    @Test
    void theLimitOnSizeIsExact() throws IOException {
        String largest = QUEENS + " ".repeat(WebServer.LARGEST_REQUEST - QUEENS.length());
        assertThat(send("POST /api/count", own, largest)).startsWith("HTTP/1.1 200");
        assertThat(send("POST /api/count", own, largest + " "))
                .startsWith("HTTP/1.1 413")
                .contains("16 MB");
    }

    @Test
    void aClientThatLeavesFreesItsWorker() throws IOException {
        try (Socket leaving = request("POST /api/count", own, "{\"builtIn\":\"queens:30\"}")) {
            assertThat(leaving.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
        }
        // Each refusal takes two seconds, and the search would hold the worker for ten minutes.
        String answer = "busy";
        for (int tries = 0; tries < 10 && answer.contains("busy"); tries++) {
            answer = send("POST /api/count", own, QUEENS);
        }
        assertThat(answer).contains("\"count\":\"92\"");
    }

    @Test
    void theGallerysBurrIsTheExample() throws IOException {
        String example = Files.readString(Path.of("../../examples/burr.toml"));
        assertThat(send("GET /solve/burr.js", own, "")).contains(example.substring(example.indexOf("board")));
    }

    private static String send(String line, String headers, String body) throws IOException {
        try (Socket socket = request(line, headers, body)) {
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Java's HTTP client will not send these headers. */
    private static Socket request(String line, String headers, String body) throws IOException {
        Socket socket = new Socket(server.address().getHost(), server.address().getPort());
        String head = line + " HTTP/1.1\r\n" + headers + "\r\nConnection: close\r\nContent-Length: " + body.length();
        socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(StandardCharsets.UTF_8));
        return socket;
    }
}
