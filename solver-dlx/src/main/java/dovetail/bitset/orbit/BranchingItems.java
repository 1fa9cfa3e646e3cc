package dovetail.bitset.orbit;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Proposes the items to branch on. Only the symmetries that keep them among themselves can be used, so the best is an item
 * with few kinds of options that all symmetries keep in place, such as the X pentomino. Failing that it is a small cell of
 * items, such as a chessboard's middle row and column; failing that, one or two items of a larger cell.
 */
final class BranchingItems {
    private static final int MOST_CELLS = 4;
    private static final int LARGEST_WHOLE_CELL = 4;
    private static final int MOST_PAIRS = 3;

    private BranchingItems() {}

    /** The items of one label, earliest first. The cell that promises the fewest branches sorts first. */
    private record ItemCell(List<Integer> items, double branches, int place) implements Comparable<ItemCell> {
        @Override
        public int compareTo(ItemCell other) {
            return branches != other.branches ? Double.compare(branches, other.branches) : place - other.place;
        }
    }

    /**
     * Returns sets of primary items, the most promising first.
     *
     * @param places how early the search meets each item
     */
    static List<int[]> propose(CoverGraph graph, CoverGraph.Partition root, int[][] optionsByItem, int[] places) {
        List<ItemCell> cells = cells(graph, root, optionsByItem, places);
        Collections.sort(cells);
        List<int[]> proposals = new ArrayList<>();
        for (ItemCell cell : cells.subList(0, Math.min(MOST_CELLS, cells.size()))) {
            int[] items = new int[cell.items().size()];
            for (int i = 0; i < items.length; i++) {
                items[i] = cell.items().get(i);
            }
            if (items.length > 1 && items.length <= LARGEST_WHOLE_CELL) {
                proposals.add(items);
            }
            proposals.add(new int[] {items[0]});
            for (int i = 1; items.length > 2 && i < Math.min(items.length, 1 + MOST_PAIRS); i++) {
                proposals.add(new int[] {items[0], items[i]});
            }
        }
        return proposals;
    }

    /** Returns the cells in which a symmetry may move an option. */
    private static List<ItemCell> cells(
            CoverGraph graph, CoverGraph.Partition root, int[][] optionsByItem, int[] places) {
        ExactCover cover = graph.cover;
        long[] byPlace = new long[cover.primaryCount()];
        for (int item = 0; item < byPlace.length; item++) {
            byPlace[item] = (long) places[item] << 32 | item;
        }
        Arrays.sort(byPlace);
        int[] leaders = PartitionLabels.leaders(root.labels);
        List<List<Integer>> members = new ArrayList<>();
        for (int item = 0; item < byPlace.length; item++) {
            members.add(new ArrayList<>());
        }
        for (long key : byPlace) {
            members.get(Math.min(leaders[(int) key], (int) key)).add((int) key);
        }
        long[] optionLabels = graph.optionLabels(root);
        List<ItemCell> cells = new ArrayList<>();
        for (List<Integer> items : members) {
            if (items.isEmpty()) {
                continue;
            }
            int item = items.get(0);
            int kinds = kinds(optionsByItem[item], optionLabels);
            if (kinds > 0 && (items.size() > 1 || kinds < optionsByItem[item].length)) {
                double branches = Math.pow(kinds + 1.0, Math.min(kinds, cover.most(item)));
                cells.add(new ItemCell(items, branches * items.size(), places[item]));
            }
        }
        return cells;
    }

    private static int kinds(int[] options, long[] optionLabels) {
        long[] labels = new long[options.length];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = optionLabels[options[i]];
        }
        return PartitionLabels.cellCount(labels);
    }
}
