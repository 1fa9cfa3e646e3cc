package dovetail.formats.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.model.InputException;
import dovetail.shard.CountingProblem;
import dovetail.shard.Shard;
import dovetail.shard.ShareLabel;
import dovetail.shard.SharePlan;
import dovetail.shard.ShareRequest;
import dovetail.shard.SplitVersion;
import dovetail.solver.Budget;
import dovetail.split.Splittable.Tally;
import dovetail.split.Subproblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    private static final CountingProblem QUESTION = new CountingProblem(BuiltIns.named("dominoes:2x4"), false);
    private static final ShareRequest USUAL = ShareRequest.parse(null, null);
    private static final List<Tally> TALLIES = List.of(
            new Tally(1, BigInteger.TEN.pow(25), 17, Duration.ofMillis(3)),
            new Tally(0, BigInteger.ZERO, 5, Duration.ofNanos(1)));

    @TempDir
    Path folder;

    private Path file;
    private byte[] sound;

    @BeforeEach
    void writeASoundFile() throws IOException {
        file = folder.resolve("run.checkpoint");
        try (Checkpoint checkpoint = open()) {
            TALLIES.forEach(checkpoint::save);
        }
        sound = Files.readAllBytes(file);
    }

    @Test
    void thePartsAndTheTalliesComeBack() throws IOException {
        try (Checkpoint checkpoint = open()) {
            assertThat(checkpoint.counts().plan())
                    .isEqualTo(QUESTION.plan(Shard.WHOLE, SplitVersion.TWO, Budget.unlimited()));
            assertThat(checkpoint.counts().tallies()).isEqualTo(TALLIES);
            assertThat(checkpoint.wasCutOff()).isFalse();
        }
    }

    @Test
    void theStoredPartsAreUsedEvenIfTheSplitHasChangedSince() throws IOException {
        SharePlan old = new SharePlan(
                new ShareLabel(QUESTION.hash(), 2, "other", Shard.WHOLE),
                List.of(
                        new Subproblem(List.of(0), List.of(), 1, 1),
                        new Subproblem(List.of(), List.of(0), 1, 1, BigInteger.TEN.pow(30))));
        Files.writeString(file, CheckpointLines.start(old, new LineChecksums()));
        try (Checkpoint checkpoint = open()) {
            assertThat(checkpoint.counts().plan()).isEqualTo(old);
        }
    }

    @Test
    void aFileCutOffAtAnyByteGrowsIntoTheSameFile() throws IOException {
        for (int length = CheckpointLines.MAGIC.length(); length < sound.length; length++) {
            Files.write(file, Arrays.copyOf(sound, length));
            try (Checkpoint checkpoint = open()) {
                TALLIES.subList(checkpoint.counts().tallies().size(), TALLIES.size())
                        .forEach(checkpoint::save);
            }
            assertThat(file).as("cut at %d", length).hasBinaryContent(sound);
        }
    }

    @Test
    void aCountThatBeganInVersionOneStaysInItWhereverItWasCutOff() throws IOException {
        SharePlan plan = QUESTION.plan(Shard.WHOLE, SplitVersion.ONE, Budget.unlimited());
        String start = CheckpointLines.start(plan, new LineChecksums());
        for (int length = CheckpointLines.MAGIC.length() + 1; length <= start.length(); length++) {
            Files.writeString(file, start.substring(0, length));
            assertRefused(QUESTION, Shard.WHOLE, "has split version 1");
            open().close();
            assertThat(file).as("cut at %d", length).hasContent(start);
        }
    }

    @Test
    void everyFlippedBitBeforeTheLastNewlineIsNoticed() {
        for (int bit = 0; bit < 8 * (sound.length - 1); bit++) {
            byte[] damaged = sound.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            assertThatThrownBy(() -> Checkpoint.read("file", new ByteArrayInputStream(damaged)), "bit %d", bit)
                    .isInstanceOf(InputException.class);
        }
    }

    @Test
    void aLostRepeatedOrMovedLineIsDamage() throws IOException {
        List<String> lines = Files.readAllLines(file);
        int last = lines.size() - 1;
        List<Consumer<List<String>>> edits = List.of(
                copy -> copy.remove(last - 1),
                copy -> copy.add(copy.get(last)),
                copy -> Collections.swap(copy, last, last - 1));
        for (Consumer<List<String>> edit : edits) {
            List<String> copy = new ArrayList<>(lines);
            edit.accept(copy);
            Files.writeString(file, String.join("\n", copy) + "\n");
            assertRefused(QUESTION, Shard.WHOLE, "damaged");
        }
    }

    @Test
    void aPartThatIsCountedTwiceIsDamage() throws IOException {
        try (Checkpoint checkpoint = open()) {
            checkpoint.save(TALLIES.get(0));
        }
        assertRefused(QUESTION, Shard.WHOLE, "counted twice");
    }

    @Test
    void theCheckpointOfAnotherCountIsRefused() throws IOException {
        CountingProblem other = new CountingProblem(BuiltIns.named("dominoes:2x5"), false);
        assertRefused(other, Shard.WHOLE, "another problem");
        assertRefused(new CountingProblem(QUESTION.problem(), true), Shard.WHOLE, "--distinct");
        assertRefused(QUESTION, new Shard(1, 2), "belongs to the whole count, not to shard 1/2");
        Files.write(file, Arrays.copyOf(sound, 60));
        assertRefused(other, Shard.WHOLE, "another count");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d", "\n", "my thesis", "a b\na\nb\n", "dovetail count soma --checkpoint run\n"})
    void aForeignFileIsNeverWritten(String content) throws IOException {
        Files.writeString(file, content);
        assertRefused(QUESTION, Shard.WHOLE, "not a Dovetail checkpoint");
    }

    @Test
    void whatAnEditorChangesIsNamed() throws IOException {
        String text = Files.readString(file);
        Files.writeString(file, text.replace("\n", "\r\n"));
        assertRefused(QUESTION, Shard.WHOLE, "line ends were changed");
        Files.writeString(file, text + "\n");
        assertRefused(QUESTION, Shard.WHOLE, "the line is blank");
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        Files.writeString(file, "dovetail checkpoint 12\n");
        assertRefused(QUESTION, Shard.WHOLE, "later release");
    }

    @Test
    void aLongPartIsInTheFileAtOnceWithTheShortOnesBeforeIt() throws IOException {
        Files.delete(file);
        try (Checkpoint checkpoint = open()) {
            checkpoint.save(TALLIES.get(0));
            checkpoint.save(new Tally(0, BigInteger.ONE, 1, Duration.ofSeconds(1)));
            assertThat(Files.readAllLines(file))
                    .filteredOn(line -> line.startsWith("done"))
                    .hasSize(2);
        }
    }

    @Test
    void aSecondWriterIsRefused() throws IOException {
        try (Checkpoint first = open()) {
            assertThatThrownBy(this::open).hasMessageContaining("in use");
            assertThat(first.counts().tallies()).isEqualTo(TALLIES);
        }
    }

    @Test
    void aFolderOrAMissingFolderIsAnInputError() {
        for (Path bad : List.of(folder, folder.resolve("missing/run"))) {
            assertThatThrownBy(() -> Checkpoint.open(bad, QUESTION, USUAL, Budget.unlimited()))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(bad.toString());
        }
    }

    private Checkpoint open() throws IOException {
        return Checkpoint.open(file, QUESTION, USUAL, Budget.unlimited());
    }

    private void assertRefused(CountingProblem question, Shard shard, String message) throws IOException {
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(() -> Checkpoint.open(
                        file, question, new ShareRequest(shard, SplitVersion.TWO, true), Budget.unlimited()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
        assertThat(file).hasBinaryContent(before);
    }
}
