package dovetail.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonFactory;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.process.Processes;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class WorkerTest {
    private static final ResourceLimits AMPLE = ResourceLimits.of(Duration.ofSeconds(60));
    private static final ExactCover THREE = ExactCover.builder()
            .primary("a")
            .option("a")
            .option("a")
            .option("a")
            .build();
    private static final Job COUNT = Job.of(List.of(THREE), Goal.count(), AMPLE);
    private static final Worker WORKER = new Worker(FaultySolver.command());

    @AfterAll
    static void close() {
        WORKER.close();
    }

    @Test
    void everyProblemAndOptionReachesTheWorkerUnchanged() throws IOException {
        JsonFactory json = new JsonFactory();
        Tiling thinSolid = new Tiling(Board.box(1, 1, 2), List.of(Piece.of("\"é\n", Shape.drawn("##"))));
        for (long seed = 0; seed < 200; seed++) {
            Curling board = RandomProblems.curling(seed).withMaxThrows((int) seed);
            for (Problem<?> problem :
                    List.<Problem<?>>of(RandomProblems.cover(seed), RandomProblems.tiling(seed), board, thinSolid)) {
                Goal goal = Goal.cheapest(seed + 1).withDistinct(seed % 2 == 0);
                SearchVariant variant = new SearchVariant(5, 3, Map.of("x.k", "v"));
                Job job = new Job(
                        List.of(problem),
                        goal,
                        new ResourceLimits(AMPLE.time(), 1 << 30),
                        3,
                        -seed,
                        variant,
                        new Cancellation());
                ByteArrayOutputStream wire = new ByteArrayOutputStream();
                WorkerRequest.of("x", Map.of(), job).write(json.createGenerator(wire));
                WorkerRequest read = WorkerRequest.read(json.createParser(wire.toByteArray()));

                assertThat(read.backend()).isEqualTo("x");
                assertThat(read.toJob(read.problems()).withCancellation(job.cancellation()))
                        .isEqualTo(job);
            }
        }
    }

    @Test
    void aProblemIsSentAgainAfterAnotherAndToANewProcess() {
        SolverRunner runner = WORKER.runner(FaultySolver.SOUND);
        Job other = COUNT.withDatasets(
                List.of(ExactCover.builder().primary("a").option("a").build()));
        List<Reply> replies = new ArrayList<>();

        List.of(COUNT, COUNT, other, COUNT).forEach(job -> replies.add(runner.run(job)));
        WORKER.runner(FaultySolver.HALTS).run(COUNT);
        replies.add(runner.run(COUNT));

        assertThat(replies)
                .map(reply -> reply.answers().get(0).count().orElseThrow().intValueExact())
                .containsExactly(3, 3, 1, 3, 3);
    }

    @Test
    void oneProcessListsTheSolutionsOfManyProblemsInTurn() {
        SolverRunner runner = WORKER.runner(FaultySolver.SOUND);
        runner.run(COUNT);
        for (long seed = 0; seed < 15; seed++) {
            for (Problem<?> problem : List.<Problem<?>>of(
                    RandomProblems.cover(seed), RandomProblems.tiling(seed), RandomProblems.curling(seed))) {
                Set<Solution> listed = new HashSet<>();

                Reply reply =
                        runner.run(Job.of(List.of(problem), Goal.all(), AMPLE), (dataset, each) -> listed.add(each));

                assertThat(listed).isEqualTo(BruteForce.solutions(problem));
                assertThat(reply.ending()).isEqualTo(Ending.FINISHED);
                assertThat(reply.usage().cpu())
                        .as("only a fresh process has a CPU time")
                        .isEmpty();
            }
        }
    }

    @Test
    void eachDatasetGetsItsOwnAnswerAndSolutions() {
        Job job = Job.of(List.of(Curling.drawn("213"), Curling.drawn("20/03"), Curling.drawn("23")), Goal.all(), AMPLE);
        List<String> routes = new ArrayList<>();

        Reply reply = WORKER.runner(FaultySolver.SOUND).run(job, (dataset, route) -> routes.add(dataset + ":" + route));

        assertThat(reply.answers())
                .map(answer -> answer.throwCount().orElseThrow())
                .containsExactly(-1, -1, 1);
        assertThat(routes).containsExactly("2:R");
    }

    @Test
    void whatALibraryPrintsIsNotTakenForARecord() {
        List<Solution> listed = new ArrayList<>();

        Reply reply = WORKER.runner(FaultySolver.CHATTERS)
                .run(COUNT.withGoal(Goal.all()), (dataset, each) -> listed.add(each));

        assertThat(reply.ending()).isEqualTo(Ending.FINISHED);
        assertThat(listed).containsExactlyInAnyOrder(Selection.of(0), Selection.of(1), Selection.of(2));
    }

    @Test
    void writesHoldWholeLinesAndFitThePipesAtomicSize() throws IOException {
        List<String> writes = new ArrayList<>();
        AtomicLineStream out = new AtomicLineStream(new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                writes.add(new String(bytes, offset, length, StandardCharsets.UTF_8));
            }
        });
        String text = IntStream.range(0, 400)
                .mapToObj(i -> "x".repeat(i == 200 ? 20_000 : i + 1) + "\n")
                .collect(Collectors.joining());

        out.write(text.getBytes(StandardCharsets.UTF_8));
        out.flush();

        assertThat(writes).allMatch(write -> write.startsWith("\n") && write.endsWith("\n"));
        assertThat(writes)
                .filteredOn(write -> write.length() > 4096)
                .singleElement()
                .asString()
                .hasSize(20_002);
        assertThat(String.join("", writes).replace("\n\n", "\n")).isEqualTo("\n" + text);
    }

    @Test
    void statisticsSurviveATimeout() {
        SolverRunner runner = WORKER.runner(FaultySolver.DAWDLES);
        WORKER.runner(FaultySolver.SOUND).run(COUNT);

        Reply reply = runner.run(Job.of(List.of(THREE), Goal.count(), ResourceLimits.of(Duration.ofSeconds(1))));

        assertThat(reply.ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(reply.answers().get(0).exact()).isFalse();
        assertThat(reply.answers().get(0).count()).contains(BigInteger.ONE);
        assertThat(reply.answers().get(0).outcome().orElseThrow().nodes()).isEqualTo(42);
    }

    @Test
    void aProcessThatDiesCostsOneRun() {
        Reply crash = WORKER.runner(FaultySolver.HALTS).run(COUNT);
        Reply next = WORKER.runner(FaultySolver.SOUND).run(COUNT);

        assertThat(crash.ending()).isEqualTo(Ending.CRASH);
        assertThat(crash.detail()).contains("exit status 7");
        assertThat(crash.answers()).isEmpty();
        assertThat(next.answers().get(0).count()).contains(BigInteger.valueOf(3));
        assertThat(next.usage().cpu().orElseThrow()).isPositive();
    }

    @Test
    void fillingTheHeapIsOutOfMemoryAndNotACrash() {
        Reply reply = WORKER.runner(FaultySolver.HOARDS)
                .run(Job.of(List.of(THREE), Goal.count(), new ResourceLimits(AMPLE.time(), 128 << 20)));

        assertThat(reply.ending()).isEqualTo(Ending.MEMORY);
        assertThat(reply.answers()).noneMatch(Answer::exact);
    }

    @Test
    void cancellingKillsABackEndThatHeedsNothing() {
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();

        assertThat(WORKER.runner(FaultySolver.HANGS)
                        .run(COUNT.withCancellation(cancellation))
                        .ending())
                .isEqualTo(Ending.INTERRUPTED);
    }

    @Test
    void aWorkerWithNoInputEndsWithoutAnError() throws Exception {
        Process worker = new ProcessBuilder(FaultySolver.command()).start();
        worker.getOutputStream().close();

        assertThat(worker.waitFor()).isZero();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWorkerThatGivesNoAnswerHasNotFinished() {
        String script = """
                echo '{"type":"ready"}'
                read -r job
                echo '{"type":"done","ending":"FINISHED","detail":""}'
                """;
        try (Worker silent = new Worker(List.of("sh", "-c", script))) {
            Reply reply = silent.runner(FaultySolver.SOUND).run(COUNT);

            assertThat(reply.ending()).isEqualTo(Ending.UNREADABLE);
            assertThat(reply.detail()).contains("no summary");
        }
    }

    @Test
    void anUnknownSettingIsRefusedBeforeAnyRun() {
        assertThatThrownBy(() -> WORKER.runner("x", FaultySolver.SOUND, Map.of("speed", "high")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no setting speed");
    }

    @Test
    void aBusyWorkerEndsWhenItsParentIsKilled() throws Exception {
        Process parent = new ProcessBuilder(Processes.javaCommand(Parent.class, "-XX:TieredStopAtLevel=1")).start();
        try (BufferedReader lines = parent.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.readLine()).isEqualTo("busy");
            ProcessHandle worker = parent.children().findFirst().orElseThrow();

            parent.destroyForcibly();

            assertThat(Processes.ends(worker.pid())).isTrue();
        } finally {
            parent.destroyForcibly();
        }
    }

    /** Keeps a worker busy, and says when the worker has its job. */
    static final class Parent {
        private Parent() {}

        public static void main(String[] args) {
            // The first board has a route, and the worker sends it on before it stalls on the second.
            Job job = Job.of(List.of(Curling.drawn("23"), Curling.drawn("203")), Goal.all(), AMPLE);
            new Worker(FaultySolver.command())
                    .runner(FaultySolver.STALLS)
                    .run(job, (dataset, route) -> System.out.println("busy"));
        }
    }
}
