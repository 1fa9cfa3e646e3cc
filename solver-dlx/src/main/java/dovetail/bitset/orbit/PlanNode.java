package dovetail.bitset.orbit;

import dovetail.model.Residual;
import dovetail.model.Transform;
import dovetail.split.Subproblem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A subproblem in the tree of a plan. Options have the whole problem's numbers. */
final class PlanNode {
    final Subproblem part;

    /** The work that planning may spend on this node and all below it. */
    final double allowance;

    /** Whether it is the root, or the root after moves that were forced. */
    final boolean isTop;

    final List<PlanNode> children = new ArrayList<>();

    private final @Nullable PlanNode parent;
    private final BigInteger copies;

    /** The options of the one item that the children cover in turn, or nothing if they differ in more than that. */
    private List<Integer> alternatives = List.of();

    /** Whether symmetry saves a branch here or further down. If not, the node is searched whole. */
    private boolean gains;

    private PlanNode(@Nullable PlanNode parent, Subproblem part, BigInteger copies, double allowance, boolean isTop) {
        this.parent = parent;
        this.part = part;
        this.copies = copies;
        this.allowance = allowance;
        this.isTop = isTop;
    }

    static PlanNode root(double allowance) {
        return new PlanNode(null, Subproblem.whole(1L << Transform.IDENTITY.id()), BigInteger.ONE, allowance, true);
    }

    /** Makes a child for each orbit of a division of this node's residual. Every branch has an equal allowance. */
    void divide(Residual residual, Division division, double allowanceLeft) {
        Branches branches = division.branches;
        List<Integer> options = originals(residual, branches.options);
        int size = branches.all.size();
        for (int branch = 0; branch < size; branch++) {
            if (division.copies[branch] > 0) {
                List<Integer> taken = new ArrayList<>();
                for (int option : branches.all.get(branch)) {
                    taken.add(residual.originalOption(option));
                }
                Subproblem child = with(taken, branches.areSingleOptions() ? List.of() : without(options, taken));
                BigInteger times = copies.multiply(BigInteger.valueOf(division.copies[branch]));
                children.add(new PlanNode(this, child, times, allowanceLeft / size, isTop && size == 1));
            }
        }
        alternatives = branches.areSingleOptions() ? options : List.of();
        for (PlanNode node = this; children.size() < size && node != null && !node.gains; node = node.parent) {
            node.gains = true;
        }
    }

    /**
     * Adds the children that are searched whole. Those that differ in one item's option, and have as many copies, make one
     * part, so that the search can take that item when it likes and does not repeat what comes before.
     */
    void addParts(List<Subproblem> parts) {
        if (!gains) {
            return;
        }
        Map<BigInteger, List<Integer>> optionsByCopies = new LinkedHashMap<>();
        for (PlanNode child : children) {
            if (child.gains) {
                continue;
            }
            if (alternatives.isEmpty()) {
                parts.add(child.part.withCopies(child.copies));
            } else {
                List<Integer> kept = optionsByCopies.getOrDefault(child.copies, new ArrayList<>());
                kept.add(child.part.forced().get(part.forced().size()));
                optionsByCopies.put(child.copies, kept);
            }
        }
        for (Map.Entry<BigInteger, List<Integer>> kept : optionsByCopies.entrySet()) {
            parts.add(with(List.of(), without(alternatives, kept.getValue())).withCopies(kept.getKey()));
        }
    }

    private Subproblem with(List<Integer> alsoForced, List<Integer> alsoForbidden) {
        List<Integer> forced = new ArrayList<>(part.forced());
        List<Integer> forbidden = new ArrayList<>(part.forbidden());
        forced.addAll(alsoForced);
        forbidden.addAll(alsoForbidden);
        return new Subproblem(forced, forbidden, 1, part.symmetries());
    }

    private static List<Integer> originals(Residual residual, BitSet options) {
        List<Integer> originals = new ArrayList<>();
        for (int option = options.nextSetBit(0); option >= 0; option = options.nextSetBit(option + 1)) {
            originals.add(residual.originalOption(option));
        }
        return originals;
    }

    private static List<Integer> without(List<Integer> options, List<Integer> removed) {
        List<Integer> rest = new ArrayList<>(options);
        rest.removeAll(new HashSet<>(removed));
        return rest;
    }
}
