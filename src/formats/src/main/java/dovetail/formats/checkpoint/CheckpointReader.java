package dovetail.formats.checkpoint;

import dovetail.model.InputException;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.ShareLabel;
import dovetail.shard.SharePlan;
import dovetail.shard.SplitVersion;
import dovetail.split.Splittable.Tally;
import dovetail.split.Subproblem;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@link CheckpointLines} wrote, up to the last whole line. */
final class CheckpointReader {
    /** More than any list of options takes, and a bound on what a damaged file can cost. */
    private static final int LONGEST_LINE = 100_000_000;

    private final String name;
    private final InputStream in;
    private final LineChecksums checksums = new LineChecksums();
    private @Nullable SplitVersion version;
    private long length;
    private int lines;

    /** The stream should be buffered. */
    CheckpointReader(String name, InputStream in) {
        this.name = name;
        this.in = in;
    }

    /**
     * Returns the counts, or null if the file ends before its plan does.
     *
     * @throws InputException if it is no checkpoint, or is damaged
     */
    @Nullable
    PartCounts read() throws IOException {
        if (!readFirstLine()) {
            return null;
        }
        try {
            SharePlan plan = readPlan();
            if (plan == null) {
                return null;
            }
            PartCounts counts = new PartCounts(plan);
            for (String[] done = next(); done != null; done = next()) {
                expect("done", done);
                Duration time = Duration.ofNanos(Long.parseLong(done[4]));
                counts.enter(new Tally(
                        Integer.parseInt(done[1]) - 1, new BigInteger(done[2]), Long.parseLong(done[3]), time));
            }
            return counts;
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new InputException(
                    name + ":" + lines + ": the checkpoint is damaged (" + e.getMessage()
                            + "); restore it from a copy, or cut it off before this line to count the rest again",
                    e);
        }
    }

    /** Returns the split version that the first line stands for, or null if the file ends too soon to tell. */
    @Nullable
    SplitVersion version() {
        return version;
    }

    /** Returns the number of bytes in the whole lines that were read. */
    long length() {
        return length;
    }

    /** Returns the checksums for the line after those. */
    LineChecksums checksums() {
        return checksums;
    }

    private boolean readFirstLine() throws IOException {
        int size = CheckpointLines.firstLine(SplitVersion.ONE).length();
        String start = new String(in.readNBytes(size), StandardCharsets.ISO_8859_1);
        if (start.isEmpty() || start.equals(CheckpointLines.MAGIC)) {
            return false;
        }
        if (!start.startsWith(CheckpointLines.MAGIC)) {
            throw new InputException(name + ": this is not a Dovetail checkpoint, and it is left as it is; name a"
                    + " checkpoint, or a file that does not exist yet");
        }
        if (start.endsWith("\r")) {
            throw new InputException(
                    name + ":1: the checkpoint's line ends were changed, as an editor or a copy in text"
                            + " mode does, and its checksums cover them; change them back to LF, with dos2unix for example");
        }
        version = Arrays.stream(SplitVersion.values())
                .filter(known -> CheckpointLines.firstLine(known).startsWith(start))
                .findFirst()
                .orElseThrow(() -> new InputException(name + ":1: the checkpoint is not of format version 1 or 2:"
                        + " it is damaged, or from a later release of Dovetail; use that release, or another file"));
        length = checksums.add(start).length();
        lines++;
        return length == size;
    }

    private @Nullable SharePlan readPlan() throws IOException {
        String[] head = next();
        if (head == null) {
            return null;
        }
        expect("plan", head);
        ShareLabel label = new ShareLabel(head[1], Integer.parseInt(head[3]), head[4], Shard.parse(head[2]));
        int size = Integer.parseInt(head[5]);
        List<Subproblem> bases = new ArrayList<>();
        List<Subproblem> parts = new ArrayList<>();
        while (parts.size() < size) {
            String[] fields = next();
            if (fields == null) {
                return null;
            }
            if (fields[0].equals("base")) {
                bases.add(new Subproblem(
                        List.of(), options(fields, 3), Integer.parseInt(fields[1]), Long.parseLong(fields[2])));
            } else {
                expect("part", fields);
                Subproblem base = bases.get(Integer.parseInt(fields[1]) - 1);
                boolean hasCopies = version != SplitVersion.ONE;
                BigInteger copies = hasCopies ? new BigInteger(fields[2]) : BigInteger.ONE;
                List<Integer> forced = options(fields, hasCopies ? 3 : 2);
                parts.add(new Subproblem(forced, base.forbidden(), base.weight(), base.symmetries(), copies));
            }
        }
        return new SharePlan(label, parts);
    }

    /** Returns the fields of the next line, or null if no whole line is left. */
    private String @Nullable [] next() throws IOException {
        lines++;
        StringBuilder line = new StringBuilder();
        for (int c = in.read(); c != '\n'; c = in.read()) {
            if (c < 0) {
                return null;
            }
            if (line.append((char) c).length() > LONGEST_LINE) {
                throw new IllegalArgumentException("the line has no end");
            }
        }
        String record = checksums.checked(line.append('\n').toString());
        if (record == null) {
            throw new IllegalArgumentException(
                    line.toString().isBlank() ? "the line is blank" : "the checksum is wrong");
        }
        length += line.length();
        return record.split(" ", -1);
    }

    private static void expect(String type, String[] fields) {
        if (!fields[0].equals(type)) {
            throw new IllegalArgumentException("a '" + type + "' line belongs here");
        }
    }

    private static List<Integer> options(String[] fields, int from) {
        List<Integer> options = new ArrayList<>();
        for (int i = from; i < fields.length; i++) {
            options.add(Integer.parseInt(fields[i]) - 1);
        }
        return options;
    }
}
