package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Limit;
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
import java.util.Collections;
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
 * <p>Checkpoints and shards name options by number, so this order is part of their format.
 */
public final class TilingEncoding implements Encoding {
    private final Tiling tiling;
    private final Grid grid;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Orientation> orientations = new ArrayList<>();
    private final int[] itemOfRank;
    private final int[] rankOfItem;
    private final int firstPieceItem;

    /** How many of the {@link #pieces} are the puzzle's own. */
    private final int realPieces;

    /** The options whose first cell has rank r are those from {@code firstOption[r]} to {@code firstOption[r + 1]}. */
    private final int[] firstOption;

    private final int[] orientationOfOption;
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
        for (int piece = 0; piece < pieces.size(); piece++) {
            orientations.addAll(Orientation.of(tiling, pieces.get(piece), piece, grid));
        }
        firstPieceItem = free.count(Spot.REQUIRED);
        itemOfRank = new int[grid.size()];
        rankOfItem = new int[grid.size() + pieces.size()];
        numberCells();
        firstOption = new int[grid.size() + 1];
        orientationOfOption = findPlacements();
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

    /** Returns whether the item stands for a piece, and not for a cell. */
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
            List<Cell> cells = new ArrayList<>();
            for (int entry = cover.start(option) + 1; entry < cover.end(option); entry++) {
                cells.add(cell(cover.item(entry)));
            }
            Collections.sort(cells);
            Orientation orientation = orientations.get(orientationOfOption[option]);
            placement = new Placement(pieces.get(orientation.piece).name(), cells, orientation.shape.colours());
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
            if (realPieces == pieces.size() || orientations.get(orientationOfOption[(int) key]).piece < realPieces) {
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
        Map<String, Integer> itemOfName = new HashMap<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            itemOfName.put(pieces.get(piece).name(), firstPieceItem + piece);
        }
        for (int piece = 0; piece < pieces.size(); piece++) {
            String name = symmetry.apply(pieces.get(piece).name());
            images[firstPieceItem + piece] = Objects.requireNonNull(itemOfName.get(name));
        }
        return images;
    }

    @Override
    public synchronized int[] optionImages(Transform transform) {
        int[] images = optionImages.get(transform);
        if (images == null) {
            images = mapOptions(transform);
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
            if (symmetry.transform() == transform) {
                return symmetry;
            }
        }
        throw new InputException(transform + " is not a symmetry of this puzzle");
    }

    private int[] mapOptions(Transform transform) {
        int[] items = itemImages(transform);
        Map<List<Object>, Integer> orientationNumbers = new HashMap<>();
        for (int orientation = 0; orientation < orientations.size(); orientation++) {
            orientationNumbers.put(
                    List.of(orientations.get(orientation).piece, orientations.get(orientation).shape), orientation);
        }
        int[] orientationImages = new int[orientations.size()];
        for (int orientation = 0; orientation < orientationImages.length; orientation++) {
            int piece = items[firstPieceItem + orientations.get(orientation).piece] - firstPieceItem;
            // An orientation that fits nowhere may have no image.
            orientationImages[orientation] = orientationNumbers.getOrDefault(
                    List.of(piece, orientations.get(orientation).shape.transformed(transform)), -1);
        }
        int[] images = new int[orientationOfOption.length];
        for (int option = 0; option < images.length; option++) {
            images[option] = image(option, orientationImages[orientationOfOption[option]], items);
        }
        return images;
    }

    private int image(int option, int orientation, int[] itemImages) {
        int anchor = Integer.MAX_VALUE;
        for (int entry = cover.start(option) + 1, end = cover.end(option); entry < end; entry++) {
            anchor = Math.min(anchor, rankOfItem[itemImages[cover.item(entry)]]);
        }
        return Arrays.binarySearch(orientationOfOption, firstOption[anchor], firstOption[anchor + 1], orientation);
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
            pieces.add(Piece.of(name, Shape.of(List.of(optional.iterator().next())))
                    .withCount(0, tiling.rules().mostEmpty())
                    .withRegion(PieceRegion.within(optional)));
        }
        return free.with(cell -> optional.contains(cell) ? Spot.REQUIRED : free.spot(cell));
    }

    private void numberCells() {
        int required = 0;
        int optional = firstPieceItem + pieces.size();
        for (int rank = 0; rank < grid.size(); rank++) {
            itemOfRank[rank] = grid.isRequired(rank) ? required++ : optional++;
            rankOfItem[itemOfRank[rank]] = rank;
        }
    }

    /** Lists the placements in four bytes each, so that a puzzle with too many is refused in little memory. */
    private int[] findPlacements() {
        int[] found = new int[256];
        int count = 0;
        long entries = 0;
        for (int anchor = 0; anchor < grid.size(); anchor++) {
            for (int orientation = 0; orientation < orientations.size(); orientation++) {
                if (orientations.get(orientation).fits(anchor)) {
                    entries += orientations.get(orientation).offsets.length + 1;
                    Limit.ENTRIES.check(entries);
                    if (count == found.length) {
                        Limit.OPTIONS.check(count + 1L);
                        found = Arrays.copyOf(found, Math.min(2 * count, Limit.OPTIONS.most()));
                    }
                    found[count++] = orientation;
                }
            }
            firstOption[anchor + 1] = count;
        }
        return Arrays.copyOf(found, count);
    }

    private ExactCover buildCover() {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < rankOfItem.length; item++) {
            if (isPiece(item)) {
                addPiece(builder, item);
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
            for (int option = firstOption[anchor]; option < firstOption[anchor + 1]; option++) {
                addOption(builder, anchor, orientations.get(orientationOfOption[option]));
            }
        }
        return builder.build();
    }

    private void addOption(CoverBuilder builder, int anchor, Orientation orientation) {
        builder.entry(firstPieceItem + orientation.piece);
        for (Cell offset : orientation.offsets) {
            builder.entry(itemOfRank[grid.rank(anchor, offset)]);
        }
        builder.endOption(0);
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
