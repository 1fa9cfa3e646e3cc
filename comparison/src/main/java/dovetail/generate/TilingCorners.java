package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Turns a tiling into one of the odd puzzles that cutting a board hardly ever gives, each with code of its own. */
public final class TilingCorners {
    private static final double SHARE = 0.06;

    private TilingCorners() {}

    /** Returns such a puzzle now and then, and otherwise the tiling itself. */
    public static Tiling sometimes(Tiling tiling, ProblemGenerator generator, SeededRandom random) {
        boolean square = tiling.board().lattice() == Lattice.SQUARE;
        boolean counted = square && !generator.without().contains(Feature.MULTIPLICITIES);
        Tiling odd = tiling;
        try {
            if (!tiling.placed().isEmpty() && generator.includes(Feature.SECONDARY, random, 3 * SHARE)) {
                odd = finished(tiling);
            } else if (counted && random.chance(SHARE)) {
                odd = withPieceThatFitsNowhere(tiling);
            } else if (counted && tiling.placed().isEmpty() && generator.includes(Feature.REGIONS, random, 2 * SHARE)) {
                odd = withOneTwinConfined(tiling, random);
            } else if (random.chance(SHARE)) {
                odd = namedLikeCells(tiling);
            } else if (counted
                    && !generator.without().contains(Feature.SECONDARY)
                    && generator.includes(Feature.RULES, random, SHARE)) {
                odd = withRoomFor(random.between(0, 1), tiling);
            }
        } catch (InputException breaksItsOwnRules) {
            return tiling;
        }
        return odd.equals(tiling) || generator.size().isPresent() || SearchSizeFilter.isSmall(odd) ? odd : tiling;
    }

    /** No piece is left to place, and the free cells may stay empty. */
    private static Tiling finished(Tiling tiling) {
        List<Piece> used = tiling.pieces().stream()
                .filter(piece -> tiling.placedCopies(piece) > 0)
                .map(piece -> piece.withCount(tiling.placedCopies(piece), tiling.placedCopies(piece)))
                .toList();
        return new Tiling(withFreeCellsOptional(tiling), used, tiling.placed(), tiling.rules());
    }

    /** The total of pieces allows so many more, and the limit on empty cells asks for at least as many cells. */
    private static Tiling withRoomFor(int more, Tiling tiling) {
        List<Piece> pieces = tiling.pieces().stream()
                .map(piece -> piece.withCount(0, piece.most()))
                .toList();
        TilingRules rules = tiling.rules()
                .withTotal(0, tiling.placed().size() + more)
                .withMostEmpty(tiling.freeBoard().cells().size() - more);
        return new Tiling(withFreeCellsOptional(tiling), pieces, tiling.placed(), rules);
    }

    private static Board withFreeCellsOptional(Tiling tiling) {
        Board free = tiling.freeBoard();
        return tiling.board()
                .with(cell -> free.spot(cell) == Spot.OUTSIDE ? tiling.board().spot(cell) : Spot.OPTIONAL);
    }

    /** The piece cannot turn and has no symmetry, but takes none from the puzzle. */
    private static Tiling withPieceThatFitsNowhere(Tiling tiling) {
        Shape hook = Shape.of(List.of(
                new Cell(0, 0), new Cell(1, 0), new Cell(0, tiling.board().columns())));
        List<Piece> pieces = new ArrayList<>(tiling.pieces());
        pieces.add(new Piece("hook", hook, 0, 1, false, false));
        return new Tiling(tiling.board(), pieces, tiling.placed(), tiling.rules());
    }

    /** Only the region of one twin keeps the reflections from being symmetries. */
    private static Tiling withOneTwinConfined(Tiling tiling, SeededRandom random) {
        List<Piece> pieces = new ArrayList<>(tiling.pieces());
        // The largest piece is the likeliest to differ from its mirror image.
        pieces.sort(Comparator.comparing(piece -> -piece.shape().size()));
        pieces.replaceAll(piece -> piece.withFlip(true).withRotate(true));
        Piece first = pieces.get(0).withFlip(false).withCount(0, pieces.get(0).most());
        List<Cell> cells = random.shuffled(tiling.board().cells());
        pieces.set(0, first.withRegion(PieceRegion.within(Set.copyOf(cells.subList(cells.size() / 4, cells.size())))));
        pieces.add(first.withName("twin").withShape(first.colouredShape().transformed(Transform.MIRROR)));
        return new Tiling(tiling.board(), pieces, List.of(), tiling.rules());
    }

    /** An encoding names its items after pieces and cells, and must keep the names apart and well formed. */
    private static Tiling namedLikeCells(Tiling tiling) {
        List<String> names = tiling.pieces().stream().map(Piece::name).toList();
        UnaryOperator<String> renamed = name -> names.indexOf(name) == 1 ? "|" : "1," + (names.indexOf(name) + 1);
        List<Piece> pieces = tiling.pieces().stream()
                .map(piece -> piece.withName(renamed.apply(piece.name())))
                .toList();
        List<Placement> placed = tiling.placed().stream()
                .map(copy -> new Placement(renamed.apply(copy.piece()), copy.cells(), copy.colours()))
                .toList();
        return new Tiling(tiling.board(), pieces, placed, tiling.rules());
    }
}
