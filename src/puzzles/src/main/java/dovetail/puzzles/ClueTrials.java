package dovetail.puzzles;

import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.symmetry.Symmetries;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds sets of clues by putting each on the board and asking the back end for a few tilings. It needs no memory, and
 * suits puzzles with too many solutions for a {@link SolutionTable}.
 *
 * <p>Only sets that come first among their symmetric images are tried. Every beginning of such a set is one too.
 */
final class ClueTrials implements ClueSets {
    private final Tiling puzzle;
    private final Searches searches;
    private final Symmetries symmetries;

    ClueTrials(Tiling puzzle, Searches searches) {
        this.puzzle = puzzle;
        this.searches = searches;
        symmetries = Symmetries.of(puzzle);
    }

    @Override
    public void offer(int size, int mostTilings, Visitor visitor) {
        extend(List.of(), size, mostTilings, visitor);
    }

    private boolean extend(List<Placement> clues, int size, int mostTilings, Visitor visitor) {
        for (Placement next : LegalPlacements.of(ClueSets.placed(puzzle, clues))) {
            searches.checkBudget();
            if (!clues.isEmpty() && next.compareTo(clues.get(clues.size() - 1)) < 0) {
                continue;
            }
            List<Placement> more =
                    Stream.concat(clues.stream(), Stream.of(next)).toList();
            if (isFirstOfItsImages(more)) {
                boolean last = more.size() == size;
                int tilings = searches.countUpTo(ClueSets.placed(puzzle, more), last ? mostTilings + 1 : 1);
                boolean promising = tilings > 0 && tilings <= mostTilings;
                if (promising) {
                    boolean done = last ? visitor.visit(more, tilings) : extend(more, size, mostTilings, visitor);
                    if (done) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean isFirstOfItsImages(List<Placement> clues) {
        Layout layout = new Layout(clues);
        return symmetries.canonical(layout).equals(layout);
    }
}
