package dovetail.dlx;

import java.util.Arrays;

/** Knows which of many items has the lowest score; a new score costs the logarithm of their number at most. */
final class TournamentTree {
    /** The score of an item that must not win. */
    static final int CLOSED = Integer.MAX_VALUE;

    /** A binary heap's layout: each place has the lesser of the two below it, as a score and then an item. */
    private final long[] winners;

    private final int itemCount;

    TournamentTree(int itemCount) {
        this.itemCount = itemCount;
        winners = new long[2 * itemCount];
        Arrays.fill(winners, Long.MAX_VALUE);
    }

    void score(int item, int score) {
        long winner = (long) score << Integer.SIZE | item;
        for (int place = itemCount + item; place > 0 && winners[place] != winner; place >>= 1) {
            winners[place] = winner;
            winner = Math.min(winner, winners[place ^ 1]);
        }
    }

    /** Returns the first item with the lowest score. */
    int winner() {
        return (int) winners[1];
    }
}
