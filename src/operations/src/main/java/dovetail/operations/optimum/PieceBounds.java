package dovetail.operations.optimum;

import dovetail.model.Board;
import dovetail.model.Piece;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import java.util.Comparator;
import java.util.List;

/** Bounds the total of a tiling's pieces. The bounds treat mirror twins alike, so they keep its symmetries. */
final class PieceBounds {
    private PieceBounds() {}

    /** Returns the puzzle in which any piece may be left out, and any cell left empty. */
    static Tiling relaxed(Tiling tiling) {
        Board board = tiling.board();
        return new Tiling(
                board.with(cell -> board.spot(cell) == Spot.OUTSIDE ? Spot.OUTSIDE : Spot.OPTIONAL),
                tiling.pieces().stream()
                        .map(piece -> piece.withCount(0, piece.most()))
                        .toList(),
                tiling.placed(),
                tiling.rules()
                        .withMostEmpty(Piece.ANY)
                        .withTotal(0, tiling.rules().mostPieces()));
    }

    /** Asks for few pieces. */
    record AtMost(Tiling tiling) implements SizeBounds {
        @Override
        public int ideal() {
            long needed = 0;
            int largest = 1;
            for (Piece piece : tiling.pieces()) {
                needed += piece.least();
                largest = Math.max(largest, piece.shape().size());
            }
            int byArea = (tiling.freeBoard().count(Spot.REQUIRED) + largest - 1) / largest;
            long least = Math.max(
                    Math.max(needed, tiling.rules().leastPieces()),
                    byArea + tiling.placed().size());
            return (int) Math.min(Piece.ANY, least);
        }

        @Override
        public Tiling atLeastAsGoodAs(int size) {
            return tiling.withRules(tiling.rules().withTotal(tiling.rules().leastPieces(), size));
        }
    }

    /**
     * Asks for many pieces in a {@link #relaxed} puzzle. It also states what follows from that, the cells that can stay
     * empty and the copies that must be used, since a search would learn too late that it has left too few.
     */
    record AtLeast(Tiling tiling) implements SizeBounds {
        @Override
        public int ideal() {
            int room = freeCells();
            int total = tiling.placed().size();
            for (Piece piece : smallestFirst()) {
                int copies = Math.min(left(piece), room / piece.shape().size());
                total += copies;
                room -= copies * piece.shape().size();
            }
            return Math.min(total, tiling.rules().mostPieces());
        }

        @Override
        public Tiling atLeastAsGoodAs(int size) {
            long supply = tiling.pieces().stream().mapToLong(Piece::most).sum();
            List<Piece> pieces = tiling.pieces().stream()
                    .map(piece -> piece.withCount((int) Math.max(0, size - (supply - piece.most())), piece.most()))
                    .toList();
            boolean implied = pieces.stream().mapToLong(Piece::least).sum() >= size
                    || pieces.stream()
                                    .map(piece -> piece.shape().size())
                                    .distinct()
                                    .count()
                            == 1;
            TilingRules rules = tiling.rules()
                    .withMostEmpty(freeCells() - leastArea(size))
                    .withTotal(implied ? 0 : size, tiling.rules().mostPieces());
            return new Tiling(tiling.board(), pieces, tiling.placed(), rules);
        }

        /** Returns the fewest free cells that the pieces cover if there are so many in all. */
        private int leastArea(int size) {
            int wanted = Math.max(0, size - tiling.placed().size());
            int area = 0;
            for (Piece piece : smallestFirst()) {
                int copies = Math.min(left(piece), wanted);
                wanted -= copies;
                area += copies * piece.shape().size();
            }
            return area;
        }

        private List<Piece> smallestFirst() {
            return tiling.pieces().stream()
                    .sorted(Comparator.comparingInt(piece -> piece.shape().size()))
                    .toList();
        }

        private int left(Piece piece) {
            return piece.most() - tiling.placedCopies(piece);
        }

        private int freeCells() {
            return tiling.freeBoard().count(Spot.OPTIONAL);
        }
    }
}
