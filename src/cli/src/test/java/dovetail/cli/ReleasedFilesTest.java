package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens what release 0.1.0 read and wrote. Its checkpoints and shards are in the tests of count and merge. */
class ReleasedFilesTest {
    private static final Path VERSION_1 = Cli.ROOT.resolve("src/cli/src/test/resources/version-1");

    @ParameterizedTest
    @CsvSource({
        "assignment.dlx, 6, 3",
        "rota.dlx, 6, 3",
        "word-square.dlx, 4, 3",
        "katamino-game.toml, 1, 1",
        "spare-cells.toml, 32, 3",
        "soma-cube.toml, 11520, 3",
        "rinks.curling, 1 1 0 1 1 1 1 1 0, 9"
    })
    void problemsKeepTheirCountsAndTheirSolutionsStayValid(String name, String counts, int solutions) {
        String problem = VERSION_1.resolve("problems").resolve(name).toString();
        assertThat(Cli.run("count", problem).lines()).containsExactly(counts.split(" "));

        Cli.Result verified = Cli.run(
                "verify",
                problem,
                VERSION_1.resolve("solutions/" + name + ".jsonl").toString());
        assertThat(verified.exit()).isZero();
        assertThat(verified.out()).endsWith(": " + solutions + " valid\n");
    }

    @Test
    void benchmarkResultsGiveTheSameTable(@TempDir Path folder) throws IOException {
        Files.copy(VERSION_1.resolve("bench/results.jsonl"), folder.resolve("results.jsonl"));
        assertThat(Cli.run("report", folder.toString(), "--format", "csv").lines())
                .isEqualTo(Files.readAllLines(VERSION_1.resolve("bench/report.csv")));
    }

    @Test
    void aBenchmarkThatWasCutShortMakesOnlyItsMissingRun(@TempDir Path folder) throws IOException {
        List<String> whole = Files.readAllLines(VERSION_1.resolve("bench/results.jsonl"));
        List<String> begun = whole.subList(0, whole.size() - 2);
        Path results = Files.write(folder.resolve("results.jsonl"), begun);

        Cli.Result resumed =
                Cli.run("bench", VERSION_1.resolve("bench/suite.toml").toString(), "--output", folder.toString());

        assertThat(resumed.exit()).as(resumed.err()).isZero();
        assertThat(Files.readAllLines(results)).startsWith(begun.toArray(String[]::new));
        assertThat(runs(Files.readAllLines(results))).isEqualTo(runs(whole));
    }

    private static long runs(List<String> lines) {
        return lines.stream().filter(line -> line.contains("\"type\":\"run\"")).count();
    }
}
