package dovetail.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.formats.checkpoint.Checkpoint;
import dovetail.formats.checkpoint.ShardFiles;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Terminals;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.ShareRequest;
import dovetail.shard.SplitVersion;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.split.Subproblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.TaskCompletionListener;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class SparkCountTest {
    private static final CountingProblem QUEENS = new CountingProblem(BuiltIns.named("queens:8"), false);
    private static final AtomicInteger FAILURES = new AtomicInteger();
    private static final Pattern SOLUTIONS_COUNTED = Pattern.compile("\ndone \\d+ [1-9]");
    private static JavaSparkContext spark;

    @BeforeAll
    static void startSpark() {
        // Two threads, and two attempts at each task.
        spark = new JavaSparkContext(new SparkConf()
                .setMaster("local[2,2]")
                .setAppName("test")
                .set("spark.ui.enabled", "false")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1"));
    }

    @AfterAll
    static void stopSpark() {
        spark.stop();
    }

    @ParameterizedTest
    @CsvSource({
        "soma --distinct, 240",
        "katamino:FLNPTUVY --backend dlx, 308",
        "calendar:10-06, 7",
        "soma --distinct-by rotations --split-version 1, 480",
        "dominoes:8x8, 12988816",
        "../../examples/sudoku.txt, 1",
        "pentominoes:8x8, 0"
    })
    void theCountIsTheKnownOne(String words, String expected) {
        assertThat(run(0, (words + " --tasks 3").split(" "))).isEqualTo(expected + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hexagons.toml", "triangles.toml", "torus.toml", "chequered.toml", "burr.xmpuzzle"})
    void everyGridHasTheCountOfOneMachine(String example) {
        String file = "../../examples/" + example;
        assertThat(run(0, file, "--tasks", "2"))
                .isEqualTo(Query.of(file).count().count() + "\n");
    }

    @Test
    void onlyASplitThatIsNeitherStoredNorNamedGoesByTheTasks(@TempDir Path folder) {
        String stored = new CountingProblem(BuiltIns.named("queens:9"), false)
                .plan(Shard.WHOLE, SplitVersion.TWO, Budget.unlimited())
                .label()
                .splitHash();
        assertThat(run(0, "queens:9", "--tasks=2", "--format=json"))
                .contains("\"count\":\"352\"")
                .doesNotContain(stored);
        assertThat(run(0, "queens:9", "--tasks=2", "--format=json", "--split-version=2"))
                .contains(stored);
        assertThat(run(0, "queens:9", "--tasks=2", "--format=json", "--checkpoint=" + folder.resolve("run")))
                .contains(stored);
    }

    @Test
    void aMatrixMayHaveARowOfZeros(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("matrix.csv"), "1,0\n0,0\n0,1\n1,1\n");
        assertThat(run(0, file.toString())).isEqualTo("2\n");
    }

    @Test
    void aCheckpointThatIsHalfDoneGoesOn(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("run");
        try (Checkpoint checkpoint = Checkpoint.open(file, QUEENS, ShareRequest.parse(null, 1), Budget.unlimited())) {
            List<Subproblem> half = checkpoint.counts().plan().parts().subList(0, 30);
            new DlxSolver().count(QUEENS.problem(), false, half, Budget.unlimited(), checkpoint::save);
        }
        assertThat(run(0, "queens:8", "--checkpoint", file.toString(), "--format", "json", "--tasks", "2"))
                .contains("\"count\":\"92\"", "\"shard\":\"1/1\"");
        assertThat(ShardFiles.read(file).get(0).outcome().orThrow().count()).isEqualTo(92);
    }

    @ParameterizedTest
    @ValueSource(strings = {"queens:8 --distinct", "soma --tasks 0", "soma --backend memo", "missing.dlx"})
    void badInputIsExitTwo(String words) {
        assertThat(run(2, words.split(" "))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"FILE", "katamino:LYT --board FILE", "queens:4 --checkpoint FILE"})
    void theOutputMayNotReplaceAFileThatIsRead(String words, @TempDir Path folder) throws IOException {
        String text = words.startsWith("FILE") ? "a\na\n" : words.contains("--board") ? "...\n".repeat(5) : "";
        Path file = Files.writeString(folder.resolve("input.txt"), text);
        String[] args = (words + " --output FILE").split(" ");
        Arrays.setAll(args, i -> args[i].replace("FILE", file.toString()));
        run(2, args);
        assertThat(file).hasContent(text);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlCPrintsWhatHasBeenCounted(@TempDir Path folder) throws IOException, InterruptedException {
        Path checkpoint = folder.resolve("run");
        // A shell's background job ignores the signal, and so would the JVM.
        List<String> command = new ArrayList<>(List.of("env", "--default-signal=INT"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-Dspark.master=local[1]", "-Dspark.ui.enabled=false", "-Dspark.driver.host=127.0.0.1"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), SparkMain.class.getName()));
        command.addAll(List.of("queens:17", "--checkpoint=" + checkpoint));
        Path errors = folder.resolve("errors");
        Process driver =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        try {
            while (!Files.exists(checkpoint)
                    || !SOLUTIONS_COUNTED.matcher(Files.readString(checkpoint)).find()) {
                assertThat(driver.waitFor(200, TimeUnit.MILLISECONDS))
                        .as(Files.readString(errors))
                        .isFalse();
            }
            new ProcessBuilder("sh", "-c", "kill -INT " + driver.pid()).start().waitFor();
            List<String> printed =
                    driver.inputReader(StandardCharsets.UTF_8).lines().toList();
            assertThat(driver.waitFor()).isEqualTo(130);
            assertThat(printed)
                    .containsExactly(
                            ">= " + ShardFiles.read(checkpoint).get(0).outcome().count());
        } finally {
            driver.destroyForcibly();
        }
    }

    @Test
    void aTaskThatFailsAfterCountingIsCountedOnce() throws InterruptedException {
        FAILURES.set(0);
        assertThat(countWithFailures(1).orThrow().count()).isEqualTo(92);
        assertThat(FAILURES).hasValue(4);
    }

    @Test
    void aTaskThatKeepsFailingGivesNoCount() {
        assertThatThrownBy(() -> countWithFailures(2))
                .isInstanceOf(BackendException.class)
                .hasMessageContaining("planted");
    }

    /** Makes each task's first attempts fail at their very end, when all their parts are counted. */
    private static Outcome countWithFailures(int attempts) throws InterruptedException {
        SparkCount count = new SparkCount(spark, "dlx", () -> {
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> {
                if (task.attemptNumber() < attempts) {
                    FAILURES.addAndGet(attempts == 1 ? 1 : 0);
                    throw new IllegalStateException("planted");
                }
            });
            return new DlxSolver();
        });
        return count.countRemaining(
                QUEENS,
                new PartCounts(QUEENS.plan(Shard.WHOLE, SplitVersion.ONE, Budget.unlimited())),
                4,
                Budget.unlimited(),
                tally -> {});
    }

    private static String run(int exit, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), out, err, Terminals.NONE);
        int code = SparkMain.run(() -> spark, console, args).code();
        assertThat(code).as(err.toString(StandardCharsets.UTF_8)).isEqualTo(exit);
        return out.toString(StandardCharsets.UTF_8);
    }
}
