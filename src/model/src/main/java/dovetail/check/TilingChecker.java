package dovetail.check;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Solution;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks a layout cell by cell. */
final class TilingChecker implements Checker {
    private final Tiling tiling;
    private final Board board;
    private final Map<String, Piece> pieces = new HashMap<>();
    private final Map<String, PieceGeometry> geometries = new HashMap<>();

    TilingChecker(Tiling tiling) {
        this.tiling = tiling;
        board = tiling.board();
        for (Piece piece : tiling.pieces()) {
            pieces.put(piece.name(), piece);
        }
    }

    @Override
    public Optional<String> fault(Solution solution) {
        if (!(solution instanceof Layout layout)) {
            return Optional.of("it is not a tiling");
        }
        boolean[] covered = new boolean[board.volume()];
        Map<String, Integer> copies = new HashMap<>();
        for (Placement placement : layout.placements()) {
            Optional<String> fault = lay(placement, covered);
            if (fault.isPresent()) {
                return fault;
            }
            copies.put(placement.piece(), copies.getOrDefault(placement.piece(), 0) + 1);
        }
        for (Placement placed : tiling.placed()) {
            if (Collections.binarySearch(layout.placements(), placed) < 0
                    && Collections.binarySearch(layout.placements(), new Placement(placed.piece(), placed.cells()))
                            < 0) {
                return Optional.of("piece " + placed.piece() + " is not where the puzzle places it, at "
                        + board.describe(placed.cells().get(0)));
            }
        }
        int empty = 0;
        for (int index = 0; index < covered.length; index++) {
            if (!covered[index] && board.spot(board.cell(index)) == Spot.REQUIRED) {
                return Optional.of("cell " + board.describe(board.cell(index)) + " is not covered");
            }
            empty += !covered[index] && board.spot(board.cell(index)) == Spot.OPTIONAL ? 1 : 0;
        }
        if (empty > tiling.rules().mostEmpty()) {
            return Optional.of("it leaves " + empty + (empty == 1 ? " cell" : " cells") + " empty, and the limit is "
                    + tiling.rules().mostEmpty());
        }
        for (Piece piece : tiling.pieces()) {
            int used = copies.getOrDefault(piece.name(), 0);
            if (used < piece.least() || used > piece.most()) {
                return Optional.of(
                        "piece " + piece.name() + " is used " + Times.against(used, piece.least(), piece.most()));
            }
        }
        return totalFault(layout.placements().size());
    }

    private Optional<String> totalFault(int total) {
        int least = tiling.rules().leastPieces();
        int most = tiling.rules().mostPieces();
        if (total >= least && total <= most) {
            return Optional.empty();
        }
        return Optional.of("it has " + total + (total == 1 ? " piece" : " pieces")
                + (total < least ? ", and needs at least " + least : ", and may have at most " + most));
    }

    private Optional<String> lay(Placement placement, boolean[] covered) {
        Piece piece = pieces.get(placement.piece());
        if (piece == null) {
            return Optional.of("the puzzle has no piece " + placement.piece());
        }
        for (Cell cell : placement.cells()) {
            if (board.spot(cell) == Spot.OUTSIDE) {
                return Optional.of("piece " + piece.name() + " lies outside the board at " + board.describe(cell));
            }
            if (piece.region().cells().contains(cell) != piece.region().inside()) {
                return Optional.of("piece " + piece.name() + " lies outside its region at " + board.describe(cell));
            }
            if (covered[board.index(cell)]) {
                return Optional.of("cell " + board.describe(cell) + " is covered twice");
            }
            covered[board.index(cell)] = true;
        }
        if (placement.cells().size() != piece.shape().size()) {
            return Optional.of("piece " + piece.name() + " has the wrong shape: it covers "
                    + placement.cells().size() + " cells, not " + piece.shape().size());
        }
        Optional<String> fault = orientationFault(piece, placement);
        return fault.isEmpty()
                ? fault
                : Optional.of("piece " + piece.name() + " at "
                        + board.describe(placement.cells().get(0)) + fault.get());
    }

    /** A placement that states no colours, as in a typed grid, may have any that the piece can show there. */
    private Optional<String> orientationFault(Piece piece, Placement placement) {
        PieceGeometry geometry = geometries.get(piece.name());
        if (geometry == null) {
            geometry = new PieceGeometry(board, piece.colouredShape(), piece.flip(), piece.rotate());
            geometries.put(piece.name(), geometry);
        }
        List<String> ways = geometry.waysToCover(placement.cells());
        if (ways.isEmpty()) {
            PieceGeometry free = new PieceGeometry(board, piece.colouredShape(), true, true);
            return Optional.of(
                    free.waysToCover(placement.cells()).isEmpty()
                            ? " has the wrong shape"
                            : " is turned or flipped in a way that the rules forbid");
        }
        if (!placement.colours().isEmpty() && !ways.contains(placement.colours())) {
            return Optional.of(" cannot be turned to show the colours " + placement.colours());
        }
        for (String colours : placement.colours().isEmpty() ? ways : List.of(placement.colours())) {
            if (PiecePlacements.matchesBoard(tiling.rules().colouring(), placement.cells(), colours)) {
                return Optional.empty();
            }
        }
        return Optional.of(" does not match the board's colours");
    }
}
