package dovetail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Terminals;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountCommandTest {
    @ParameterizedTest
    @CsvSource({
        "pentominoes:6x10 --distinct, 2339",
        "katamino:FLNPTUVY, 308",
        "katamino:FLNPTUVY --backend backtrack, 308",
        "katamino:FLNPTUVY --backend dlx --symmetry off --threads 2, 308",
        "dominoes:16x16, 2444888770250892795802079170816",
        "calendar:10-06, 7",
        "katamino:LYT --limit 5, 4",
        "queens:8 --limit 5, >= 5",
        "pentominoes:8x8, 0"
    })
    void theNumberStandsAloneOnlyIfItIsExact(String arguments, String expected) {
        Cli.Result result = Cli.run(("count " + arguments).split(" ", -1));
        assertThat(result.out()).isEqualTo(expected + "\n");
        assertThat(result.exit()).isZero();
    }

    @Test
    void aLimitOnThrowsIsRefusedOutsideCurling() {
        Cli.Result result = Cli.run("count", "queens:6", "--max-throws", "3");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("--max-throws applies to curling problems only");
    }

    @Test
    void curlingHasALineForEachDataset() {
        assertThat(Cli.pipe(SolveCommandTest.RINKS, "count", "-").out()).isEqualTo("1\n0\n2\n");
    }

    @Test
    void thePrecheckAnswersUnderItsOwnName() {
        Cli.Result result = Cli.pipe("a b\na\n", "count", "-", "--format", "json", "--backend", "choco");
        assertThat(result.out()).contains("\"backend\":\"precheck\"", "\"count\":\"0\"", "\"status\":\"complete\"");
        assertThat(result.err()).contains("item b");
    }

    @Test
    void aReadersWarningGoesToStandardError() {
        Cli.Result result = Cli.pipe("a | x\na\nx\n", "count", "-");
        assertThat(result.out()).isEqualTo("1\n");
        assertThat(result.err()).startsWith("warning: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dlx", "bitset", "memo", "learn", "backtrack", "choco", "cpsat"})
    void aTimeoutGivesALowerBoundAndExit3(String backend) {
        Cli.Result result = Cli.run("count", "one-sided-pentominoes:9x10", "--timeout", "200ms", "--backend", backend);
        assertThat(result.out()).matches(">= \\d+\n");
        assertThat(result.err()).contains("timed out");
        assertThat(result.exit()).isEqualTo(3);
    }

    @Test
    void theTimeoutCoversInputThatNeverEnds() throws IOException {
        try (PipedOutputStream typist = new PipedOutputStream()) {
            Cli.Result result = Cli.run(
                    new PipedInputStream(typist),
                    Terminals.NONE,
                    "count",
                    "-",
                    "--timeout",
                    "100ms",
                    "--format",
                    "json");
            assertThat(result.out()).contains("\"status\":\"stopped\"", "\"reason\":\"timeout\"");
            assertThat(result.exit()).isEqualTo(3);
        }
    }

    @Test
    void aProgressBarAppearsOnATerminalOnceTheSearchIsLong() throws InterruptedException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, new Terminals(true, true, true));
        CompletableFuture<Exit> count = CompletableFuture.supplyAsync(
                () -> Main.run(console, "count", "queens:40", "--threads", "1", "--timeout", "1m"));
        while (!count.isDone() && !err.toString(UTF_8).contains("%")) {
            Thread.sleep(20);
        }
        console.cancellation().cancel();
        assertThat(count.join()).isEqualTo(Exit.INTERRUPTED);
        assertThat(err.toString(UTF_8)).containsPattern("counting +\\d+%");
        assertThat(Cli.run("count", "queens:40", "--threads", "1", "--timeout", "1500ms")
                        .err())
                .doesNotContain("%");
    }
}
