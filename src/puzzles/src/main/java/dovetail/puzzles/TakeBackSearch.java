package dovetail.puzzles;

import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;

/**
 * Finds the fewest pieces to take back from a dead end, by implicit hitting sets.
 *
 * <p>A conflict is a set of placed pieces that no solution contains, so at least one of them has to go. The smallest set
 * that meets all known conflicts is tried. If the game is still stuck, the pieces that stayed are a new conflict. The
 * first set that works is the smallest, since every set that works meets every conflict.
 */
final class TakeBackSearch {
    private static final Duration LEAST_TIME_LIMIT = Duration.ofMillis(50);
    private static final int TIME_LIMIT_FACTOR = 20;

    private final Tiling game;
    private final List<Placement> movable;
    private final Searches searches;

    TakeBackSearch(Tiling game, List<Placement> fixed, Searches searches) {
        this.game = game;
        this.searches = searches;
        movable = new ArrayList<>(game.placed());
        movable.removeAll(fixed);
        // Ties go to early places in this list, and players tend to start at the top.
        Collections.reverse(movable);
    }

    /** Returns the advice for a game that is known to have no solution as it stands. */
    Hint hint() {
        HittingSets conflicts = new HittingSets(movable.size(), searches::checkBudget);
        BitSet removed = new BitSet();
        Duration timeLimit = LEAST_TIME_LIMIT;
        try {
            while (true) {
                BitSet conflict = conflictWithout(removed, timeLimit);
                if (conflict.isEmpty()) {
                    return new Hint(Hint.Verdict.UNSOLVABLE, List.of(), 0, total(Status.COMPLETE));
                }
                conflicts.add(conflict);
                removed = conflicts.smallest();
                long began = System.nanoTime();
                if (!searches.first(without(removed), 1, false).isEmpty()) {
                    List<Placement> pieces = new Layout(pieces(removed)).placements();
                    return new Hint(Hint.Verdict.DEAD_END, pieces, pieces.size(), total(Status.COMPLETE));
                }
                timeLimit = LEAST_TIME_LIMIT.plusNanos(TIME_LIMIT_FACTOR * (System.nanoTime() - began));
            }
        } catch (StoppedException e) {
            int atLeast = Math.max(1, removed.cardinality());
            return new Hint(
                    Hint.Verdict.DEAD_END, List.of(), atLeast, total(e.outcome().status()));
        }
    }

    /**
     * Returns the pieces that stay, less those that a short search shows to play no part in it. A small conflict saves rounds,
     * but an emptier board can be far harder than the question asked. The final answer is the same however far this gets.
     */
    private BitSet conflictWithout(BitSet removed, Duration timeLimit) {
        BitSet gone = (BitSet) removed.clone();
        for (int piece = gone.nextClearBit(0); piece < movable.size(); piece = gone.nextClearBit(piece + 1)) {
            searches.checkBudget();
            gone.set(piece);
            Outcome outcome = searches.tryBriefly(without(gone), timeLimit);
            gone.set(
                    piece,
                    outcome.status() == Status.COMPLETE && outcome.count().signum() == 0);
            if (outcome.status().isStopped()) {
                break;
            }
        }
        gone.flip(0, movable.size());
        return gone;
    }

    private Tiling without(BitSet removed) {
        List<Placement> kept = new ArrayList<>(game.placed());
        kept.removeAll(new HashSet<>(pieces(removed)));
        return game.withPlaced(kept);
    }

    private List<Placement> pieces(BitSet chosen) {
        return chosen.stream().mapToObj(movable::get).toList();
    }

    private Outcome total(Status status) {
        return searches.total(status, BigInteger.ZERO);
    }
}
