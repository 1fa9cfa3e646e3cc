package dovetail.choco;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/**
 * A tiling in which no piece has two copies. Each cell's variable holds a piece, and each piece has a table of the sets
 * of cells that may hold it. Two copies could not be told apart in this model, nor could two ways for a piece's colours to lie on the same cells.
 */
final class PieceModel implements PostedProblem {
    /** A table has a column for each cell and a row for each placement, so it suits small boards only. */
    private static final long MOST_TABLE_ENTRIES = 5_000_000;

    private final ChocoModel choco;
    private final ExactCover cover;
    private final int[][] optionsByItem;

    /** The items that are pieces. A cell's value is a place in this array, or its length if the cell stays empty. */
    private final int[] pieces;

    private final Map<Integer, IntVar> cells = new LinkedHashMap<>();

    PieceModel(ChocoModel choco, ExactCover cover, IntPredicate isPiece) {
        this.choco = choco;
        this.cover = cover;
        optionsByItem = cover.optionsByItem();
        pieces = IntStream.range(0, cover.itemCount()).filter(isPiece).toArray();
        IntStream.range(0, cover.itemCount()).filter(isPiece.negate()).forEach(this::addCell);
        for (int piece = 0; piece < pieces.length; piece++) {
            addTable(piece);
        }
    }

    static boolean suits(ExactCover cover, IntPredicate isPiece) {
        return (long) cover.optionCount() * cover.itemCount() <= MOST_TABLE_ENTRIES
                && IntStream.range(0, cover.itemCount()).filter(isPiece).allMatch(item -> cover.most(item) == 1);
    }

    @Override
    public IntVar[] decisions() {
        return cells.values().toArray(new IntVar[0]);
    }

    @Override
    public int[] solution() {
        return IntStream.range(0, cover.optionCount()).filter(this::isPlaced).toArray();
    }

    private void addCell(int item) {
        IntStream fitting = Arrays.stream(optionsByItem[item]).map(this::pieceOf);
        IntStream empty = cover.least(item) == 0 ? IntStream.of(pieces.length) : IntStream.empty();
        int[] values = IntStream.concat(fitting, empty).distinct().sorted().toArray();
        if (values.length == 0) {
            choco.contradict();
        } else {
            cells.put(item, choco.model().intVar("cell", values));
        }
    }

    private void addTable(int piece) {
        int[] placements = optionsByItem[pieces[piece]];
        boolean required = cover.least(pieces[piece]) > 0;
        if (placements.length == 0) {
            if (required) {
                choco.contradict();
            }
            return;
        }
        int[] columns = Arrays.stream(placements)
                .flatMap(this::cellsOf)
                .distinct()
                .sorted()
                .toArray();
        Tuples rows = new Tuples(true);
        for (int placement : placements) {
            int[] row = new int[columns.length];
            cellsOf(placement).forEach(item -> row[Arrays.binarySearch(columns, item)] = 1);
            rows.add(row);
        }
        if (!required) {
            rows.add(new int[columns.length]);
        }
        IntVar[] holdsPiece = Arrays.stream(columns)
                .mapToObj(item -> choco.model().isEq(cell(item), piece))
                .toArray(IntVar[]::new);
        choco.model().table(holdsPiece, rows, "CT+").post();
    }

    private boolean isPlaced(int option) {
        int piece = pieceOf(option);
        for (int entry = cover.start(option) + 1; entry < cover.end(option); entry++) {
            if (cell(cover.item(entry)).getValue() != piece) {
                return false;
            }
        }
        return true;
    }

    private IntVar cell(int item) {
        return Objects.requireNonNull(cells.get(item));
    }

    private int pieceOf(int option) {
        return Arrays.binarySearch(pieces, cover.item(cover.start(option)));
    }

    private IntStream cellsOf(int option) {
        return IntStream.range(cover.start(option) + 1, cover.end(option)).map(cover::item);
    }
}
