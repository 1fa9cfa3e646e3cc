package dovetail.split;

import java.util.Random;

/**
 * Guesses the sizes of subtrees by stochastic enumeration, as {@link TreeSizeSampler} describes it, on one thread.
 *
 * <p>A guess only decides where a search is cut. However wrong it is, the parts still add up to the count.
 */
abstract class SizeProbe {
    /** A probe goes no deeper than this, and no further once the tree is known to be this large. */
    private static final int MOST_LEVELS = 1024;

    private static final double MOST_NODES = 1e100;

    final Random random;
    private final ProbeWidths widths;
    private final LevelSizes levels = new LevelSizes();
    private long steps;

    SizeProbe(ProbeWidths widths, Random random) {
        this.widths = widths;
        this.random = random;
    }

    /** Makes this node the only one of the level, and returns the number of its children. */
    abstract long start(Branching node);

    /** Makes a sample of the level's children the next level, and returns the number of their children. */
    abstract long descend(long children, int kept);

    /** Returns a guess at the number of nodes from this one down. */
    final double nodes(Branching node) {
        double nodes = 1;
        double scale = 1;
        long children = start(node);
        int top = node.part().forced().size();
        for (int depth = top + 1; depth <= top + MOST_LEVELS && children > 0 && nodes < MOST_NODES; depth++) {
            nodes += scale * children;
            int kept = (int) Math.min(children, widths.at(depth, scale * children, nodes));
            levels.add(depth, scale * children);
            scale *= (double) children / kept;
            steps += kept;
            children = descend(children, kept);
        }
        return nodes;
    }

    /** Returns what all guesses so far have put at each depth. */
    final LevelSizes levels() {
        return levels;
    }

    /** Returns the number of nodes that all guesses so far have visited. */
    final long steps() {
        return steps;
    }
}
