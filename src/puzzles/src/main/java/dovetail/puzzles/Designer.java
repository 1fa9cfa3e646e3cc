package dovetail.puzzles;

import dovetail.model.Board;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fewest clues: a greedy choice first, and then every set of 1, 2, ... pieces below that bound.
 *
 * <p>Clues change a puzzle's symmetries. Most break them all, some keep a few, and next to pieces that the puzzle came
 * with they can even restore one. So a set that leaves several tilings is judged by the symmetries of the puzzle that it
 * makes, never by those of the original.
 */
final class Designer {
    /** Beyond this, going through the solutions takes longer than asking the back end about each set of clues. */
    private static final int MOST_TABLE_ROWS = 500_000;

    private static final String ANY_PIECE = "cell";

    private final Tiling puzzle;
    private final boolean strict;
    private final Searches searches;
    private final long memory;

    /** The symmetries of the board's bare outline, the identity first. No clues can leave any others. */
    private final List<Symmetry> outline;

    private Design.@Nullable Clues best;
    private int atLeast;

    Designer(Tiling puzzle, boolean strict, Searches searches, long memory) {
        this.puzzle = puzzle;
        this.strict = strict;
        this.searches = searches;
        this.memory = memory;
        Board bare =
                puzzle.board().with(cell -> puzzle.board().spot(cell) == Spot.OUTSIDE ? Spot.OUTSIDE : Spot.REQUIRED);
        outline = Symmetries.of(new Tiling(bare, List.of(Piece.of(ANY_PIECE, Shape.drawn(bare.lattice(), "#")))))
                .all();
    }

    Design design() {
        Design.Verdict verdict = Design.Verdict.UNKNOWN;
        List<Layout> examples = List.of();
        Status status = Status.COMPLETE;
        try {
            examples = searches.first(puzzle, 2, true);
            verdict = switch (examples.size()) {
                case 0 -> Design.Verdict.UNSOLVABLE;
                case 1 -> Design.Verdict.UNIQUE;
                default -> Design.Verdict.AMBIGUOUS;
            };
            if (verdict == Design.Verdict.UNIQUE && (!strict || searches.countUpTo(puzzle, 2) == 1)) {
                adopt(List.of());
            } else if (verdict != Design.Verdict.UNSOLVABLE) {
                atLeast = 1;
                minimise(greedy(examples.get(0)));
            }
        } catch (StoppedException e) {
            status = e.outcome().status();
        }
        Outcome outcome = searches.total(status, BigInteger.valueOf(examples.size()));
        return new Design(verdict, examples, Optional.ofNullable(best), atLeast, outcome);
    }

    /** Returns clues that leave a single tiling, and of which none can be dropped. */
    private List<Placement> greedy(Layout solution) {
        List<Placement> clues = new ArrayList<>();
        for (Layout target = solution; ; ) {
            List<Layout> others = searches.first(with(clues), 2, false);
            others.remove(target);
            if (others.isEmpty()) {
                break;
            }
            List<Placement> differing = new ArrayList<>(target.placements());
            differing.removeAll(new HashSet<>(others.get(0).placements()));
            if (differing.isEmpty()) {
                // The other tiling adds optional pieces to the target, which no clue can rule out.
                target = others.get(0);
            } else {
                clues.add(differing.get(0));
            }
        }
        for (Placement clue : List.copyOf(clues)) {
            clues.remove(clue);
            if (searches.countUpTo(with(clues), 2) > 1) {
                clues.add(clue);
            }
        }
        return clues;
    }

    private void minimise(List<Placement> enough) {
        adopt(enough);
        if (enough.size() == atLeast) {
            return;
        }
        ClueSets candidates = candidates();
        while (atLeast < fewestSoFar()) {
            candidates.offer(atLeast, strict ? 1 : outline.size(), this::consider);
            if (atLeast < fewestSoFar()) {
                atLeast++;
            }
        }
    }

    private ClueSets candidates() {
        int room = (int) Math.min(MOST_TABLE_ROWS, memory / SolutionTable.bytesPerRow(puzzle));
        return searches.countUpTo(puzzle, room + 1) <= room
                ? new SolutionTable(puzzle, searches)
                : new ClueTrials(puzzle, searches);
    }

    /** Adopts clues if they are an improvement, and returns whether no set of their size can be better. */
    private boolean consider(List<Placement> clues, int tilings) {
        if (tilings == 1
                || (clues.size() < fewestSoFar()
                        && mayKeepSymmetry(clues)
                        && searches.first(with(clues), 2, true).size() == 1)) {
            adopt(clues);
        }
        return tilings == 1;
    }

    /** A cheap test that rules out nearly every set: a symmetry has to map the placed pieces onto each other. */
    private boolean mayKeepSymmetry(List<Placement> clues) {
        Layout nameless = new Layout(Stream.concat(puzzle.placed().stream(), clues.stream())
                .map(placement -> new Placement(ANY_PIECE, placement.cells()))
                .toList());
        return outline.stream()
                .skip(1)
                .anyMatch(symmetry -> symmetry.apply(nameless).equals(nameless));
    }

    private void adopt(List<Placement> clues) {
        Tiling clued = with(clues);
        List<Layout> tilings = searches.first(clued, outline.size(), false);
        best = new Design.Clues(new Layout(clues).placements(), clued, Collections.min(tilings), tilings.size());
    }

    private int fewestSoFar() {
        return Objects.requireNonNull(best).pieces().size();
    }

    private Tiling with(List<Placement> clues) {
        return ClueSets.placed(puzzle, clues);
    }
}
