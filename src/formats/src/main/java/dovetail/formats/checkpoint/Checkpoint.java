package dovetail.formats.checkpoint;

import dovetail.formats.output.AppendFile;
import dovetail.model.InputException;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.ShareLabel;
import dovetail.shard.SharePlan;
import dovetail.shard.ShareRequest;
import dovetail.shard.SplitVersion;
import dovetail.solver.Budget;
import dovetail.split.Splittable.Tally;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;

/**
 * A file that holds the parts of a count and the tally of each finished one, so that the count can go on after a crash.
 *
 * <pre>{@code
 * try (Checkpoint checkpoint = Checkpoint.open(file, problem, request, budget)) {
 *     Outcome outcome = checkpoint.counts().countRemaining(problem, solver, budget, checkpoint::save);
 * }
 * }</pre>
 *
 * <p>The file only grows, so whatever a crash leaves is the beginning of a sound checkpoint. A last line without its
 * end is dropped, and that part is counted again; any other damage is an error.
 */
public final class Checkpoint implements AutoCloseable {
    /** Tallies wait to be written until their parts have taken this long together, as a write costs a short part dear. */
    private static final Duration MOST_UNSAVED = Duration.ofMillis(20);

    private final AppendFile appender;
    private final LineChecksums checksums;
    private final PartCounts counts;
    private final boolean cutOff;
    private final StringBuilder unsaved = new StringBuilder();
    private Duration unsavedTime = Duration.ZERO;

    private Checkpoint(AppendFile appender, LineChecksums checksums, PartCounts counts, boolean cutOff) {
        this.appender = appender;
        this.checksums = checksums;
        this.counts = counts;
        this.cutOff = cutOff;
    }

    /**
     * Opens and locks the checkpoint of this count, or starts one if the file is missing or empty. A count that has
     * begun keeps its split version.
     *
     * @throws InputException if the file is no checkpoint, belongs to another count, is damaged or is in use, in which
     *     cases it is left as it is; or if it cannot be written
     * @throws dovetail.solver.StoppedException if the budget runs out before the count is split
     */
    public static Checkpoint open(Path file, CountingProblem problem, ShareRequest request, Budget budget)
            throws IOException {
        AppendFile appender = AppendFile.open(file, "checkpoint", "count");
        try {
            CheckpointReader reader = new CheckpointReader(file.toString(), appender.content());
            PartCounts counts = reader.read();
            SplitVersion version = Objects.requireNonNullElse(reader.version(), request.version());
            if (counts != null) {
                checkOwner(file, counts.plan().label(), problem, request.shard());
            }
            if (request.insists() && version != request.version()) {
                throw new InputException(file + ": the checkpoint has split version " + version.number()
                        + "; leave out --split-version to go on with it, or name another file");
            }
            if (counts == null) {
                return start(file, appender, problem.plan(request.shard(), version, budget));
            }
            return new Checkpoint(appender, reader.checksums(), counts, appender.truncate(reader.length()));
        } catch (IOException | RuntimeException | Error e) {
            appender.close();
            throw e;
        }
    }

    /**
     * Reads a checkpoint's counts without locking or changing it. The stream should be buffered.
     *
     * @throws InputException if it is no checkpoint, is damaged, or ends before its list of parts does
     */
    public static PartCounts read(String name, InputStream in) throws IOException {
        PartCounts counts = new CheckpointReader(name, in).read();
        if (counts == null) {
            throw new InputException(name + ": the checkpoint ends before its list of parts does; run its count again");
        }
        return counts;
    }

    /** Returns the stored plan, with the tallies that the file held. */
    public PartCounts counts() {
        return counts;
    }

    /** Returns whether the file had been cut off in the middle of a record, or of its list of parts. */
    public boolean wasCutOff() {
        return cutOff;
    }

    /**
     * Appends a tally to the file: at once, unless its part was so short that it can wait for others.
     *
     * @throws InputException if the disk is full, or the write fails otherwise
     */
    public synchronized void save(Tally tally) {
        unsaved.append(CheckpointLines.done(tally, checksums));
        unsavedTime = unsavedTime.plus(tally.time());
        if (unsavedTime.compareTo(MOST_UNSAVED) >= 0) {
            write();
        }
    }

    /** Writes what is left, syncs the file to the disk and unlocks it. */
    @Override
    public synchronized void close() {
        try (appender) {
            if (!unsaved.isEmpty()) {
                write();
            }
        }
    }

    private void write() {
        byte[] lines = unsaved.toString().getBytes(StandardCharsets.ISO_8859_1);
        unsaved.setLength(0);
        unsavedTime = Duration.ZERO;
        appender.append(lines);
    }

    /** Writes the plan, or the rest of it if a crash or a full disk left only its beginning. */
    private static Checkpoint start(Path file, AppendFile appender, SharePlan plan) throws IOException {
        LineChecksums checksums = new LineChecksums();
        String start = CheckpointLines.start(plan, checksums);
        InputStream content = appender.content();
        int length = 0;
        for (int c = content.read(); c >= 0; c = content.read()) {
            if (length == start.length() || start.charAt(length++) != c) {
                throw new InputException(file + ": the checkpoint ends before its list of parts does, and is damaged"
                        + " or belongs to another count; remove it, or name another file");
            }
        }
        appender.append(start.substring(length).getBytes(StandardCharsets.ISO_8859_1));
        return new Checkpoint(appender, checksums, new PartCounts(plan), length > 0);
    }

    private static void checkOwner(Path file, ShareLabel label, CountingProblem problem, Shard shard) {
        if (!label.hash().equals(problem.hash())) {
            throw new InputException(file + ": the checkpoint belongs to another problem, or to this one with other"
                    + " options such as --distinct; give the command that began it, or name another file");
        }
        if (!label.shard().equals(shard)) {
            throw new InputException(file + ": the checkpoint belongs to " + describe(label.shard()) + ", not to "
                    + describe(shard) + "; give each shard a checkpoint of its own");
        }
    }

    private static String describe(Shard shard) {
        return shard.equals(Shard.WHOLE) ? "the whole count" : "shard " + shard;
    }
}
