package dovetail.operations.service;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.dlx.DlxSolver;
import dovetail.formats.json.JsonRecord;
import dovetail.formats.json.JsonRecords;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.Backends;
import dovetail.operations.harness.Harness;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.testing.Programs;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A pool of one real worker, whose back end misbehaves on the queens problems of certain sizes. */
@Timeout(120)
class ServicePoolTest {
    private static final String HOARDS = "queens:5";
    private static final String HANGS = "queens:6";
    private static final String CRASHES = "queens:7";
    private static final String WAITS = "queens:9";

    private static ServicePool pool;

    @BeforeAll
    static void start() throws IOException {
        pool = new ServicePool(Programs.java(Misbehaving.class), 1, Duration.ofMinutes(1));
    }

    @AfterAll
    static void stop() {
        pool.close();
    }

    @AfterEach
    void theNextRequestIsAnswered() {
        assertThat(last(pool, "queens:8", "")).contains("\"status\":\"complete\",\"count\":\"92\"");
    }

    @Test
    void aWorkerWhoseHeapStaysFullIsReplaced() {
        long before = worker();
        assertThat(last(pool, HOARDS, "")).contains("\"memory\"");
        assertThat(worker()).isNotEqualTo(before);
    }

    @Test
    void aCrashIsReported() {
        assertThat(last(pool, CRASHES, "")).contains("\"failure\"", "exit status 7");
    }

    @Test
    void aRequestEndsTheEarlierOneInItsLaneAndGetsItsWorker() {
        long before = worker();
        CompletableFuture<String> earlier = begin(WAITS, "page");
        assertThat(last(pool, "queens:4", "page")).contains("\"count\":\"2\"");
        assertThat(earlier.join()).contains("\"reason\":\"interrupt\"");
        assertThat(worker()).isEqualTo(before);
    }

    @Test
    void oneRequestTooManyIsRefusedAndASearchThatIgnoresCancellationIsKilled() {
        long before = worker();
        CompletableFuture<String> earlier = begin(HANGS, "page");
        assertThat(last(pool, "queens:4", "another page")).contains("\"cause\":\"busy\"");
        assertThat(last(pool, "queens:4", "page")).contains("\"count\":\"2\"");
        assertThat(earlier.join()).contains("\"cause\":\"interrupt\"");
        assertThat(ProcessHandle.of(before).filter(ProcessHandle::isAlive)).isEmpty();
    }

    @Test
    void aSearchEndsWhenItsReaderHasGone() {
        List<String> taken = new ArrayList<>();
        ask(pool, "solve", WAITS, "", line -> {
            taken.add(line);
            if (line.contains("\"working\"")) {
                throw new IOException("gone");
            }
        });
        assertThat(taken).hasSize(2);
    }

    @Test
    void theTimeLimitHoldsForASearchThatIgnoresIt() throws IOException {
        try (ServicePool brief = new ServicePool(Programs.java(Misbehaving.class), 1, Duration.ofSeconds(1))) {
            assertThat(last(brief, HANGS, "")).contains("\"timeout\"");
        }
    }

    /** Returns the process of the pool's worker, which the back end gives as a count. */
    private static long worker() {
        return ((JsonRecord.Summary) JsonRecords.parse(last(pool, "queens:1", "")))
                .outcome()
                .count()
                .longValueExact();
    }

    /** Returns once the count is under way. The future has its last record. */
    private static CompletableFuture<String> begin(String problem, String lane) {
        CompletableFuture<String> begun = new CompletableFuture<>();
        AtomicReference<String> last = new AtomicReference<>();
        CompletableFuture<String> ended = CompletableFuture.supplyAsync(
                () -> {
                    ask(pool, "count", problem, lane, line -> {
                        last.set(line);
                        if (line.contains("\"countAtLeast\":\"1\"")) {
                            begun.complete(line);
                        }
                    });
                    return last.get();
                },
                task -> new Thread(task).start());
        begun.join();
        return ended;
    }

    private static String last(ServicePool pool, String problem, String lane) {
        AtomicReference<String> last = new AtomicReference<>();
        ask(pool, "count", problem, lane, last::set);
        return last.get();
    }

    private static void ask(ServicePool pool, String route, String problem, String lane, AnswerSink sink) {
        try {
            pool.ask(route, ("{\"builtIn\":\"" + problem + "\"}").getBytes(StandardCharsets.UTF_8), lane, sink);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** The worker, and its only back end. */
    static final class Misbehaving implements Solver {
        private static final List<byte[]> HOARD = new ArrayList<>();

        public static void main(String[] args) throws IOException, InterruptedException {
            Backends backends = Backends.of(List.of(new Misbehaving()));
            ServiceLoop.serve(new Service(backends, Harness.inProcess(backends)));
        }

        @Override
        public String name() {
            return Backends.AUTO;
        }

        @Override
        public String description() {
            return "misbehaves";
        }

        @Override
        public Optional<String> refusal(Problem<?> problem, Goal goal) {
            return Optional.empty();
        }

        @Override
        public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
            String name = problem instanceof ExactCover cover ? "queens:" + cover.primaryCount() / 2 : "a tiling";
            if (name.equals("queens:4") || name.equals("queens:8")) {
                return new DlxSolver().solve(problem, goal, budget, sink);
            }
            return Run.execute(this, problem, goal, budget, sink, run -> {
                budget.progress().counted(BigInteger.ONE);
                while (name.equals(HOARDS)) {
                    HOARD.add(new byte[1 << 16]);
                }
                while (name.equals(HANGS) || (name.equals(WAITS) && !run.shouldStop())) {
                    LockSupport.parkNanos(1_000_000);
                }
                if (name.equals(CRASHES)) {
                    Runtime.getRuntime().halt(7);
                }
                run.add(ProcessHandle.current().pid());
            });
        }
    }
}
