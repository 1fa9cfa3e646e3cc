package dovetail.bitset;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.PieceSets;
import dovetail.check.Checker;
import dovetail.dlx.DlxSolver;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.Probing;
import dovetail.split.Splittable;
import dovetail.split.Splitter;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks both kernels beyond the reach of brute force, where sets take several words, against Dancing Links. */
class LargerProblemsTest {
    private static final List<Solver> KERNELS = List.of(
            new BitsetSolver().withSetting("kernel", "sweep"), new BitsetSolver().withSetting("kernel", "matrix"));
    private static final int ENOUGH = 3_000;

    @Test
    void bandedCoversHaveTheSolutionsThatDancingLinksFinds() {
        int solvable = 0;
        for (int seed = 0; seed < 150; seed++) {
            solvable += assertAgree(banded(new SplittableRandom(seed)), "seed " + seed) ? 1 : 0;
        }
        assertThat(solvable).isGreaterThan(40);
    }

    @ParameterizedTest
    @ValueSource(ints = {22, 43, 70})
    void boardsOfMoreThan64And128CellsAreTiled(int length) {
        Piece bar = new Piece("bar", Shape.drawn("###"), 0, Piece.ANY, true, true).withRotate(false);
        Piece post = new Piece("post", Shape.drawn("#/#/#"), 0, 1, true, false);
        Piece corner = new Piece("corner", Shape.drawn("##/#."), 0, 2, true, true);
        assertSameCount(new Tiling(Board.rectangle(3, length), List.of(bar, post, corner)));
    }

    @Test
    void aPositionWithMoreThan64OptionsLosesNone() {
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : PieceSets.pentominoes()) {
            pieces.add(piece.withCount(0, 1));
        }
        for (Piece piece : PieceSets.tetrominoes()) {
            pieces.add(Piece.of(piece.name() + "4", piece.shape()).withCount(0, 1));
        }
        assertSameCount(new Tiling(Board.rectangle(5, 5), pieces));
    }

    /** A cell under a forced piece may look enclosed by its neighbours, and must not count as dead. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "katamino:FLNPTUVY",
                "katamino:LYTPW",
                "pentominoes:3x20",
                "pentominoes:4x15",
                "soma",
                "tetrahexes:4x7"
            })
    void anySolutionIsFoundAgainWithSomeOfItsOptionsForced(String name) {
        ExactCover cover = Encoding.of(BuiltIns.named(name)).cover();
        Random random = new Random(1);
        List<Subproblem> parts = new ArrayList<>();
        new DlxSolver().solve(cover, Goal.all().withLimit(100), Budget.unlimited(), solution -> {
            for (int i = 0; i < 5; i++) {
                List<Integer> forced = Arrays.stream(((Selection) solution).options())
                        .filter(option -> random.nextInt(3) > 0)
                        .boxed()
                        .toList();
                parts.add(new Subproblem(forced, List.of(), 1, 1));
            }
        });
        Budget budget = Budget.unlimited();
        BigInteger expected =
                new DlxSolver().count(cover, false, parts, budget, tally -> {}).count();
        assertThat(expected).isPositive();
        for (Solver kernel : KERNELS) {
            assertThat(((Splittable) kernel)
                            .count(cover, false, parts, budget, tally -> {})
                            .count())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aShuffledFileIsSweptInAsFewNodesAsATidyOne() {
        ExactCover tidy = Encoding.of(BuiltIns.named("pentominoes:5x12")).cover();
        List<String> items = new ArrayList<>(
                IntStream.range(0, tidy.itemCount()).mapToObj(tidy::name).toList());
        List<String> options = new ArrayList<>(
                IntStream.range(0, tidy.optionCount()).mapToObj(tidy::describe).toList());
        Collections.shuffle(items, new Random(1));
        Collections.shuffle(options, new Random(2));
        CoverBuilder shuffled = ExactCover.builder().primary(items.toArray(String[]::new));
        options.forEach(option -> shuffled.option(option.split(" ", -1)));
        Budget budget = Budget.unlimited().withThreads(1);
        Solver sweep = KERNELS.get(0).withSetting("orbits", "off");
        Outcome outcome = sweep.solve(shuffled.build(), Goal.count(), budget);
        assertThat(outcome.count()).isEqualTo(4040);
        assertThat(outcome.nodes())
                .isEqualTo(sweep.solve(tidy, Goal.count(), budget).nodes());
    }

    @Test
    void aSearchOneHundredThousandDeepOverflowsNoStack() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, 100_000).forEach(item -> builder.primary("p" + item));
        IntStream.range(0, 100_000).forEach(item -> builder.option("p" + item));
        assertThat(new BitsetSolver().first(builder.build()).orElseThrow().size())
                .isEqualTo(100_000);
    }

    @Test
    void theMeanOfManyProbesIsTheSizeOfTheSearch() {
        Tiling tiling = (Tiling) BuiltIns.named("katamino:FLNPTUVY");
        Residual whole = Residual.of(Encoding.of(tiling).cover());
        for (Solver kernel : KERNELS) {
            Outcome real = kernel.withSetting("symmetry", "off")
                    .solve(tiling, Goal.count(), Budget.unlimited().withThreads(1));
            double mean = Stream.generate(
                            ((Probing) kernel).prober(Encoding.of(tiling)).probes(whole, new SplittableRandom(1)))
                    .limit(3_000)
                    .mapToDouble(Probing.Probe::nodes)
                    .average()
                    .orElseThrow();
            assertThat(mean / real.nodes()).isBetween(0.8, 1.25);
        }
    }

    private static void assertSameCount(Tiling tiling) {
        BigInteger expected = new DlxSolver().count(tiling);
        assertThat(expected).isPositive();
        for (Solver kernel : KERNELS) {
            assertThat(kernel.count(tiling)).isEqualTo(expected);
        }
    }

    /** Returns whether there were solutions, and few enough to compare them all. */
    private static boolean assertAgree(Problem<?> problem, Object subject) {
        Set<Solution> expected = new HashSet<>();
        Outcome reference =
                new DlxSolver().solve(problem, Goal.all().withLimit(ENOUGH), Budget.unlimited(), expected::add);
        for (Solver kernel : KERNELS) {
            List<Solution> found = new ArrayList<>();
            if (reference.status() == Status.LIMIT) {
                kernel.solve(problem, Goal.all().withLimit(50), Budget.unlimited(), found::add);
                Checker checker = Checker.of(problem);
                assertThat(found)
                        .as("%s", subject)
                        .hasSize(50)
                        .doesNotHaveDuplicates()
                        .allMatch(solution -> checker.fault(solution).isEmpty());
                continue;
            }
            kernel.solve(problem, Goal.all(), Budget.unlimited().withThreads(2), found::add);
            assertThat(found).as("%s", subject).hasSameSizeAs(expected);
            assertThat(found.stream().distinct().filter(expected::contains).count())
                    .as("%s", subject)
                    .isEqualTo(expected.size());
            Encoding encoding = Encoding.of(problem);
            Outcome split = ((Splittable) kernel)
                    .count(
                            problem,
                            false,
                            Splitter.split(encoding.cover(), SymmetryBreaking.parts(encoding), 9),
                            Budget.unlimited(),
                            tally -> {});
            assertThat(split.count()).as("%s", subject).isEqualTo(expected.size());
        }
        return reference.status() == Status.COMPLETE && !expected.isEmpty();
    }

    /** Returns a cover of up to 90 items in a row, with a few planted solutions, decoys, hubs and perhaps colours. */
    private static ExactCover banded(SplittableRandom random) {
        int length = random.nextInt(10, 90);
        int hubs = random.nextInt(4);
        boolean colours = random.nextInt(3) == 0;
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < length; item++) {
            builder.primary("p" + item, random.nextInt(20) == 0 ? 0 : 1, 1);
        }
        for (int hub = 0; hub < hubs; hub++) {
            int most = random.nextInt(1, 6);
            builder.primary("h" + hub, random.nextInt(Math.min(most, 2) + 1), most);
        }
        builder.secondary("s0", "s1", "s2");
        for (int round = random.nextInt(3, 14); round > 0; round--) {
            boolean planted = round <= 2;
            for (int first = 0; first < length; ) {
                int end = Math.min(length, first + random.nextInt(2, 7));
                for (int item = first; item < end; item++) {
                    if (planted || item == first || item == end - 1 || random.nextInt(3) == 0) {
                        builder.entry(item);
                    }
                }
                if (hubs > 0 && random.nextInt(6) == 0) {
                    builder.entry(length + random.nextInt(hubs));
                }
                if (colours && random.nextInt(4) == 0) {
                    builder.entry(length + hubs + random.nextInt(3), "c" + random.nextInt(2));
                } else if (random.nextInt(12) == 0) {
                    builder.entry(length + hubs + random.nextInt(3));
                }
                builder.endOption(0);
                first = end;
            }
        }
        return builder.build();
    }
}
