package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The counts are published ones, or those of Knuth's programs on the exported files. */
class ExamplesTest {
    @ParameterizedTest
    @CsvSource({
        "centre-hole.toml, 520",
        "double-tetrominoes.toml, 3106",
        "soma-cube.toml, 11520",
        "spare-cells.toml, 32",
        "mutilated-chessboard.toml, 0",
        "katamino-game.toml, 1",
        "katamino-small-pieces.toml, 24",
        "triangles.toml, 980",
        "torus.toml, 90176",
        "picnic.dlx, 2",
        "word-square.dlx, 4",
        "rota.dlx, 6",
        "assignment.dlx, 6"
    })
    void eachExampleHasItsStatedCount(String file, String count) {
        assertThat(Cli.run("count", Cli.example(file), "--backend", "memo").lines())
                .containsExactly(count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs"})
    void theRinksHaveTheirStatedAnswers(String backend) {
        String rinks = Cli.example("rinks.curling");
        assertThat(Cli.run("solve", rinks, "--backend", backend).lines())
                .containsExactly("1", "2", "-1", "3", "4", "6", "8", "10", "-1");
        assertThat(Cli.run("solve", rinks, "--backend", backend, "--max-throws", "11")
                        .lines())
                .endsWith("11");
    }

    @Test
    void theCheapestAssignmentCostsNine() {
        assertThat(Cli.run("solve", Cli.example("assignment.dlx"), "--cheapest", "1", "--backend", "dlx")
                        .lines())
                .endsWith("cost: 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"square-tetromino.toml", "hexomino-triangle.toml"})
    void theLargeFiguresHaveATiling(String name) {
        String file = Cli.example(name);
        String tiling =
                Cli.run("solve", file, "--backend", "bitset", "--threads", "1").out();
        assertThat(tiling).doesNotContain("No solution");
        assertThat(Cli.pipe(tiling, "verify", file, "-", "--quiet").lines()).containsExactly("1 solution: 1 valid");
    }
}
