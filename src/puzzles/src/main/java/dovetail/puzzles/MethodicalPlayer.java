package dovetail.puzzles;

import dovetail.catalog.Katamino;
import dovetail.catalog.Pentomino;
import dovetail.model.Cell;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;

/**
 * The measure of difficulty: a player who goes through a whole KATAMINO puzzle by one fixed method.
 *
 * <p>The player always covers the top empty cell of the leftmost unfilled column, tries every unused piece in every way,
 * and sees at a glance when a piece would enclose a hole whose size is no multiple of five. Back ends' nodes would not
 * do as a measure, since they differ from one to the next and change with tuning.
 *
 * <p>Cell (row, column) is bit {@code 5 * column + row}.
 */
final class MethodicalPlayer {
    private static final int ROWS = Katamino.ROWS;
    private static final int PIECE_SIZE = 5;
    private static final long TOP_ROW = 0x0084210842108421L;
    private static final long BOTTOM_ROW = TOP_ROW << (ROWS - 1);
    private static final int MOVES_PER_CHECK = 1 << 12;

    private record Move(int piece, long cells) {}

    private final List<List<Move>> movesByFirstCell = new ArrayList<>();
    private final Runnable checkBudget;
    private long moves;

    MethodicalPlayer(Tiling puzzle, Runnable checkBudget) {
        this.checkBudget = checkBudget;
        while (movesByFirstCell.size() < puzzle.board().volume()) {
            movesByFirstCell.add(new ArrayList<>());
        }
        for (Placement placement : LegalPlacements.of(puzzle)) {
            long cells = 0;
            for (Cell cell : placement.cells()) {
                cells |= 1L << (ROWS * cell.column() + cell.row());
            }
            int piece = PentominoSets.bit(Pentomino.valueOf(placement.piece()));
            movesByFirstCell.get(Long.numberOfTrailingZeros(cells)).add(new Move(piece, cells));
        }
    }

    /** Returns how often the player puts a piece down on the way through all the solutions. */
    long moves() {
        moves = 0;
        play((1L << movesByFirstCell.size()) - 1, 0);
        return moves;
    }

    private void play(long empty, int used) {
        if (empty == 0) {
            return;
        }
        for (Move move : movesByFirstCell.get(Long.numberOfTrailingZeros(empty))) {
            if ((move.piece() & used) == 0 && (move.cells() & ~empty) == 0 && looksFillable(empty & ~move.cells())) {
                if (++moves % MOVES_PER_CHECK == 0) {
                    checkBudget.run();
                }
                play(empty & ~move.cells(), used | move.piece());
            }
        }
    }

    private static boolean looksFillable(long empty) {
        long rest = empty;
        while (rest != 0) {
            long hole = 0;
            long grown = Long.lowestOneBit(rest);
            while (grown != hole) {
                hole = grown;
                long sideways = (hole << ROWS) | (hole >>> ROWS);
                grown = rest & (hole | sideways | ((hole & ~BOTTOM_ROW) << 1) | ((hole & ~TOP_ROW) >>> 1));
            }
            if (Long.bitCount(hole) % PIECE_SIZE != 0) {
                return false;
            }
            rest &= ~hole;
        }
        return true;
    }
}
