package dovetail.split;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns the leaves of a split into its parts. Most leaves are far smaller than a part may be, so siblings are packed
 * together: such a part is their parent with the other branches forbidden.
 */
final class SiblingGroups {
    /** A group that must forbid more options than this for each member is longer to store than its members are. */
    private static final int FORBIDDEN_PER_MEMBER = 16;

    private final double capacity;
    private final List<Sized> parts = new ArrayList<>();

    private record Sized(Subproblem part, double size) {}

    private static final class Bin {
        final List<SplitNode> members = new ArrayList<>();
        final BitSet branches = new BitSet();
        double size;
    }

    private SiblingGroups(double capacity) {
        this.capacity = capacity;
    }

    /** Returns the parts, largest first. No group is larger than {@code capacity}. */
    static List<Subproblem> parts(List<SplitNode> leaves, double capacity) {
        SiblingGroups groups = new SiblingGroups(capacity);
        Map<SplitNode, List<SplitNode>> byParent = new LinkedHashMap<>();
        for (SplitNode leaf : leaves) {
            if (leaf.parent == null || leaf.hasAbsorbed()) {
                groups.addAlone(leaf);
            } else {
                byParent.computeIfAbsent(leaf.parent, parent -> new ArrayList<>())
                        .add(leaf);
            }
        }
        byParent.forEach(groups::addSiblings);
        groups.parts.sort((a, b) -> Double.compare(b.size(), a.size()));
        return groups.parts.stream().map(Sized::part).toList();
    }

    private void addAlone(SplitNode leaf) {
        parts.add(new Sized(leaf.part(), leaf.size()));
    }

    private void addSiblings(SplitNode parent, List<SplitNode> siblings) {
        Branching node = parent.tree.node(parent.part());
        for (Bin bin : firstFitDecreasing(siblings)) {
            Subproblem union = bin.members.size() > 1 && node.isExclusive() ? node.union(bin.branches) : null;
            if (union != null && union.forbidden().size() <= FORBIDDEN_PER_MEMBER * bin.members.size()) {
                parts.add(new Sized(union, bin.size));
            } else {
                bin.members.forEach(this::addAlone);
            }
        }
    }

    private List<Bin> firstFitDecreasing(List<SplitNode> siblings) {
        siblings.sort(SplitNode.LARGEST_FIRST);
        List<Bin> bins = new ArrayList<>();
        for (SplitNode sibling : siblings) {
            int first = 0;
            while (first < bins.size() && bins.get(first).size + sibling.size() > capacity) {
                first++;
            }
            if (first == bins.size()) {
                bins.add(new Bin());
            }
            Bin bin = bins.get(first);
            bin.members.add(sibling);
            bin.branches.set(sibling.branch);
            bin.size += sibling.size();
        }
        return bins;
    }
}
