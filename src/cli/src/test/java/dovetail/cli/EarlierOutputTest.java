package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Terminals;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of a file that {@code --output} names when the command is stopped. */
class EarlierOutputTest {
    private static final String EARLIER = "yesterday's results\n";

    /** It has no solution, which plain backtracking does not find out in years. */
    private static final String HOPELESS = "langford:41 --backend dlx";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeEarlierFile() throws IOException {
        file = Files.writeString(folder.resolve("keep.txt"), EARLIER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve " + HOPELESS,
                "solve " + HOPELESS + " --format json",
                "count " + HOPELESS,
                "count " + HOPELESS + " --shard 1/2 --format json",
                "compare langford:41 --backends dlx"
            })
    void aTimeoutBeforeTheFirstSolutionLeavesItWhole(String command) {
        Cli.Result result = Cli.run(args(command + " --threads 1 --timeout 100ms"));
        assertThat(result.exit()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("keep.txt is left as it was");
        assertWhole();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve " + HOPELESS,
                "solve dominoes:60x60 --format svg",
                "count " + HOPELESS,
                "sample dominoes:20x20",
                "estimate " + HOPELESS,
                "hint pentominoes:6x10",
                "design pentominoes:6x10",
                "ladder --from 12",
                "atlas --columns 12",
                "export queens:8 --to cnf",
                "generate curling --cases 1000",
                "compare langford:41 --backends dlx",
                "backends"
            })
    void aSignalBeforeTheFirstSolutionLeavesItWhole(String command) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Console console = new Console(InputStream.nullInputStream(), nowhere, nowhere, Terminals.NONE);
        console.cancellation().cancel();
        assertThat(Main.run(console, args(command))).isEqualTo(Exit.INTERRUPTED);
        assertWhole();
    }

    @Test
    void runningOutOfMemoryLeavesItWhole() throws IOException, InterruptedException {
        List<String> command = WorkerJvm.dovetail(List.of("-Xmx16m"), List.of(args("solve queens:2000")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isEqualTo(3);
        assertWhole();
    }

    @Test
    void whatWasFoundBeforeTheStopReplacesIt() {
        assertThat(Cli.run(args("count dominoes:30x30 --backend dlx --threads 1 --timeout 2s"))
                        .exit())
                .isEqualTo(3);
        assertThat(file).content().matches(">= [1-9]\\d*\n");
    }

    @Test
    void anAnswerOfNoSolutionReplacesIt() {
        assertThat(Cli.run(args("solve queens:3")).exit()).isZero();
        assertThat(file).hasContent("No solution");
    }

    @Test
    void withoutAnEarlierFileTheLowerBoundIsWritten() throws IOException {
        Files.delete(file);
        assertThat(Cli.run(args("count " + HOPELESS + " --threads 1 --timeout 100ms"))
                        .exit())
                .isEqualTo(3);
        assertThat(file).hasContent(">= 0");
    }

    private String[] args(String command) {
        return Stream.concat(Stream.of(command.split(" ", -1)), Stream.of("--output", file.toString()))
                .toArray(String[]::new);
    }

    private void assertWhole() {
        assertThat(file).hasContent(EARLIER);
        assertThat(folder.toFile().list()).containsExactly("keep.txt");
    }
}
