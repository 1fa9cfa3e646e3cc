package dovetail.proof;

import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A problem's encoding, with the numbers that a certificate gives its items and options. A cover keeps its own. A tiling's
 * cells are numbered in reading order, and its options by their items, so that a checker can do likewise.
 */
public final class NumberedCover {
    final Encoding encoding;

    private final ExactCover cover;

    /** The encoding's items and options in the certificate's order, and the reverse. */
    private final int[] items;

    private final int[] options;
    private final int[] itemNumbers;
    private final int[] optionNumbers;

    /** Encodes a cover or tiling problem. */
    public NumberedCover(Problem<?> problem) {
        encoding = Encoding.of(problem);
        cover = encoding instanceof TilingEncoding tiling ? withStatedCounts(tiling) : encoding.cover();
        items = IntStream.range(0, cover.itemCount()).toArray();
        if (encoding instanceof TilingEncoding tiling) {
            sortCells(tiling);
        }
        itemNumbers = inverse(items);
        options = isTiling()
                ? optionsByItems()
                : IntStream.range(0, cover.optionCount()).toArray();
        optionNumbers = inverse(options);
    }

    /** Returns the problem for a search to prove. Its items and options have the encoding's numbers. */
    public ExactCover cover() {
        return cover;
    }

    /** Returns whether the problem is a tiling. */
    public boolean isTiling() {
        return encoding instanceof TilingEncoding;
    }

    /** Returns whether some piece is used exactly once. */
    public boolean hasSinglePiece() {
        return encoding.hasSinglePiece();
    }

    /** Returns an item's number in the certificate, from 0. */
    public int item(int item) {
        return itemNumbers[item];
    }

    /** Returns an option's number in the certificate, from 0. */
    public int option(int option) {
        return optionNumbers[option];
    }

    /** Adds a number for each item to a step, in the certificate's order. */
    public StepWriter writeByItem(IntUnaryOperator value, StepWriter out) {
        for (int item : items) {
            out.number(value.applyAsInt(item));
        }
        return out;
    }

    long fingerprint() {
        int hash = 0;
        for (int item : items) {
            hash = StepWriter.hash(hash, cover.least(item));
            hash = StepWriter.hash(hash, cover.most(item));
        }
        for (int option : options) {
            int[] held = cover.isUsable(option) ? itemsOf(option) : new int[0];
            for (int i = 0; i < held.length; i++) {
                hash = StepWriter.hash(hash, held[i] + 1L);
                hash = StepWriter.hash(hash, cover.colour(cover.start(option) + i));
            }
            hash = StepWriter.hash(hash, cover.cost(option));
        }
        return Integer.toUnsignedLong(hash);
    }

    /** The encoding lowers a count to what the board has room for, which a checker would have to take on trust. */
    private static ExactCover withStatedCounts(TilingEncoding encoding) {
        Tiling tiling = encoding.tiling();
        int[] most = new int[encoding.cover().primaryCount()];
        for (int item = 0; item < most.length; item++) {
            if (encoding.isPiece(item)) {
                Piece piece = encoding.piece(item);
                most[item] = piece.most() == Piece.ANY ? Piece.ANY : piece.most() - tiling.placedCopies(piece);
            } else {
                int room = tiling.rules().mostPieces() - tiling.placed().size();
                most[item] = encoding.isCell(item) ? 1 : Math.max(1, room);
            }
        }
        return encoding.cover().withMost(most);
    }

    /** Puts the cells to cover in reading order, and likewise those that may stay empty. */
    private void sortCells(TilingEncoding tiling) {
        int[] places = IntStream.of(items).filter(tiling::isCell).toArray();
        Integer[] cells = IntStream.of(places).boxed().toArray(Integer[]::new);
        Arrays.sort(
                cells,
                Comparator.comparing((Integer item) -> !cover.isPrimary(item)).thenComparing(tiling::cell));
        for (int i = 0; i < cells.length; i++) {
            items[places[i]] = cells[i];
        }
    }

    private int[] optionsByItems() {
        int[][] held = new int[cover.optionCount()][];
        Arrays.setAll(held, this::itemsOf);
        return IntStream.range(0, held.length)
                .boxed()
                .sorted((option, other) -> Arrays.compare(held[option], held[other]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private int[] itemsOf(int option) {
        int[] held = new int[cover.end(option) - cover.start(option)];
        for (int i = 0; i < held.length; i++) {
            held[i] = itemNumbers[cover.item(cover.start(option) + i)];
        }
        if (isTiling()) {
            Arrays.sort(held);
        }
        return held;
    }

    private static int[] inverse(int[] order) {
        int[] places = new int[order.length];
        for (int place = 0; place < order.length; place++) {
            places[order[place]] = place;
        }
        return places;
    }
}
