package dovetail.bitset.orbit;

import dovetail.bitset.orbit.CoverGraph.Partition;
import dovetail.model.ExactCover;
import java.util.Optional;

/** One step of a plan: the branches on some items, and how many of them each one is counted for. */
final class Division {
    /** A smaller gain does not repay leaving the search's own order of items. */
    private static final double LEAST_GAIN = 1.2;

    final Branches branches;

    /** The size of each orbit at the one branch of it that is searched, and 0 at the others. */
    final int[] copies;

    private Division(Branches branches, int[] firsts, ExactCover cover, int[] places) {
        this.branches = branches;
        int[] earliest = new int[firsts.length];
        for (int branch = 0; branch < firsts.length; branch++) {
            int first = firsts[branch];
            if (first == branch || lateness(branch, cover, places) < lateness(earliest[first], cover, places)) {
                earliest[first] = branch;
            }
        }
        copies = new int[firsts.length];
        for (int first : firsts) {
            copies[earliest[first]]++;
        }
    }

    /**
     * Returns a division that symmetry makes shorter, if one is found.
     *
     * @param places how early the search meets each item
     * @param most the most branches that are worth a search each
     */
    static Optional<Division> bySymmetry(ExactCover cover, int[] places, int most, WorkMeter meter) {
        CoverGraph graph = new CoverGraph(cover, meter);
        Partition root = graph.root();
        if (PartitionLabels.cellCount(graph.optionLabels(root)) == cover.optionCount()) {
            return Optional.empty();
        }
        int[][] optionsByItem = cover.optionsByItem();
        for (int[] items : BranchingItems.propose(graph, root, optionsByItem, places)) {
            if (meter.isSpent()) {
                break;
            }
            // Single options share one search, so there may be any number of them.
            boolean shared = items.length == 1 && cover.isExact(items[0]);
            Optional<Branches> branches =
                    Branches.of(cover, optionsByItem, items, shared ? cover.optionCount() : most, meter);
            if (branches.isEmpty()) {
                continue;
            }
            int size = branches.get().all.size();
            BranchOrbits orbits = new BranchOrbits(graph, graph.withPoints(root, items), branches.get(), meter);
            if (size > 0 && size >= LEAST_GAIN * orbits.fewest()) {
                Division division = new Division(branches.get(), orbits.find(), cover, places);
                if (size >= LEAST_GAIN * division.orbitCount()) {
                    return Optional.of(division);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the division on the exact item with the fewest options, if it has from 1 to {@code most}. */
    static Optional<Division> plain(ExactCover cover, int[] places, int most, WorkMeter meter) {
        int[][] optionsByItem = cover.optionsByItem();
        int best = -1;
        for (int item = 0; item < cover.primaryCount(); item++) {
            if (cover.isExact(item) && (best < 0 || optionsByItem[item].length < optionsByItem[best].length)) {
                best = item;
            }
        }
        if (best < 0 || optionsByItem[best].length == 0) {
            return Optional.empty();
        }
        Optional<Branches> branches = Branches.of(cover, optionsByItem, new int[] {best}, most, meter);
        if (branches.isEmpty()) {
            return Optional.empty();
        }
        int[] firsts = new int[branches.get().all.size()];
        for (int branch = 0; branch < firsts.length; branch++) {
            firsts[branch] = branch;
        }
        return Optional.of(new Division(branches.get(), firsts, cover, places));
    }

    int orbitCount() {
        int count = 0;
        for (int size : copies) {
            count += size > 0 ? 1 : 0;
        }
        return count;
    }

    private long lateness(int branch, ExactCover cover, int[] places) {
        long sum = 0;
        for (int option : branches.all.get(branch)) {
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                sum += places[cover.item(entry)];
            }
        }
        return sum;
    }
}
