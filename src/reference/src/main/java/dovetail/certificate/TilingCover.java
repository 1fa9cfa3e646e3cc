package dovetail.certificate;

import dovetail.check.PiecePlacements;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Limit;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Derives, from a tiling's rules, the exact cover problem whose solutions are its tilings. */
final class TilingCover {
    private final Tiling tiling;
    private final Board board;
    private final List<int[]> bounds = new ArrayList<>();
    private final List<long[]> options = new ArrayList<>();

    /** The item of each cell of the box, or -1 if it is outside or under a placed piece. */
    private final int[] cellItems;

    private TilingCover(Tiling tiling) {
        this.tiling = tiling;
        board = tiling.board();
        cellItems = new int[board.volume()];
        Arrays.fill(cellItems, -1);
    }

    static CoverTable of(Tiling tiling, StepReader steps) {
        TilingCover cover = new TilingCover(tiling);
        cover.derive(steps);
        cover.options.sort(Arrays::compare);
        CoverTable table = new CoverTable(cover.bounds.size(), cover.options.size());
        Arrays.setAll(table.least, item -> cover.bounds.get(item)[0]);
        Arrays.setAll(table.most, item -> cover.bounds.get(item)[1]);
        Arrays.setAll(table.entries, cover.options::get);
        return table;
    }

    private void derive(StepReader steps) {
        TilingRules rules = tiling.rules();
        Spot[] free = IntStream.range(0, board.volume())
                .mapToObj(index -> board.spot(board.cell(index)))
                .toArray(Spot[]::new);
        tiling.placed().forEach(placed -> placed.cells().forEach(cell -> free[board.index(cell)] = Spot.OUTSIDE));
        int[] optional = IntStream.range(0, free.length)
                .filter(index -> free[index] == Spot.OPTIONAL)
                .toArray();
        boolean limitsEmpty = rules.mostEmpty() < optional.length;
        for (int index = 0; index < free.length; index++) {
            if (free[index] == Spot.REQUIRED || (limitsEmpty && free[index] == Spot.OPTIONAL)) {
                cellItems[index] = addItem(1, 1);
            }
        }
        int[] pieceItems = new int[tiling.pieces().size()];
        Arrays.setAll(pieceItems, i -> addPiece(tiling.pieces().get(i)));
        int emptyItem = limitsEmpty && rules.mostEmpty() > 0 ? addItem(0, rules.mostEmpty()) : -1;
        int room = rules.mostPieces() - tiling.placed().size();
        int need = Math.max(0, rules.leastPieces() - tiling.placed().size());
        // If too many pieces are placed already, the item needs an option, and gets none.
        boolean limitsTotal = rules.leastPieces() > 0 || rules.mostPieces() < Piece.ANY;
        int totalItem = limitsTotal ? addItem(room < 0 ? 1 : need, Math.max(1, room)) : -1;
        for (int index : optional) {
            if (!limitsEmpty) {
                cellItems[index] = addItem(0, 1);
            } else if (emptyItem >= 0) {
                addOption(List.of(board.cell(index)), emptyItem, -1);
            }
        }
        for (int i = 0; i < pieceItems.length; i++) {
            Piece piece = tiling.pieces().get(i);
            Set<Placement> placements = PiecePlacements.of(tiling, piece);
            steps.require(placements.containsAll(placedCopies(piece)), "a placed piece breaks the puzzle's rules");
            if (pieceItems[i] >= 0 && room > 0) {
                for (Placement placement : placements) {
                    addOption(placement.cells(), pieceItems[i], totalItem);
                }
            }
        }
    }

    /** Returns the piece's item, or -1 if no copy is left. */
    private int addPiece(Piece piece) {
        int placed = placedCopies(piece).size();
        int most = piece.most() == Piece.ANY ? Piece.ANY : piece.most() - placed;
        return most > 0 ? addItem(Math.max(0, piece.least() - placed), most) : -1;
    }

    private List<Placement> placedCopies(Piece piece) {
        return tiling.placed().stream()
                .filter(placed -> placed.piece().equals(piece.name()))
                .toList();
    }

    private int addItem(int least, int most) {
        bounds.add(new int[] {least, most});
        return bounds.size() - 1;
    }

    /** Adds an option, unless one of its cells is not free. */
    private void addOption(List<Cell> cells, int pieceItem, int totalItem) {
        long[] entries = new long[cells.size() + (totalItem < 0 ? 1 : 2)];
        entries[entries.length - 1] = totalItem;
        entries[cells.size()] = pieceItem;
        for (int i = 0; i < cells.size(); i++) {
            entries[i] = cellItems[board.index(cells.get(i))];
        }
        Arrays.sort(entries);
        if (entries[0] >= 0) {
            Limit.OPTIONS.check(options.size() + 1L);
            options.add(entries);
        }
    }
}
