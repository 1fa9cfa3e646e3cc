package dovetail.split;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subproblem that {@link BalancedSplitter} has reached, with a guess at its size. */
final class SplitNode {
    static final Comparator<SplitNode> LARGEST_FIRST = (a, b) -> Double.compare(b.size, a.size);

    final SearchTree tree;
    final @Nullable SplitNode parent;

    /** Which of its parent's branches it is. */
    final int branch;

    final int branches;

    /** Its {@link Branching#hashOfWhatIsLeft}. */
    final long hash;

    private Subproblem part;
    private double size;
    private boolean hasAbsorbed;

    SplitNode(SearchTree tree, @Nullable SplitNode parent, int branch, Branching node, double size) {
        this.tree = tree;
        this.parent = parent;
        this.branch = branch;
        this.size = size;
        part = node.part();
        branches = node.branches();
        hash = node.hashOfWhatIsLeft();
    }

    Subproblem part() {
        return part;
    }

    /** Returns the guess at the number of nodes from this one down. */
    double size() {
        return size;
    }

    /** Returns whether it is counted for more subproblems than its parent is. */
    boolean hasAbsorbed() {
        return hasAbsorbed;
    }

    /**
     * Returns whether both leave the same to do. Neither may have symmetries left, as the count of distinct solutions
     * would then depend on the forced options. Without any, every subproblem of one problem has the same weight.
     */
    boolean hasSameCountAs(SplitNode other) {
        return part.symmetries() == Group.TRIVIAL
                && other.part.symmetries() == Group.TRIVIAL
                && tree.node(part).leavesSameAs(other.tree.node(other.part));
    }

    /** From now on is counted for the other node too, which {@link #hasSameCountAs} it. */
    void absorb(SplitNode other) {
        part = part.withCopies(part.copies().add(other.part.copies()));
        size = (size + other.size) / 2;
        hasAbsorbed = true;
    }

    static double totalSize(List<SplitNode> nodes) {
        double total = 0;
        for (SplitNode node : nodes) {
            total += node.size;
        }
        return total;
    }
}
