package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.text.Quantities;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Terminals;
import dovetail.process.CommandWords;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UsageTest {
    static List<String> commands() {
        return Commands.NAMES;
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandsHelpHasExamplesThatParse(String command) {
        Cli.Result help = Cli.run(command, "--help");
        assertThat(help.exit()).isZero();
        assertThat(help.out()).startsWith("Usage: dovetail " + command).contains("Examples:");
        String[] footer = FullParser.commandLine(Commands.create(command).orElseThrow())
                .getCommandSpec()
                .usageMessage()
                .footer();
        List<String> examples = Stream.of(footer)
                .map(String::strip)
                .filter(line -> line.startsWith("dovetail " + command))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            List<String> words = CommandWords.split(example.replaceFirst(" +[|>#] .*", ""));
            assertThat(Parser.parse(words.subList(1, words.size()).toArray(String[]::new)))
                    .hasSameClassAs(Commands.create(command).orElseThrow());
        }
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theManualNamesEveryCommand(String command) throws IOException {
        assertThat(Files.readString(Cli.ROOT.resolve("docs/commands.md"))).contains("| `" + command);
    }

    @Test
    void theOverviewListsEveryCommandButTheWorker() {
        assertThat(Cli.run("--help").out()).contains(Commands.NAMES).doesNotContain("  worker");
    }

    @Test
    void theVersionNamesTheSolverLibraries() {
        assertThat(Cli.run("--version").out()).matches("Dovetail [\\d.]+\nChoco [\\d.]+\nOR-Tools [\\d.]+\nJava .*\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slove katamino:LYT                        | did you mean solve?
            katamino:LYT                              | a command must come before
            solve katamno:LYT                         | did you mean katamino
            solve katamino:LYT --backend chocko       | did you mean choco?
            solve katamino:LYT --distnct              | did you mean --distinct?
            solve                                     | PROBLEM
            solve katamino:LYQ                        | Q
            solve missing.dlx                         | missing.dlx
            solve katamino:LYT --all --limit 2        | give one
            solve katamino:LYT --limit 0              | at least 1
            solve katamino:LYT --limit many           | 'many' is not a whole number
            solve katamino:LYT --route                | --route applies to curling
            solve katamino:LYT --cheapest 1           | only exact cover problems have costs
            solve katamino:LYT --trace                | terminal
            solve queens:4 --format svg               | use text or json
            solve queens:4 --format xml               | text, json, svg
            count katamino:LYT --format svg           | use text or json
            count queens:4 --distinct                 | tilings only
            count queens:4 --booklet-rules            | katamino
            count queens:4 --threads 0                | at least 1
            count queens:4 --timeout soon             | 30s
            count queens:4 --backend bfs              | bfs cannot do this
            count pentominoes:8x8 --backend bfs       | bfs cannot do this
            count queens:4 --backend dlx --set a=b    | dlx has no setting a
            count queens:4 --output no/such/folder    | cannot write no/such/folder
            """)
    void aMistakeGetsExit2AndOneLineWithTheCause(String line, String cause) {
        Cli.Result result = Cli.run(line.split(" ", -1));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("dovetail: ").contains(cause).hasLineCount(1);
    }

    @Test
    void controlCharactersInAMessageNeverReachTheTerminal() {
        assertThat(Cli.run("\033[2J").err()).contains("[2J").doesNotContain("\033");
    }

    @Test
    void theGravestExitCodeWins() {
        assertThat(Stream.of(Exit.values())
                        .sorted((a, b) -> a.and(b) == a ? -1 : 1)
                        .map(Exit::code))
                .containsExactly(130, 2, 1, 4, 3, 0);
    }

    @ParameterizedTest
    @CsvSource({"500ms, PT0.5S", "30s, PT30S", "2, PT2S", "1.5m, PT1M30S", "2H, PT2H", "1d, PT24H"})
    void timesAreReadInTheirUnits(String text, Duration meant) {
        assertThat(Quantities.duration(text)).isEqualTo(meant);
    }

    @Test
    void backendsListsEachWithTheKindsThatItTakes() {
        assertThat(Cli.run("backends").out())
                .containsPattern("(?m)^auto +cover tiling curling ")
                .containsPattern("(?m)^dlx +cover tiling  ")
                .containsPattern("(?m)^backtrack +tiling  ")
                .containsPattern("(?m)^astar +curling  ")
                .contains("symmetry=on");
        assertThat(Cli.run("backends", "--format", "json").lines())
                .hasSameSizeAs(Installed.BACKENDS.names())
                .allMatch(line -> line.startsWith("{\"type\":\"backend\",\"name\":"));
    }

    @Test
    void theBackEndsHaveTheNamesThatScriptsRelyOn() {
        assertThat(Installed.BACKENDS.names())
                .doesNotHaveDuplicates()
                .contains(
                        "auto", "dlx", "bitset", "memo", "learn", "backtrack", "bfs", "dfs", "astar", "choco", "cpsat");
    }

    @Test
    void everySceneOfTheRehearsalSucceeds() {
        for (String[] example : CdsTraining.EXAMPLES) {
            assertThat(CdsTraining.runExample(example, Terminals.NONE))
                    .as(example[0])
                    .isEqualTo(Exit.ANSWERED);
        }
    }
}
