package dovetail.itemgraph;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The shape of a problem, recovered from its options: a graph that joins each item to the few that are most like it.
 * Two items are alike in the measure that they have the same options (Jaccard's index), so a board's cells are joined to
 * their neighbours.
 *
 * <p>A <em>hub</em> meets many items and is like none, as a piece does. It would put every item close to every other,
 * so it has no edges.
 */
public final class ItemGraph {
    /** The most edges that an item adds. Others may add more to it. */
    private static final int PER_ITEM = 8;

    /** The most pairs of entries to look at. A problem that has more gets no hubs and no orders. */
    private static final long MOST_PAIRS = 100_000_000;

    /** Bounds the items times the rounds of diffusion. */
    private static final int DIFFUSION_WORK = 1_000_000;

    private static final int MOST_ROUNDS = 512;

    private final int[][] holders;
    private final int[] starts;
    private final int[] items;
    private final boolean analysed;
    private final boolean[] hubs;

    /** The edges that item i adds start at {@code PER_ITEM * i}, the heaviest first. Unused ones have no weight. */
    private final int[] partners;

    private final float[] weights;

    /** The items that share options with the item last looked at, and for each item how many it shares. */
    private final int[] neighbours;

    private final int[] shared;
    private int neighbourCount;

    /**
     * Builds the graph of a problem that is given as arrays, which must not change.
     *
     * @param holders for each item, the options that hold it
     * @param starts each option's first place in {@code items}, and then the place after the last option's last
     * @param items the items of all options, one option after another
     */
    public ItemGraph(int[][] holders, int[] starts, int[] items) {
        this.holders = holders;
        this.starts = starts;
        this.items = items;
        int itemCount = holders.length;
        hubs = new boolean[itemCount];
        partners = new int[PER_ITEM * itemCount];
        weights = new float[partners.length];
        neighbours = new int[itemCount];
        shared = new int[itemCount];
        analysed = itemCount > 0 && pairs() <= MOST_PAIRS;
        if (analysed) {
            findHubs();
            for (int item : withoutHubs()) {
                addEdges(item);
            }
        }
    }

    /** Returns the graph of a problem's items. */
    public static ItemGraph of(ExactCover cover) {
        int[] starts = new int[cover.optionCount() + 1];
        for (int option = 0; option < cover.optionCount(); option++) {
            starts[option + 1] = cover.end(option);
        }
        int[] items = new int[cover.entryCount()];
        for (int entry = 0; entry < items.length; entry++) {
            items[entry] = cover.item(entry);
        }
        return new ItemGraph(cover.optionsByItem(), starts, items);
    }

    /** Returns whether the item is a hub. */
    public boolean isHub(int item) {
        return hubs[item];
    }

    /** Returns the items other than hubs, in the problem's own order. */
    public int[] withoutHubs() {
        int[] order = new int[hubs.length];
        int size = 0;
        for (int item = 0; item < hubs.length; item++) {
            if (!hubs[item]) {
                order[size++] = item;
            }
        }
        return Arrays.copyOf(order, size);
    }

    /**
     * Returns up to ten orders of the items other than hubs, each keeping adjacent items close. On a board the first runs
     * diagonally from a corner, and the later ones turn more and more to run along the longest side.
     */
    public List<int[]> orders() {
        List<int[]> orders = new ArrayList<>();
        if (!analysed) {
            return orders;
        }
        int[] order = breadthFirst();
        orders.add(order);
        double[] positions = new double[hubs.length];
        for (int rank = 0; rank < order.length; rank++) {
            positions[order[rank]] = rank;
        }
        // Heat crosses n items in about n * n rounds, so a small problem is done early.
        long useful = Math.min(MOST_ROUNDS, (long) order.length * order.length / 4);
        for (int rounds = 2; rounds <= Math.min(useful, DIFFUSION_WORK / hubs.length); rounds *= 2) {
            diffuse(positions, rounds / 2);
            orders.add(sorted(order, positions));
        }
        return orders;
    }

    /** Sorts items by position, each packed with its position in fixed point so that no comparator is needed. */
    private static int[] sorted(int[] items, double[] positions) {
        int itemBits = Integer.SIZE - Integer.numberOfLeadingZeros(positions.length);
        long[] packed = new long[items.length];
        for (int i = 0; i < items.length; i++) {
            packed[i] = (long) Math.scalb(positions[items[i]], 62 - 2 * itemBits) << itemBits | items[i];
        }
        Arrays.sort(packed);
        int[] sorted = new int[items.length];
        for (int i = 0; i < items.length; i++) {
            sorted[i] = (int) (packed[i] & ((1L << itemBits) - 1));
        }
        return sorted;
    }

    private long pairs() {
        long pairs = 0;
        for (int option = 1; option < starts.length; option++) {
            long length = (long) starts[option] - starts[option - 1];
            pairs += length * length;
        }
        return pairs;
    }

    /** Returns the items other than hubs, breadth first from one end of each component (Cuthill and McKee, 1969). */
    private int[] breadthFirst() {
        int[][] adjacent = adjacency();
        int[] order = new int[hubs.length];
        int[] visits = new int[hubs.length];
        int size = 0;
        for (int item = 0; item < hubs.length; item++) {
            if (!hubs[item] && visits[item] == 0) {
                // Each walk starts where the last one ended, which leads to an end of the component.
                order[size] = item;
                int end = walk(adjacent, order, size, visits);
                for (int again = 0; again < 2; again++) {
                    order[size] = order[end - 1];
                    walk(adjacent, order, size, visits);
                }
                size = end;
            }
        }
        return Arrays.copyOf(order, size);
    }

    /**
     * Lets the items' positions on a line flow along the edges, as heat does. Differences across a shape fade sooner
     * than those along it, so in time the positions run the long way (they tend to Fiedler's vector).
     */
    private void diffuse(double[] positions, int rounds) {
        double[] load = new double[positions.length];
        double heaviest = Double.MIN_NORMAL;
        for (int edge = 0; edge < partners.length; edge++) {
            load[edge / PER_ITEM] += weights[edge];
            load[partners[edge]] += weights[edge];
            heaviest = Math.max(heaviest, Math.max(load[edge / PER_ITEM], load[partners[edge]]));
        }
        for (int round = 0; round < rounds; round++) {
            flow(positions.clone(), positions, 0.8 / heaviest);
        }
    }

    private void flow(double[] before, double[] after, double rate) {
        for (int item = 0; item < before.length; item++) {
            double position = after[item];
            for (int edge = PER_ITEM * item; edge < PER_ITEM * (item + 1) && weights[edge] > 0; edge++) {
                double flow = rate * weights[edge] * (before[partners[edge]] - before[item]);
                position += flow;
                after[partners[edge]] -= flow;
            }
            after[item] = position;
        }
    }

    /** Visits the component of {@code order[from]} once more, listing it from there on. Returns the list's end. */
    private static int walk(int[][] adjacent, int[] order, int from, int[] visits) {
        int visit = ++visits[order[from]];
        int end = from + 1;
        for (int next = from; next < end; next++) {
            for (int partner : adjacent[order[next]]) {
                if (visits[partner] < visit) {
                    visits[partner] = visit;
                    order[end++] = partner;
                }
            }
        }
        return end;
    }

    private int[][] adjacency() {
        int[] counts = new int[hubs.length];
        for (int edge = 0; edge < partners.length; edge++) {
            if (weights[edge] > 0) {
                counts[edge / PER_ITEM]++;
                counts[partners[edge]]++;
            }
        }
        int[][] adjacent = new int[hubs.length][];
        for (int item = 0; item < hubs.length; item++) {
            adjacent[item] = new int[counts[item]];
        }
        for (int place = PER_ITEM - 1; place >= 0; place--) {
            for (int item = 0; item < hubs.length; item++) {
                int partner = partners[PER_ITEM * item + place];
                if (weights[PER_ITEM * item + place] > 0) {
                    adjacent[item][--counts[item]] = partner;
                    adjacent[partner][--counts[partner]] = item;
                }
            }
        }
        return adjacent;
    }

    /** A hub has more neighbours than they have, and is under half as like any item as they are, on average. */
    private void findHubs() {
        int[] reach = new int[hubs.length];
        float[] closest = new float[hubs.length];
        for (int item = 0; item < hubs.length; item++) {
            findNeighbours(item);
            reach[item] = neighbourCount;
            for (int i = 0; i < neighbourCount; i++) {
                closest[item] = Math.max(closest[item], similarity(item, neighbours[i]));
            }
        }
        for (int item = 0; item < hubs.length; item++) {
            findNeighbours(item);
            long theirReach = 0;
            double theirClosest = 0;
            for (int i = 0; i < neighbourCount; i++) {
                theirReach += reach[neighbours[i]];
                theirClosest += closest[neighbours[i]];
            }
            hubs[item] = (long) reach[item] * neighbourCount > theirReach
                    && 2.0 * closest[item] * neighbourCount < theirClosest;
        }
    }

    private void addEdges(int item) {
        findNeighbours(item);
        int first = PER_ITEM * item;
        for (int i = 0; i < neighbourCount; i++) {
            float similarity = hubs[neighbours[i]] ? 0 : similarity(item, neighbours[i]);
            float weight = similarity * similarity;
            int place = first + PER_ITEM - 1;
            if (weight > weights[place]) {
                for (; place > first && weight > weights[place - 1]; place--) {
                    weights[place] = weights[place - 1];
                    partners[place] = partners[place - 1];
                }
                weights[place] = weight;
                partners[place] = neighbours[i];
            }
        }
    }

    private void findNeighbours(int item) {
        while (neighbourCount > 0) {
            shared[neighbours[--neighbourCount]] = 0;
        }
        for (int option : holders[item]) {
            for (int entry = starts[option]; entry < starts[option + 1]; entry++) {
                int other = items[entry];
                if (other != item && shared[other]++ == 0) {
                    neighbours[neighbourCount++] = other;
                }
            }
        }
    }

    private float similarity(int item, int other) {
        return (float) shared[other] / (holders[item].length + holders[other].length - shared[other]);
    }
}
