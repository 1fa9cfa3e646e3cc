package dovetail.split;

import java.util.Arrays;

/** How many nodes some probes put at each depth of a search, where a node's depth is the number of its options. */
final class LevelSizes {
    private double[] nodes = {};

    boolean isEmpty() {
        return nodes.length == 0;
    }

    void add(int depth, double more) {
        if (depth >= nodes.length) {
            nodes = Arrays.copyOf(nodes, depth + 16);
        }
        nodes[depth] += more;
    }

    void addAll(LevelSizes other) {
        for (int depth = other.nodes.length - 1; depth >= 0; depth--) {
            add(depth, other.nodes[depth]);
        }
    }

    /** Returns for each depth the mean size of a node's subtree, or 0 if no probe came there. */
    double[] subtreeSizes() {
        double[] sizes = new double[nodes.length];
        double below = 0;
        for (int depth = nodes.length - 1; depth >= 0; depth--) {
            below += nodes[depth];
            sizes[depth] = nodes[depth] > 0 ? below / nodes[depth] : 0;
        }
        return sizes;
    }

    /** Returns the mean depth of the nodes, and at least 1. */
    double meanDepth() {
        double total = 0;
        double depths = 0;
        for (int depth = 0; depth < nodes.length; depth++) {
            total += nodes[depth];
            depths += depth * nodes[depth];
        }
        return total > 0 ? Math.max(1, depths / total) : 1;
    }
}
