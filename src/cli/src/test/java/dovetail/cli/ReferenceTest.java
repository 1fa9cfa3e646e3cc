package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The published counts. Distinct tilings are from Polyform Puzzler and BurrTools, domino tilings from OEIS A004003, and
 * the counts of all solutions from Knuth's programs.
 */
class ReferenceTest {
    private static final Path COVERS = Cli.ROOT.resolve("src/cli/src/test/resources/reference");
    private static final List<String> COVER_BACKENDS = List.of("dlx", "bitset", "memo", "learn", "choco", "cpsat");

    @ParameterizedTest
    @CsvSource({
        "pentominoes:6x10, 9356, 2339",
        "pentominoes:5x12, 4040, 1010",
        "pentominoes:4x15, 1472, 368",
        "pentominoes:3x20, 8, 2",
        "centre-hole.toml, 520, 65",
        "pentominoes:2x3x10, , 12",
        "pentominoes:2x5x6, , 264",
        "one-sided-pentominoes:3x30, , 46",
        "soma, 11520, 240",
        "double-tetrominoes.toml, 3106, 783",
        "dominoes:8x8, 12988816,",
        "dominoes:16x16, 2444888770250892795802079170816,",
        "calendar:10-06, 7,",
        "calendar:01-25, 216,"
    })
    void tilingsHaveTheirPublishedCounts(String problem, String all, String distinct) {
        String source = problem.endsWith(".toml") ? Cli.example(problem) : problem;
        if (all != null) {
            assertThat(Cli.run("count", source).lines()).containsExactly(all);
        }
        if (distinct != null) {
            assertThat(Cli.run("count", source, "--distinct").lines()).containsExactly(distinct);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"square-tetromino.toml, 16146", "pentominoes:3x4x5, 3940", "one-sided-pentominoes:5x18, 686628"})
    void largeTilingsHaveTheirPublishedCounts(String problem, String distinct) {
        tilingsHaveTheirPublishedCounts(problem, null, distinct);
    }

    @Test
    void smallPiecesTileTheChessboardInMoreWaysThan64BitsHold() {
        String puzzle = """
                board = "8x8"
                piece = [
                    { name = "monomino", count = "any", shape = "#" },
                    { name = "domino", count = "any", shape = "##" },
                    { name = "bar", count = "any", shape = "###" },
                    { name = "corner", count = "any", shape = "##\\n#." },
                ]
                """;
        assertThat(Cli.pipe(puzzle, "count", "-").lines()).containsExactly("92109458286284989468604");
    }

    @ParameterizedTest
    @CsvSource({
        "pent6x10, 9356",
        "pent6x10-X, 2339",
        "pent8x8h, 520",
        "solid2x5x6-X, 305",
        "queens14, 365596",
        "langford12, 216288",
        "domino8x8, 12988816",
        "xcc-macmahon4x6-pin, 9963",
        "mcc-tetro5x8, 3106",
        "mcc-tetro6x8, 420976"
    })
    void coversHaveTheCountsThatKnuthsProgramsGive(String name, String count) {
        assertThat(Cli.run("count", COVERS.resolve(name + ".dlx").toString()).lines())
                .containsExactly(count);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"queens15, 2279184", "solid3x4x5-X, 7907"})
    void largeCoversHaveTheCountsThatKnuthsProgramsGive(String name, String count) {
        coversHaveTheCountsThatKnuthsProgramsGive(name, count);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "a b; b; a = 1",
                "a b | x; a x; b x; b = 1",
                "a; a; a = 2",
                "a | x; a; x = 1",
                "a b; a = 0",
                "0:1|a; a = 2",
                "a b | x; a x:A; b x:A; b x:B; b x = 1"
            })
    void cornerCasesAreRightOnEveryBackEnd(String lines, String count) {
        for (String backend : COVER_BACKENDS) {
            Cli.Result result = Cli.pipe(lines.replace("; ", "\n"), "count", "-", "--backend", backend);
            assertThat(result.lines()).as(backend).containsExactly(count);
        }
    }

    @Test
    void twentyThousandForcedOptionsOverflowNoStack() {
        List<String> items =
                IntStream.range(0, 20_000).mapToObj(item -> "i" + item).toList();
        String cover = String.join(" ", items) + "\n" + String.join("\n", items);
        for (String backend : COVER_BACKENDS) {
            assertThat(Cli.pipe(cover, "count", "-", "--backend", backend).lines())
                    .as(backend)
                    .containsExactly("1");
        }
    }
}
