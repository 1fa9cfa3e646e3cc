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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        return new CoverTable(
                cover.bounds.stream().mapToInt(bound -> bound[0]).toArray(),
                cover.bounds.stream().mapToInt(bound -> bound[1]).toArray(),
                cover.options.toArray(new long[0][]),
                new long[cover.options.size()]);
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
        Map<Piece, Integer> pieceItems = addPieces();
        int emptyItem = limitsEmpty && rules.mostEmpty() > 0 ? addItem(0, rules.mostEmpty()) : -1;
        int room = rules.mostPieces() - tiling.placed().size();
        int need =
                room < 0 ? 1 : Math.max(0, rules.leastPieces() - tiling.placed().size());
        int totalItem =
                rules.leastPieces() > 0 || rules.mostPieces() < Piece.ANY ? addItem(need, Math.max(1, room)) : -1;
        for (int index : optional) {
            if (!limitsEmpty) {
                cellItems[index] = addItem(0, 1);
            } else if (emptyItem >= 0) {
                addOption(List.of(board.cell(index)), emptyItem, -1);
            }
        }
        for (Piece piece : tiling.pieces()) {
            Set<Placement> placements = PiecePlacements.of(tiling, piece);
            steps.require(placements.containsAll(placedCopies(piece)), "a placed piece breaks the puzzle's rules");
            Integer item = pieceItems.get(piece);
            if (item != null && room > 0) {
                placements.forEach(placement -> addOption(placement.cells(), item, totalItem));
            }
        }
    }

    private Map<Piece, Integer> addPieces() {
        Map<Piece, Integer> items = new LinkedHashMap<>();
        for (Piece piece : tiling.pieces()) {
            int placed = placedCopies(piece).size();
            if (placed < piece.most()) {
                int most = piece.most() == Piece.ANY ? Piece.ANY : piece.most() - placed;
                items.put(piece, addItem(Math.max(0, piece.least() - placed), most));
            }
        }
        return items;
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
