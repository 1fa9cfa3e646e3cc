package dovetail.bitset.orbit;

import dovetail.bitset.orbit.CoverGraph.Partition;
import dovetail.bitset.orbit.SymmetrySearch.Images;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Sorts {@link Branches} into orbits. A symmetry that keeps their items among themselves maps the solutions of a branch
 * one to one onto those of its image, even where it leaves some solutions in place, so the branches of an orbit have equal
 * counts. The group is never listed: each symmetry that is found joins every branch to its image.
 */
final class BranchOrbits {
    private final CoverGraph graph;
    private final Branches branches;
    private final WorkMeter meter;

    /** The partition that sets the branches' items apart. */
    private final Partition base;

    /** A label for each branch. Branches with different labels lie in different orbits. */
    private final long[] labels;

    /** A forest of the orbits so far, whose roots are their first branches. */
    private final int[] parents;

    BranchOrbits(CoverGraph graph, Partition base, Branches branches, WorkMeter meter) {
        this.graph = graph;
        this.base = base;
        this.branches = branches;
        this.meter = meter;
        long[] optionLabels = graph.optionLabels(base);
        labels = new long[branches.all.size()];
        parents = new int[labels.length];
        for (int branch = 0; branch < labels.length; branch++) {
            parents[branch] = branch;
            for (int option : branches.all.get(branch)) {
                labels[branch] += optionLabels[option];
            }
        }
    }

    /** Returns how many orbits there are at the least. */
    int fewest() {
        return PartitionLabels.cellCount(labels);
    }

    /** Returns the first branch of each branch's orbit. If the work runs out, some orbits are left in pieces. */
    int[] find() {
        int[] leaders = PartitionLabels.leaders(labels);
        Map<Long, Integer> byInvariant = new HashMap<>();
        boolean[] refined = new boolean[labels.length];
        for (int branch = 0; branch < labels.length && !meter.isSpent(); branch++) {
            int leader = leaders[branch];
            if (leader == branch || parents[branch] != branch) {
                continue;
            }
            if (!refined[leader]) {
                refined[leader] = true;
                byInvariant.putIfAbsent(partition(leader).invariant(), leader);
            }
            Partition partition = partition(branch);
            Integer like = byInvariant.putIfAbsent(partition.invariant(), branch);
            if (like != null) {
                Optional<Images> symmetry = SymmetrySearch.between(graph, partition(like), partition, meter);
                if (symmetry.isPresent() && keepsItems(symmetry.get())) {
                    joinImages(symmetry.get());
                }
            }
        }
        int[] firsts = new int[labels.length];
        for (int branch = 0; branch < firsts.length; branch++) {
            firsts[branch] = root(branch);
        }
        return firsts;
    }

    private Partition partition(int branch) {
        return graph.withOptions(base, branches.all.get(branch));
    }

    private boolean keepsItems(Images symmetry) {
        int kept = 0;
        for (int item : branches.items) {
            for (int other : branches.items) {
                kept += symmetry.items[item] == other ? 1 : 0;
            }
        }
        return kept == branches.items.length;
    }

    private void joinImages(Images symmetry) {
        long[] keys = new long[labels.length];
        long[] imageKeys = new long[labels.length];
        int[][] images = new int[labels.length][];
        for (int branch = 0; branch < labels.length; branch++) {
            int[] options = branches.all.get(branch);
            images[branch] = new int[options.length];
            for (int i = 0; i < options.length; i++) {
                images[branch][i] = symmetry.options[options[i]];
                keys[branch] += PartitionLabels.mix(options[i]);
                imageKeys[branch] += PartitionLabels.mix(images[branch][i]);
            }
            Arrays.sort(images[branch]);
        }
        int[] matches = PartitionLabels.match(imageKeys, keys);
        for (int branch = 0; branch < labels.length; branch++) {
            // The keys are hashes, which only propose a match.
            if (matches[branch] >= 0 && Arrays.equals(images[branch], branches.all.get(matches[branch]))) {
                int one = root(branch);
                int other = root(matches[branch]);
                parents[Math.max(one, other)] = Math.min(one, other);
            }
        }
        meter.add(16L * labels.length);
    }

    private int root(int branch) {
        int root = branch;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
