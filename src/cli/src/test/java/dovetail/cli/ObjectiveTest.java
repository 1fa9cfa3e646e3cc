package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.optimum.Objective;
import dovetail.operations.optimum.Optimum;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --most-pieces} and {@code --fewest}. */
class ObjectiveTest {
    /** Two dominoes fit in a row of five in three ways, and no domino goes with the bar. */
    private static final String ROW =
            "board='1x5'\n[[piece]]\nname='D'\nshape='##'\ncount=3\n[[piece]]\nname='I'\nshape='####'";

    private static final String COVER = "a b c\na\nb\nc\na b\nb c\n";

    @TempDir
    Path folder;

    @Test
    void everyBackEndFindsTheBestOfWhatBruteForceFinds() {
        for (int seed = 0; seed < 40; seed++) {
            assertBest(Objective.FEWEST, RandomProblems.cover(seed), seed);
            assertBest(Objective.FEWEST, RandomProblems.tiling(seed), seed);
            assertBest(Objective.MOST_PIECES, RandomProblems.tiling(seed), seed);
        }
    }

    @Test
    void theOptionsWorkOnEachCommand() throws IOException {
        String row = Files.writeString(folder.resolve("row.toml"), ROW).toString();
        assertThat(Cli.run("count", row).err()).contains("--most-pieces");
        Cli.Result count = Cli.run("count", row, "--most-pieces");
        assertThat(count.out()).isEqualTo("3\n");
        assertThat(count.err()).contains("the most is 2 pieces");
        assertThat(Cli.run("count", row, "--most-pieces", "--distinct").out()).isEqualTo("2\n");
        assertThat(Cli.run("count", row, "--most-pieces", "--shard", "1/1").out())
                .isEqualTo("3\n");
        assertThat(Cli.pipe(Cli.run("solve", row, "--most-pieces").out(), "verify", row, "-", "--most-pieces")
                        .exit())
                .isZero();
        assertThat(Cli.pipe("IIII.", "verify", row, "-", "--most-pieces").out())
                .contains("it has 1 piece, but the most is 2 pieces");
        assertThat(Cli.run("compare", row, "--most-pieces", "--backends", "dlx,backtrack")
                        .exit())
                .isZero();
    }

    @Test
    void aCoversSolutionsArePrintedAndCheckedAsItsFileHasThem() throws IOException {
        String cover = Files.writeString(folder.resolve("cover.dlx"), COVER).toString();
        assertThat(Cli.run("solve", cover, "--fewest", "--all").out().strip().split("\n\n"))
                .containsExactlyInAnyOrder("1: a\n5: b c", "3: c\n4: a b");
        assertThat(Cli.pipe("1: a\n2: b\n3: c\n", "verify", cover, "-", "--fewest")
                        .out())
                .contains("it has 3 options, but the fewest is 2 options");
        assertThat(Cli.run("count", cover, "--most-pieces").err()).contains("applies to tiling problems only");
    }

    @Test
    void aBackEndWithoutMultiplicitiesSaysThatItCannotBoundTheSize() {
        Cli.Result result = Cli.pipe("a b\na\nb\na b\n", "count", "-", "--fewest", "--backend", "small");
        assertThat(result.err()).contains("small cannot bound the size, as --fewest needs");
        assertThat(result.exit()).isEqualTo(2);
    }

    private static void assertBest(Objective objective, Problem<?> problem, int seed) {
        Problem<?> candidates = objective.candidates(problem);
        Collection<? extends Solution> all = BruteForce.solutions(candidates);
        IntSummaryStatistics sizes = all.stream().mapToInt(Optimum::size).summaryStatistics();
        int best = objective == Objective.FEWEST ? sizes.getMin() : sizes.getMax();
        Budget budget = Budget.unlimited().withThreads(1);
        for (Solver solver : Installed.BACKENDS.all()) {
            if (solver.refusal(problem, Goal.all()).isEmpty()
                    && !solver.name().equals("small")
                    && (seed < 8 || !solver.name().equals("cpsat"))) {
                List<Solution> found = new ArrayList<>();
                Optimum.of(objective, candidates, solver, budget, note -> {})
                        .solve(solver, Goal.all(), budget, found::add);
                assertThat(found)
                        .as("%s %s, seed %d", solver.name(), objective, seed)
                        .containsExactlyInAnyOrderElementsOf(all.stream()
                                .filter(each -> Optimum.size(each) == best)
                                .toList());
            }
        }
    }
}
