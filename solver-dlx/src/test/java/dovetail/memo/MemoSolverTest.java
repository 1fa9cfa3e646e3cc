package dovetail.memo;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.PieceSets;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.symmetry.Symmetries;
import dovetail.testing.SolverContract;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MemoSolverTest extends SolverContract {
    private static final BigInteger DOMINOES_16 = new BigInteger("2444888770250892795802079170816");
    private static final Goal DISTINCT = Goal.count().withDistinct(true);

    private final Solver memo = new MemoSolver();

    @Override
    protected Solver solver() {
        return memo;
    }

    @Test
    void countsGoBeyond64Bits() {
        assertThat(memo.count(BuiltIns.named("dominoes:16x16"))).isEqualTo(DOMINOES_16);
        Tiling small = new Tiling(Board.rectangle(8, 8), any("#", "##", "###", "##/#."));
        assertThat(memo.count(small)).isEqualTo(new BigInteger("92109458286284989468604"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void aShuffledProblemIsPutBackInOrder(long seed) {
        Outcome outcome = count(shuffled(BuiltIns.named("dominoes:16x16"), seed), Budget.unlimited());
        assertThat(outcome.count()).isEqualTo(DOMINOES_16);
        assertThat(outcome.nodes()).isLessThan(10_000_000);
    }

    @Test
    void piecesDoNotMisleadTheOrder() {
        Tiling puzzle = tetrominoes(5, 8, 2, 2);
        Outcome shuffled = count(shuffled(puzzle, 1), Budget.unlimited());
        assertThat(shuffled.count()).isEqualTo(3106);
        assertThat(shuffled.nodes())
                .isLessThan(2
                        * count(Encoding.of(puzzle).cover(), Budget.unlimited()).nodes());
    }

    @Test
    void rangesOfCopiesHaveKnuthsCount() {
        assertThat(memo.count(tetrominoes(6, 8, 2, 3))).isEqualTo(420_976);
    }

    @ParameterizedTest
    @CsvSource({"0, 32", "1, 1000", "32, 32"})
    void aBoundThatCannotBindAddsNoStates(int least, int most) {
        Piece domino = Piece.of("D", Shape.drawn("##")).withCount(least, most);
        ExactCover cover =
                Encoding.of(new Tiling(Board.rectangle(8, 8), List.of(domino))).cover();
        assertThat(memo.count(cover)).isEqualTo(12_988_816);
        assertThat(IdleBounds.remove(MultisetCover.of(Residual.of(cover))).degree(64))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"dominoes:10x10", "katamino:FLNPTUVY", "queens:8", "langford:7"})
    void theEstimateBoundsTheStates(String name) {
        ExactCover cover = Encoding.of(BuiltIns.named(name)).cover();
        long states = count(cover, Budget.unlimited()).counters().get("states");
        assertThat(Math.pow(2, MemoSolver.stateBits(cover))).isGreaterThan((double) states);
    }

    @Test
    void theEstimateOfANarrowProblemIsSmall() {
        assertThat(MemoSolver.stateBits(shuffled(BuiltIns.named("dominoes:4x100"), 3)))
                .isLessThan(16);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 100, 1_000, 10_000})
    void aFullTableIsSlowerButRight(long memory) {
        Problem<?> dominoes = BuiltIns.named(memory < 1_000 ? "dominoes:6x6" : "dominoes:8x8");
        Outcome cramped = count(dominoes, Budget.unlimited().withMemory(memory));
        assertThat(cramped.count()).isEqualTo(memory < 1_000 ? 6728 : 12_988_816);
        assertThat(cramped.nodes())
                .isGreaterThan(count(dominoes, Budget.unlimited()).nodes());
    }

    @Test
    void aStoppedCountIsATrueLowerBound() {
        CompiledSweep plan = new CompiledSweep(Ordering.sweep(MultisetCover.of(
                Residual.of(Encoding.of(BuiltIns.named("dominoes:16x16")).cover()))));
        MemoSearch search = new MemoSearch(plan, 1 << 20, false, (nodes, work) -> false);
        assertThat(search.count(Goal.NO_LIMIT)).isPositive().isLessThan(DOMINOES_16);
        assertThat(search.isStopped()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLimitEndsTheCountEarly(boolean distinct) {
        Goal goal = Goal.count().withLimit(1_000_000).withDistinct(distinct);
        Outcome outcome = memo.solve(BuiltIns.named("dominoes:16x16"), goal, Budget.unlimited());
        assertThat(outcome.status()).isEqualTo(Status.LIMIT);
        assertThat(outcome.count()).isEqualTo(1_000_000);
        Outcome whole = count(BuiltIns.named("dominoes:16x16"), Budget.unlimited());
        assertThat(outcome.nodes()).isLessThan(whole.nodes() / 4);
    }

    @Test
    void aDepthOf100000NeedsNoStack() {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < 100_000; item++) {
            builder.primary("i" + item);
        }
        for (int item = 0; item < 100_000; item++) {
            builder.entry(item).endOption(0);
            if (item % 100 == 0) {
                builder.entry(item).endOption(0);
            }
        }
        ExactCover cover = builder.build();
        assertThat(memo.count(cover)).isEqualTo(BigInteger.TWO.pow(1000));
        assertThat(memo.first(cover).orElseThrow().size()).isEqualTo(100_000);
    }

    @Test
    void aStateMaySpanSeveralWords() {
        // Forty independent problems, all open at once: one forced option has items of each.
        CoverBuilder builder = ExactCover.builder().primary("first");
        List<String> everything = new ArrayList<>(List.of("first"));
        for (int i = 0; i < 40; i++) {
            builder.primary("a" + i).primary("n" + i, 2, 3);
            everything.addAll(List.of("n" + i, "x" + i + ":red"));
        }
        for (int i = 0; i < 40; i++) {
            builder.secondary("x" + i);
        }
        builder.option(0, everything);
        for (int i = 0; i < 40; i++) {
            builder.option("a" + i, "n" + i, "x" + i + ":red").option("a" + i, "x" + i + ":blue");
            builder.option("a" + i).option("n" + i).option("n" + i, "x" + i + ":red");
        }
        // With the first option for a, n takes 0 or 1 of its 2 others (3 ways); with the third, 1 or 2 (3 ways).
        assertThat(memo.count(builder.build())).isEqualTo(BigInteger.valueOf(6).pow(40));
    }

    @Test
    void distinctCountsMatchThePublishedOnes() {
        assertThat(distinct(BuiltIns.named("soma"))).isEqualTo(240);
        assertThat(distinct(BuiltIns.named("pentominoes:3x20"))).isEqualTo(2);
        assertThat(distinct(tetrominoes(5, 8, 2, 2))).isEqualTo(783);
    }

    @Test
    void distinctCountsNeedNoEnumeration() {
        Problem<?> small = BuiltIns.named("dominoes:6x6");
        Symmetries symmetries = Symmetries.of((Tiling) small);
        long orbits = memo.stream((Tiling) small)
                .map(symmetries::canonical)
                .distinct()
                .count();
        assertThat(distinct(small)).isEqualTo(orbits);

        Problem<?> large = BuiltIns.named("dominoes:12x12");
        BigInteger eighth = memo.count(large).shiftRight(3);
        assertThat(distinct(large)).isStrictlyBetween(eighth, eighth.add(eighth.shiftRight(20)));
    }

    @Test
    void symmetryShortensTheCountOfSinglePieces() {
        Problem<?> puzzle = BuiltIns.named("katamino:FLNPTUVY");
        Outcome on = count(puzzle, Budget.unlimited());
        Outcome off = memo.withSetting("symmetry", "off").solve(puzzle, Goal.count(), Budget.unlimited());
        assertThat(List.of(on.count(), off.count())).containsOnly(BigInteger.valueOf(308));
        assertThat(on.nodes()).isLessThan(off.nodes());
    }

    private Outcome count(Problem<?> problem, Budget budget) {
        return memo.solve(problem, Goal.count(), budget).orThrow();
    }

    private BigInteger distinct(Problem<?> problem) {
        return memo.solve(problem, DISTINCT, Budget.unlimited()).orThrow().count();
    }

    private static List<Piece> any(String... drawings) {
        return Stream.of(drawings)
                .map(drawing -> Piece.of(drawing, Shape.drawn(drawing)).withCount(0, Piece.ANY))
                .toList();
    }

    private static Tiling tetrominoes(int rows, int columns, int least, int most) {
        return new Tiling(
                Board.rectangle(rows, columns),
                PieceSets.tetrominoes().stream()
                        .map(piece -> piece.withCount(least, most))
                        .toList());
    }

    /** Shuffles a problem that has primary items only. */
    private static ExactCover shuffled(Problem<?> problem, long seed) {
        ExactCover cover = Encoding.of(problem).cover();
        Random random = new Random(seed);
        CoverBuilder builder = ExactCover.builder();
        for (int item : permutation(cover.itemCount(), random)) {
            builder.primary(cover.name(item), cover.least(item), cover.most(item));
        }
        for (int option : permutation(cover.optionCount(), random)) {
            builder.option(cover.describe(option).split(" ", -1));
        }
        return builder.build();
    }

    private static List<Integer> permutation(int size, Random random) {
        List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }
}
