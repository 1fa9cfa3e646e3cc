package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.operations.console.Terminals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
    /** Straight to the goal; walled in at the start; round a corner either way. */
    static final String RINKS = "3 1\n2 0 3\n3 1\n2 1 3\n3 3\n2 0 1\n0 3 0\n1 0 0\n0 0\n";

    @ParameterizedTest
    @ValueSource(strings = {"20000", "2147483647"})
    void moreThreadsThanCpSatTakesAreCapped(String threads) {
        String[] args = {"solve", Cli.example("assignment.dlx"), "--cheapest=1", "--threads", threads, "--backend=dlx"};
        String cheapest = Cli.run(args).lines().stream()
                .filter(line -> line.startsWith("cost:"))
                .findAny()
                .orElseThrow();
        args[args.length - 1] = "--backend=cpsat";
        Cli.Result result = Cli.run(args);
        assertThat(result.lines()).as(result.err()).contains(cheapest);
    }

    @Test
    void aTilingIsAGridOfThePiecesLetters() {
        Cli.Result result = Cli.run("solve", "katamino:LYT");
        assertThat(result.exit()).isZero();
        assertThat(result.out()).matches("([LYT]{3}\n){5}");
        assertThat(result.err()).startsWith("auto picked ").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({"--all, 4", "--limit 3, 3", "--limit=9, 4", "--all --distinct, 1"})
    void blankLinesSeparateAsManyDifferentSolutionsAsAskedFor(String options, int solutions) {
        Cli.Result result = Cli.run(("solve katamino:LYT " + options).split(" ", -1));
        assertThat(result.out().strip().split("\n\n", -1)).hasSize(solutions).doesNotHaveDuplicates();
    }

    @Test
    void unequalAreasAreAnAnswerWithItsReason() {
        Cli.Result result = Cli.run("solve", "pentominoes:8x8");
        assertThat(result.exit()).isZero();
        assertThat(result.out()).isEqualTo("No solution\n");
        assertThat(result.err()).contains("60", "64");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dlx", "choco", "cpsat"})
    void theCheapestComeInOrderWithTheirCosts(String backend) {
        Cli.Result result =
                Cli.pipe("a b\na b |9\na |1\nb |2\nb |5\n", "solve", "-", "--cheapest", "2", "--backend", backend);
        assertThat(result.lines()).filteredOn(line -> line.startsWith("cost")).containsExactly("cost: 3", "cost: 6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bfs", "dfs", "astar", "choco", "cpsat"})
    void curlingPrintsTheJudgesOutputAndOneLineOfStatistics(String backend) {
        Cli.Result result = Cli.pipe(RINKS, "solve", "-", "--backend", backend);
        assertThat(result.out()).isEqualTo("1\n-1\n2\n");
        assertThat(result.err())
                .contains("3 datasets")
                .startsWith("standard input: read as 3 Curling boards\n")
                .hasLineCount(2);
    }

    @Test
    void routesFollowTheNumberOfThrows() {
        assertThat(Cli.pipe(RINKS, "solve", "-", "--route").out()).matches("1 R\n-1\n2 (RD|DR)\n");
        assertThat(Cli.pipe(RINKS, "solve", "-", "--all").lines()).contains("dataset 3", "2 RD", "2 DR");
        assertThat(Cli.pipe(RINKS, "solve", "-", "--max-throws", "1").out()).isEqualTo("1\n-1\n-1\n");
        assertThat(Cli.pipe(RINKS, "solve", "-", "--replay").lines()).hasSizeGreaterThan(9);
    }

    @Test
    void jsonHasARecordForEachSolutionAndThenASummary() {
        List<String> lines = Cli.run("solve", "queens:4", "--all", "--format", "json", "--backend", "dlx")
                .lines();
        assertThat(lines).hasSize(3);
        assertThat(lines.subList(0, 2)).allMatch(line -> line.startsWith("{\"type\":\"solution\",\"options\":["));
        assertThat(lines.get(2)).contains("\"backend\":\"dlx\"", "\"status\":\"complete\"", "\"count\":\"2\"");
    }

    @Test
    void svgIsOneDocumentForAllDatasets() {
        assertThat(Cli.pipe(RINKS, "solve", "-", "--format", "svg").out())
                .contains("Dataset 1: 1 R", "Dataset 2: No solution")
                .endsWith("</svg>\n");
    }

    @Test
    void colourGoesOnlyToATerminalThatAllowsIt(@TempDir Path folder) {
        Path file = folder.resolve("tiling.txt");
        assertThat(Cli.onTerminal("solve", "katamino:LYT").out()).contains("\033[");
        assertThat(Cli.onTerminal("solve", "katamino:LYT", "--output", file.toString())
                        .out())
                .isEmpty();
        assertThat(file).content().matches("([LYT]{3}\n){5}");
        Terminals noColour = new Terminals(true, true, false);
        assertThat(Cli.run(InputStream.nullInputStream(), noColour, "solve", "katamino:LYT")
                        .out())
                .matches("([LYT]{3}\n){5}");
    }

    @Test
    void aTraceDrawsStepsBeforeTheSolution() {
        Cli.Result traced = Cli.onTerminal("solve", "dominoes:2x2", "--trace");
        String solution = Cli.onTerminal("solve", "dominoes:2x2", "--backend", "backtrack")
                .out();
        assertThat(traced.exit()).isZero();
        assertThat(traced.out()).contains(solution).hasSizeGreaterThan(2 * solution.length());
    }

    @Test
    void aFailedCommandLeavesTheEarlierFileWhole(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("kept.txt"), "earlier");
        assertThat(Cli.run("solve", "queens:x", "--output", file.toString()).exit())
                .isEqualTo(2);
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("kept.txt");
    }

    @Test
    void aMatrixIsSolvedAndVerifiedUnderItsOwnNames(@TempDir Path scratch) throws IOException {
        String file = Files.writeString(scratch.resolve("days.csv"), ",Mon,Tue\nAnn,1,0\nBob,0,1\n")
                .toString();
        Cli.Result solved = Cli.run("solve", file);
        assertThat(solved.out()).isEqualTo("Ann: Mon\nBob: Tue\n");
        assertThat(solved.err()).contains("read as a 0/1 matrix of 2 rows and 2 columns");
        assertThat(Cli.pipe(solved.out(), "verify", file, "-").exit()).isZero();
        assertThat(Cli.run("solve", file, "--format", "json", "--kind", "matrix")
                        .out())
                .contains("\"names\":[\"Ann\",\"Bob\"]");
    }

    @Test
    void aCurlingFileWithNoBoardsHasNoAnswers() {
        assertThat(Cli.pipe("0 0\n", "solve", "-"))
                .extracting(Cli.Result::exit, Cli.Result::out)
                .containsExactly(0, "");
        assertThat(Cli.pipe("0 0\n", "estimate", "-").err()).contains("no boards");
    }
}
