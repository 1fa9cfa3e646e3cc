package dovetail.simplify;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.dlx.DlxSolver;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.plain.PlainSolver;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SimplifiedTest {
    private static final Solver DLX = new DlxSolver();
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    @Test
    void countsListsAndCostsAreThoseOfTheWholeProblem() {
        int simplified = 0;
        int split = 0;
        for (int seed = 0; seed < 6000; seed++) {
            ExactCover cover = sparseCover(new Random(seed));
            if (Simplified.of(cover).isEmpty()) {
                continue;
            }
            List<Solution> expected = new ArrayList<>();
            new PlainSolver().solve(cover, Goal.all(), ONE_THREAD, expected::add);
            // With no memory, components are searched again and not stored.
            checkAgainst(expected, cover, seed % 2 == 0 ? ONE_THREAD : ONE_THREAD.withMemory(0), 1 + seed % 7);
            simplified += expected.isEmpty() ? 0 : 1;
            split +=
                    expected.size() > 1 && solve(cover, Goal.first()).counters().get("components") > 1 ? 1 : 0;
        }
        assertThat(simplified).isGreaterThan(1000);
        assertThat(split).isGreaterThan(300);
    }

    @Test
    void anOptionThatBlocksAnItemGoes() {
        // No item has a single option. Whichever option covers a, it takes x or y, so "b x y" leaves it none.
        ExactCover cover = ExactCover.builder()
                .primary("a", "b")
                .secondary("x", "y")
                .option("a", "x")
                .option("a", "y")
                .option("b", "x", "y")
                .option("b")
                .build();
        Outcome outcome = solve(cover, Goal.count());
        assertThat(outcome.counters()).containsEntry("forced", 1L);
        assertThat(outcome.count()).isEqualTo(2);
    }

    @Test
    void theCountsOfManyComponentsMultiply() {
        assertThat(solve(choices(3000), Goal.count()).count())
                .isEqualTo(BigInteger.valueOf(3).pow(3000));
    }

    @Test
    void combinationsAreListedLazily() {
        List<Solution> found = new ArrayList<>();
        Outcome outcome = solve(choices(200), Goal.all().withLimit(500), ONE_THREAD, DLX::solve, found::add);
        assertThat(outcome.status()).isEqualTo(Status.LIMIT);
        assertThat(found).hasSize(500).doesNotHaveDuplicates();
    }

    @Test
    void aStoppedCountClaimsNothingWhileAComponentMayHaveNoSolution() {
        for (int searches = 1; searches <= 7; searches++) {
            Cancellation stop = new Cancellation();
            int[] left = {searches};
            ComponentSolver stopping = (cover, goal, budget, sink) -> {
                if (--left[0] == 0) {
                    stop.cancel();
                }
                return DLX.solve(cover, goal, budget, sink);
            };
            Outcome outcome = solve(choices(4), Goal.count(), ONE_THREAD.withCancellation(stop), stopping, found -> {});
            assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
            assertThat(outcome.count()).isEqualTo(searches <= 4 ? 0 : (int) Math.pow(3, searches - 5));
        }
    }

    private static void checkAgainst(List<Solution> expected, ExactCover cover, Budget budget, int limit) {
        int wanted = Math.min(limit, expected.size());
        assertThat(solve(cover, Goal.count()).count()).isEqualTo(expected.size());
        assertThat(solve(cover, Goal.count().withLimit(limit)).count()).isEqualTo(wanted);
        List<Solution> all = new ArrayList<>();
        solve(cover, Goal.all(), budget, DLX::solve, all::add);
        assertThat(new HashSet<>(all)).hasSameSizeAs(all).isEqualTo(new HashSet<>(expected));
        List<Solution> some = new ArrayList<>();
        solve(cover, Goal.all().withLimit(limit), budget, DLX::solve, some::add);
        assertThat(some).hasSize(wanted).doesNotHaveDuplicates().isSubsetOf(expected);
        List<Solution> cheapest = new ArrayList<>();
        solve(cover, Goal.cheapest(limit), ONE_THREAD, DLX::solve, cheapest::add);
        assertThat(cheapest).doesNotHaveDuplicates().isSubsetOf(expected);
        assertThat(costs(cover, cheapest))
                .isEqualTo(costs(cover, expected).stream().sorted().limit(limit).toList());
    }

    private static List<Long> costs(ExactCover cover, List<Solution> solutions) {
        return solutions.stream()
                .map(solution -> cover.cost((Selection) solution))
                .toList();
    }

    private static Outcome solve(ExactCover cover, Goal goal) {
        return solve(cover, goal, ONE_THREAD, DLX::solve, found -> {});
    }

    private static Outcome solve(
            ExactCover cover, Goal goal, Budget budget, ComponentSolver solver, Consumer<Solution> sink) {
        Simplified simplified = Simplified.of(cover).orElseThrow();
        return Run.execute(DLX, cover, goal, budget, sink, run -> simplified.pursue(run, Encoding.of(cover), solver));
    }

    /** So many items, each with three options of its own. */
    private static ExactCover choices(int count) {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < count; item++) {
            builder.primary("p" + item).option("p" + item).option("p" + item).option("p" + item);
        }
        return builder.build();
    }

    /** A problem with bounds, colours and costs, whose options mostly keep to one of a few groups of items. */
    private static ExactCover sparseCover(Random random) {
        int primaries = 1 + random.nextInt(7);
        int items = primaries + random.nextInt(6);
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < items; item++) {
            int least = random.nextInt(3);
            if (item >= primaries) {
                builder.secondary("s" + item);
            } else if (random.nextInt(3) == 0) {
                builder.primary("p" + item, least, Math.max(1, least + random.nextInt(3)));
            } else {
                builder.primary("p" + item);
            }
        }
        int groups = 1 + random.nextInt(3);
        for (int option = 4 + random.nextInt(12); option > 0; option--) {
            int group = random.nextInt(groups);
            for (int item = 0; item < items; item++) {
                if (random.nextInt(100) < (item % groups == group ? 45 : 2)) {
                    if (item >= primaries && random.nextInt(4) > 0) {
                        builder.entry(item, "c" + random.nextInt(2));
                    } else {
                        builder.entry(item);
                    }
                }
            }
            builder.endOption(random.nextInt(9));
        }
        return builder.build();
    }
}
