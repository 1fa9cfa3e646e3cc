package dovetail.bitset.orbit;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A cover problem as a hypergraph, whose partitions it refines.
 *
 * <p>The <em>points</em> are the items, and after them each colour of each item. The <em>edges</em> are the options, and
 * after them a link from each colour to its item. Refining gives each point a label made from those of its edges, and each
 * edge one made from those of its points, until no cell splits. PartitionLabels never depend on how things are numbered, so a
 * symmetry that maps one partition to another does the same to their refinements.
 */
final class CoverGraph {
    private static final byte LINK = 1;
    private static final byte CHOSEN = 2;

    final ExactCover cover;
    final int points;
    private final WorkMeter meter;

    /** Edge e has the points {@code members[starts[e]]} up to {@code members[starts[e + 1]]}. */
    private final int[] starts;

    private final int[] members;

    /** What sets each edge apart from an ordinary option. */
    private final byte[] kinds;

    /** A label for each point, and the options that are set apart from all others. The arrays do not change. */
    static final class Partition {
        final long[] labels;
        final int[] chosen;

        private Partition(long[] labels, int[] chosen) {
            this.labels = labels;
            this.chosen = chosen;
        }

        /** Returns a number that is the same for partitions that a symmetry maps onto each other. */
        long invariant() {
            long sum = 0;
            for (long label : labels) {
                sum += label;
            }
            return sum;
        }
    }

    CoverGraph(ExactCover cover, WorkMeter meter) {
        this.cover = cover;
        this.meter = meter;
        int entries = cover.entryCount();
        int[] all = new int[cover.hasColours() ? 3 * entries : entries];
        Map<Long, Integer> colourPoints = new HashMap<>();
        for (int entry = 0; entry < entries; entry++) {
            all[entry] = cover.colour(entry) == ExactCover.NO_COLOUR
                    ? cover.item(entry)
                    : colourPoint(entry, colourPoints, all);
        }
        int links = colourPoints.size();
        points = cover.itemCount() + links;
        members = Arrays.copyOf(all, entries + 2 * links);
        starts = new int[cover.optionCount() + links + 1];
        kinds = new byte[starts.length - 1];
        for (int edge = 0; edge < kinds.length; edge++) {
            starts[edge + 1] = edge < cover.optionCount() ? cover.end(edge) : starts[edge] + 2;
        }
        Arrays.fill(kinds, cover.optionCount(), kinds.length, LINK);
        meter.add(all.length);
    }

    /**
     * Returns the refined partition by the items' bounds. Points that lie on just the same edges are told apart by their
     * order, since to exchange them moves no option.
     */
    Partition root() {
        long[] labels = new long[points];
        for (int item = 0; item < cover.itemCount(); item++) {
            labels[item] =
                    cover.isPrimary(item) ? PartitionLabels.mix((long) cover.least(item) << 32 | cover.most(item)) : 1;
        }
        long[] neighbours = labels.clone();
        for (int edge = 0; edge < kinds.length; edge++) {
            spread(edge, PartitionLabels.mix(edge), neighbours);
        }
        int[] twins = PartitionLabels.leaders(neighbours);
        int[] seen = new int[points];
        for (int point = 0; point < points; point++) {
            labels[point] = PartitionLabels.mix(PartitionLabels.mix(labels[point]) + seen[twins[point]]++);
        }
        return refine(labels, new int[0]);
    }

    /** Returns the refined partition in which these points, together, are set apart from the others of their cells. */
    Partition withPoints(Partition partition, int... apart) {
        long[] labels = partition.labels.clone();
        for (int point : apart) {
            labels[point] = PartitionLabels.mix(labels[point]);
        }
        return refine(labels, partition.chosen);
    }

    /** Returns the refined partition in which these options, together, are set apart. */
    Partition withOptions(Partition partition, int[] options) {
        return refine(partition.labels.clone(), options);
    }

    long[] optionLabels(Partition partition) {
        long[] labels = new long[cover.optionCount()];
        setKinds(partition.chosen, CHOSEN);
        for (int option = 0; option < labels.length; option++) {
            labels[option] = label(option, partition.labels);
        }
        setKinds(partition.chosen, (byte) 0);
        meter.add(members.length);
        return labels;
    }

    /** Refines in place. It leaves off early if the work runs out, which can only hide symmetries. */
    private Partition refine(long[] labels, int[] chosen) {
        setKinds(chosen, CHOSEN);
        int cells = PartitionLabels.cellCount(labels);
        int before;
        do {
            before = cells;
            long[] sums = new long[points];
            for (int edge = 0; edge < kinds.length; edge++) {
                spread(edge, label(edge, labels), sums);
            }
            for (int point = 0; point < points; point++) {
                labels[point] = PartitionLabels.mix(3 * labels[point] + sums[point]);
            }
            cells = PartitionLabels.cellCount(labels);
            meter.add(members.length + 4L * points);
        } while (cells > before && cells < points && !meter.isSpent());
        setKinds(chosen, (byte) 0);
        return new Partition(labels, chosen);
    }

    private long label(int edge, long[] labels) {
        long sum = kinds[edge];
        for (int member = starts[edge], end = starts[edge + 1]; member < end; member++) {
            sum += labels[members[member]];
        }
        return PartitionLabels.mix(sum);
    }

    private void spread(int edge, long label, long[] sums) {
        for (int member = starts[edge], end = starts[edge + 1]; member < end; member++) {
            sums[members[member]] += label;
        }
    }

    private void setKinds(int[] options, byte kind) {
        for (int option : options) {
            kinds[option] = kind;
        }
    }

    /** Returns the point of an entry's colour. For a new one it writes the link after the entries. */
    private int colourPoint(int entry, Map<Long, Integer> colourPoints, int[] all) {
        int link = colourPoints.size();
        int point = cover.itemCount() + link;
        long key = (long) cover.item(entry) * cover.colourCount() + cover.colour(entry);
        Integer known = colourPoints.putIfAbsent(key, point);
        if (known != null) {
            return known;
        }
        all[cover.entryCount() + 2 * link] = point;
        all[cover.entryCount() + 2 * link + 1] = cover.item(entry);
        return point;
    }
}
