package dovetail.puzzles;

import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Finds sets of clues in a table of all solutions. Each clue narrows the rows to those that contain it, so only sets
 * that some solution contains are ever met, and the back end is asked once.
 */
final class SolutionTable implements ClueSets {
    private final Searches searches;
    private final List<Placement> placements;

    /** For each solution, the ascending indices of the placements that it adds to the puzzle. */
    private final List<int[]> rows = new ArrayList<>();

    SolutionTable(Tiling puzzle, Searches searches) {
        this.searches = searches;
        placements = LegalPlacements.of(puzzle);
        Map<Placement, Integer> indices = new HashMap<>();
        placements.forEach(placement -> indices.put(placement, indices.size()));
        Consumer<Layout> addRow = layout -> rows.add(layout.placements().stream()
                .mapToInt(placement -> indices.getOrDefault(placement, -1))
                .filter(index -> index >= 0)
                .toArray());
        searches.run(puzzle, Goal.all(), addRow).orThrow();
    }

    /** Returns a generous estimate of the memory for one solution, in the table and in the lists of a search. */
    static long bytesPerRow(Tiling puzzle) {
        int smallest = puzzle.pieces().stream()
                .mapToInt(piece -> piece.shape().size())
                .min()
                .orElseThrow();
        return 32 + 16L * puzzle.board().volume() / smallest;
    }

    @Override
    public void offer(int size, int mostTilings, Visitor visitor) {
        new ClueSearch(size, mostTilings, visitor).extend(rows.toArray(new int[0][]), 0);
    }

    private final class ClueSearch {
        private final int size;
        private final int mostTilings;
        private final Visitor visitor;
        private final List<Placement> clues = new ArrayList<>();

        ClueSearch(int size, int mostTilings, Visitor visitor) {
            this.size = size;
            this.mostTilings = mostTilings;
            this.visitor = visitor;
        }

        /** Adds each placement from {@code first} on to the clues, and returns whether the visitor ended the search. */
        boolean extend(int[][] live, int first) {
            searches.checkBudget();
            int[] counts = counts(live, first);
            boolean last = clues.size() + 1 == size;
            int[][][] narrowed = last ? new int[0][][] : byPlacement(live, first, counts);
            for (int index = first; index < counts.length; index++) {
                if (counts[index] > 0 && (!last || counts[index] <= mostTilings)) {
                    clues.add(placements.get(index));
                    boolean done = last ? visitor.visit(clues, counts[index]) : extend(narrowed[index], index + 1);
                    if (done) {
                        return true;
                    }
                    clues.remove(clues.size() - 1);
                }
            }
            return false;
        }
    }

    private int[] counts(int[][] live, int first) {
        int[] counts = new int[placements.size()];
        for (int[] row : live) {
            for (int i = row.length - 1; i >= 0 && row[i] >= first; i--) {
                counts[row[i]]++;
            }
        }
        return counts;
    }

    /** Returns, for each placement from {@code first} on that occurs, the rows that contain it. */
    private static int[][][] byPlacement(int[][] live, int first, int[] counts) {
        int[][][] containing = new int[counts.length][][];
        int[] filled = new int[counts.length];
        for (int[] row : live) {
            for (int i = row.length - 1; i >= 0 && row[i] >= first; i--) {
                if (filled[row[i]] == 0) {
                    containing[row[i]] = new int[counts[row[i]]][];
                }
                containing[row[i]][filled[row[i]]++] = row;
            }
        }
        return containing;
    }
}
