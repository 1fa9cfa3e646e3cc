package dovetail.operations.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dovetail.catalog.BuiltIns;
import dovetail.operations.Backends;
import dovetail.operations.Query;
import dovetail.operations.harness.Harness;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Requests are written with single quotes. */
class ServiceTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Service SERVICE =
            new Service(Backends.handwritten(), Harness.inProcess(Backends.handwritten()));

    @Test
    void aCountOfAllAndOfDistinctTilingsHasBothPublishedNumbers() {
        assertThat(only("summary", ask("count", "{'builtIn':'pentominoes:3x20','alsoDistinct':true}")))
                .map(summary ->
                        summary.get("distinct") + " " + summary.get("count").asText())
                .containsExactlyInAnyOrder("false 8", "true 2");
    }

    @Test
    void aCountThatIsCancelledHasGrownToTrueLowerBounds() {
        Cancellation cancellation = new Cancellation();
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                if (Pattern.compile("\"countAtLeast\":\"[1-9]")
                        .matcher(toString(StandardCharsets.UTF_8))
                        .find()) {
                    cancellation.cancel();
                }
            }
        };
        Budget budget = Budget.unlimited().withThreads(1).withCancellation(cancellation);
        assertThat(SERVICE.answer("count", body("{'builtIn':'one-sided-pentominoes:9x10'}"), budget, out))
                .isTrue();
        JsonNode summary = only("summary", records(out)).get(0);
        assertThat(summary.get("reason").asText()).isEqualTo("interrupt");
        assertThat(only("progress", records(out)))
                .map(progress -> progress.get("countAtLeast").asLong())
                .isSorted()
                .last()
                .satisfies(bound ->
                        assertThat(bound).isBetween(1L, summary.get("count").asLong()));
    }

    @Test
    void aDistinctTilingIsWrittenTheSameHoweverItWasFound() {
        List<JsonNode> all =
                only("solution", ask("solve", "{'builtIn':'katamino:LPVYF','distinct':true,'limit':100000}"));
        assertThat(all).containsAll(only("solution", ask("solve", "{'builtIn':'katamino:LPVYF','distinct':true}")));
        assertThat(only("solution", ask("solve", "{'builtIn':'katamino:LPVYF','distinct':true,'limit':50}")))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void anImpossiblePuzzleHasItsReason() {
        assertThat(only("impossible", ask("solve", "{'builtIn':'pentominoes:7x9'}"))
                        .get(0)
                        .get("reason")
                        .asText())
                .startsWith("the areas differ");
    }

    @Test
    void aPackedFileIsReadFromItsBytesAndOneOfItsDatasetsIsChosen() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write("2 1\r\n3 2\r\n5 1\r\n2 0 1 1 3\r\n0 0\r\n".getBytes(StandardCharsets.UTF_16));
        }
        List<JsonNode> answer = ask(
                "solve", "{'dataset':2,'base64':'" + Base64.getEncoder().encodeToString(packed.toByteArray()) + "'}");
        assertThat(answer.get(0).get("datasets").asInt()).isEqualTo(2);
        assertThat(answer.get(1).get("route").asText()).isEqualTo("RRR");
    }

    @Test
    void aCoversSolutionNamesItsItems() {
        assertThat(ask("solve", "{'text':'a b\\na\\nb\\n'}").get(1).get("text").asText())
                .isEqualTo("1: a\n2: b\n");
    }

    @Test
    void aThirdOfTheBurrsAssembliesComeApartAndTheRestAreLocked() throws IOException {
        String burr = "'base64':'"
                + Base64.getEncoder().encodeToString(Files.readAllBytes(Path.of("../../examples/burr.toml"))) + "'";
        assertThat(only("solution", ask("solve", "{" + burr + ",'limit':9,'distinct':true}")))
                .map(solution -> ask("disassemble", "{" + burr + ",'placements':" + solution.get("placements") + "}")
                        .get(1))
                .map(record ->
                        record.has("moves") ? "moves" : record.get("type").asText())
                .containsExactlyInAnyOrder("moves", "locked", "locked");
    }

    @Test
    void anExportedDrawingReadsBackAsTheSamePuzzle() {
        JsonNode drawn = ask("open", "{'builtIn':'hexiamonds:4x9'}").get(0).get("tiling");
        String toml =
                ask("export", "{'tiling':" + drawn + "}").get(0).get("text").asText();
        assertThat(Query.ofText("saved.toml", toml).loadTiling()).isEqualTo(BuiltIns.named("hexiamonds:4x9"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve       | {'builtIn':'pom.xml'}                          | unknown built-in problem
            solve       | {'builtIn':'../../examples/picnic.dlx'}        | unknown built-in problem
            solve       | {'builtIn':'-'}                                | unknown built-in problem
            solve       | {'file':'pom.xml'}                             | unknown field file
            compare     | {'builtIn':'soma','external':'x=true'}         | unknown field external
            compare     | {'builtIn':'soma','backends':['true']}         | unknown back end true
            compare     | {'builtIn':'soma','backends':[null]}           | backends[0] has a value of the wrong type
            solve       | {}                                             | give the problem in one of the fields
            solve       | {'builtIn':'soma','text':''}                   | give the problem in one of the fields
            solve       | {'builtIn':                                    | not JSON
            solve       | []                                             | one JSON object
            solve       | null                                           | one JSON object
            solve       | {'base64':'?'}                                 | not Base64
            solve       | {'tiling':{'cells':[[0,null]]}}                | tiling.cells[0][1] has a value of the wrong type
            solve       | {'builtIn':'soma','limit':1.5}                 | limit has a value of the wrong type
            solve       | {'builtIn':'soma','limit':0}                   | at least 1
            solve       | {'builtIn':'soma','limit':100001}              | at most 100000
            solve       | {'builtIn':'soma','seconds':0}                 | more than 0
            solve       | {'builtIn':'soma','dataset':2}                 | no dataset 2
            solve       | {'builtIn':'queens:4','disassemble':true}      | takes a tiling
            count       | {'builtIn':'queens:4','alsoDistinct':true}     | tilings only
            hint        | {'builtIn':'soma','placements':[{'piece':'Q'}]} | not one of the puzzle
            picture     | {'builtIn':'soma','placements':[{'piece':'V'}]} | wrong shape
            disassemble | {'builtIn':'soma'}                             | no solution
            ladder      | {'from':2}                                     | no ladder
            """)
    void aBadRequestGetsOneErrorAndNothingElse(String route, String request, String cause) {
        assertThat(ask(route, request)).singleElement().satisfies(error -> {
            assertThat(error.get("cause").asText()).isEqualTo("input");
            assertThat(error.get("message").asText()).contains(cause);
        });
    }

    private static List<JsonNode> ask(String route, String request) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SERVICE.answer(route, body(request), Budget.unlimited().withThreads(1), out);
        return records(out);
    }

    private static byte[] body(String request) {
        return request.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }

    private static List<JsonNode> records(ByteArrayOutputStream out) {
        try {
            return JSON.readerFor(JsonNode.class)
                    .<JsonNode>readValues(out.toByteArray())
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<JsonNode> only(String type, List<JsonNode> records) {
        return records.stream()
                .filter(record -> record.get("type").asText().equals(type))
                .toList();
    }
}
