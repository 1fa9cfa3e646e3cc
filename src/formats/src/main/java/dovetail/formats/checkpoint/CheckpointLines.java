package dovetail.formats.checkpoint;

import dovetail.shard.ShareLabel;
import dovetail.shard.SharePlan;
import dovetail.shard.SplitVersion;
import dovetail.split.Splittable.Tally;
import dovetail.split.Subproblem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the lines of a checkpoint. Bases, parts and options count from 1.
 *
 * <pre>
 * dovetail checkpoint FORMAT
 * plan HASH SHARD SPLIT-VERSION SPLIT-HASH PARTS
 * base WEIGHT SYMMETRIES FORBIDDEN...
 * part BASE COPIES FORCED...
 * done PART COUNT NODES NANOSECONDS
 * </pre>
 *
 * A base holds what many parts have in common, and comes before the first part that needs it. Format 1 holds
 * split version 1, and has no {@code COPIES}; format 2 holds version 2.
 */
final class CheckpointLines {
    static final String MAGIC = "dovetail checkpoint ";

    private CheckpointLines() {}

    static String firstLine(SplitVersion version) {
        return MAGIC + version.number() + "\n";
    }

    /** Returns all that comes before the first tally. */
    static String start(SharePlan plan, LineChecksums checksums) {
        ShareLabel label = plan.label();
        SplitVersion version = SplitVersion.of(label.splitVersion());
        StringBuilder text = new StringBuilder(checksums.add(firstLine(version)));
        text.append(checksums.line("plan " + label.hash() + " " + label.shard() + " " + label.splitVersion() + " "
                + label.splitHash() + " " + plan.parts().size()));
        Map<List<Object>, Integer> bases = new HashMap<>();
        for (Subproblem part : plan.parts()) {
            List<Object> base = List.of(part.weight(), part.symmetries(), part.forbidden());
            Integer number = bases.get(base);
            if (number == null) {
                number = bases.size() + 1;
                bases.put(base, number);
                text.append(
                        checksums.line("base " + part.weight() + " " + part.symmetries() + options(part.forbidden())));
            }
            String copies = version == SplitVersion.ONE ? "" : " " + part.copies();
            text.append(checksums.line("part " + number + copies + options(part.forced())));
        }
        return text.toString();
    }

    static String done(Tally tally, LineChecksums checksums) {
        return checksums.line("done " + (tally.index() + 1) + " " + tally.count() + " " + tally.nodes() + " "
                + tally.time().toNanos());
    }

    private static String options(List<Integer> options) {
        StringBuilder text = new StringBuilder();
        for (int option : options) {
            text.append(' ').append(option + 1);
        }
        return text.toString();
    }
}
