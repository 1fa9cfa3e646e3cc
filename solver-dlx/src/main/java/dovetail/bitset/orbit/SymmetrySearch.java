package dovetail.bitset.orbit;

import dovetail.bitset.orbit.CoverGraph.Partition;
import java.util.Arrays;
import java.util.Optional;

/**
 * Looks for a symmetry that maps one partition to another, by individualization and refinement, as in McKay's nauty. It
 * sets one point of a cell apart on the one side, tries each point of that cell on the other, and goes on until every
 * point has a label of its own. It may miss a symmetry, but what it returns has passed {@link SymmetryCheck}.
 */
final class SymmetrySearch {
    /** On a very regular problem, to show that there is no symmetry can take exponentially many tries. */
    private static final int MOST_FAILURES = 64;

    private static final int MOST_DEPTH = 500;

    /** Bounds the labels that one side of the path holds. */
    private static final int MOST_LABELS = 1 << 20;

    private final CoverGraph graph;
    private final WorkMeter meter;
    private int failures;

    /** What a symmetry does to each item and to each option. */
    static final class Images {
        final int[] items;
        final int[] options;

        private Images(int[] items, int[] options) {
            this.items = items;
            this.options = options;
        }
    }

    private SymmetrySearch(CoverGraph graph, WorkMeter meter) {
        this.graph = graph;
        this.meter = meter;
    }

    static Optional<Images> between(CoverGraph graph, Partition from, Partition to, WorkMeter meter) {
        int depth = Math.min(MOST_DEPTH, MOST_LABELS / graph.points);
        return new SymmetrySearch(graph, meter).search(from, to, depth);
    }

    private Optional<Images> search(Partition from, Partition to, int depthLeft) {
        if (from.invariant() != to.invariant()) {
            return Optional.empty();
        }
        int point = firstOfLargestCell(from);
        if (point < 0 || depthLeft == 0) {
            return checked(from, to);
        }
        Partition finer = graph.withPoints(from, point);
        for (int image = 0; image < graph.points && failures < MOST_FAILURES && !meter.isSpent(); image++) {
            if (to.labels[image] == from.labels[point]) {
                Optional<Images> found = search(finer, graph.withPoints(to, image), depthLeft - 1);
                if (found.isPresent()) {
                    return found;
                }
                failures++;
            }
        }
        return Optional.empty();
    }

    private Optional<Images> checked(Partition from, Partition to) {
        int[] items = Arrays.copyOf(PartitionLabels.match(from.labels, to.labels), graph.cover.itemCount());
        int[] options = PartitionLabels.match(graph.optionLabels(from), graph.optionLabels(to));
        meter.add((graph.cover.hasColours() ? 8L : 2L) * graph.cover.entryCount());
        return SymmetryCheck.holds(graph.cover, items, options)
                ? Optional.of(new Images(items, options))
                : Optional.empty();
    }

    /** Returns -1 if every cell has one point. */
    private static int firstOfLargestCell(Partition partition) {
        int[] sizes = PartitionLabels.cellSizes(partition.labels);
        int largest = 0;
        for (int point = 0; point < sizes.length; point++) {
            largest = sizes[point] > sizes[largest] ? point : largest;
        }
        return sizes[largest] > 1 ? largest : -1;
    }
}
