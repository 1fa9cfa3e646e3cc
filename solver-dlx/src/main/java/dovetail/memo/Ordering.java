package dovetail.memo;

import dovetail.itemgraph.ItemGraph;

/** Finds an order of the items that keeps the frontier narrow, by proposing several and keeping the most promising. */
final class Ordering {
    /** The problem's own order is often well chosen, so another must promise this many bits fewer. */
    private static final double MARGIN = 0.25;

    private Ordering() {}

    /** Returns the best sweep found, which depends on the cover alone. */
    static Sweep sweep(MultisetCover whole) {
        return sweepAsItIs(IdleBounds.remove(whole));
    }

    /** Does likewise, and leaves all bounds in place. */
    static Sweep sweepAsItIs(MultisetCover cover) {
        int[] all = new int[cover.itemCount()];
        for (int item = 0; item < all.length; item++) {
            all[item] = item;
        }
        Sweep given = new Sweep(cover, all);
        if (Math.pow(2, given.stateBits()) <= cover.entryCount()) {
            return given;
        }
        ItemGraph graph = new ItemGraph(cover.holders, cover.starts, cover.items);
        Sweep best = better(given, new Sweep(cover, graph.withoutHubs()));
        double toBeat = best.likelyBits() - MARGIN;
        for (int[] order : graph.orders()) {
            Sweep found = new Sweep(cover, order);
            best = found.likelyBits() < toBeat ? better(best, found) : best;
        }
        return best;
    }

    private static Sweep better(Sweep first, Sweep second) {
        return second.likelyBits() < first.likelyBits() ? second : first;
    }
}
