package dovetail.bitset;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.List;

/**
 * Recovers a board's reading order, in which a sweep's options have the fewest patterns and the narrowest window.
 *
 * <p>The item graph's last order has the rows in turn, but each is scrambled. An earlier one runs diagonally, so it
 * has each row in order. Sorting the first in blocks by the second gives the reading order, if the blocks are rows.
 */
final class ReadingOrder {
    private static final int WIDEST = 16;

    /** An order is judged from about this many options. */
    private static final int SAMPLE = 300;

    private final ExactCover cover;

    ReadingOrder(ExactCover cover) {
        this.cover = cover;
    }

    /** Returns the order, of all that a width of block gives, in which the options are shortest. */
    int[] straighten(List<int[]> graphOrders) {
        int[] scrambled = graphOrders.get(graphOrders.size() - 1);
        int[] diagonal = graphOrders.get((graphOrders.size() - 1) / 2);
        int[] ranks = positions(diagonal);
        int[] best = scrambled;
        long shortest = lengths(best);
        for (int width = 2; width <= WIDEST; width++) {
            int[] order = new int[scrambled.length];
            for (int i = 0; i < order.length; i++) {
                order[i] = ranks[scrambled[i]];
            }
            for (int row = 0; row < order.length; row += width) {
                Arrays.sort(order, row, Math.min(order.length, row + width));
            }
            for (int i = 0; i < order.length; i++) {
                order[i] = diagonal[order[i]];
            }
            long lengths = lengths(order);
            if (lengths < shortest) {
                shortest = lengths;
                best = order;
            }
        }
        return best;
    }

    /** Returns the sum of the squares of some options' lengths in the order. */
    private long lengths(int[] order) {
        int[] positions = positions(order);
        long sum = 0;
        for (int option = 0; option < cover.optionCount(); option += cover.optionCount() / SAMPLE + 1) {
            long first = order.length;
            long last = 0;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                int position = positions[cover.item(entry)];
                if (position >= 0) {
                    first = Math.min(first, position);
                    last = Math.max(last, position);
                }
            }
            sum += (last - first) * (last - first);
        }
        return sum;
    }

    private int[] positions(int[] order) {
        int[] positions = new int[cover.itemCount()];
        Arrays.fill(positions, -1);
        for (int position = 0; position < order.length; position++) {
            positions[order[position]] = position;
        }
        return positions;
    }
}
