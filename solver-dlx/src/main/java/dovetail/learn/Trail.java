package dovetail.learn;

import java.util.Arrays;

/**
 * The values of the variables, in the order in which they got them, each with its level and its reason.
 *
 * <p>A literal is {@code 2 * variable + value}, and holds when the variable has that value. A reason is
 * {@code 4 * subject + kind}, or {@link #NO_REASON}; the clause that it stands for is spelled out only if a conflict
 * needs it.
 */
final class Trail {
    static final int FALSE = 0;
    static final int TRUE = 1;
    static final int OPEN = 2;

    /** The reason of a decision, of the second branch of one, and of what holds outright. */
    static final int NO_REASON = -1;

    /** The subject is a variable, whose value alone implies this one. */
    static final int BY_VARIABLE = 0;

    /** The subject is an item that can spare no more options. */
    static final int BY_LEAST = 1;

    /** The subject is an item that can take no more. */
    static final int BY_MOST = 2;

    /** The subject is a clause of the {@link ClauseDatabase}. */
    static final int BY_CLAUSE = 3;

    final byte[] values;
    final int[] levels;
    final int[] reasons;

    /** The literals that hold, oldest first, with one place to spare. */
    final int[] literals;

    int size;

    /** The number of decisions in force. */
    int level;

    /** For each level, where the next one starts. */
    private final IntVector ends = new IntVector();

    Trail(int variables) {
        values = new byte[variables];
        Arrays.fill(values, (byte) OPEN);
        levels = new int[variables];
        reasons = new int[variables];
        literals = new int[variables + 1];
    }

    boolean isComplete() {
        return size == values.length;
    }

    void assign(int literal, int reason) {
        int variable = literal >> 1;
        values[variable] = (byte) (literal & 1);
        levels[variable] = level;
        reasons[variable] = reason;
        literals[size++] = literal;
    }

    void decide(int literal) {
        ends.add(size);
        level++;
        assign(literal, NO_REASON);
    }

    /** Returns the decision that began a level from 1 up. */
    int decision(int ofLevel) {
        return literals[ends.values[ofLevel - 1]];
    }

    /** Returns the size of the trail without the levels above this one, which is below the present level. */
    int end(int ofLevel) {
        return ends.values[ofLevel];
    }

    /** Takes back every level above the target. */
    void backtrack(int target) {
        int end = ends.values[target];
        for (int i = end; i < size; i++) {
            values[literals[i] >> 1] = OPEN;
        }
        size = end;
        level = target;
        ends.size = target;
    }
}
