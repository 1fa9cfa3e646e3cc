package dovetail.formats.checkpoint;

import dovetail.formats.json.JsonRecord;
import dovetail.formats.json.JsonRecords;
import dovetail.model.InputException;
import dovetail.shard.Merge;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.ShardResult;
import dovetail.shard.ShareLabel;
import dovetail.solver.Status;
import dovetail.split.Splittable.Tally;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The results of shards as files: JSON summaries that carry a {@link ShareLabel}, or checkpoints. */
public final class ShardFiles {
    private static final String SHARD = "shard";
    private static final String HASH = "hash";
    private static final String SPLIT_VERSION = "splitVersion";
    private static final String SPLIT_HASH = "splitHash";
    private static final String REMEDY = "; write each shard with count --shard I/N --format json";

    private ShardFiles() {}

    /** Returns the fields that a label adds to a JSON summary. */
    public static Map<String, Object> fields(ShareLabel label) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(SHARD, label.shard().toString());
        fields.put(HASH, label.hash());
        fields.put(SPLIT_VERSION, label.splitVersion());
        fields.put(SPLIT_HASH, label.splitHash());
        return fields;
    }

    /**
     * Returns the result that a checkpoint holds, or one for each summary in a file of JSON Lines.
     *
     * @throws InputException if there is none, or one lacks its label
     */
    public static List<ShardResult> read(String name, InputStream stream) throws IOException {
        BufferedInputStream in = new BufferedInputStream(stream);
        in.mark(CheckpointLines.MAGIC.length());
        String start = new String(in.readNBytes(CheckpointLines.MAGIC.length()), StandardCharsets.ISO_8859_1);
        in.reset();
        if (start.equals(CheckpointLines.MAGIC)) {
            return List.of(result(name, Checkpoint.read(name, in)));
        }
        if (start.strip().matches("(>= )?[0-9]+")) {
            throw new InputException(name + ": a bare count does not say which shard it is" + REMEDY);
        }
        return summaries(name, in);
    }

    /** Does what {@link #read(String, InputStream)} does, for a file. */
    public static List<ShardResult> read(Path file) throws IOException {
        try (InputStream in = open(file)) {
            return read(file.toString(), in);
        }
    }

    /**
     * Returns the counts in these checkpoints.
     *
     * @throws InputException unless they are all the shards of one count, each once and finished
     */
    public static List<PartCounts> finishedCounts(List<Path> files) throws IOException {
        List<PartCounts> shards = new ArrayList<>();
        List<ShardResult> results = new ArrayList<>();
        for (Path file : files) {
            try (InputStream in = new BufferedInputStream(open(file))) {
                PartCounts counts = Checkpoint.read(file.toString(), in);
                if (!counts.isComplete()) {
                    throw new InputException(file + ": its count is not finished; run that to its end first");
                }
                shards.add(counts);
                results.add(result(file.toString(), counts));
            }
        }
        Merge.checkAllOnce(results);
        return shards;
    }

    /** Opens a file or a pipe; the stream of {@code Files.newInputStream} cannot be buffered over a pipe. */
    private static InputStream open(Path file) {
        try {
            return new FileInputStream(file.toFile());
        } catch (FileNotFoundException e) {
            throw new InputException("cannot read " + e.getMessage(), e);
        }
    }

    /** Returns what a checkpoint's counts come to. Its time is the sum over its parts, as if on one thread. */
    private static ShardResult result(String name, PartCounts counts) {
        Duration time = Duration.ZERO;
        long nodes = 0;
        for (Tally tally : counts.tallies()) {
            time = time.plus(tally.time());
            nodes += tally.nodes();
        }
        return new ShardResult(
                name, counts.plan().label(), counts.outcome("checkpoint", Status.INTERRUPT, time, nodes));
    }

    private static List<ShardResult> summaries(String name, InputStream in) {
        List<ShardResult> results = new ArrayList<>();
        try (JsonRecords records = new JsonRecords(name, in)) {
            for (JsonRecord record = records.next(); record != null; record = records.next()) {
                if (record instanceof JsonRecord.Summary summary) {
                    results.add(new ShardResult(name, label(name, summary.extras()), summary.outcome()));
                }
            }
        }
        if (results.isEmpty()) {
            throw new InputException(name + ": it has no summary, so its count may not have ended" + REMEDY);
        }
        return results;
    }

    private static ShareLabel label(String name, Map<String, Object> fields) {
        if (fields.get(SHARD) instanceof String shard
                && fields.get(HASH) instanceof String hash
                && fields.get(SPLIT_VERSION) instanceof Long version
                && version == version.intValue()
                && fields.get(SPLIT_HASH) instanceof String splitHash) {
            try {
                return new ShareLabel(hash, version.intValue(), splitHash, Shard.parse(shard));
            } catch (InputException e) {
                throw e.at(name);
            }
        }
        throw new InputException(name + ": its summary is not a shard's, as it lacks " + SHARD + ", " + HASH + ", "
                + SPLIT_VERSION + " or " + SPLIT_HASH + REMEDY);
    }
}
