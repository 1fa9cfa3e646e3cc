package dovetail.bitset;

import dovetail.itemgraph.ItemGraph;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Orders in which a sweep might take the items. Hubs are left out of them, and so are items that take several options. */
final class ItemOrders {
    /** How many of the {@link ItemGraph}'s orders are tried. The last ones run along a board's longest side. */
    private static final int GRAPH_ORDERS = 5;

    private final ExactCover cover;
    private final ItemGraph graph;
    private final BitSet counted = new BitSet();
    private final BitSet countedOrHubs = new BitSet();

    ItemOrders(ExactCover cover) {
        this.cover = cover;
        graph = ItemGraph.of(cover);
        for (int item = 0; item < cover.itemCount(); item++) {
            counted.set(item, cover.most(item) > 1);
            countedOrHubs.set(item, cover.most(item) > 1 || graph.isHub(item));
        }
    }

    /** Returns the problem's own order, which is often well chosen. */
    int[] given() {
        return given(countedOrHubs);
    }

    /** Returns orders that cost more to find, for a problem whose items come in no useful order. */
    List<int[]> others() {
        List<int[]> graphOrders = new ArrayList<>();
        for (int[] order : graph.orders()) {
            graphOrders.add(withoutCounted(order));
        }
        List<int[]> others = new ArrayList<>();
        if (!graphOrders.isEmpty()) {
            others.add(new ReadingOrder(cover).straighten(graphOrders));
            others.addAll(graphOrders.subList(Math.max(0, graphOrders.size() - GRAPH_ORDERS), graphOrders.size()));
        }
        if (!counted.equals(countedOrHubs)) {
            others.add(given(counted));
        }
        return others;
    }

    private int[] withoutCounted(int[] order) {
        int[] kept = new int[order.length];
        int size = 0;
        for (int item : order) {
            if (!counted.get(item)) {
                kept[size++] = item;
            }
        }
        return Arrays.copyOf(kept, size);
    }

    /** Returns the primary items in the problem's own order, with each secondary item amid those that it meets. */
    private int[] given(BitSet hubs) {
        long[] sums = new long[cover.itemCount()];
        int[] meetings = new int[cover.itemCount()];
        for (int option = 0; option < cover.optionCount() && cover.primaryCount() < cover.itemCount(); option++) {
            long sum = 0;
            int count = 0;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                if (cover.isPrimary(cover.item(entry)) && !hubs.get(cover.item(entry))) {
                    sum += cover.item(entry);
                    count++;
                }
            }
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                sums[cover.item(entry)] += sum;
                meetings[cover.item(entry)] += count;
            }
        }
        long[] keys = new long[cover.itemCount() - hubs.cardinality()];
        int size = 0;
        for (int item = hubs.nextClearBit(0); item < cover.itemCount(); item = hubs.nextClearBit(item + 1)) {
            long place = cover.isPrimary(item) || meetings[item] == 0 ? item : sums[item] / meetings[item];
            keys[size++] = place << 32 | item;
        }
        Arrays.sort(keys);
        int[] order = new int[size];
        for (int position = 0; position < size; position++) {
            order[position] = (int) keys[position];
        }
        return order;
    }
}
