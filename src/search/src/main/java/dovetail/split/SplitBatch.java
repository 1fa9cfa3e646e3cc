package dovetail.split;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A few nodes of one tree, which one thread divides. What comes of them does not depend on any other batch. */
final class SplitBatch {
    private static final int BRANCHES = 128;

    /** A second probe checks a child that looks small enough to be a part, if anything puts it above this fraction of one. */
    private static final double DOUBTFUL = 1.0 / 3;

    private final List<SplitNode> parents = new ArrayList<>();
    private int branches;

    /**
     * What came of a batch.
     *
     * @param children those that are not plainly dead
     * @param work what they cost, in nominal nanoseconds
     * @param levels what their probes found
     */
    record Divided(List<SplitNode> children, long work, LevelSizes levels) {}

    /** Cuts a list of nodes into batches. */
    static List<SplitBatch> of(List<SplitNode> nodes) {
        List<SplitBatch> batches = new ArrayList<>();
        SplitBatch batch = null;
        for (SplitNode node : nodes) {
            if (batch == null || batch.branches >= BRANCHES || !batch.tree().equals(node.tree)) {
                batch = new SplitBatch();
                batches.add(batch);
            }
            batch.parents.add(node);
            batch.branches += node.branches;
        }
        return batches;
    }

    List<SplitNode> parents() {
        return parents;
    }

    /** Makes and sizes the children. With a {@code width} of 0 there are no probes. */
    Divided divide(double partSize, int width, ProbeWidths widths) {
        SizeProbe probe = tree().probe(widths, new Random(parents.get(0).hash));
        List<SplitNode> children = new ArrayList<>();
        long work = 0;
        for (SplitNode parent : parents) {
            Branching node = tree().node(parent.part());
            List<Branching> all = new ArrayList<>();
            for (int branch = 0; branch < node.branches(); branch++) {
                all.add(node.child(branch));
            }
            double[] shares = shares(parent.size(), node, all);
            for (int branch = 0; branch < all.size(); branch++) {
                Branching child = all.get(branch);
                if (!child.isDead()) {
                    // What the parent says of a child counts as much as a probe of width 1.
                    double probed = width > 0 && all.size() > 1
                            ? guess(probe, child, shares[branch], partSize)
                            : shares[branch];
                    double size = (width * probed + shares[branch]) / (width + 1);
                    children.add(new SplitNode(tree(), parent, branch, child, Math.max(1, size)));
                }
            }
            work += (1 + all.size() + parent.part().forced().size() / 8)
                    * tree().costs().branch();
        }
        return new Divided(children, work + probe.steps() * tree().costs().probe(), probe.levels());
    }

    private SearchTree tree() {
        return parents.get(0).tree;
    }

    private static double guess(SizeProbe probe, Branching node, double share, double partSize) {
        long before = probe.steps();
        double first = probe.nodes(node);
        boolean exact = first == 1 + probe.steps() - before;
        boolean doubtful = !exact && first <= partSize && Math.max(first, share) > DOUBTFUL * partSize;
        return doubtful ? (first + probe.nodes(node)) / 2 : first;
    }

    /** Shares a size out among the children. The logarithm of a search's size goes roughly by the options left. */
    private static double[] shares(double size, Branching parent, List<Branching> children) {
        double options = parent.optionsLeft();
        double[] shares = new double[children.size()];
        double sum = 0;
        for (int i = 0; i < shares.length; i++) {
            Branching child = children.get(i);
            shares[i] = child.isDead() ? 0 : StrictMath.pow(size, child.optionsLeft() / options);
            sum += shares[i];
        }
        for (int i = 0; i < shares.length && sum > 0; i++) {
            shares[i] *= size / sum;
        }
        return shares;
    }
}
