package dovetail.split;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.StoppedException;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BalancedSplitterTest {
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    @ParameterizedTest
    @ValueSource(ints = {Integer.MAX_VALUE, 2, 5, 20})
    void thePartsAddUpToTheCountOfBruteForce(int target) {
        for (long seed = 0; seed < 150; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            List<List<Integer>> solutions = BruteForce.solutions(cover).stream()
                    .map(solution -> Arrays.stream(((Selection) solution).options())
                            .boxed()
                            .toList())
                    .toList();
            long sum = 0;
            for (Subproblem part : split(cover, target)) {
                sum += part.copies().longValueExact()
                        * solutions.stream()
                                .filter(options -> options.containsAll(part.forced())
                                        && Collections.disjoint(options, part.forbidden()))
                                .count();
            }
            assertThat(sum).as("seed %d", seed).isEqualTo(solutions.size());
        }
    }

    @Test
    void partsThatLeaveTheSameAreCountedOnceWithNoBoundOnTheirCopies() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 70).forEach(item -> builder.primary("i" + item));
        IntStream.range(0, 140).forEach(option -> builder.option("i" + option / 2));
        assertThat(split(builder.build(), Integer.MAX_VALUE)).singleElement().satisfies(part -> {
            assertThat(part.forced()).hasSize(70);
            assertThat(part.copies()).isEqualTo(BigInteger.TWO.pow(70));
        });
    }

    @Test
    void noPartIsFarLargerThanWasAskedFor() {
        Encoding encoding = Encoding.of(BuiltIns.named("queens:11"));
        double[] sizes = BalancedSplitter.split(encoding, 100, ONE_THREAD).stream()
                .mapToDouble(part -> new TreeSizeSampler(encoding.cover(), List.of(part))
                        .guess(1_000_000, Long.MAX_VALUE, new Random(1))
                        .nodes())
                .toArray();
        assertThat(sizes).hasSizeBetween(100, 200);
        assertThat(Arrays.stream(sizes).max().orElseThrow())
                .isLessThan(Arrays.stream(sizes).sum() / 70);
    }

    @Test
    void neitherThreadsNorTheSeedNorMemoryChangeTheParts() {
        Encoding encoding = Encoding.of(BuiltIns.named("pentominoes:6x10"));
        assertThat(BalancedSplitter.split(
                        encoding,
                        Integer.MAX_VALUE,
                        Budget.unlimited().withThreads(3).withSeed(7).withMemory(1)))
                .isEqualTo(BalancedSplitter.split(encoding, Integer.MAX_VALUE, ONE_THREAD));
    }

    @Test
    void aWideEnoughProbeInOrderGivesTheTreesExactSize() {
        for (String name : List.of("queens:8", "langford:7", "dominoes:3x8", "katamino:LYTP", "partridge:3")) {
            ExactCover cover = Encoding.of(BuiltIns.named(name)).cover();
            Subproblem whole = Subproblem.whole(Group.TRIVIAL);
            SearchTree tree = new InOrderTree(
                    new OptionMasks(cover), InOrderTables.of(cover).orElseThrow(), whole);
            int[] order = IntStream.range(0, cover.primaryCount())
                    .filter(cover::isExact)
                    .toArray();
            assertThat(tree.probe(ProbeWidths.fixed(100_000), new Random(1)).nodes(tree.node(whole)))
                    .as(name)
                    .isEqualTo(nodes(cover, order, Branching.of(new OptionMasks(cover), whole, order)));
        }
    }

    @Test
    void aChainOfForcedMovesIsNotFollowedToItsEnd() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 20_000).forEach(item -> builder.primary("i" + item));
        IntStream.range(0, 20_000).forEach(item -> builder.option("i" + item));
        assertThat(split(builder.build(), Integer.MAX_VALUE))
                .singleElement()
                .satisfies(part -> assertThat(part.forced()).hasSizeLessThan(2000));
    }

    @Test
    void anItemWithVeryManyOptionsDoesNotBecomeAsManyParts() {
        CoverBuilder builder = ExactCover.builder().primary("a");
        IntStream.range(0, 100_000).forEach(option -> builder.option("a"));
        assertThat(split(builder.build(), Integer.MAX_VALUE)).hasSize(1);
    }

    @Test
    void aSplitThatIsCancelledGivesNoParts() {
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        Encoding encoding = Encoding.of(BuiltIns.named("queens:8"));
        assertThatThrownBy(() ->
                        BalancedSplitter.split(encoding, Integer.MAX_VALUE, ONE_THREAD.withCancellation(cancellation)))
                .isInstanceOf(StoppedException.class);
    }

    private static List<Subproblem> split(Problem<?> problem, int parts) {
        return BalancedSplitter.split(Encoding.of(problem), parts, ONE_THREAD);
    }

    /** Walks the tree, and like a probe stops where an item that is not covered has all its options behind it. */
    private static double nodes(ExactCover cover, int[] order, Branching node) {
        List<Integer> open = Arrays.stream(order)
                .filter(item -> node.part().forced().stream().noneMatch(option -> has(cover, option, item)))
                .boxed()
                .toList();
        if (open.isEmpty() || open.stream().anyMatch(item -> !hasOptionFrom(cover, item, open.get(0)))) {
            return 1;
        }
        return 1
                + IntStream.range(0, node.branches())
                        .mapToDouble(branch -> nodes(cover, order, node.child(branch)))
                        .sum();
    }

    private static boolean hasOptionFrom(ExactCover cover, int item, int first) {
        return IntStream.range(0, cover.optionCount())
                .anyMatch(option -> has(cover, option, item)
                        && items(cover, option)
                                .noneMatch(other -> other < first && cover.isPrimary(other) && cover.isExact(other)));
    }

    private static boolean has(ExactCover cover, int option, int item) {
        return items(cover, option).anyMatch(other -> other == item);
    }

    private static IntStream items(ExactCover cover, int option) {
        return IntStream.range(cover.start(option), cover.end(option)).map(cover::item);
    }
}
