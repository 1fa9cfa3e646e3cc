package dovetail.curling;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The throws that are left in an easier game, whose state is only the latest <em>hit</em>: a block and a direction.
 *
 * <p>All blocks stand again after each throw. After a hit the stone may
 *
 * <ul>
 *   <li>be thrown as usual from its cell, for one throw;
 *   <li>slide on through the block that it hit, for one throw;
 *   <li>slide out of that block at a right angle, for three throws.
 * </ul>
 *
 * <p>No real route is shorter. A real throw that crosses no removed block is of the first sort. Otherwise take the last
 * removed block that it crosses: the throw ends where a slide out of that block would, and the route hit the block at
 * least one throw earlier, or three if at a right angle, since the stone must first get into line. (Crossing it
 * backwards ends where the first sort does.) So any route can be traced back through moves of this game.
 *
 * <p>The distances are found backwards from the goal, by Dijkstra's method with buckets, and only as far as asked.
 */
final class Relaxation {
    /** The distance of what is not known to lead to the goal; it can be added to without overflow. */
    static final int FAR = Character.MAX_VALUE;

    private static final int TURN = 3;

    private final MutableBoard board;

    /** Both tables are by block and direction, and hold {@code FAR} less the distance, so that they start out right. */
    private final char[] afterHit;

    private final char[] afterCrossing;

    /** The hits that wait to be rated, by their distance modulo the number of buckets. */
    private final int[][] buckets = new int[TURN + 1][16];

    private final int[] bucketSizes = new int[TURN + 1];
    private int waiting;
    private int reached = -1;
    private long rated;
    private @Nullable Reachability reach;

    Relaxation(MutableBoard board) {
        this.board = board;
        afterHit = new char[MutableBoard.DIRECTIONS * board.size()];
        afterCrossing = new char[afterHit.length];
        offerGoal();
    }

    static long bytes(MutableBoard board) {
        return 2L * Character.BYTES * MutableBoard.DIRECTIONS * board.size();
    }

    /** Returns the fewest throws between hitting a block and crossing it, in these directions. */
    static int delay(int hit, int crossing) {
        return hit == crossing ? 1 : MutableBoard.isVertical(hit) == MutableBoard.isVertical(crossing) ? 2 : TURN;
    }

    /**
     * Makes {@link #afterCrossing} exact up to this distance, and {@link #afterHit} up to one more. Whatever is further
     * will read as further. No block may be removed from the board meanwhile.
     */
    void extendTo(int distance) {
        while (reached < distance) {
            int bucket = ++reached % buckets.length;
            for (int i = 0; i < bucketSizes[bucket]; i++) {
                int hit = buckets[bucket][i];
                if (FAR - afterHit[hit] == reached) {
                    spread(hit / MutableBoard.DIRECTIONS, hit % MutableBoard.DIRECTIONS);
                }
            }
            waiting -= bucketSizes[bucket];
            bucketSizes[bucket] = 0;
        }
    }

    /** Begins again, without the hits and crossings that no route to the goal makes. */
    void restrictTo(Reachability reach) {
        this.reach = reach;
        Arrays.fill(afterHit, (char) 0);
        Arrays.fill(afterCrossing, (char) 0);
        Arrays.fill(bucketSizes, 0);
        waiting = 0;
        reached = -1;
        offerGoal();
    }

    /** Returns false only if no route to the goal hits the block in this direction. */
    boolean mayHit(int block, int direction) {
        return reach == null || reach.mayHit(block, direction);
    }

    /** Returns whether every distance is final, so that {@link #FAR} means never. */
    boolean isComplete() {
        return waiting == 0;
    }

    /** Returns the throws left after hitting the block in this direction. */
    int afterHit(int block, int direction) {
        return FAR - afterHit[block * MutableBoard.DIRECTIONS + direction];
    }

    /** Returns the throws left after the one that slides out of the block in this direction. */
    int afterCrossing(int block, int direction) {
        return FAR - afterCrossing[block * MutableBoard.DIRECTIONS + direction];
    }

    long rated() {
        return rated;
    }

    /** Offers every hit after which a move can end at {@code end}, a block or the goal, in this direction. */
    private void spread(int end, int direction) {
        rated++;
        int step = board.step(direction);
        for (int cell = end - step; board.isIce(cell) || board.isBlock(cell); cell -= step) {
            if (cell + step != end || end == board.goal()) {
                offerStopsAt(cell);
            }
            if (board.isBlock(cell)) {
                offerCrossing(cell, direction);
                return;
            }
        }
    }

    private void offerGoal() {
        for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
            offer(board.goal(), direction, 0);
        }
    }

    private void offerStopsAt(int cell) {
        for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
            if (board.isBlock(cell + board.step(direction)) && mayHit(cell + board.step(direction), direction)) {
                offer(cell + board.step(direction), direction, reached + 1);
            }
        }
    }

    private void offerCrossing(int block, int crossing) {
        if (reach != null && !reach.mayCross(block, crossing)) {
            return;
        }
        afterCrossing[block * MutableBoard.DIRECTIONS + crossing] = (char) (FAR - reached);
        for (int hit = 0; hit < MutableBoard.DIRECTIONS; hit++) {
            if (board.step(hit) != -board.step(crossing) && mayHit(block, hit)) {
                offer(block, hit, reached + delay(hit, crossing));
            }
        }
    }

    private void offer(int block, int direction, int distance) {
        if (distance < afterHit(block, direction)) {
            int hit = block * MutableBoard.DIRECTIONS + direction;
            afterHit[hit] = (char) (FAR - distance);
            int bucket = distance % buckets.length;
            if (bucketSizes[bucket] == buckets[bucket].length) {
                buckets[bucket] = Arrays.copyOf(buckets[bucket], 2 * bucketSizes[bucket]);
            }
            buckets[bucket][bucketSizes[bucket]++] = hit;
            waiting++;
        }
    }
}
