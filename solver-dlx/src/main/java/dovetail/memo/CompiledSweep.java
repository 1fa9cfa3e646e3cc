package dovetail.memo;

/**
 * A sweep compiled into operations on the words of a state.
 *
 * <p>A step's <em>moves</em> are its options and, unless its pivot is required, the move that takes none. After a move,
 * the step's <em>exit</em> checks the lower bounds of the items that leave the frontier, and clears their fields.
 */
final class CompiledSweep {
    /** The option of a move that takes none. */
    static final int PASS = -1;

    final int stepCount;
    final int wordCount;

    /** Whether some required item is in no option. */
    final boolean unsolvable;

    /** Step s has the moves from {@code moveStarts[s]} up to {@code moveStarts[s + 1]}. */
    final int[] moveStarts;

    final int[] optionOfMove;

    /** For each move, the bits that must be clear, the bits to set, and what to add to counters. */
    final StateOperations moves;

    /** For each step, the bits that must be set, the bits to clear, and what counters must have reached. */
    final StateOperations exits;

    /** Each step's pivot, as a word and a bit. The bit is 0 where there is no pivot, as after the last step. */
    final int[] pivotWords;

    final long[] pivotBits;

    private final MultisetCover cover;
    private final StateFields fields;

    CompiledSweep(Sweep sweep) {
        cover = sweep.cover;
        fields = new StateFields(sweep);
        stepCount = sweep.stepCount();
        wordCount = fields.wordCount();
        unsolvable = hasUncoverableItem(cover);
        moveStarts = new int[stepCount + 1];
        optionOfMove = new int[cover.optionCount() + stepCount];
        moves = new StateOperations(optionOfMove.length);
        exits = new StateOperations(stepCount);
        pivotWords = new int[stepCount + 1];
        pivotBits = new long[stepCount + 1];
        for (int step = 0; step < stepCount; step++) {
            addMoves(sweep, step);
            addExit(step);
        }
    }

    /** Returns an item that leaves the frontier at this step, and whose field has one of these bits. */
    int leavingItem(int step, int word, long bits) {
        int at = fields.leavingStarts[step];
        while (fields.word(fields.leaving[at]) != word || (fields.mask(fields.leaving[at]) & bits) == 0) {
            at++;
        }
        return fields.leaving[at];
    }

    private void addMoves(Sweep sweep, int step) {
        int move = moveStarts[step];
        for (int i = sweep.stepStarts[step]; i < sweep.stepStarts[step + 1]; i++) {
            optionOfMove[move++] = sweep.options[i];
            addOption(sweep.options[i]);
        }
        int pivot = sweep.pivots[step];
        if (pivot != Sweep.NO_PIVOT) {
            pivotWords[step] = fields.word(pivot);
            pivotBits[step] = fields.mask(pivot);
        }
        if (pivot == Sweep.NO_PIVOT || cover.least[pivot] == 0) {
            optionOfMove[move++] = PASS;
            moves.endRow();
        }
        moveStarts[step + 1] = move;
    }

    private void addOption(int option) {
        for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
            int item = cover.items[entry];
            if (cover.isCounter(item)) {
                moves.add(new StateOperations.Counter(cover, fields, item, cover.values[entry]));
            } else {
                moves.add(fields.word(item), fields.clashes(entry), fields.marks(entry));
            }
        }
        moves.endRow();
    }

    private void addExit(int step) {
        for (int i = fields.leavingStarts[step]; i < fields.leavingStarts[step + 1]; i++) {
            int item = fields.leaving[i];
            boolean required = cover.least[item] > 0;
            if (required && cover.isCounter(item)) {
                exits.add(new StateOperations.Counter(cover, fields, item, cover.least[item]));
            }
            exits.add(
                    fields.word(item), required && cover.isExclusive(item) ? fields.mask(item) : 0, fields.mask(item));
        }
        exits.endRow();
    }

    private static boolean hasUncoverableItem(MultisetCover cover) {
        for (int item = 0; item < cover.itemCount(); item++) {
            if (cover.least[item] > 0 && cover.degree(item) == 0) {
                return true;
            }
        }
        return false;
    }
}
