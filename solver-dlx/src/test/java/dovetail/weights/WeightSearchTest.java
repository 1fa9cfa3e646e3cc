package dovetail.weights;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.linear.LinearRelaxation;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import dovetail.weights.WeightSearch.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeightSearchTest {
    private static final long MEMORY = 1L << 28;

    @Test
    void onlyProblemsWithoutASolutionAreRefuted() {
        int refuted = 0;
        for (long seed = 0; seed < 1500; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            Verdict verdict = new WeightSearch(cover, MEMORY).advance(Long.MAX_VALUE);
            assertThat(verdict).as("seed %d", seed).isIn(Verdict.FOUND, Verdict.NONE);
            if (verdict == Verdict.FOUND) {
                assertThat(BruteForce.solutions(cover)).as("seed %d", seed).isEmpty();
                refuted++;
            }
        }
        assertThat(refuted).isGreaterThan(100);
    }

    @Test
    void guessedWeightsPassOnlyWhereThereIsNoSolutionAndTheSearchFindsSomeToo() {
        SplittableRandom random = new SplittableRandom(1);
        int passed = 0;
        for (long seed = 0; seed < 1000; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            if (IntStream.range(0, 100)
                    .anyMatch(guess -> Weighting.check(
                                    cover, random.ints(cover.itemCount(), -2, 3).toArray(), guess % 5)
                            .isPresent())) {
                assertThat(BruteForce.solutions(cover)).as("seed %d", seed).isEmpty();
                assertThat(weighting(cover)).isNotNull();
                passed++;
            }
        }
        assertThat(passed).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 8, 9, 12, 360})
    void eliminationFindsAnArgumentExactlyWhenNoCombinationOfOptionsFits(int modulus) {
        SplittableRandom random = new SplittableRandom(modulus);
        int items = modulus > 12 ? 2 : 4;
        for (int trial = 0; trial < 200; trial++) {
            CoverBuilder builder = ExactCover.builder();
            int[] needs = random.ints(items, 1, 6).toArray();
            IntStream.range(0, items).forEach(item -> builder.primary("i" + item, needs[item], needs[item]));
            for (int options = random.nextInt(1, 6); options > 0; options--) {
                IntStream.range(0, items).filter(item -> random.nextInt(5) < 3).forEach(builder::entry);
                builder.endOption(0);
            }
            ExactCover cover = builder.build();
            ModularKernel kernel = new ModularKernel(new LinearRelaxation(cover), modulus);
            IntStream.range(0, cover.optionCount()).forEach(kernel::constrain);
            assertThat(kernel.refutes()).isEqualTo(!reaches(cover, needs, modulus));
        }
    }

    @Test
    void theMutilatedBoardIsColouredLikeAChessboard() {
        Board board = Board.rectangle(30, 30)
                .with(cell -> cell.row() == cell.column() && cell.row() % 29 == 0 ? Spot.OUTSIDE : Spot.REQUIRED);
        assertThat(explain(copies(board, "##")))
                .isEqualTo("a colouring argument: with 450 of the cells dark and 448 light, every piece covers as many"
                        + " dark as light cells, but the board has 2 more dark ones to cover");
    }

    @Test
    void twoRoomsThatEachLackAColourAreRefutedThoughTheBoardIsBalanced() {
        // The left room has two spare cells of one colour, the right one two of the other, and the door passes one.
        Board board = Board.rectangle(40, 42).with(cell -> {
            boolean wall = (cell.column() == 20 || cell.column() == 21) && cell.row() != 20;
            boolean hole = (cell.row() == 0 || cell.row() == 2) && (cell.column() == 0 || cell.column() == 41);
            return wall || hole ? Spot.OUTSIDE : Spot.REQUIRED;
        });
        assertThat(explain(copies(board, "##"))).contains("every piece covers no more dark than light cells");
    }

    @ParameterizedTest
    @CsvSource({"###/.#., 8", "###/#.., 4"})
    void tetrominoesOnTenByTenNeedAPrimePower(String shape, int modulus) {
        assertThat(weighting(Encoding.of(copies(Board.rectangle(10, 10), shape)).cover())
                        .modulus())
                .isEqualTo(modulus);
    }

    @Test
    void deBruijnsBricksDoNotFillTheCubeOfSideSix() {
        assertThat(explain(copies(Board.box(6, 6, 6), "####/####"))).startsWith("a colouring argument");
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 12, 13, 14, 41})
    void langfordPairsAreRefutedByParityUnlessTheyExist(int n) {
        WeightSearch search =
                new WeightSearch(Encoding.of(BuiltIns.named("langford:" + n)).cover(), MEMORY);
        boolean exist = n % 4 == 0 || n % 4 == 3;
        assertThat(search.advance(Long.MAX_VALUE)).isEqualTo(exist ? Verdict.NONE : Verdict.FOUND);
        assertThat(search.weighting().map(Weighting::modulus).orElse(0)).isEqualTo(exist ? 0 : 2);
    }

    @Test
    void theCommonSizeOfTheOptionsIsTriedWhateverItsPrime() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 47).forEach(item -> builder.primary("i" + item));
        for (int first = 0; first < 47; first++) {
            IntStream.range(first, first + 23).forEach(item -> builder.entry(item % 47));
            builder.endOption(0);
        }
        assertThat(weighting(builder.build()).modulus()).isEqualTo(23);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pigeonsOutnumberHoles(boolean coloured) {
        assertThat(explain(pigeons(30, coloured ? 31 : 0)))
                .isEqualTo("a counting argument: 31 items (p0 p1 p2 ...) must be covered 31 times and 30 items (h0 h1"
                        + " h2 ...) at most 30 times, but no option covers more of the first than of the second");
    }

    @Test
    void pigeonsOfOneColourMayShareAHole() {
        assertThat(new WeightSearch(pigeons(30, 30), MEMORY).advance(Long.MAX_VALUE))
                .isEqualTo(Verdict.NONE);
    }

    @Test
    void slicesChangeNeitherTheWeightsNorTheWork() {
        Encoding encoding = Encoding.of(copies(Board.rectangle(12, 12), "##./.##"));
        WeightSearch whole = new WeightSearch(encoding.cover(), MEMORY);
        WeightSearch sliced = new WeightSearch(encoding.cover(), MEMORY);
        assertThat(whole.advance(Long.MAX_VALUE)).isEqualTo(Verdict.FOUND);
        int slices = 1;
        while (sliced.advance(1) == Verdict.UNFINISHED) {
            slices++;
        }
        assertThat(slices).isGreaterThan(10);
        assertThat(sliced.work()).isEqualTo(whole.work());
        assertThat(sliced.weighting().orElseThrow())
                .usingRecursiveComparison()
                .isEqualTo(whole.weighting().orElseThrow());
    }

    @Test
    void tooLittleMemoryIsNoVerdict() {
        assertThat(new WeightSearch(pigeons(30, 0), 1000).advance(Long.MAX_VALUE))
                .isEqualTo(Verdict.DECLINED);
    }

    @Test
    void sumsBeyondALongDoNotWrapAround() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 3).forEach(item -> builder.primary("i" + item, 0, Integer.MAX_VALUE));
        int[] weights = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
        assertThat(Weighting.check(builder.build(), weights, 0)).isEmpty();
    }

    /** Returns whether any multiples of the options add up to the needs, by listing all sums. */
    private static boolean reaches(ExactCover cover, int[] needs, int modulus) {
        Set<List<Integer>> sums = new HashSet<>();
        Deque<List<Integer>> open = new ArrayDeque<>();
        open.add(IntStream.of(needs).map(need -> need % modulus).boxed().toList());
        while (!open.isEmpty() && !sums.contains(Collections.nCopies(needs.length, 0))) {
            List<Integer> rest = open.remove();
            for (int option = sums.add(rest) ? 0 : cover.optionCount(); option < cover.optionCount(); option++) {
                List<Integer> less = new ArrayList<>(rest);
                for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                    less.set(cover.item(entry), Math.floorMod(less.get(cover.item(entry)) - 1, modulus));
                }
                open.add(less);
            }
        }
        return sums.contains(Collections.nCopies(needs.length, 0));
    }

    private static ExactCover pigeons(int holes, int colours) {
        CoverBuilder builder = ExactCover.builder();
        IntStream.rangeClosed(0, holes).forEach(pigeon -> builder.primary("p" + pigeon));
        IntStream.range(0, holes).forEach(hole -> builder.secondary("h" + hole));
        for (int pigeon = 0; pigeon <= holes; pigeon++) {
            for (int hole = 0; hole < holes; hole++) {
                builder.option("p" + pigeon, "h" + hole + (colours == 0 ? "" : ":c" + pigeon % colours));
            }
        }
        return builder.build();
    }

    private static Tiling copies(Board board, String shape) {
        return new Tiling(board, List.of(Piece.of("p", Shape.drawn(shape)).withCount(0, Piece.ANY)));
    }

    private static Weighting weighting(ExactCover cover) {
        WeightSearch search = new WeightSearch(cover, MEMORY);
        assertThat(search.advance(Long.MAX_VALUE)).isEqualTo(Verdict.FOUND);
        return search.weighting().orElseThrow();
    }

    private static String explain(Problem<?> problem) {
        Encoding encoding = Encoding.of(problem);
        return weighting(encoding.cover()).explain(encoding);
    }
}
