package dovetail.split;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitterTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 7, 40, 5000})
    void everySolutionIsInExactlyOnePart(int target) {
        for (long seed = 0; seed < 150; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            List<Subproblem> parts = Splitter.split(cover, List.of(Subproblem.whole(Group.TRIVIAL)), target);
            parts.forEach(part -> part.residual(cover));
            for (Solution solution : BruteForce.solutions(cover)) {
                List<Integer> options =
                        Arrays.stream(((Selection) solution).options()).boxed().toList();
                assertThat(parts)
                        .as("seed %d, solution %s", seed, options)
                        .filteredOn(part ->
                                options.containsAll(part.forced()) && Collections.disjoint(options, part.forbidden()))
                        .hasSize(1);
            }
        }
    }

    @Test
    void aProblemWithEnoughBranchesGetsAboutThePartsThatWereAskedFor() {
        Encoding encoding = Encoding.of(BuiltIns.named("pentominoes:6x10"));
        assertThat(Splitter.split(encoding.cover(), SymmetryBreaking.parts(encoding), 3000))
                .hasSizeBetween(3000, 3200);
    }

    @Test
    void aChainOfForcedMovesIsNotFollowedToItsEnd() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 20_000).forEach(item -> builder.primary("i" + item));
        IntStream.range(0, 20_000).forEach(item -> builder.option("i" + item));
        List<Subproblem> parts = Splitter.split(Encoding.of(builder.build()));
        assertThat(parts).hasSize(1);
        assertThat(parts.get(0).forced()).hasSizeLessThan(2000);
    }

    @Test
    void anItemWithVeryManyOptionsDoesNotBecomeAsManyParts() {
        CoverBuilder builder = ExactCover.builder().primary("a");
        IntStream.range(0, 100_000).forEach(option -> builder.option("a"));
        assertThat(Splitter.split(Encoding.of(builder.build()))).hasSize(1);
    }

    @Test
    void aCensusWideEnoughForEveryLevelIsTheExactCount() {
        for (long seed = 0; seed < 100; seed++) {
            Tiling tiling = RandomProblems.tiling(seed);
            Encoding encoding = Encoding.of(tiling);
            TreeSizeSampler sampler = new TreeSizeSampler(encoding.cover(), SymmetryBreaking.parts(encoding));
            assertThat(sampler.guess(1_000_000, Long.MAX_VALUE, new Random(seed))
                            .solutions())
                    .as("seed %d", seed)
                    .isEqualTo(BruteForce.solutions(tiling).size());
        }
    }

    @Test
    void aNarrowCensusIsRightOnAverage() {
        Encoding encoding = Encoding.of(BuiltIns.named("queens:8"));
        TreeSizeSampler sampler = new TreeSizeSampler(encoding.cover(), SymmetryBreaking.parts(encoding));
        Random random = new Random(1);
        double mean = IntStream.range(0, 3000)
                .mapToDouble(i -> sampler.guess(5, Long.MAX_VALUE, random).solutions())
                .average()
                .orElseThrow();
        assertThat(mean).isBetween(92 * 0.9, 92 * 1.1);
    }
}
