package dovetail.dlx;

import java.util.Arrays;

/** Knows which of many players has the lowest score; a new score costs the logarithm of their number at most. */
final class TournamentTree {
    /** The score of a player who is out. */
    static final int OUT = Integer.MAX_VALUE;

    /** A binary heap's layout: each place has the lesser of the two below it, as a score and then a player. */
    private final long[] winners;

    private final int players;

    TournamentTree(int players) {
        this.players = players;
        winners = new long[2 * players];
        Arrays.fill(winners, Long.MAX_VALUE);
    }

    void score(int player, int score) {
        long winner = (long) score << Integer.SIZE | player;
        for (int place = players + player; place > 0 && winners[place] != winner; place >>= 1) {
            winners[place] = winner;
            winner = Math.min(winner, winners[place ^ 1]);
        }
    }

    /** Returns the first player with the lowest score. */
    int winner() {
        return (int) winners[1];
    }
}
