package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bitset.BitsetSolver;
import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.SplitVersion;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(600)
class CheckpointCountTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("run.checkpoint");
    }

    @Test
    void killsInMidCountLoseNothing() throws Exception {
        surviveKills(3, "2339", "pentominoes:6x10", "--distinct", "--backend", "dlx");
    }

    @Test
    @Tag("slow")
    void norDoManyKillsOfALongerCount() throws Exception {
        surviveKills(25, "3940", "pentominoes:3x4x5", "--distinct");
    }

    @Test
    @Tag("slow")
    void norDoKillsWhileTheFileIsBeingMade() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            Files.deleteIfExists(file);
            Process process = start("queens:12");
            awaitSize(0, process);
            Thread.sleep(random.nextInt(100));
            process.destroyForcibly().waitFor();
            assertThat(count("queens:12").lines()).containsExactly("14200");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRunningCountKeepsOthersOutAndASignalEndsItInOrder() throws Exception {
        Process process = start("queens:18");
        try {
            awaitSize(1, process);
            Cli.Result second = count("queens:18");
            assertThat(second.exit()).isEqualTo(2);
            assertThat(second.err()).contains("in use");
            process.toHandle().destroy();
            assertThat(text(process.getInputStream())).matches(">= \\d+\n");
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        Cli.Result later = count("queens:18", "--timeout", "500ms");
        assertThat(later.exit()).isEqualTo(3);
        assertThat(later.out()).startsWith(">= ");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskIsAnErrorAndTheCountGoesOnOnceThereIsRoom() throws Exception {
        count("queens:10");
        long blocks = Files.size(file) * 3 / 4 / 512;
        Files.delete(file);
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f " + blocks + "; exec \"$@\"", "sh"));
        command.addAll(Cli.process(arguments("queens:10")).command());
        Process process = new ProcessBuilder(command).start();
        assertThat(text(process.getInputStream())).isEmpty();
        assertThat(text(process.getErrorStream())).contains("cannot write the checkpoint");
        assertThat(process.waitFor()).isEqualTo(2);
        Cli.Result resumed = count("queens:10");
        assertThat(resumed.err()).contains("resuming");
        assertThat(resumed.lines()).containsExactly("724");
    }

    /** Every release must open these files, which were cut off in the middle of a record. */
    @ParameterizedTest
    @CsvSource({"1, auto, 261", "1, dlx, 261", "2, auto, 368", "2, dlx, 368"})
    void aStoredCheckpointGoesOn(int version, String backend, int parts) throws IOException {
        Files.copy(
                Cli.ROOT.resolve("src/cli/src/test/resources/version-" + version + "/soma-distinct.checkpoint"), file);
        Cli.Result result = count("soma", "--distinct", "--backend", backend);
        assertThat(result.lines()).containsExactly("240");
        assertThat(result.err()).contains("cut off", "100 of " + parts + " parts");
    }

    @ParameterizedTest
    @CsvSource({
        "queens:6, 2",
        "queens:6 --split-version 1, 1",
        "queens:6 --shard 1/1, 1",
        "queens:6 --shard 1/1 --split-version 2, 2"
    })
    void theSplitVersionIsTwoExceptForShards(String words, int version) {
        assertThat(count((words + " --format json").split(" ")).out())
                .contains("\"count\":\"4\"", "\"splitVersion\":" + version);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hexagons.toml",
                "triangles.toml --distinct",
                "torus.toml",
                "chequered.toml --distinct",
                "burr.xmpuzzle",
                "soma-cube.toml --distinct-by rotations",
                "sudoku.txt",
                "rota.dlx",
                "word-square.dlx"
            })
    void everyGridAndFormatHasTheCountOfTheReference(String words) throws IOException {
        List<String> problem = new ArrayList<>(List.of(words.split(" ")));
        problem.set(0, Cli.ROOT.resolve("examples").resolve(problem.get(0)).toString());
        String reference = words.matches(".*(txt|dlx)") ? "plain" : "backtrack";
        Cli.Result expected = Cli.run(Stream.concat(Stream.of("count", "--backend", reference), problem.stream())
                .toArray(String[]::new));
        assertThat(expected.out()).matches("[1-9]\\d*\n");
        for (String version : List.of("1", "2")) {
            Files.deleteIfExists(file);
            String[] line = Stream.concat(problem.stream(), Stream.of("--split-version", version))
                    .toArray(String[]::new);
            assertThat(count(line).out()).isEqualTo(expected.out());
            assertThat(count(line).out()).as("read back").isEqualTo(expected.out());
        }
    }

    @Test
    void aFinishedCheckpointAnswersAgainAndStaysAsItIs() throws IOException {
        count("katamino:FLNPTUVY");
        byte[] finished = Files.readAllBytes(file);
        assertThat(count("katamino:FLNPTUVY").lines()).containsExactly("308");
        assertThat(count("katamino:FLNPTUVY", "--distinct").exit()).isEqualTo(2);
        assertThat(count("katamino:FLNPTUVY", "--output", file.toString()).exit())
                .isEqualTo(2);
        assertThat(file).hasBinaryContent(finished);
    }

    @ParameterizedTest
    @CsvSource({
        "soma --limit 5, --limit",
        "soma --backend backtrack, cannot split",
        "soma --symmetry off, symmetry",
        "soma --shard 0/2, from 1",
        "soma --split-version 3, no split version 3",
        "queens:8 --distinct, tilings only"
    })
    void whatCannotBeDoneInPartsIsRefusedBeforeAFileIsMade(String words, String message) {
        Cli.Result result = count(words.split(" "));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(file).doesNotExist();
    }

    @Test
    void curlingIsRefused() {
        Cli.Result result = Cli.pipe("2 1\n3 2\n0 0\n", arguments("-"));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("Curling cannot be counted in parts");
    }

    @Test
    void aResumedShardsProgressGoesOnFromWhereItWasAndItsCountIsALowerBoundUntilThen() {
        CountingProblem question = new CountingProblem(BuiltIns.named("queens:10"), false);
        PartCounts ledger = new PartCounts(question.plan(new Shard(2, 3), SplitVersion.ONE, Budget.unlimited()));
        Cancellation halfway = new Cancellation();
        Budget budget = Budget.unlimited().withThreads(1);
        Outcome first = ledger.countRemaining(question, new DlxSolver(), budget.withCancellation(halfway), tally -> {
            if (ledger.fractionDone() >= 0.5) {
                halfway.cancel();
            }
        });
        List<Double> heard = new ArrayList<>();
        Outcome second = ledger.countRemaining(question, new BitsetSolver(), budget.withProgress(heard::add), t -> {});
        assertThat(first.status()).isEqualTo(Status.INTERRUPT);
        assertThat(first.count()).isPositive().isLessThan(second.count());
        assertThat(heard).isSorted();
        assertThat(heard.get(0)).isBetween(0.5, 0.52);
        assertThat(heard.get(heard.size() - 1)).isBetween(0.999, 1.0);
    }

    /** Kills each process once it has made the file grow by a random amount, and after a random pause. */
    private void surviveKills(int kills, String expected, String... problem) throws Exception {
        Random random = new Random(kills);
        int killed = 0;
        for (int round = 0; round < kills; round++) {
            long size = Files.exists(file) ? Files.size(file) : 0;
            List<String> words = new ArrayList<>(List.of(problem));
            words.addAll(List.of("--threads", String.valueOf(1 + random.nextInt(3))));
            Process process = start(words.toArray(String[]::new));
            try {
                awaitSize(size + 1 + random.nextInt(600), process);
                Thread.sleep(random.nextInt(20));
            } finally {
                killed += process.destroyForcibly().waitFor() == 0 ? 0 : 1;
            }
        }
        Cli.Result result = count(problem);
        assertThat(killed).isPositive();
        assertThat(result.err()).contains("resuming");
        assertThat(result.lines()).containsExactly(expected);
    }

    private void awaitSize(long size, Process process) throws IOException, InterruptedException {
        while (process.isAlive() && !(Files.exists(file) && Files.size(file) >= size)) {
            Thread.sleep(1);
        }
    }

    private Process start(String... words) throws IOException {
        return Cli.process(arguments(words))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private Cli.Result count(String... words) {
        return Cli.run(arguments(words));
    }

    private String[] arguments(String... words) {
        return Stream.concat(Stream.of("count", "--checkpoint", file.toString()), Stream.of(words))
                .toArray(String[]::new);
    }

    private static String text(InputStream stream) throws IOException {
        return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    }
}
