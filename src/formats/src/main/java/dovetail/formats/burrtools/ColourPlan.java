package dovetail.formats.burrtools;

import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import java.util.ArrayList;
import java.util.List;

/**
 * States a tiling's limits on placement as BurrTools colours, the only such limits that it has.
 *
 * <p>A piece's cell gets a colour for its own colour, its piece's region and its side; a cell of the result gets one for
 * its own colour, the regions that it is in and its side. Sides are for a flat puzzle whose pieces may not be turned over:
 * it is made two layers thick, with a front and a back.
 */
final class ColourPlan {
    /** What decides where a piece's cell may lie. The side is -1 if the puzzle has none. */
    private record PieceMark(char colour, int region, int side) {}

    /** What decides which cells of pieces may lie on a cell of the result. */
    private record ResultMark(char colour, List<Boolean> regions, int side) {}

    private final Colouring colouring;
    private final List<PieceRegion> regions;
    private final List<PieceMark> pieceMarks = new ArrayList<>();
    private final List<ResultMark> resultMarks = new ArrayList<>();

    ColourPlan(Colouring colouring, List<Piece> pieces) {
        this.colouring = colouring;
        regions = pieces.stream()
                .map(Piece::region)
                .filter(region -> !region.isAnywhere())
                .distinct()
                .toList();
        checkRoom(regions.size());
    }

    /** Returns the colour of the cell with this place in the piece's shape, from 1, or 0 for none. */
    int ofPiece(Piece piece, int cell, int side) {
        char colour =
                piece.colours().isEmpty() ? Colouring.BLANK : piece.colours().charAt(cell);
        PieceMark mark = new PieceMark(colour, regions.indexOf(piece.region()), side);
        return colour == Colouring.BLANK && mark.region < 0 && side < 0 ? 0 : number(mark, pieceMarks);
    }

    /** Returns the colour of a cell of the board, from 1, or 0 for none. */
    int ofResult(Cell cell, int side) {
        ResultMark mark = new ResultMark(
                colouring.colour(cell),
                regions.stream().map(region -> region.allows(cell)).toList(),
                side);
        return mark.colour == Colouring.BLANK && !mark.regions.contains(false) && side < 0
                ? 0
                : number(mark, resultMarks);
    }

    /** Returns how many colours have been given out. */
    int colours() {
        return Math.max(pieceMarks.size(), resultMarks.size());
    }

    /** Returns whether a piece's colour may lie on a result's. Both are counted from 0 here, as in the file. */
    boolean allows(int pieceColour, int resultColour) {
        if (pieceColour >= pieceMarks.size() || resultColour >= resultMarks.size()) {
            return false;
        }
        PieceMark piece = pieceMarks.get(pieceColour);
        ResultMark result = resultMarks.get(resultColour);
        return piece.side == result.side
                && (piece.region < 0 || result.regions.get(piece.region))
                && (piece.colour == Colouring.BLANK
                        || result.colour == Colouring.BLANK
                        || colouring.pairs().contains("" + piece.colour + result.colour));
    }

    private static <T> int number(T mark, List<T> marks) {
        if (!marks.contains(mark)) {
            marks.add(mark);
            checkRoom(marks.size());
        }
        return marks.indexOf(mark) + 1;
    }

    private static void checkRoom(int colours) {
        if (colours > Voxels.MOST_COLOURS) {
            throw new InputException("BurrTools has " + Voxels.MOST_COLOURS
                    + " colours, and this puzzle's colours, regions and placed pieces need more");
        }
    }
}
