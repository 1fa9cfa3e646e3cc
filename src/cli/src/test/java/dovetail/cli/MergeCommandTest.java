package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.SplitVersion;
import dovetail.solver.Budget;
import dovetail.split.Splittable;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MergeCommandTest {
    private static final Path VERSION_1 = Cli.ROOT.resolve("src/cli/src/test/resources/version-1");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "soma, 3, 11520",
        "soma --distinct, 3, 240",
        "katamino:FLNPTUVY --backend dlx, 2, 308",
        "katamino:LYT --distinct, 5, 1",
        "queens:8, 4, 92",
        "soma --distinct --split-version 2, 3, 240",
        "dominoes:8x8 --split-version 2, 2, 12988816",
        "pentominoes:8x8, 2, 0"
    })
    void theShardsAddUpToTheWhole(String words, int total, String expected) {
        StringBuilder summaries = new StringBuilder();
        for (int number = total; number > 0; number--) {
            summaries.append(shard(words, number + "/" + total));
        }
        Cli.Result result = Cli.pipe(summaries.toString(), "merge", "-");
        assertThat(result.lines()).containsExactly(expected);
        assertThat(result.exit()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void soDoThoseOfRandomProblemsWithEveryFeature(SplitVersion version) {
        for (long seed = 0; seed < 30; seed++) {
            Tiling tiling = RandomProblems.tiling(seed);
            ExactCover cover = RandomProblems.cover(seed);
            assertThat(sumOfShards(tiling, true, version))
                    .as("seed %d", seed)
                    .isEqualTo(BruteForce.orbits(tiling).size());
            assertThat(sumOfShards(tiling, false, version))
                    .as("seed %d", seed)
                    .isEqualTo(BruteForce.solutions(tiling).size());
            assertThat(sumOfShards(cover, false, version))
                    .as("seed %d", seed)
                    .isEqualTo(BruteForce.solutions(cover).size());
        }
    }

    @Test
    void aSummaryCarriesTheShardTheHashAndTheSplitVersion() {
        assertThat(shard("queens:6", "2/3"))
                .contains("\"shard\":\"2/3\"", "\"splitVersion\":1")
                .containsPattern("\"hash\":\"[0-9a-f]{64}\"");
    }

    /** Every release must add these files up. */
    @Test
    void shardsOfVersionOneStillMerge() {
        String first = VERSION_1.resolve("soma-1-of-2.json").toString();
        assertThat(Cli.run("merge", first, VERSION_1.resolve("soma-2-of-2.json").toString())
                        .lines())
                .containsExactly("11520");
        assertThat(Cli.pipe(shard("soma", "2/2"), "merge", first, "-").lines()).containsExactly("11520");
    }

    @Test
    void aShardOfVersionTwoStillMergesWithANewOne() {
        String first = VERSION_1.resolveSibling("version-2/soma-1-of-2.json").toString();
        assertThat(Cli.pipe(shard("soma --split-version 2", "2/2"), "merge", first, "-")
                        .lines())
                .containsExactly("11520");
    }

    @Test
    void theCheckpointsOfShardsCanBeMergedAndSimulated() {
        String first = folder.resolve("1").toString();
        String second = folder.resolve("2").toString();
        Cli.run("count", "queens:8", "--shard", "1/2", "--checkpoint", first);
        Cli.run("count", "queens:8", "--shard", "2/2", "--checkpoint", second);
        assertThat(Cli.run("merge", first, second).lines()).containsExactly("92");
        assertThat(Cli.run("scaling", second, first, "--cores", "1").out())
                .contains("Simulated")
                .containsPattern("1 +1\\.0 +1\\.0");
        assertThat(Cli.run("scaling", first).err()).contains("missing: 2/2");
    }

    @Test
    void anUnfinishedShardMakesALowerBound() {
        Cli.Result result =
                Cli.run("merge", VERSION_1.resolve("soma-distinct.checkpoint").toString());
        assertThat(result.out()).matches(">= \\d+\n");
        assertThat(result.err()).contains("not finished");
        assertThat(result.exit()).isEqualTo(3);
    }

    @Test
    void whatDoesNotAddUpIsRefused() {
        String first = shard("katamino:LYTP", "1/2");
        assertRefused(first, "missing: 2/2");
        assertRefused(first + first, "repeated");
        assertRefused(first + shard("katamino:LYTP --distinct", "2/2"), "does not match");
        assertRefused(first + shard("katamino:LYTP --split-version 2", "2/2"), "one --split-version");
        assertRefused(first + shard("katamino:LYTP", "2/3"), "does not match");
        assertRefused(Cli.run("count", "queens:4", "--format", "json").out(), "not a shard's");
        assertRefused("308\n", "--format json");
        assertRefused("", "no summary");
        assertRefused(first.substring(0, 60), "standard input");
    }

    private static void assertRefused(String input, String message) {
        Cli.Result result = Cli.pipe(input, "merge", "-");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message);
    }

    private static String shard(String words, String shard) {
        return Cli.run(("count " + words + " --format json --shard " + shard).split(" "))
                .out();
    }

    private static int sumOfShards(Problem<?> problem, boolean distinct, SplitVersion version) {
        CountingProblem question = new CountingProblem(problem, distinct);
        int sum = 0;
        for (int number = 1; number <= 3; number++) {
            PartCounts ledger = new PartCounts(question.plan(new Shard(number, 3), version, Budget.unlimited()));
            sum += ledger.countRemaining(
                            question, (Splittable) Installed.BACKENDS.named("auto"), Budget.unlimited(), tally -> {})
                    .orThrow()
                    .count()
                    .intValueExact();
        }
        return sum;
    }
}
