package dovetail.puzzles;

import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A row of KATAMINO challenges in the booklet's manner: each adds one piece and one column to the one before, and each
 * can be solved under the booklet's rules.
 *
 * @param steps from the narrowest board to the widest
 * @param outcome the number of steps, and the cost of finding them
 */
public record Ladder(List<Step> steps, Outcome outcome) {
    private static final int FEWEST_PIECES = 3;

    /**
     * One challenge.
     *
     * @param pieces the letters, in the order in which they joined the ladder
     * @param puzzle the board and the pieces, under the booklet's rules
     * @param answer the first of its solutions in their natural order
     * @param solutions how many it has
     * @param difficulty the base-2 logarithm of the pieces that a methodical player puts down for each solution found
     */
    public record Step(String pieces, Tiling puzzle, Layout answer, int solutions, double difficulty) {}

    /** Copies the steps. */
    public Ladder {
        steps = List.copyOf(steps);
    }

    /**
     * Draws a ladder. It depends on the two sizes and the budget's seed alone, not on the back end or the threads.
     *
     * @throws InputException unless {@code 3 <= from <= to <= 12}
     * @throws StoppedException if the budget runs out
     */
    public static Ladder of(int from, int to, Solver solver, Budget budget) {
        if (from < FEWEST_PIECES || from > to || to > PentominoSets.ALL.size()) {
            throw new InputException("no ladder goes from " + from + " to " + to
                    + " pieces; both must be from 3 to 12, and the first at most the second");
        }
        Searches searches = new Searches(solver, budget);
        List<Step> steps = new ArrayList<>();
        String pieces = "";
        int previous = 0;
        for (int set : new LadderSearch(searches, budget.seed()).sets(from, to)) {
            pieces += PentominoSets.letters(set & ~previous);
            previous = set;
            steps.add(step(pieces, LadderSearch.puzzle(set), searches));
        }
        return new Ladder(steps, searches.total(Status.COMPLETE, BigInteger.valueOf(steps.size())));
    }

    private static Step step(String pieces, Tiling puzzle, Searches searches) {
        List<Layout> solutions = new ArrayList<>();
        searches.run(puzzle, Goal.all(), solutions::add).orThrow();
        long moves = new MethodicalPlayer(puzzle, searches::checkBudget).moves();
        double difficulty = Math.log(moves / (double) solutions.size()) / Math.log(2);
        return new Step(pieces, puzzle, Collections.min(solutions), solutions.size(), difficulty);
    }
}
