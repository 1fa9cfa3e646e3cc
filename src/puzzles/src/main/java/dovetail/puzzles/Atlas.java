package dovetail.puzzles;

import dovetail.model.InputException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * How many tilings each set of N pentominoes has on 5 rows by N columns.
 *
 * @param entries by number of columns, then in alphabetical order; sets without a tiling included
 * @param outcome the tilings of all the sets together, and whether all were counted
 */
public record Atlas(List<Entry> entries, Outcome outcome) {
    /** The widths of the game's boards. */
    public static final List<Integer> ALL_COLUMNS = List.of(3, 4, 5, 6, 7, 8, 9, 10, 11, 12);

    /**
     * One set of pentominoes.
     *
     * @param pieces their letters in alphabetical order
     * @param solutions the number of tilings
     * @param distinct the number of tilings up to symmetry
     * @param exact false if the search was stopped, and both numbers are lower bounds
     */
    public record Entry(String pieces, long solutions, long distinct, boolean exact) {
        /** Returns the width of the board. */
        public int columns() {
            return pieces.length();
        }
    }

    /** Copies the entries. */
    public Atlas {
        entries = List.copyOf(entries);
    }

    /**
     * Computes the entries for boards of these widths. If the budget runs out, the rest of them are lower bounds.
     *
     * @throws InputException if a width is not from 1 to 12
     */
    public static Atlas of(Collection<Integer> columns, boolean bookletRules, Solver solver, Budget budget) {
        Set<Integer> widths = new TreeSet<>(columns);
        for (int width : widths) {
            if (width < 1 || width > PentominoSets.ALL.size()) {
                throw new InputException("no board has " + width + " columns; give a number from 1 to 12");
            }
        }
        Searches searches = new Searches(solver, budget);
        List<Entry> entries = new ArrayList<>();
        Status status = Status.COMPLETE;
        int done = 0;
        for (int width : widths) {
            PieceSetCounter counter = new PieceSetCounter(width, bookletRules);
            status = status.isStopped() ? status : counter.countAll(searches);
            entries.addAll(counter.entries(!status.isStopped()));
            budget.progress().update(++done / (double) widths.size());
        }
        long solutions = entries.stream().mapToLong(Entry::solutions).sum();
        return new Atlas(entries, searches.total(status, BigInteger.valueOf(solutions)));
    }
}
