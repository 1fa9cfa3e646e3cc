package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Disassembly;
import dovetail.operations.Query;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The numbers for the example burr are those of BurrTools: 3 assemblies, of which one comes apart, first in 3 moves. */
class DisassembleTest {
    private static final String BURR = Cli.example("burr.toml");

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bitset", "dlx", "memo", "backtrack"})
    void countsTheAssembliesThatComeApart(String backend) {
        Cli.Result distinct =
                Cli.run("count", BURR, "--disassemble", "--distinct", "--backend", backend, "--threads", "1");
        assertThat(distinct.out()).isEqualTo("1\n");
        assertThat(distinct.err()).contains("3 assemblies, of which 1 comes apart");
        Cli.Result all = Cli.run("count", BURR, "--disassemble", "--backend", backend, "--threads", "3");
        assertThat(all.out()).isEqualTo("12\n");
        assertThat(all.err()).contains("36 assemblies");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "json"})
    void verifyReplaysTheMovesThatSolvePrints(String format) {
        String solved = Cli.run("solve", BURR, "--disassemble", "--all", "--format", format)
                .out();
        assertThat(solved).containsPattern("level\"?: ?\"?3");
        Cli.Result verified = Cli.pipe(solved, "verify", BURR, "-", "--quiet");
        assertThat(verified.exit()).isZero();
        assertThat(verified.out()).contains("12");
        Cli.Result turned = Cli.pipe(solved.replace("left", "right"), "verify", BURR, "-");
        assertThat(turned.exit()).isEqualTo(1);
        assertThat(turned.out()).containsPattern("move \\d runs [A-F] from");
        assertThat(Cli.pipe(solved.replaceAll("(level\"?: ?\"?)3", "$14"), "verify", BURR, "-")
                        .out())
                .contains("its moves have the level 3");
    }

    @Test
    void verifyCanRequireThatAnAssemblyComesApart() {
        Cli.Result assemblies = Cli.run("solve", BURR, "--all", "--distinct");
        assertThat(assemblies.err()).contains("may not come apart");
        assertThat(Cli.pipe(assemblies.out(), "verify", BURR, "-").exit()).isZero();
        assertThat(Cli.pipe(assemblies.out(), "verify", BURR, "-", "--disassemble")
                        .lines())
                .filteredOn(line -> line.contains("does not come apart"))
                .hasSize(2);
        assertThat(Cli.pipe("No solution", "verify", BURR, "-", "--disassemble").exit())
                .isEqualTo(1);
    }

    @Test
    void designReportsAssembliesSolutionsAndTheHighestLevel() {
        assertThat(Cli.run("design", BURR).out()).contains("assemblies: 3\nsolutions: 1\nhighest level: 3");
        assertThat(Cli.run("design", BURR, "--format", "json").out())
                .contains("\"assemblies\":3,\"solutions\":1,\"level\":\"3");
    }

    @Test
    void aJavaProgramGetsTheMoves() {
        List<Disassembly> found = new ArrayList<>();
        Outcome outcome =
                Query.of(BURR).disassemblies(Goal.all().withDistinct(true), (assembly, moves) -> found.add(moves));
        assertThat(outcome.counters()).containsEntry("assemblies", 3L);
        assertThat(found)
                .singleElement()
                .satisfies(moves -> assertThat(moves.level()).startsWith(3));
    }

    @Test
    void aLimitCountsOnlyWhatComesApart() {
        assertThat(Cli.run("solve", BURR, "--disassemble", "--limit", "5").lines())
                .filteredOn(line -> line.startsWith("level:"))
                .hasSize(5);
    }

    @Test
    void flatPiecesLiftOutAndOtherKindsAreRefused() {
        assertThat(Cli.run("count", "katamino:LYT", "--disassemble").out()).isEqualTo("4\n");
        assertThat(Cli.run("count", "queens:5", "--disassemble").err()).contains("--disassemble applies to tiling");
        String ring = "board='2x2x3'\nwrap='columns'\n[[piece]]\nname='D'\nshape='##'\ncount='any'";
        assertThat(Cli.pipe(ring, "count", "-", "--disassemble").err()).contains("joined edges");
        assertThat(Cli.run("count", BURR, "--disassemble", "--shard", "1/2").exit())
                .isEqualTo(2);
    }
}
