package dovetail.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.backend.Throwables;
import dovetail.catalog.BuiltIns;
import dovetail.catalog.Classics;
import dovetail.check.Checker;
import dovetail.dlx.DlxSolver;
import dovetail.learn.LearnSolver;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Problems on which the favourite is stuck, so that other members take part. The timeouts only guard against a hang. */
class PortfolioTest {
    private static final Solver AUTO = new AutoSolver().withSetting("small", "off");
    private static final Solver STUCK = AUTO.withSetting("favourite", "bitset");

    @AfterEach
    void noMemberOutlivesItsRace() {
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("dovetail-auto"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aSolutionIsFoundWhereTheFavouriteIsStuck(int threads) {
        Problem<?> problem = BuiltIns.named("langford:63");
        List<Solution> found = new ArrayList<>();
        assertThat(STUCK.solve(problem, Goal.first(), budget(threads), found::add)
                        .status())
                .isEqualTo(Status.LIMIT);
        assertThat(found)
                .singleElement()
                .satisfies(solution ->
                        assertThat(Checker.of(problem).fault(solution)).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"mutilated-dominoes:30, COUNT, 1", "mutilated-dominoes:30, LIST, 2", "langford:26, CHEAPEST, 1"})
    void anArgumentByWeightsEndsAnyGoal(String name, Goal.Mode mode, int threads) {
        List<String> arguments = new ArrayList<>();
        Progress listener = new Progress() {
            @Override
            public void update(double fraction) {}

            @Override
            public void refuted(String argument) {
                arguments.add(argument);
            }
        };
        Outcome outcome = AUTO.solve(
                BuiltIns.named(name),
                new Goal(mode, Goal.NO_LIMIT, false),
                budget(threads).withProgress(listener));
        assertThat(outcome.backend()).isEqualTo("weights");
        assertThat(outcome.status()).isEqualTo(Status.COMPLETE);
        assertThat(outcome.count()).isZero();
        assertThat(arguments).hasSize(1);
    }

    /** There are 92 ways to place 8 queens and 724 for 10. */
    @ParameterizedTest
    @CsvSource({"8, 92, 1", "8, 92, 3", "10, 724, 1", "10, 724, 2"})
    void aListingThatChangesHandsHasEverySolutionOnce(int queens, int count, int threads) {
        List<Solution> found = new ArrayList<>();
        ExactCover problem = beforeATrap(Classics.queens(queens));
        Outcome outcome = unsimplified().solve(problem, Goal.all(), budget(threads), found::add);
        assertThat(outcome.status()).isEqualTo(Status.COMPLETE);
        assertThat(outcome.backend()).isNotIn("bitset", "dlx");
        assertThat(new HashSet<>(found)).hasSize(count).hasSameSizeAs(found);
        assertThat(unsimplified().solve(problem, Goal.count(), budget(threads)).count())
                .isEqualTo(count);
    }

    @Test
    void aLongListingIsFinishedByARivalIfItsMemberGetsStuck() {
        CoverBuilder coins = ExactCover.builder();
        for (int coin = 0; coin < 16; coin++) {
            coins.primary("coin" + coin);
        }
        for (int side = 0; side < 32; side++) {
            coins.option("coin" + side / 2);
        }
        List<Solution> found = new ArrayList<>();
        Outcome outcome = unsimplified().solve(beforeATrap(coins.build()), Goal.all(), budget(1), found::add);
        assertThat(outcome.status()).isEqualTo(Status.COMPLETE);
        assertThat(outcome.backend()).isNotIn("bitset", "dlx");
        assertThat(new HashSet<>(found)).hasSize(1 << 16).hasSameSizeAs(found);
    }

    /** Dominoes tile 6 by 6 cells in 6,728 ways: OEIS A004003. */
    @Test
    void tilingsThatSeveralMembersFindAreListedOnce() {
        Problem<?> problem = BuiltIns.named("dominoes:6x6");
        Outcome merged = Run.execute(AUTO, problem, Goal.all(), budget(1), solution -> {}, run -> {
            SolutionMerger merger = new SolutionMerger(run);
            Outcome part = new DlxSolver()
                    .solve(problem, Goal.all().withLimit(1000), budget(1), found -> merger.offer(Method.DLX, found));
            Outcome whole = new DlxSolver().solve(problem, Goal.count(), budget(1));
            assertThat(merger.hasListed(part)).isTrue();
            assertThat(merger.hasListed(whole)).isFalse();
            new LearnSolver().solve(problem, Goal.all(), budget(1), found -> merger.offer(Method.LEARN, found));
            assertThat(merger.hasListed(whole)).isTrue();
        });
        assertThat(merged.count()).isEqualTo(6728);
    }

    @Test
    void onceAMemberOwnsAListingItSkipsWhatOthersListedAndTheyAreShutOut() {
        List<Solution> listed = new ArrayList<>();
        // This memory holds three solutions.
        Budget small = budget(1).withMemory(3 * 4 * SolutionHashes.BYTES_EACH);
        Run.execute(AUTO, Classics.queens(1), Goal.all(), small, listed::add, run -> {
            SolutionMerger merger = new SolutionMerger(run);
            merger.offer(Method.LEARN, Selection.of(4));
            merger.offer(Method.LEARN, Selection.of(0));
            for (int option = 0; option < 3; option++) {
                merger.offer(Method.DLX, Selection.of(option));
            }
            assertThat(merger.offer(Method.LEARN, Selection.of(9))).isFalse();
            assertThat(merger.admits(Method.LEARN)).isFalse();
            merger.offer(Method.DLX, Selection.of(4));
            merger.offer(Method.DLX, Selection.of(3));
        });
        assertThat(listed).map(Object::toString).containsExactly("[4]", "[0]", "[1]", "[2]", "[3]");
    }

    @Test
    void oneThreadAndOneSeedRepeatARun() {
        Problem<?> problem = BuiltIns.named("langford:63");
        List<List<Object>> runs = new ArrayList<>();
        for (int repeat = 0; repeat < 3; repeat++) {
            List<Object> seen = new ArrayList<>();
            Outcome outcome = STUCK.solve(problem, Goal.all().withLimit(5), budget(1), seen::add);
            seen.addAll(List.of(outcome.backend(), outcome.nodes()));
            runs.add(seen);
        }
        assertThat(runs).containsOnly(runs.get(0));
    }

    /** OEIS A000170 gives the count for 20 queens. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aStoppedCountIsALowerBound(int threads) {
        Outcome outcome = AUTO.solve(
                BuiltIns.named("queens:20"), Goal.count(), budget(threads).withTimeout(Duration.ofMillis(300)));
        assertThat(outcome.status()).isEqualTo(Status.TIMEOUT);
        assertThat(outcome.count()).isLessThan(BigInteger.valueOf(39_029_188_884L));
    }

    @Test
    void aSinkThatFailsOrCancelsOnAnotherMembersThreadEndsTheRace() {
        Problem<?> problem = BuiltIns.named("langford:63");
        RuntimeException failure = new IllegalStateException("the sink failed");
        assertThatThrownBy(() -> STUCK.solve(problem, Goal.all(), budget(1), solution -> {
                    throw failure;
                }))
                .isSameAs(failure);
        Cancellation stop = new Cancellation();
        Outcome outcome = STUCK.solve(problem, Goal.all(), budget(1).withCancellation(stop), solution -> stop.cancel());
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
        assertThat(outcome.count()).isEqualTo(1);
    }

    /** A sink that is written in Kotlin or Scala may throw one. */
    @Test
    void aCheckedExceptionOnAnotherMembersThreadReachesTheCaller() {
        IOException failure = new IOException("the disk is full");
        assertThatThrownBy(() -> STUCK.solve(
                        BuiltIns.named("langford:63"), Goal.all(), budget(1), solution -> Throwables.rethrow(failure)))
                .isSameAs(failure);
    }

    @Test
    void anInterruptOfTheWaitingCallerEndsTheRaceAndIsKept() {
        Thread caller = Thread.currentThread();
        Outcome outcome =
                STUCK.solve(BuiltIns.named("langford:63"), Goal.all(), budget(1), solution -> caller.interrupt());
        assertThat(Thread.interrupted()).isTrue();
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
    }

    @Test
    void aListingOfSeparateComponentsIsThatOfTheWholeBoard() {
        Problem<?> rooms = Classics.dominoes(Board.drawn("...#..../...#..../########/....#.../....#..."));
        List<Solution> expected = new ArrayList<>();
        new DlxSolver().solve(rooms, Goal.all(), budget(1), expected::add);
        List<Solution> found = new ArrayList<>();
        assertThat(AUTO.solve(rooms, Goal.all(), budget(1), found::add).counters())
                .containsEntry("components", 4L);
        assertThat(found).hasSize(3 * 5 * 5 * 3).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static Solver unsimplified() {
        return STUCK.withSetting("simplify", "off");
    }

    private static Budget budget(int threads) {
        return Budget.unlimited().withThreads(threads).withTimeout(Duration.ofMinutes(2));
    }

    /**
     * A switch whose first side leaves the given problem. Its second opens 40 free choices of two, which a plain search
     * tries in full before it sees that four pigeons do not fit in three holes.
     */
    private static ExactCover beforeATrap(ExactCover given) {
        CoverBuilder builder = ExactCover.builder().primary("switch");
        List<String> trap = new ArrayList<>(List.of("switch"));
        for (int i = 0; i < 44; i++) {
            builder.primary("t" + i);
            trap.add("t" + i);
        }
        List<String> lines = new ArrayList<>(List.of("switch"));
        for (int item = 0; item < given.itemCount(); item++) {
            if (given.isPrimary(item)) {
                builder.primary(given.name(item));
                lines.add(given.name(item));
            } else {
                builder.secondary(given.name(item));
            }
        }
        builder.secondary("h0", "h1", "h2");
        builder.option(0, trap).option(0, lines);
        for (int option = 0; option < given.optionCount(); option++) {
            builder.option(given.describe(option).split(" "));
        }
        for (int i = 0; i < 44; i++) {
            for (int choice = 0; choice < (i < 40 ? 2 : 3); choice++) {
                builder.option(i < 40 ? new String[] {"t" + i} : new String[] {"t" + i, "h" + choice});
            }
        }
        return builder.build();
    }
}
