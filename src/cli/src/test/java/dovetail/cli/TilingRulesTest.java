package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.problem.ProblemWriter;
import dovetail.fuzz.shrink.Shrinker;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.solver.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Colours, regions, the limit on empty cells and symmetry by rotations, on puzzles small enough to count by hand. */
class TilingRulesTest {
    private static final String DOMINO = "\n[[piece]]\nname='D'\nshape='##'\ncount='any'\n";
    private static final String RHOMBUS = "\n[[piece]]\nname='R'\nshape='^v'\n";

    static Stream<Arguments> puzzles() {
        return Stream.of(
                // Two tilings, and each domino can lie either way round: side by side, alike or opposed.
                Arguments.of("board='2x2'" + DOMINO + "colours='bw'", 8, 2),
                // The board decides which way round, and the diagonal mirror keeps its colours.
                Arguments.of("board='2x2'\ncolours='bw/wb'" + DOMINO + "colours='BW'", 2, 1),
                Arguments.of("board='2x2'\ncolours='bb/ww'" + DOMINO + "colours='bw'", 1, 1),
                Arguments.of(
                        "board='1x2'\ncolours='bw'\ncolour-pairs=['rb','rw','gb']" + DOMINO + "colours='rg'", 1, 1),
                Arguments.of("board='1x2'\ncolours='bw'\ncolour-pairs=[]" + DOMINO + "colours='bw'", 0, 0),
                // One coloured corner leaves no symmetry, and plain pieces lie anywhere.
                Arguments.of("board='2x3'\ncolours='r'" + DOMINO, 3, 3),
                Arguments.of("board='1x5'" + DOMINO + "[[piece]]\nname='M'\nshape='#'\navoid='..#'", 2, 1),
                Arguments.of("board='1x5'" + DOMINO + "[[piece]]\nname='M'\nshape='#'\nwithin='###'", 2, 2),
                // Four cells hold no domino, one in three ways, or two.
                Arguments.of("board='????'\nmost-empty=2" + DOMINO, 4, 3),
                Arguments.of("board='????'\nmost-empty=0" + DOMINO, 1, 1));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void everyBackEndCountsByTheRules(String puzzle, int all, int distinct) {
        for (String backend : List.of("auto", "backtrack", "bitset", "dlx", "memo", "choco")) {
            assertThat(Cli.pipe(puzzle, "count", "-", "--backend", backend).out())
                    .as(backend)
                    .isEqualTo(all + "\n");
            assertThat(Cli.pipe(puzzle, "count", "-", "--backend", backend, "--distinct")
                            .out())
                    .as(backend)
                    .isEqualTo(distinct + "\n");
        }
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void solutionsVerifyAndExportsKeepTheCount(String puzzle, int all, int distinct, @TempDir Path folder)
            throws IOException {
        String file = Files.writeString(folder.resolve("p.toml"), puzzle).toString();
        for (String format : List.of("text", "json")) {
            String solved = Cli.run("solve", file, "--all", "--format", format).out();
            assertThat(Cli.pipe(solved, "verify", file, "-").exit()).as(solved).isZero();
        }
        for (String format : List.of("dlx", "xmpuzzle")) {
            assertThat(Cli.pipe(Cli.run("export", file, "--to", format).out(), "count", "-", "--kind", format)
                            .out())
                    .as(format)
                    .isEqualTo(all + "\n");
        }
        assertThat(Cli.pipe(Cli.run("export", file, "--to", "xmpuzzle").out(), "count", "-", "--distinct")
                        .out())
                .isEqualTo(distinct + "\n");
    }

    @Test
    void generatedPuzzlesAreWrittenAndReadBackEqual() {
        for (int i = 0; i < 150; i++) {
            Problem<?> puzzle = ProblemGenerator.of(Kind.TILING).problemWithRules(3, i);
            assertThat(new ProblemLoader()
                            .parse("p.toml", ProblemWriter.text(puzzle))
                            .first())
                    .isEqualTo(puzzle);
        }
    }

    @Test
    void shrinkingDropsEveryColourAndRegionThatAFaultDoesNotNeed() {
        Problem<?> puzzle =
                new ProblemLoader().load(Cli.example("chequered.toml")).first();
        Predicate<List<Problem<?>>> fault = datasets -> ((Tiling) datasets.get(0)).hasColouredPieces();
        Tiling shrunk = (Tiling)
                Shrinker.shrink(List.of(puzzle), fault, new Cancellation()).get(0);
        assertThat(shrunk.rules()).isEqualTo(TilingRules.STANDARD);
        assertThat(shrunk.pieces()).singleElement().satisfies(piece -> {
            assertThat(piece.colours()).hasSize(1);
            assertThat(piece.region().isAnywhere()).isTrue();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bitset", "dlx", "memo"})
    void theSomaCubeHas480SolutionsUpToRotation(String backend) {
        assertThat(Cli.run("count", "soma", "--distinct-by", "rotations", "--backend", backend)
                        .out())
                .isEqualTo("480\n");
    }

    @Test
    void aFlatBoardTurnsOnlyInThePlane() {
        assertThat(Cli.run("count", "pentominoes:3x20", "--distinct-by", "rotations", "--backend", "backtrack")
                        .out())
                .isEqualTo("4\n");
        assertThat(Cli.run("count", "pentominoes:3x20", "--distinct-by", "all").out())
                .isEqualTo("2\n");
    }

    @Test
    void aCheckpointKnowsWhichSymmetriesItMerges(@TempDir Path folder) {
        String file = folder.resolve("c").toString();
        assertThat(Cli.run("count", "soma", "--distinct-by", "rotations", "--checkpoint", file)
                        .out())
                .isEqualTo("480\n");
        assertThat(Cli.run("count", "soma", "--distinct", "--checkpoint", file).exit())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "colours='bw/wb/b'|lies on no cell of the board",
                "colours='b*'|'*' is no colour",
                "colour-pairs=['b']|no pair of colours",
                "most-empty=-1|at least 0",
                "distinct-by='mirrors'|distinct-by must be"
            })
    void badKeysAreNamedWithTheirLine(String key, String message) {
        assertThat(Cli.pipe("board='2x2'\n" + key + DOMINO, "count", "-").err())
                .contains(":2: ")
                .contains(message);
    }

    @Test
    void placedPiecesAndSolutionsMustKeepTheRules(@TempDir Path folder) throws IOException {
        String stripes = "board='2x2'\ncolours='bb/ww'" + DOMINO + "colours='bw'";
        assertThat(Cli.pipe(stripes, "count", "-", "--board", "D./D.").out()).isEqualTo("1\n");
        assertThat(Cli.pipe(stripes, "count", "-", "--board", "DD/..").err()).contains("does not match in colour");
        assertThat(Cli.pipe("board='DD..'" + DOMINO + "colours='bw'", "count", "-")
                        .err())
                .contains("bw or wb");
        assertThat(Cli.pipe("board='DD..'" + DOMINO + "avoid='#'", "count", "-").err())
                .contains("outside its region");
        assertThat(verdict(folder, stripes, "aa/bb")).contains("does not match the board's colours");
        assertThat(verdict(folder, "board='??/??'" + DOMINO + "avoid='#'", "aa/.."))
                .contains("outside its region");
        assertThat(verdict(folder, "board='??/??'\nmost-empty=1" + DOMINO, "aa/.."))
                .contains("leaves 2 cells empty");
    }

    @Test
    void aGameSaysWhichWayRoundItsColoursLie(@TempDir Path folder) throws IOException {
        String puzzle = "board='1x4'" + DOMINO + "colours='bw'";
        Path game = folder.resolve("game.txt");
        Files.writeString(game, "aa..\npieces: a=D\ncolours: A=WB\n");
        assertThat(Cli.pipe(puzzle, "solve", "-", "--all", "--board", game.toString())
                        .lines())
                .filteredOn(line -> line.startsWith("colours:"))
                .containsExactlyInAnyOrder("colours: a=wb b=bw", "colours: a=wb b=wb");
        Files.writeString(game, "DD..\ncolours: E=wb\n");
        assertThat(Cli.pipe(puzzle, "count", "-", "--board", game.toString()).err())
                .contains(":2: expected a label of the grid");
        Files.writeString(game, "DD..\ncolours: D=wbw\n");
        assertThat(Cli.pipe(puzzle, "count", "-", "--board", game.toString()).err())
                .contains("game.txt:1: ");
    }

    @Test
    void aChequerboardInHashesAndDotsIsRefused() {
        assertThat(Cli.pipe("board='2x2'\ncolours='#./.#'" + DOMINO, "count", "-")
                        .err())
                .contains(":2: no cell of the board gets a colour");
    }

    @Test
    void aPieceThatSuitsNoColoursIsNamed() {
        assertThat(Cli.pipe("board='1x2'\ncolours='bw'" + DOMINO.replace("'any'", "1") + "colours='br'", "count", "-")
                        .err())
                .contains("piece D fits nowhere with its colours");
    }

    /** R lies on the left, and either way round: as a colour, v would leave it one way. */
    @Test
    void theArrowsOfACopiedDrawingMarkNothing() {
        String puzzle = "grid='triangle'\nboard='^v^v'\ncolours='bv^v'" + RHOMBUS + "colours='bv'\nwithin='##^v'"
                + RHOMBUS.replace('R', 'S');
        assertThat(Cli.pipe(puzzle, "count", "-").out()).isEqualTo("2\n");
    }

    @Test
    void theColourVIsNotWrittenAsATriangle() {
        Problem<?> puzzle = new ProblemLoader()
                .parse("v.toml", "grid='triangle'\nboard='^v'\ncolours='Vb'" + RHOMBUS + "colours='bV'")
                .first();
        assertThat(new ProblemLoader()
                        .parse("v.toml", ProblemWriter.text(puzzle))
                        .first())
                .isEqualTo(puzzle);
    }

    private static String verdict(Path folder, String puzzle, String grid) throws IOException {
        return Cli.pipe(
                        grid,
                        "verify",
                        Files.writeString(folder.resolve("p.toml"), puzzle).toString(),
                        "-")
                .out();
    }
}
