package dovetail.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dovetail.catalog.BuiltIns;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.EncodedSolver;
import dovetail.split.Splittable;
import dovetail.split.Splitter;
import dovetail.split.Subproblem;
import dovetail.split.SymmetryBreaking;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every back end promises. A back end's test extends this; the parts for kinds that it refuses pass by refusal. */
public abstract class SolverContract {
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    /** Returns the back end under test. */
    protected abstract Solver solver();

    /** Returns how many random problems of each kind are tried. */
    protected int cases() {
        return 150;
    }

    /** Returns whether a back end for covers takes those with multiplicities too. */
    protected boolean takesMultiplicities() {
        return true;
    }

    @Test
    void coversAgreeWithBruteForce() {
        if (solves(RandomProblems.cover(0), Goal.count()) || !takesMultiplicities()) {
            for (int seed = 0; seed < cases(); seed++) {
                ExactCover cover = RandomProblems.cover(seed);
                if (takesMultiplicities() || !cover.hasMultiplicities() || solves(cover, Goal.count())) {
                    assertSolves(cover, seed);
                }
            }
        }
    }

    @Test
    void tilingsAgreeWithBruteForce() {
        if (solves(RandomProblems.tiling(0), Goal.count())) {
            for (int seed = 0; seed < cases(); seed++) {
                assertSolves(RandomProblems.tiling(seed), seed);
            }
        }
    }

    @Test
    void distinctTilingsAreOneFromEachOrbit() {
        Goal distinct = Goal.all().withDistinct(true);
        if (solves(RandomProblems.tiling(0), distinct)) {
            for (int seed = 0; seed < cases(); seed++) {
                Tiling tiling = RandomProblems.tiling(1000 + seed);
                Set<Set<Layout>> orbits = BruteForce.orbits(tiling);
                Solver solver = variant(seed);
                List<Solution> found =
                        list(solver, tiling, seed % 5 == 0 ? distinct.withLimit(1000) : distinct, budget(seed));
                assertThat(found).as("%s", tiling).hasSameSizeAs(orbits);
                assertThat(orbits).as("%s", tiling).allMatch(orbit -> !Collections.disjoint(orbit, found));
                assertCount(solver.solve(tiling, Goal.count().withDistinct(true), budget(seed)), orbits.size(), tiling);
            }
        }
    }

    @Test
    void theCountsOfSubproblemsAddUpToTheWhole() {
        assumeTrue(solver() instanceof Splittable);
        for (int seed = 0; seed < cases(); seed++) {
            Problem<?> problem = seed % 3 == 0 ? RandomProblems.cover(3000 + seed) : RandomProblems.tiling(3000 + seed);
            boolean distinct = seed % 3 == 1;
            Encoding encoding = Encoding.of(problem);
            List<Subproblem> parts = Splitter.split(encoding.cover(), SymmetryBreaking.parts(encoding), 2 + seed % 9);
            int expected = (distinct ? BruteForce.orbits((Tiling) problem) : BruteForce.solutions(problem)).size();
            assertCount(
                    ((Splittable) solver()).count(problem, distinct, parts, budget(seed), tally -> {}),
                    expected,
                    problem);
        }
    }

    @Test
    void shortestRoutesAgreeWithBruteForce() {
        if (solves(RandomProblems.curling(0), Goal.count())) {
            for (int seed = 0; seed < cases(); seed++) {
                assertSolves(RandomProblems.curling(seed), seed);
            }
        }
    }

    @Test
    void cheapestSolutionsComeInOrderOfCost() {
        if (solves(RandomProblems.cover(0), Goal.cheapest(3))) {
            for (int seed = 0; seed < cases(); seed++) {
                ExactCover cover = RandomProblems.cover(2000 + seed);
                Set<Solution> all = BruteForce.solutions(cover);
                int limit = 1 + seed % 5;
                List<Solution> found = list(solver(), cover, Goal.cheapest(limit), budget(seed));
                Function<Solution, Long> cost = solution -> cover.cost((Selection) solution);
                assertThat(found).as("seed %d", seed).doesNotHaveDuplicates().isSubsetOf(all);
                assertThat(found.stream().map(cost).toList())
                        .as("seed %d", seed)
                        .isEqualTo(all.stream().map(cost).sorted().limit(limit).toList());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"katamino:LYT, 4, 1", "katamino:LYX, 0, 0", "katamino:I, 1, 1", "katamino:L, 0, 0"})
    void smallKataminoSetsHaveTheirKnownCounts(String name, int all, int distinct) {
        Problem<?> puzzle = BuiltIns.named(name);
        if (solves(puzzle, Goal.count())) {
            assertCount(solver().solve(puzzle, Goal.count(), ONE_THREAD), all, name);
            assertCount(solver().solve(puzzle, Goal.count().withDistinct(true), ONE_THREAD), distinct, name);
        }
    }

    @Test
    void aLimitThatIsReachedIsReportedAsALimit() {
        Problem<?> problem = withSeveralSolutions();
        for (Goal goal : List.of(Goal.count().withLimit(2), Goal.all().withLimit(2))) {
            List<Solution> found = new ArrayList<>();
            Outcome outcome = solver().solve(problem, goal, Budget.unlimited(), found::add);
            assertThat(outcome.status()).isEqualTo(Status.LIMIT);
            assertThat(outcome.count()).isEqualTo(2);
            assertThat(found).hasSize(goal.wantsSolutions() ? 2 : 0).doesNotHaveDuplicates();
        }
    }

    @Test
    void anExceptionFromTheSinkReachesTheCaller() {
        RuntimeException failure = new IllegalStateException("the sink is full");
        assertThatThrownBy(() -> solver().solve(withSeveralSolutions(), Goal.all(), Budget.unlimited(), solution -> {
                    throw failure;
                }))
                .isSameAs(failure);
    }

    @Test
    void cancellingInMidSearchNeverGivesACompleteCount() {
        Cancellation cancellation = new Cancellation();
        Budget budget = Budget.unlimited().withCancellation(cancellation);
        Outcome outcome = solver().solve(withSeveralSolutions(), Goal.all(), budget, solution -> cancellation.cancel());
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
        assertThat(outcome.count()).isEqualTo(1);
    }

    @Test
    void aSearchThatCannotFinishStopsAtTheDeadline() {
        Problem<?> endless = BuiltIns.named("one-sided-pentominoes:9x10");
        assumeTrue(solver().refusal(endless, Goal.count()).isEmpty());
        Outcome outcome =
                solver().solve(endless, Goal.count(), Budget.unlimited().withTimeout(Duration.ofMillis(300)));
        assertThat(outcome.status()).isEqualTo(Status.TIMEOUT);
        assertThat(outcome.count()).isLessThan(BigInteger.valueOf(4 * 10_440_433L));
    }

    @Test
    void anInterruptOfTheCallerStopsTheSearch() {
        Thread.currentThread().interrupt();
        try {
            assertThat(solver().solve(withSeveralSolutions(), Goal.count(), ONE_THREAD)
                            .status())
                    .isEqualTo(Status.INTERRUPT);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void anUnknownSettingIsRefused() {
        assertThatThrownBy(() -> solver().withSetting("no-such-key", "1"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no-such-key");
    }

    /** Returns whether the back end takes the problem; if not, checks that it really refuses. */
    private boolean solves(Problem<?> problem, Goal goal) {
        Optional<String> refusal = solver().refusal(problem, goal);
        refusal.ifPresent(reason -> assertThatThrownBy(() -> solver().solve(problem, goal, ONE_THREAD))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(reason));
        return refusal.isEmpty();
    }

    private Problem<?> withSeveralSolutions() {
        Problem<?> tiling = BuiltIns.named("katamino:LYT");
        if (solver().refusal(tiling, Goal.all()).isEmpty()) {
            return tiling;
        }
        Problem<?> cover = BuiltIns.named("queens:6");
        if (solver().refusal(cover, Goal.all()).isEmpty()) {
            return cover;
        }
        return IntStream.range(0, 10_000)
                .mapToObj(RandomProblems::curling)
                .filter(board -> BruteForce.solutions(board).size() > 2)
                .findFirst()
                .orElseThrow();
    }

    private void assertSolves(Problem<?> problem, int seed) {
        Set<Solution> expected = BruteForce.solutions(problem);
        Solver solver = variant(seed);
        String subject = "seed " + seed + ": " + problem;
        assertThat(list(solver, problem, Goal.all(), budget(seed)))
                .as(subject)
                .containsExactlyInAnyOrderElementsOf(expected);
        Outcome counted = solver.solve(problem, Goal.count(), budget(seed), solution -> {
            throw new AssertionError("a count lists nothing");
        });
        assertCount(counted, expected.size(), subject);
        List<Solution> first = new ArrayList<>();
        Outcome outcome = solver.solve(problem, Goal.first(), budget(seed), first::add);
        assertThat(first).as(subject).hasSize(Math.min(1, expected.size())).isSubsetOf(expected);
        assertThat(outcome.status()).as(subject).isEqualTo(expected.isEmpty() ? Status.COMPLETE : Status.LIMIT);
        if (problem instanceof Curling) {
            int fewest = expected.stream()
                    .mapToInt(route -> ((Route) route).length())
                    .min()
                    .orElse(-1);
            assertThat(outcome.throwCount()).as(subject).hasValue(fewest);
            assertThat(counted.throwCount()).as(subject).hasValue(fewest);
        }
    }

    /** Tries the symmetry setting both ways, where there is one. */
    private Solver variant(int seed) {
        boolean hasSetting = solver().settings().containsKey(EncodedSolver.SYMMETRY);
        return hasSetting ? solver().withSetting(EncodedSolver.SYMMETRY, seed % 2 == 0 ? "on" : "off") : solver();
    }

    private static Budget budget(int seed) {
        return Budget.unlimited().withThreads(seed % 7 < 2 ? 2 : 1);
    }

    private static List<Solution> list(Solver solver, Problem<?> problem, Goal goal, Budget budget) {
        List<Solution> found = new ArrayList<>();
        assertThat(solver.solve(problem, goal, budget, found::add).orThrow().count())
                .isEqualTo(found.size());
        return found;
    }

    private static void assertCount(Outcome outcome, int expected, Object subject) {
        assertThat(outcome.status()).as("%s", subject).isEqualTo(Status.COMPLETE);
        assertThat(outcome.count()).as("%s", subject).isEqualTo(expected);
    }
}
