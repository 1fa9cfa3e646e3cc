package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bench.BenchResults;
import dovetail.bench.ResultFile;
import dovetail.bench.RunRecord;
import dovetail.bench.SolverConfig;
import dovetail.bench.Suite;
import dovetail.bench.SuiteReader;
import dovetail.model.Kind;
import dovetail.process.CommandWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class BenchCommandTest {
    private static final String ONE_PUZZLE = "repeats = 1\n[[problem]]\nsource = 'katamino:LYT'\n";

    @TempDir
    Path folder;

    @Test
    void aWrongProgramIsNamedInTheVerdictAndTheTable() throws IOException {
        Cli.Result bench = Cli.run(bench(ONE_PUZZLE, "--backends", "dlx,backtrack", "--external", "mine=echo 5"));
        assertThat(bench.exit()).isEqualTo(1);
        assertThat(bench.out()).contains("mine on katamino:LYT (count) is wrong");
        Files.delete(output().resolve("report.html"));
        assertThat(Cli.run("report", output().toString(), "--baseline", output().toString())
                        .out())
                .contains("0 of 3 results changed");
        assertThat(output().resolve("report.html")).content().contains("The back ends disagree");
        assertThat(Cli.run("report", output().toString(), "--format", "csv").out())
                .containsPattern("katamino:LYT,count,dlx,.*,finished,confirmed,")
                .containsPattern("katamino:LYT,count,mine,.*,finished,wrong,");
    }

    @Test
    void settingsReachEveryBackEndThatTakesThemButALabelKeepsItsOwn() throws IOException {
        String suite = """
                backends = ["bitset", "backtrack", "pinned"]
                backend = [{ label = "pinned", name = "bitset", settings = { symmetry = "on" } }]
                """ + ONE_PUZZLE;
        assertThat(Cli.run(bench(suite, "--symmetry", "off")).exit()).isZero();
        BenchResults results = ResultFile.read(output());
        assertThat(results.setup().backends())
                .map(backend -> backend.label() + " " + backend.settings().get("symmetry"))
                .containsExactlyInAnyOrder("bitset off", "backtrack null", "pinned on");
        assertThat(results.setup().conditions().threads()).isEqualTo(1);
        assertThat(results.environments().get(0).software()).containsKeys("dovetail", "choco", "ortools", "java");
    }

    @Test
    void aSettingThatBreaksCountingIsRefusedBeforeAnyRun() throws IOException {
        Cli.Result bench = Cli.run(bench(ONE_PUZZLE, "--set", "cpsat.num_workers=8"));
        assertThat(bench.exit()).isEqualTo(2);
        assertThat(bench.err()).contains("lose and repeat solutions");
        assertThat(output()).doesNotExist();
    }

    @Test
    void aRunningBenchHoldsItsFolderAndAKilledOneResumes() throws Exception {
        // The program answers three times, and then waits for as long as the gate is there.
        Path calls = folder.resolve("calls");
        Path gate = Files.createFile(folder.resolve("gate"));
        Path script = Files.writeString(folder.resolve("program.sh"), """
                echo >> "$1"
                while [ "$(wc -l < "$1")" -gt 3 ] && [ -e "$2" ]; do sleep 0.1; done
                echo 4
                """);
        String program =
                "gated=" + CommandWords.join(List.of("sh", script.toString(), calls.toString(), gate.toString()));
        String[] command = bench(ONE_PUZZLE, "--backends", "none", "--external", program, "--repeats", "6");
        Process first = Cli.process(command).start();
        try {
            while (first.isAlive() && !(Files.exists(calls) && Files.size(calls) > 3)) {
                first.waitFor(20, TimeUnit.MILLISECONDS);
            }
            assertThat(Cli.run(command).err()).contains("in use by another bench");
        } finally {
            first.destroyForcibly().waitFor();
            Files.delete(gate);
        }
        Cli.Result resumed = Cli.run(command);
        assertThat(resumed.err()).contains("resuming after 3 runs");
        assertThat(ResultFile.read(output()).runs())
                .extracting(RunRecord::repeat)
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
        assertThat(Files.size(calls)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quick", "standard"})
    void aShippedSuiteHasEveryKindOfProblemAndEveryBackEnd(String name) {
        Suite suite = new SuiteReader(Installed.BACKENDS.all(), List.of(), List.of()).read(name, warning -> {});
        assertThat(suite.problems())
                .map(problem -> problem.datasets().get(0).kind())
                .contains(Kind.values());
        assertThat(suite.configs())
                .map(SolverConfig::label)
                .containsAll(Installed.BACKENDS.names().stream()
                        .filter(label -> !label.equals("auto"))
                        .toList());
    }

    @Test
    void theBreadthSuiteNamesOnlyProblemsThatLoad() {
        Suite suite = new SuiteReader(Installed.BACKENDS.all(), List.of(), List.of()).read("breadth", warning -> {});
        assertThat(suite.problems()).hasSize(31);
    }

    @Test
    void anEmptyFolderHasAReportAndAMissingOneIsAnError() {
        assertThat(Cli.run("report", folder.toString()).out()).contains("No run has ended yet");
        assertThat(Cli.run("report", output().toString()).exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    mine, fast        # mine, fast
                    a,mine,fast,b     # mine, fast/a/b
                    mine,fast,really  # mine, fast, really
                    a,b               # a/b
                    "a,b"             # a,b
                    """)
    void aLabelWithCommasCanBeSelected(String selection, String labels) throws IOException {
        String programs = Stream.of("mine, fast", "mine, fast, really", "a", "b", "a,b")
                .map(label -> "[[backend]]\nlabel = '" + label + "'\ncommand = 'echo 4'\n")
                .collect(Collectors.joining());

        Cli.Result result = Cli.run(bench(ONE_PUZZLE + programs, "--backends", selection));

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(ResultFile.read(output()).setup().backends())
                .map(SolverConfig::label)
                .containsExactly(labels.split("/", -1));
    }

    @Test
    void curlingAnswersOnOneLineAreWarnedOf() throws IOException {
        String suite = "repeats = 1\n[[problem]]\nsource = 'random-curling:2x5x5'\n";

        assertThat(Cli.run(bench(suite, "--backends=none", "--external=mine=echo -1 -1"))
                        .out())
                .contains("mine: it prints several answers on one line");
    }

    private Path output() {
        return folder.resolve("results");
    }

    private String[] bench(String suite, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("suite.toml"), suite);
        return Stream.concat(Stream.of("bench", file.toString(), "--output", output().toString()), Stream.of(options))
                .toArray(String[]::new);
    }
}
