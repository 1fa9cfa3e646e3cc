package dovetail.puzzles;

import dovetail.check.Checker;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Advice on a game in progress.
 *
 * @param verdict how the game stands
 * @param pieces for an {@link Verdict#OPEN} game, one piece to put down next; at a {@link Verdict#DEAD_END}, the fewest
 *     pieces to take back, unless the search for them was stopped; otherwise none
 * @param takeBackAtLeast at a dead end, a proven lower bound on the pieces to take back; otherwise 0
 * @param outcome the number of ways to finish, and whether all the work was done. At a dead end the count of 0 is exact
 *     whatever the status
 */
public record Hint(Verdict verdict, List<Placement> pieces, int takeBackAtLeast, Outcome outcome) {
    /** How a game stands. */
    public enum Verdict {
        /** The pieces on the board are a solution already. */
        FINISHED,
        /** It can be finished. */
        OPEN,
        /** It cannot be finished as it is. */
        DEAD_END,
        /** It cannot be finished, whichever pieces are taken back. */
        UNSOLVABLE,
        /** The search was stopped before it could tell. */
        UNKNOWN
    }

    /** Copies the pieces. */
    public Hint {
        pieces = List.copyOf(pieces);
    }

    /**
     * Works out the advice.
     *
     * @param game the puzzle with all the pieces that are on its board
     * @param fixed those of them that belong to the puzzle, and may not be taken back
     */
    public static Hint of(Tiling game, List<Placement> fixed, Solver solver, Budget budget) {
        Searches searches = new Searches(solver, budget);
        List<Layout> way;
        try {
            way = searches.first(game, 1, false);
        } catch (StoppedException e) {
            return new Hint(
                    Verdict.UNKNOWN, List.of(), 0, searches.total(e.outcome().status(), BigInteger.ZERO));
        }
        if (way.isEmpty()) {
            return new TakeBackSearch(game, fixed, searches).hint();
        }
        Outcome ways = searches.run(game, Goal.count(), layout -> {});
        Outcome outcome = searches.total(ways.status(), ways.count().max(BigInteger.ONE));
        if (Checker.of(game).fault(new Layout(game.placed())).isEmpty()) {
            return new Hint(Verdict.FINISHED, List.of(), 0, outcome);
        }
        List<Placement> toCome = new ArrayList<>(way.get(0).placements());
        toCome.removeAll(new HashSet<>(game.placed()));
        return new Hint(Verdict.OPEN, toCome.subList(0, 1), 0, outcome);
    }
}
