package dovetail.puzzles;

import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;

/** A way through all the sets of clues that leave a puzzle with few tilings. */
interface ClueSets {
    /** Takes sets of clues. */
    interface Visitor {
        /** Returns whether the search can end. The list is only good during the call. */
        boolean visit(List<Placement> clues, int tilings);
    }

    /**
     * Offers the visitor each set of {@code size} clues that leaves from 1 to {@code mostTilings} tilings, in dictionary
     * order. Of sets that a symmetry of the puzzle maps onto each other, all but the first may be left out.
     */
    void offer(int size, int mostTilings, Visitor visitor);

    /** Returns the puzzle with clues added to the pieces on its board. */
    static Tiling placed(Tiling puzzle, List<Placement> clues) {
        List<Placement> all = new ArrayList<>(puzzle.placed());
        all.addAll(clues);
        return puzzle.withPlaced(all);
    }
}
