package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Transform;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tiling as an exact cover problem.
 *
 * <p>The items are the free cells that must be covered, along the shortest side first; then the pieces with copies left,
 * bounded by their counts; then, as secondary items, the cells that may stay empty. Each option is a placement: its
 * piece, then its cells. Options are ordered by first cell, then piece, then orientation.
 *
 * <p>Under a limit on empty cells, every cell must be covered. A last piece of one cell, with as many copies as the
 * limit, stands for an empty cell; it is left out of decoded layouts.
 *
 * <p>Bounds on the total of pieces are one more item after the pieces, which ends the option of each real piece.
 *
 * <p>Checkpoints and shards name options by number, so this order is part of their format.
 */
public final class TilingEncoding implements Encoding {
    private final Tiling tiling;
    private final Grid grid;
    private final List<Piece> pieces = new ArrayList<>();
    private final int[] itemOfRank;
    private final int[] rankOfItem;
    private final int firstPieceItem;

    /** How many of the {@link #pieces} are the puzzle's own. */
    private final int realPieces;

    /** The first item after the pieces and their total. */
    private final int firstOptionalItem;

    private final PlacementTable table;
    private final ExactCover cover;

    // Filled on demand. Placements are immutable, so a race between threads only repeats work.
    private final @Nullable Placement[] placements;
    private final Map<Transform, int[]> optionImages = new HashMap<>();
    private @Nullable Symmetries symmetries;

    /**
     * Encodes a puzzle.
     *
     * @throws InputException if it has too many placements
     */
    public TilingEncoding(Tiling tiling) {
        this.tiling = tiling;
        Board free = tiling.freeBoard();
        for (Piece piece : tiling.pieces()) {
            if (tiling.placedCopies(piece) < piece.most()) {
                pieces.add(piece);
            }
        }
        realPieces = pieces.size();
        if (tiling.rules().mostEmpty() < free.count(Spot.OPTIONAL)) {
            free = limitEmptyCells(free);
        }
        grid = new Grid(free);
        List<Orientation> orientations = new ArrayList<>();
        boolean full = tiling.placed().size() >= tiling.rules().mostPieces();
        for (int piece = full ? realPieces : 0; piece < pieces.size(); piece++) {
            orientations.addAll(Orientation.of(tiling, pieces.get(piece), piece, grid));
        }
        firstPieceItem = free.count(Spot.REQUIRED);
        itemOfRank = new int[grid.size()];
        firstOptionalItem = firstPieceItem + pieces.size() + (tiling.rules().hasTotal() ? 1 : 0);
        rankOfItem = new int[grid.size() + firstOptionalItem - firstPieceItem];
        numberCells();
        table = new PlacementTable(grid, orientations);
        cover = buildCover();
        placements = new Placement[cover.optionCount()];
    }

    /** Returns the puzzle. */
    public Tiling tiling() {
        return tiling;
    }

    @Override
    public ExactCover cover() {
        return cover;
    }

    /** Returns whether the item stands for a cell. */
    public boolean isCell(int item) {
        return item < firstPieceItem || item >= firstOptionalItem;
    }

    /** Returns whether the item stands for a piece. */
    public boolean isPiece(int item) {
        return item >= firstPieceItem && item < firstPieceItem + pieces.size();
    }

    @Override
    public boolean hasSinglePiece() {
        for (int piece = 0; piece < pieces.size(); piece++) {
            if (cover.isExact(firstPieceItem + piece)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the piece that an item stands for. */
    public Piece piece(int item) {
        return pieces.get(item - firstPieceItem);
    }

    /** Returns the cell that an item stands for. */
    public Cell cell(int item) {
        return grid.cell(rankOfItem[item]);
    }

    /** Returns the placement that an option stands for. */
    public Placement placement(int option) {
        Placement placement = placements[option];
        if (placement == null) {
            placement = table.orientation(option).placement(rankOfItem[cover.item(cover.start(option) + 1)]);
            placements[option] = placement;
        }
        return placement;
    }

    @Override
    public Layout decode(int[] options, int length) {
        // Sorting numbers first leaves the layout little of its own, slower sorting to do.
        long[] byFirstCell = new long[length];
        for (int i = 0; i < length; i++) {
            long cell = tiling.board().index(placement(options[i]).cells().get(0));
            byFirstCell[i] = cell << 32 | options[i];
        }
        Arrays.sort(byFirstCell);
        List<Placement> all = new ArrayList<>(length + tiling.placed().size());
        for (long key : byFirstCell) {
            if (realPieces == pieces.size() || table.orientation((int) key).piece < realPieces) {
                all.add(placement((int) key));
            }
        }
        all.addAll(tiling.placed());
        return new Layout(all);
    }

    @Override
    public long symmetries() {
        long ids = 0;
        for (Symmetry symmetry : group()) {
            ids |= 1L << symmetry.transform().id();
        }
        return ids;
    }

    @Override
    public int[] itemImages(Transform transform) {
        Symmetry symmetry = symmetry(transform);
        int[] images = new int[cover.itemCount()];
        for (int rank = 0; rank < grid.size(); rank++) {
            images[itemOfRank[rank]] = itemOfRank[grid.rank(symmetry.apply(grid.cell(rank)))];
        }
        int[] pieceImages = pieceImages(symmetry);
        for (int item = firstPieceItem; item < firstOptionalItem; item++) {
            images[item] = isPiece(item) ? firstPieceItem + pieceImages[item - firstPieceItem] : item;
        }
        return images;
    }

    @Override
    public synchronized int[] optionImages(Transform transform) {
        int[] images = optionImages.get(transform);
        if (images == null) {
            images = table.images(symmetry(transform), pieceImages(symmetry(transform)));
            optionImages.put(transform, images);
        }
        return images;
    }

    private synchronized List<Symmetry> group() {
        if (symmetries == null) {
            symmetries = Symmetries.of(tiling);
        }
        return symmetries.all();
    }

    private Symmetry symmetry(Transform transform) {
        for (Symmetry symmetry : group()) {
            if (symmetry.transform().id() == transform.id()) {
                return symmetry;
            }
        }
        throw new InputException(transform + " is not a symmetry of this puzzle");
    }

    private int[] pieceImages(Symmetry symmetry) {
        Map<String, Integer> numbers = new HashMap<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            numbers.put(pieces.get(piece).name(), piece);
        }
        int[] images = new int[pieces.size()];
        for (int piece = 0; piece < images.length; piece++) {
            images[piece] = Objects.requireNonNull(
                    numbers.get(symmetry.apply(pieces.get(piece).name())));
        }
        return images;
    }

    /** Adds the piece that stands for an empty cell, and returns the board with every cell required. */
    private Board limitEmptyCells(Board free) {
        Set<Cell> optional = new HashSet<>(free.cells());
        optional.removeIf(cell -> free.spot(cell) != Spot.OPTIONAL);
        String name = "empty";
        while (tiling.piece(name).isPresent()) {
            name += "'";
        }
        if (tiling.rules().mostEmpty() > 0) {
            pieces.add(Piece.of(name, Shape.of(free.lattice(), List.of(new Cell(0, 0))))
                    .withCount(0, tiling.rules().mostEmpty())
                    .withRegion(PieceRegion.within(optional)));
        }
        return free.with(cell -> optional.contains(cell) ? Spot.REQUIRED : free.spot(cell));
    }

    private void numberCells() {
        int required = 0;
        int optional = firstOptionalItem;
        for (int rank = 0; rank < grid.size(); rank++) {
            itemOfRank[rank] = grid.isRequired(rank) ? required++ : optional++;
            rankOfItem[itemOfRank[rank]] = rank;
        }
    }

    private ExactCover buildCover() {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < rankOfItem.length; item++) {
            if (isPiece(item)) {
                addPiece(builder, item);
            } else if (!isCell(item)) {
                addTotal(builder);
            } else {
                String described = tiling.board().describe(cell(item));
                String name = described.substring(1, described.length() - 1);
                if (item < firstPieceItem) {
                    builder.primary(name, 1, 1);
                } else {
                    builder.secondary(name);
                }
            }
        }
        for (int anchor = 0; anchor < grid.size(); anchor++) {
            for (int option = table.first(anchor); option < table.first(anchor + 1); option++) {
                addOption(builder, anchor, table.orientation(option));
            }
        }
        return builder.build();
    }

    private void addOption(CoverBuilder builder, int anchor, Orientation orientation) {
        builder.entry(firstPieceItem + orientation.piece);
        for (Cell offset : orientation.offsets) {
            builder.entry(itemOfRank[grid.rank(anchor, offset)]);
        }
        if (orientation.piece < realPieces && tiling.rules().hasTotal()) {
            builder.entry(firstOptionalItem - 1);
        }
        builder.endOption(0);
    }

    /** An item must allow one option, so a puzzle with no room for more pieces has no placements instead. */
    private void addTotal(CoverBuilder builder) {
        int placed = tiling.placed().size();
        int least = placed > tiling.rules().mostPieces()
                ? 1
                : Math.max(0, tiling.rules().leastPieces() - placed);
        int most = Math.min(tiling.rules().mostPieces() - placed, grid.size());
        builder.primary("#total", least, Math.max(1, Math.max(least, most)));
    }

    private void addPiece(CoverBuilder builder, int item) {
        Piece piece = piece(item);
        int placed = tiling.placedCopies(piece);
        int least = Math.max(0, piece.least() - placed);
        int room = Math.max(1, grid.size() / piece.shape().size());
        int most = Math.max(least, Math.min(piece.most() - placed, room));
        builder.primary(isPlain(piece.name()) ? piece.name() : "#" + (item - firstPieceItem + 1), least, most);
    }

    /** Returns whether a piece's name can serve as an item's, with no risk of meeting a cell's or a made-up one. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isLetterOrDigit(name.charAt(i)) && "'_-".indexOf(name.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
