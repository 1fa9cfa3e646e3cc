package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The puzzle is that of the example, and was made from its answer by a separate brute-force search. */
class SudokuTest {
    private static final String PUZZLE =
            "36...7.4....1.2.39......58..4.....96..9...8..2.8....548.3.........9....8.5.6...2.";
    private static final String ANSWER =
            "365897241784152639192346587547283196639514872218769354873421965426935718951678423";
    private static final String CLASH = "33" + ".".repeat(79);
    private static final String EXAMPLE = Cli.example("sudoku.txt");

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        String zeros = PUZZLE.replace('.', '0');
        return Stream.of(
                PUZZLE,
                PUZZLE.replace('.', '-'),
                PUZZLE + " ED=11.9/1.2/1.2",
                "1\n" + zeros,
                "quizzes,solutions\n" + zeros + "," + ANSWER,
                "0000183b305c " + zeros + "  1.2",
                "Grid 01\n" + rows(zeros, 9, ""),
                "# today\n\n" + rows(PUZZLE, 9, " ").replace("\n", "\r\n"),
                rows(PUZZLE, 9, ",").replace(".", "") + ",,,,,,,,\n",
                rows(PUZZLE, 9, "\t").replace(".", ""),
                rows(PUZZLE.replace('.', 'x'), 9, ";"),
                "grid = [[" + rows(zeros, 9, ", ").strip().replace("\n", "],\n[") + "]]",
                "board = [\n  [" + rows(zeros, 9, ",").strip().replace("\n", "],\n  [") + "]\n]",
                "board = [[\"" + rows(PUZZLE, 9, "\",\"").strip().replace("\n", "\"],\n[\"") + "\"]]",
                "```\n" + rows(PUZZLE, 9, " ") + "```\n",
                rows(zeros, 9, " ").replaceAll("\\d", "$0.000000000000000000e+00"),
                rows(zeros, 81, ","),
                ANSWER.replace('1', '2') + "," + zeros,
                "[\n[\n"
                        + rows(zeros, 9, ",").strip().replace("\n", "\n],\n[\n").replace(",", ",\n") + "\n]\n]",
                "[\n" + rows(zeros, 81, ",\n").replace("0", "null") + "]",
                "g = [[" + rows(zeros, 9, ", ").strip().replace("\n", "], [").replace("0", "None") + "]]",
                "array([[" + rows(zeros, 9, "., ").strip().replace("\n", ".],\n [") + ".]], dtype=float32)",
                "% 26 givens\nA = [" + rows(zeros, 9, " ").strip() + "];",
                "m <- matrix(c(" + rows(zeros, 81, ", ").replace("0", "NA") + "), nrow = 9, byrow = TRUE)",
                rows(zeros, 9, " ").replaceAll("\\d", "$0.00"),
                ",0,1,2,3,4,5,6,7,8\n" + labelled(rows(zeros, 9, ","), row -> row + ","),
                ";0;1;2;3;4;5;6;7;8\n"
                        + labelled(rows(PUZZLE, 9, ";").replace(".", "").replaceAll("\\d", "$0,0"), row -> row + ";"),
                "0,1,2,3,4,5,6,7,8\n" + rows(zeros, 9, ","),
                "Monday,,,,,,,,\n,,,,,,,,\n0,1,2,3,4,5,6,7,8\n"
                        + rows(zeros, 9, ",").replace("3", "3E+00"),
                labelled(rows(zeros, 9, ",").replaceAll("\\d", "$0.0"), row -> row + ".0,"),
                labelled(rows(zeros, 9, "\t"), row -> row + "\t"),
                "  1 2 3 4 5 6 7 8 9\n" + labelled(rows(PUZZLE, 9, " "), row -> (char) ('A' + row) + " | "),
                " [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n"
                        + labelled(rows(PUZZLE, 9, " ").replace(".", "NA"), row -> "[" + (row + 1) + ",] "),
                "+-------+-------+-------+\n"
                        + rows(PUZZLE.replace('.', ' '), 9, " ").replaceAll("(.{5}) (.{5}) (.{5})", "| $1 | $2 | $3 |")
                        + "+-------+-------+-------+");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3,4\n,,,\n,,,\n,,,\n,,,\n",
                "1,0,0,0,\n2,0,0,0,\n3,0,0,0,\n4,0,0,0,\n",
                "1 2 3 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
            })
    void valuesInOrderAreNoLabelsWhereTheGridNeedsThem(String text) {
        assertThat(Cli.pipe(text, "count", "-", "--kind", "sudoku").lines()).containsExactly("" + 288 / 24);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",0,1,2,3\n0,,3,,\n1,0,,,\n2,,,,\n3,,,,\n",
                "\"\",V1,V2,V3,V4\n1,0,3,0,\n2,0,0,0,\n3,0,0,0,\n4,0,0,0,\n"
            })
    void anIndexIsNoColumnEvenIfTheLastOneIsEmpty(String text) {
        assertThat(Cli.pipe(text, "count", "-").lines()).containsExactly("72");
    }

    @Test
    void anArrayMayHoldSeveralPuzzles() {
        assertThat(Cli.pipe("[\"" + PUZZLE + "\", \"" + CLASH + "\"]", "count", "-")
                        .lines())
                .containsExactly("1", "0");
        assertThat(Cli.pipe("[\"" + PUZZLE + "\", \"" + ANSWER + "\"]", "count", "-")
                        .lines())
                .containsExactly("1");
        String grid = "[[0,3,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";
        assertThat(Cli.pipe("[" + grid + "," + grid + "]", "count", "-").lines())
                .containsExactly("72", "72");
        assertThat(Cli.pipe(grid.replace('3', '1'), "count", "-", "--kind", "sudoku")
                        .lines())
                .containsExactly("72");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingHasTheSameSolution(String text) {
        Cli.Result result = Cli.pipe(text, "solve", "-");
        assertThat(result.out().replaceAll("\\D", "")).as(result.err()).isEqualTo(ANSWER);
        assertThat(result.err()).contains("a Sudoku of 9x9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "small", "dlx", "bitset", "memo", "learn", "plain"})
    void oneGivenLeavesAQuarterOfThe288SmallGrids(String backend) {
        assertThat(Cli.pipe("0,,,\n,3,,\n,,,\n,,,\n", "count", "-", "--backend", backend)
                        .lines())
                .containsExactly("72");
    }

    @ParameterizedTest
    @CsvSource({
        "6, 2, 123456",
        "16, 4, 123456789ABCDEFG",
        "16, 4, 0123456789ABCDEF",
        "16, 4, ABCDEFGHIJKLMNOP",
        "25, 5, ABCDEFGHIJKLMNOPQRSTUVWXY",
        "16, 4,",
        "25, 5,"
    })
    void otherSizesKeepTheirSymbols(int size, int boxRows, String symbols) {
        IntFunction<String> full = cell -> {
            int row = cell / size;
            int value = (row % boxRows * (size / boxRows) + row / boxRows + cell) % size;
            return symbols == null ? Integer.toString(value + 1) : symbols.substring(value, value + 1);
        };
        String puzzle = IntStream.range(0, size * size)
                .mapToObj(cell ->
                        (cell % (size + 1) == 0 ? "." : full.apply(cell)) + (cell % size == size - 1 ? "\n" : " "))
                .collect(Collectors.joining());
        Cli.Result result = Cli.pipe(puzzle, "solve", "-", "--all");
        assertThat(result.out().strip().split("[\\s|+-]+"))
                .as(result.err())
                .containsExactlyElementsOf(
                        IntStream.range(0, size * size).mapToObj(full).toList());
    }

    @Test
    void validDlxThatHasTheShapeOfAGridStaysDlx() {
        assertThat(Cli.pipe("11 22\n22 11\n11 22\n22 11\n", "count", "-").lines())
                .containsExactly("3");
    }

    @Test
    void barsGiveTheBoxesOfSixCells() {
        String cells = "1.....\n......\n.1....\n......\n......\n......\n";
        assertThat(Cli.pipe(cells, "count", "-", "--limit", "1").lines()).containsExactly(">= 1");
        Cli.Result tall = Cli.pipe(cells.replaceAll("(..)(..)(..)", "$1|$2|$3"), "count", "-");
        assertThat(tall.lines()).containsExactly("0");
        assertThat(tall.err()).contains("1 is given twice in box 1: at row 1, column 1 and at row 3, column 2");
    }

    @Test
    void nearMissesAreRefusedWithTheirLine() {
        assertRefused(PUZZLE.substring(1), ":1: this line has 80 cells, where a 9x9 Sudoku has 81");
        assertRefused(PUZZLE + "\n" + PUZZLE.substring(1) + "," + ANSWER + "\n" + PUZZLE, ":2: this line has 80 cells");
        assertRefused(rows(PUZZLE.substring(9), 9, ""), ":1: this grid has 8 rows");
        assertRefused("0,2,0,0\n0,N/A,0,0\n0,0,0,0\n0,0,3,0\n", ":2: this row has a field that is no cell");
        assertRefused("1...\n..5.\n....\n....\n", "row 2, column 3 holds 5");
        assertRefused("12..............\n".repeat(16), "one 16x16 Sudoku or sixteen of 4x4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "3"})
    void aCollectionIsAnsweredInOrder(String threads) throws IOException {
        String file = saved((PUZZLE + "\n" + CLASH + "\n" + ANSWER + "\n").repeat(100));
        Cli.Result result = Cli.run("solve", file, "--threads", threads);
        assertThat(result.out()).isEqualTo((ANSWER + "\nNo solution\n" + ANSWER + "\n").repeat(100));
        assertThat(result.err()).contains("puzzle 2 has no solution: 3 is given twice in row 1");
        assertThat(Cli.run("count", file, "--threads", threads).out()).isEqualTo("1\n0\n1\n".repeat(100));
    }

    @Test
    void aCollectionBeyondAMegabyteIsReadWhole() throws IOException {
        String file = saved((ANSWER + "\n").repeat(13_000) + CLASH);
        String last = "{\"type\":\"summary\",\"dataset\":13001,\"status\":\"complete\",\"count\":\"0\"}";
        assertThat(Cli.pipe(last, "verify", file, "-").lines()).endsWith("1 solution: 1 valid");
    }

    @Test
    void verifyAcceptsWhatSolvePrints() throws IOException {
        String collection = saved("Grid 01\n" + rows(PUZZLE, 9, "") + "\nGrid 02\n" + rows(CLASH, 9, ""));
        for (String file : List.of(EXAMPLE, collection)) {
            for (String option : List.of("--format=text", "--format=json", "--all")) {
                Cli.Result result = Cli.pipe(Cli.run("solve", file, option).out(), "verify", file, "-", "--quiet");
                assertThat(result.lines())
                        .as(result.err())
                        .containsExactly(file.equals(EXAMPLE) ? "1 solution: 1 valid" : "2 solutions: 2 valid");
            }
        }
    }

    @Test
    void verifyNamesThePlaceOfAFault() throws IOException {
        String file = saved("1...............");
        assertThat(Cli.pipe("2134342112434312\n1234214334124321\n123434122143432.\n", "verify", file, "-")
                        .out())
                .contains("row 1, column 1 holds 2, but 1 is given there")
                .contains("2 is twice in box 1: at row 1, column 2 and at row 2, column 1")
                .contains("row 4, column 4 is blank");
        assertThat(Cli.pipe(
                                "{\"type\":\"solution\",\"grid\":[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,2]]}",
                                "verify",
                                file,
                                "-")
                        .out())
                .contains("2 is twice in row 4");
    }

    @Test
    void aCollectionIsComparedWholeAndNeverExportedInPart() throws IOException {
        String file = saved(PUZZLE + "\n" + CLASH);
        assertThat(Cli.run("compare", file, "--backends", "small,plain").out()).contains("2 datasets", "agree");
        assertThat(Cli.run("export", file, "--to", "dlx").err()).contains("holds 2 problems");
        assertThat(Cli.pipe(Cli.run("export", EXAMPLE, "--to", "dlx").out(), "count", "-")
                        .lines())
                .containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "0"})
    void aLineOfBlanksIsTheEmptyGrid(String blank) {
        assertThat(Cli.pipe(blank.repeat(81), "solve", "-").out()).matches("[1-9]{81}\n");
    }

    @Test
    void aPuzzleInAFileNamedDlxGetsAWarning() throws IOException {
        Path file = Files.writeString(folder.resolve("puzzle.dlx"), PUZZLE);
        assertThat(Cli.run("count", file.toString()).err()).contains("no options", "--kind");
    }

    private static void assertRefused(String text, String cause) {
        Cli.Result result = Cli.pipe(text, "solve", "-");
        assertThat(result.err()).contains(cause);
        assertThat(result.exit()).isEqualTo(2);
    }

    private String saved(String text) throws IOException {
        return Files.writeString(folder.resolve("puzzles.sdm"), text).toString();
    }

    private static String labelled(String rows, IntFunction<String> label) {
        List<String> lines = rows.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(row -> label.apply(row) + lines.get(row) + "\n")
                .collect(Collectors.joining());
    }

    private static String rows(String cells, int width, String separator) {
        return IntStream.range(0, cells.length() / width)
                .mapToObj(row -> String.join(
                                separator,
                                cells.substring(row * width, (row + 1) * width).split("")) + "\n")
                .collect(Collectors.joining());
    }
}
