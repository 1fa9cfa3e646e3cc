package dovetail.dlx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.Classics;
import dovetail.library.CoverModel;
import dovetail.library.ModelBuilder;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The library as a developer uses it. The time limit only turns a hang into a failure. */
@Timeout(120)
class LibraryUseTest {
    private static final Solver SOLVER = new DlxSolver();

    /** Has 30! solutions, which no search can finish. */
    private static final CoverModel<Seating> ENDLESS = seatings(30);

    private record Seating(int guest, int chair) {}

    /** Lets a test see how far the search behind a stream has got. */
    private static final class Watched implements Solver {
        final AtomicLong found = new AtomicLong();
        final CompletableFuture<Outcome> outcome = new CompletableFuture<>();

        @Override
        public String name() {
            return SOLVER.name();
        }

        @Override
        public String description() {
            return SOLVER.description();
        }

        @Override
        public Optional<String> refusal(Problem<?> problem, Goal goal) {
            return SOLVER.refusal(problem, goal);
        }

        @Override
        public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
            outcome.complete(SOLVER.solve(problem, goal, budget, solution -> {
                found.incrementAndGet();
                sink.accept(solution);
            }));
            return outcome.join();
        }
    }

    @Test
    void aStreamSearchesOnlyALittleAheadAndEndsTheSearchWhenClosed() throws Exception {
        Watched solver = new Watched();
        try (Stream<List<Seating>> stream = ENDLESS.stream(solver)) {
            assertThat(solver.found).hasValue(0);
            assertThat(stream.limit(5).toList()).hasSize(5).doesNotHaveDuplicates();
        }
        assertThat(solver.outcome.get().status()).isEqualTo(Status.INTERRUPT);
        assertThat(solver.found).hasValueBetween(5, 100);
    }

    @Test
    void aStreamThatIsReadToItsEndHasEverySolution() {
        assertThat(seatings(6).stream(SOLVER).toList()).hasSize(720).doesNotHaveDuplicates();
    }

    @Test
    void anotherThreadCanCancelASearchThatIsUnderWay() {
        Cancellation cancellation = new Cancellation();
        CompletableFuture<Double> underWay = new CompletableFuture<>();
        CompletableFuture<Void> cancelled = underWay.thenRunAsync(cancellation::cancel);
        Budget budget =
                Budget.unlimited().withThreads(1).withCancellation(cancellation).withProgress(underWay::complete);
        assertThatThrownBy(() -> ENDLESS.count(SOLVER, budget))
                .isInstanceOfSatisfying(StoppedException.class, stopped -> {
                    assertThat(stopped.outcome().status()).isEqualTo(Status.INTERRUPT);
                    assertThat(stopped.outcome().count()).isPositive();
                });
        cancelled.join();
    }

    @Test
    void aCancelledStreamThrowsAndDoesNotSeemToEnd() {
        Cancellation cancellation = new Cancellation();
        try (Stream<List<Seating>> stream =
                ENDLESS.stream(SOLVER, Budget.unlimited().withCancellation(cancellation))) {
            assertThatThrownBy(() -> stream.forEach(solution -> cancellation.cancel()))
                    .isInstanceOf(StoppedException.class);
        }
    }

    @Test
    void aSinkThatHasThrownIsNotCalledByTheThreadsThatSearchOn() {
        Consumer<Solution> full = solution -> {
            throw new IllegalStateException("the sink is full");
        };
        Outcome outcome = Run.execute(SOLVER, Classics.queens(1), Goal.all(), Budget.unlimited(), full, run -> {
            assertThatThrownBy(() -> run.found(Selection.of(0))).hasMessage("the sink is full");
            assertThat(run.found(Selection.of(0))).isFalse();
        });
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
    }

    @Test
    void threadsMayShareAModelAndASolver() throws Exception {
        CoverModel<Seating> model = seatings(8);
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            Callable<BigInteger> count = () -> model.count(SOLVER);
            for (Future<BigInteger> result : threads.invokeAll(Collections.nCopies(8, count))) {
                assertThat(result.get()).isEqualTo(40_320);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static CoverModel<Seating> seatings(int size) {
        ModelBuilder<String, Seating> builder = CoverModel.builder();
        for (int guest = 0; guest < size; guest++) {
            builder.primary("guest " + guest).primary("chair " + guest);
            for (int chair = 0; chair < size; chair++) {
                builder.option(new Seating(guest, chair)).covers("guest " + guest, "chair " + chair);
            }
        }
        return builder.build();
    }
}
