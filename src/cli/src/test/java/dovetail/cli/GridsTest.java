package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.PieceSets;
import dovetail.model.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Hexagons, triangles and boards that wrap. Counts are Polyform Puzzler's, or small enough to find by hand. */
class GridsTest {
    private static final String HEXAGONS = "grid='hexagon'\n";
    private static final String TRIANGLES = "grid='triangle'\n";
    private static final String FLOWER =
            HEXAGONS + "board=' . ./. . ./ . .'" + piece("O", "# #/ # #") + piece("C", "# #/   #");
    private static final String PYRAMID =
            TRIANGLES + "board='  ^/ ^v^/^v^v^'" + piece("T", " ^/^v^") + piece("I", "^v^v^");

    @TempDir
    Path folder;

    static Stream<Arguments> puzzles() {
        return Stream.of(
                Arguments.of(FLOWER, 6, 1),
                Arguments.of(PYRAMID, 3, 1),
                Arguments.of(HEXAGONS + "board='4x7'\npieces='tetrahexes'", 18, 9),
                // The first mark points up although it is no cell, so these are three triangles in a row.
                Arguments.of(TRIANGLES + "board='#...'" + piece("I", "v^v") + "rotate=false", 1, 1),
                Arguments.of(TRIANGLES + "board='#...'" + piece("I", "^v^") + "rotate=false", 0, 0),
                // The perfect matchings of a triangular prism: all rungs, or one of three.
                Arguments.of("board='2x3'\nwrap='columns'" + any("##"), 4, 3),
                // A ring of two has one pair of cells, and one of four has one bar of four.
                Arguments.of("board='1x2'\nwrap='columns'" + any("##"), 1, 1),
                Arguments.of("board='4x1'\nwrap='rows'" + any("####"), 1, 1),
                Arguments.of("board='2x2'\nwrap='both'" + any("####"), 0, 0),
                // The matchings of a cube. A quarter turn would swap joined edges with loose ones.
                Arguments.of("board='2x4'\nwrap='columns'" + any("##"), 9, 7),
                // On a torus of four hexagons each touches all the others; six triangles in a ring pair off in two
                // ways.
                Arguments.of(HEXAGONS + "board='2x2'\nwrap='both'" + any("# #"), 3, 2),
                Arguments.of(TRIANGLES + "board='1x3'\nwrap='columns'" + any("^v"), 2, 2));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void everyHandwrittenBackEndFindsTheTilings(String puzzle, int all, int distinct) throws IOException {
        String file = saved(puzzle);
        for (String backend : List.of("backtrack", "dlx", "bitset", "memo")) {
            assertThat(Cli.run("count", file, "--backend", backend).out())
                    .as(backend)
                    .isEqualTo(all + "\n");
            assertThat(Cli.run("count", file, "--backend", backend, "--distinct")
                            .out())
                    .as(backend)
                    .isEqualTo(distinct + "\n");
        }
        for (String format : List.of("text", "json")) {
            Cli.Result verdict =
                    Cli.pipe(Cli.run("solve", file, "--all", "--format", format).out(), "verify", file, "-");
            assertThat(verdict.exit()).as(verdict.toString()).isZero();
        }
    }

    @Test
    void thePublishedCountsComeOut() {
        assertThat(Cli.run("count", Cli.example("hexagons.toml"), "--distinct").out())
                .isEqualTo("12290\n");
        assertThat(Cli.run("count", "hexiamonds:4x9", "--distinct").out()).isEqualTo("74\n");
    }

    @ParameterizedTest
    @CsvSource({
        "trihexes, 3", "tetrahexes, 7", "pentahexes, 22", "one-sided-tetrahexes, 10", "one-sided-pentahexes, 33",
        "pentiamonds, 4", "hexiamonds, 12", "heptiamonds, 24", "one-sided-hexiamonds, 19", "tetracubes, 8",
        "pentacubes, 29"
    })
    void aSetHasEachShapeOnceAndIsDrawn(String set, int size) {
        List<Piece> pieces = PieceSets.named(set, false);
        assertThat(pieces).hasSize(size);
        assertThat(pieces.stream().flatMap(piece -> piece.orientations(set.endsWith("cubes")).stream()))
                .doesNotHaveDuplicates();
        assertThat(Cli.run("pieces", set).out().split("\n\n")).hasSize(size);
        assertThat(Cli.run("pieces", set, "--format", "json").lines()).hasSize(size);
    }

    @Test
    void joinedSetsKeepTheirNamesApart() throws IOException {
        assertThat(PieceSets.joined(List.of("tetrominoes", "pentominoes"), false))
                .extracting(Piece::name)
                .contains("I", "I-2", "F")
                .hasSize(17);
        assertThat(Cli.run("solve", saved("board='8x10'\npieces='tetrominoes + pentominoes'"))
                        .out())
                .contains("=I-2");
    }

    @Test
    void cellsHaveTheCoordinatesOfTheDrawing() throws IOException {
        assertThat(Cli.run("solve", saved(PYRAMID), "--all", "--format", "json").out())
                .contains("{\"piece\":\"T\",\"cells\":[[0,2],[1,1],[1,2],[1,3]]}", "\"grid\":\"triangle\"");
        assertThat(Cli.run("solve", saved(FLOWER), "--format", "json").out()).contains("[0,2]", "[0,4]", "[1,1]");
    }

    @Test
    void aGameTakesItsOrientationFromThePuzzle() throws IOException {
        String file = saved(PYRAMID);
        assertThat(Cli.run("solve", file, "--board", "  t/ TTT/^v^v^").out()).isEqualTo("  T\n TTT\nIIIII\n");
        assertThat(Cli.run("hint", file, "--board", "  T/ TTT/.....").out()).contains("IIIII");
        assertThat(Cli.run("solve", file, "--board", "  T/ TTT/v^v^v").err()).contains("out of step");
        assertThat(Cli.pipe("  T\n TTI\nTIIII\n", "verify", file, "-").out()).contains("wrong shape");
    }

    @Test
    void aDesignCanBePlayedAsItSays() throws IOException {
        String file = saved(FLOWER);
        String advice = Cli.run("design", file, "--strict").out();
        String board = advice.substring(advice.indexOf("--board '") + 9, advice.lastIndexOf('\''));
        assertThat(Cli.run("count", file, "--board", board).out()).isEqualTo("1\n");
        String page = Cli.run("design", file, "--strict", "--format", "svg").out();
        assertThat(page.substring(0, page.indexOf("fold here")))
                .contains("Challenge")
                .doesNotContain("solution");
    }

    @ParameterizedTest
    @CsvSource({"hexagon, 12x12, # #", "triangle, 9x9, ^v", "triangle, 7x7, ^v"})
    void manyCopiesGetLabelsThatAreReadBack(String grid, String size, String shape) throws IOException {
        String file = saved("grid='" + grid + "'\nboard='" + size + "'" + any(shape));
        String tiling = Cli.run("solve", file, "--backend", "dlx").out();
        assertThat(Cli.pipe(tiling, "verify", file, "-", "--quiet").out()).isEqualTo("1 solution: 1 valid\n");
        assertThat(Cli.pipe(tiling, "count", file, "--board", "-").out()).isEqualTo("1\n");
    }

    @Test
    void shardsOfAHexagonAddUp() {
        List<String> merge = new ArrayList<>(List.of("merge"));
        for (int shard = 1; shard <= 2; shard++) {
            merge.add(folder.resolve("part" + shard).toString());
            Cli.run(
                    "count",
                    Cli.example("hexagons.toml"),
                    "--distinct",
                    "--shard",
                    shard + "/2",
                    "--checkpoint",
                    merge.get(shard));
        }
        assertThat(Cli.run(merge.toArray(String[]::new)).out()).isEqualTo("12290\n");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(HEXAGONS + "board='''\n. .\n. .'''\npieces='trihexes'", ":4: row 2, column 1"),
                Arguments.of(TRIANGLES + "board='^v^/^v^'\npieces='hexiamonds'", "out of step"),
                Arguments.of(HEXAGONS + "board='''\n. .\n\n. .'''\npieces='trihexes'", "no layers"),
                Arguments.of(HEXAGONS + "board='2x2x2'\npieces='trihexes'", "cannot have layers"),
                Arguments.of(HEXAGONS + "board='3x3'\nsolid=true\npieces='trihexes'", "leave out solid"),
                Arguments.of(HEXAGONS + "board=\"J' . .\"\npieces='trihexes'", "prime"),
                Arguments.of(HEXAGONS + "board='''\n\t. .\n\t\t. .'''\npieces='trihexes'", "a tab"),
                Arguments.of(HEXAGONS + "board='3x5'\npieces='pentominoes'", "made of squares"),
                Arguments.of("board='4x7'\npieces='tetrahexes'", "grid = \"hexagon\""),
                Arguments.of("grid='hexgon'\nboard='4x7'\npieces='tetrahexes'", "did you mean hexagon"),
                Arguments.of(TRIANGLES + "board='^v^/v^v'\nwrap='columns'" + any("^v"), "even number"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsNamed(String puzzle, String cause) throws IOException {
        Cli.Result result = Cli.run("count", saved(puzzle));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    private static String piece(String name, String shape) {
        return "\n[[piece]]\nname='" + name + "'\nshape='" + shape + "'\n";
    }

    private static String any(String shape) {
        return piece("D", shape) + "count='any'\n";
    }

    private String saved(String puzzle) throws IOException {
        return Files.writeString(folder.resolve("puzzle.toml"), puzzle).toString();
    }
}
