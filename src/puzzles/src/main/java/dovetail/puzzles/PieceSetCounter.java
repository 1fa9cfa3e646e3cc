package dovetail.puzzles;

import dovetail.catalog.Katamino;
import dovetail.catalog.Pentomino;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.solver.Goal;
import dovetail.solver.Status;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Counts the tilings of one KATAMINO board for all sets of pieces at once.
 *
 * <p>With the pieces optional, one search meets every tiling of every set, and sets share the work on their common
 * beginnings. A back end can break symmetry only on a piece that it must use, so the search is cut into a few: with the
 * X; without the X but with the I; and so on.
 *
 * <p>A search lists one tiling for all its symmetric images. That is not yet the distinct count, since a set's own
 * puzzle may have more symmetries than the search: under the booklet's rules, 5x5 has quarter turns only for the sets
 * without the I. So each set's distinct tilings are counted by Burnside's lemma.
 */
final class PieceSetCounter {
    /** The pieces with the fewest placements come first, since breaking symmetry on them gains most. */
    private static final String PIECE_ORDER = "XIUTVWZFLNYP";

    private final int width;
    private final boolean bookletRules;
    private final Map<Integer, SetCount> counts = new HashMap<>();

    /** The tilings of one set. */
    private static final class SetCount {
        private final List<Symmetry> symmetries;
        private long tilings;
        private long fixedPoints;

        SetCount(Tiling puzzle) {
            symmetries = Symmetries.of(puzzle).all();
        }

        /** Adds a tiling and its images, which are this many in all. */
        void add(Layout layout, int images) {
            tilings += images;
            fixedPoints += (long) images * fixing(symmetries, layout);
        }

        /** Rounds up, which changes nothing for a full count and gives a lower bound for a partial one. */
        long orbits() {
            return (fixedPoints + symmetries.size() - 1) / symmetries.size();
        }
    }

    PieceSetCounter(int width, boolean bookletRules) {
        this.width = width;
        this.bookletRules = bookletRules;
    }

    /** Runs the searches, and returns how they ended. */
    Status countAll(Searches searches) {
        Tiling box = Katamino.puzzle(EnumSet.allOf(Pentomino.class), bookletRules);
        for (int first = 0; first + width <= PIECE_ORDER.length(); first++) {
            List<Piece> pieces = new ArrayList<>();
            for (Piece piece : box.pieces()) {
                int rank = PIECE_ORDER.indexOf(piece.name());
                if (rank >= first) {
                    pieces.add(rank == first ? piece : piece.withCount(0, 1));
                }
            }
            Tiling puzzle = new Tiling(Board.rectangle(Katamino.ROWS, width), pieces);
            List<Symmetry> merged = Symmetries.of(puzzle).all();
            Consumer<Layout> sink = layout -> add(layout, merged.size() / fixing(merged, layout));
            Status status =
                    searches.run(puzzle, Goal.all().withDistinct(true), sink).status();
            if (status.isStopped()) {
                return status;
            }
        }
        return Status.COMPLETE;
    }

    List<Atlas.Entry> entries(boolean exact) {
        List<Atlas.Entry> entries = new ArrayList<>();
        for (int set : PentominoSets.ofSize(width)) {
            SetCount count = counts.get(set);
            String letters = PentominoSets.letters(set);
            entries.add(
                    count == null
                            ? new Atlas.Entry(letters, 0, 0, exact)
                            : new Atlas.Entry(letters, count.tilings, count.orbits(), exact));
        }
        return entries;
    }

    private void add(Layout layout, int images) {
        int set = 0;
        for (Placement placement : layout.placements()) {
            set |= PentominoSets.bit(Pentomino.valueOf(placement.piece()));
        }
        counts.computeIfAbsent(set, used -> new SetCount(Katamino.puzzle(PentominoSets.members(used), bookletRules)))
                .add(layout, images);
    }

    /** Returns how many of the symmetries, of which the first is the identity, map the tiling onto itself. */
    private static int fixing(List<Symmetry> symmetries, Layout layout) {
        int fixing = 1;
        for (int i = 1; i < symmetries.size(); i++) {
            fixing += fixes(symmetries.get(i), layout) ? 1 : 0;
        }
        return fixing;
    }

    /** No two pieces are alike, so each has to map onto itself. */
    private static boolean fixes(Symmetry symmetry, Layout layout) {
        for (Placement placement : layout.placements()) {
            for (Cell cell : placement.cells()) {
                if (!placement.cells().contains(symmetry.apply(cell))) {
                    return false;
                }
            }
        }
        return true;
    }
}
