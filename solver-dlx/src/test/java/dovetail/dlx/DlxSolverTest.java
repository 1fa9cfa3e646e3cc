package dovetail.dlx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dovetail.catalog.BuiltIns;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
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
import dovetail.split.Subproblem;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import dovetail.testing.SolverContract;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DlxSolverTest extends SolverContract {
    private static final int DEEP = 100_000;
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    @Override
    protected Solver solver() {
        return new DlxSolver();
    }

    @ParameterizedTest
    @CsvSource({
        "queens:8, 92",
        "queens:10, 724",
        "langford:8, 300",
        "katamino:FLNPTUVY, 308",
        "pentominoes:3x20, 8",
        "soma, 11520",
        "calendar:10-06, 7",
        "dominoes:6x6, 6728"
    })
    void countsAreThePublishedOnes(String name, long count) {
        assertThat(solver().count(BuiltIns.named(name))).isEqualTo(count);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"pentominoes:6x10, 9356", "queens:14, 365596", "langford:12, 216288", "dominoes:8x8, 12988816"})
    void largeCountsAreThePublishedOnes(String name, long count) {
        assertThat(solver().count(BuiltIns.named(name))).isEqualTo(count);
    }

    @Property(tries = 500, seed = "1")
    void branchingOnTheFirstItemFindsTheSameSolutions(@ForAll long seed) {
        ExactCover cover = RandomProblems.cover(seed);
        assertThat(list(solver().withSetting("branching", "first"), cover, Goal.all()))
                .containsExactlyInAnyOrderElementsOf(BruteForce.solutions(cover));
    }

    @Property(tries = 100, seed = "2")
    void problemsTooWideToScanHaveTheSameSolutions(@ForAll long seed) {
        ExactCover cover = RandomProblems.cover(seed);
        assertThat(list(solver(), withIdleItems(cover), Goal.all()))
                .containsExactlyInAnyOrderElementsOf(BruteForce.solutions(cover));
    }

    @Property(tries = 600, seed = "3")
    void theCheapestCostsAreThoseOfBruteForce(@ForAll long seed) {
        ExactCover cover = RandomProblems.cover(seed);
        assertThat(costs(cover, list(solver(), cover, Goal.cheapest(2))))
                .isEqualTo(costs(cover, BruteForce.solutions(cover)).stream()
                        .sorted()
                        .limit(2)
                        .toList());
    }

    @Test
    void aSubproblemThatForcesNothingIsMostOfTheProgress() {
        ExactCover cover = ExactCover.builder()
                .primary("a")
                .option("a")
                .option("a")
                .option("a")
                .build();
        List<Subproblem> parts = List.of(
                new Subproblem(List.of(), List.of(1, 2), 1, 1),
                new Subproblem(List.of(1), List.of(), 1, 1),
                new Subproblem(List.of(2), List.of(), 1, 1));
        List<Double> shown = new ArrayList<>();
        Budget budget = Budget.unlimited().withThreads(1).withProgress(shown::add);
        assertThat(new DlxSolver()
                        .count(cover, false, parts, budget, tally -> {})
                        .count())
                .isEqualTo(3);
        assertThat(shown).hasSize(3).isSorted().endsWith(1.0);
        assertThat(shown.get(0)).isGreaterThan(0.75);
    }

    @Test
    void fewestOptionsBranchingVisitsFewerNodes() {
        Problem<?> langford = BuiltIns.named("langford:8");
        assertThat(nodes(solver(), langford)).isLessThan(nodes(solver().withSetting("branching", "first"), langford));
    }

    @Test
    void anUnknownBranchingRuleIsRefused() {
        assertThatThrownBy(() -> solver().withSetting("branching", "most"))
                .isInstanceOf(InputException.class)
                .hasMessage("branching is fewest or first, not most");
    }

    @Test
    void aDeepChainThatIsForcedFromItsFarEndNeedsNoBacktracking() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, DEEP).forEach(item -> builder.primary("p" + item));
        IntStream.range(0, DEEP).forEach(item -> builder.secondary("s" + item));
        for (int item = 0; item < DEEP; item++) {
            if (item + 1 < DEEP) {
                builder.option("p" + item, "s" + (item + 1));
            }
            builder.option("p" + item, "s" + item);
        }
        Outcome outcome = solver().solve(builder.build(), Goal.count(), ONE_THREAD);
        assertThat(outcome.count()).isEqualTo(1);
        assertThat(outcome.nodes()).isEqualTo(DEEP + 1);
    }

    @Test
    void aDeepMultiplicityDoesNotOverflowTheStack() {
        CoverBuilder builder = ExactCover.builder().primary("a", DEEP, DEEP);
        IntStream.range(0, DEEP).forEach(option -> builder.option("a"));
        assertThat(solver().first(builder.build()).orElseThrow().size()).isEqualTo(DEEP);
    }

    @Test
    void theCheapestOfADeepProblemIsProvedWithoutEnumerating() {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, DEEP).forEach(item -> builder.primary("p" + item));
        for (int item = 0; item < DEEP; item++) {
            builder.option(5, List.of("p" + item)).option(3, List.of("p" + item));
        }
        ExactCover cover = builder.build();
        assertThat(costs(cover, list(solver(), cover, Goal.cheapest(1)))).containsExactly(3L * DEEP);
    }

    @Test
    void theLowerBoundSparesMostOfAnAssignmentProblem() {
        ExactCover cover = assignment(8);
        List<Solution> found = new ArrayList<>();
        Outcome outcome = solver().solve(cover, Goal.cheapest(5), ONE_THREAD, found::add);
        assertThat(costs(cover, found))
                .isEqualTo(costs(cover, list(solver(), cover, Goal.all())).stream()
                        .sorted()
                        .limit(5)
                        .toList());
        assertThat(outcome.nodes()).isLessThan(nodes(solver(), cover) / 100);
    }

    @Test
    void anAssignmentTooLargeToEnumerateCostsWhatDynamicProgrammingSays() {
        int size = 18;
        ExactCover cover = assignment(size);
        long[] cheapest = new long[1 << size];
        for (int jobs = 1; jobs < cheapest.length; jobs++) {
            int worker = Integer.bitCount(jobs) - 1;
            cheapest[jobs] = Long.MAX_VALUE;
            for (int job = 0; job < size; job++) {
                if ((jobs >> job & 1) == 1) {
                    long cost = cheapest[jobs ^ (1 << job)] + cover.cost(worker * size + job);
                    cheapest[jobs] = Math.min(cheapest[jobs], cost);
                }
            }
        }
        assertThat(costs(cover, list(solver(), cover, Goal.cheapest(1))))
                .containsExactly(cheapest[cheapest.length - 1]);
    }

    @Test
    void costsMayAddUpToTheLargestLong() {
        ExactCover cover = ExactCover.builder()
                .primary("a", "b")
                .option(Long.MAX_VALUE - 1, List.of("a"))
                .option(1, List.of("b"))
                .build();
        assertThat(costs(cover, list(solver(), cover, Goal.cheapest(2)))).containsExactly(Long.MAX_VALUE);
    }

    @Test
    void aShortlistThatOutgrowsTheBudgetStopsWithNoUnprovenSolution() {
        Outcome outcome = solver().solve(assignment(8), Goal.cheapest(40_000), ONE_THREAD.withMemory(10_000));
        assertThat(outcome.status()).isEqualTo(Status.MEMORY);
        assertThat(outcome.count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theMeanOfManyProbesIsTheSizeOfTheSearch(boolean multiplicities) {
        Problem<?> problem = multiplicities
                ? new Tiling(
                        Board.rectangle(3, 4),
                        List.of(
                                Piece.of("a", Shape.drawn("##")).withCount(2, 5),
                                Piece.of("b", Shape.drawn("#")).withCount(0, 4)))
                : BuiltIns.named("queens:7");
        Supplier<Probing.Probe> source = new DlxSolver()
                .prober(Encoding.of(problem))
                .probes(Residual.of(Encoding.of(problem).cover()), new SplittableRandom(4));
        List<Probing.Probe> probes = Stream.generate(source).limit(20_000).toList();
        assertThat(probes.stream().collect(Collectors.averagingDouble(Probing.Probe::nodes)))
                .isCloseTo((double) nodes(solver(), problem), withinPercentage(10));
        assertThat(probes.stream().collect(Collectors.averagingDouble(Probing.Probe::solutions)))
                .isCloseTo(solver().count(problem).doubleValue(), withinPercentage(10));
    }

    @Test
    void progressRisesInStepsAndUpdatesAreCounted() {
        List<Double> fractions = new ArrayList<>();
        Outcome outcome =
                solver().solve(BuiltIns.named("queens:11"), Goal.count(), ONE_THREAD.withProgress(fractions::add));
        assertThat(fractions).isSorted().anyMatch(fraction -> fraction > 0.3 && fraction < 0.7);
        assertThat(outcome.counters().get("updates")).isGreaterThan(outcome.nodes());
    }

    private static ExactCover assignment(int size) {
        SplittableRandom random = new SplittableRandom(5);
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, size).forEach(i -> builder.primary("worker" + i, "job" + i));
        for (int pair = 0; pair < size * size; pair++) {
            builder.option(random.nextInt(100, 200), List.of("worker" + pair / size, "job" + pair % size));
        }
        return builder.build();
    }

    private static ExactCover withIdleItems(ExactCover cover) {
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, SearchState.SCANNED_ITEMS).forEach(item -> builder.primary("idle" + item, 0, 1));
        for (int item = 0; item < cover.itemCount(); item++) {
            if (cover.isPrimary(item)) {
                builder.primary(cover.name(item), cover.least(item), cover.most(item));
            } else {
                builder.secondary(cover.name(item));
            }
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            String entries = cover.describe(option);
            builder.option(entries.isEmpty() ? new String[0] : entries.split(" ", -1));
        }
        return builder.build();
    }

    private static long nodes(Solver solver, Problem<?> problem) {
        return solver.solve(problem, Goal.count(), ONE_THREAD).nodes();
    }

    private static List<Solution> list(Solver solver, Problem<?> problem, Goal goal) {
        List<Solution> found = new ArrayList<>();
        solver.solve(problem, goal, ONE_THREAD, found::add).orThrow();
        return found;
    }

    private static List<Long> costs(ExactCover cover, Collection<Solution> solutions) {
        return solutions.stream()
                .map(solution -> cover.cost((Selection) solution))
                .toList();
    }
}
