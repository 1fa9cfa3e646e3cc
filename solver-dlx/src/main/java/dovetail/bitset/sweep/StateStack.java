package dovetail.bitset.sweep;

import java.util.Arrays;

/**
 * A stack of states that have options left to try, and the step from some of them to their children.
 *
 * <p>An <em>entry</em> is three words: a state, the options of one slot that fit it, and the branch that led to it with
 * the slot's record in the {@link SubproblemTables}. A <em>branch</em> is 64 times an entry's place plus an option's bit.
 *
 * <p>A state shows every covered item of its window, those under the subproblem's choices too: {@link DeadCellFilter} takes any
 * other for one that is still to cover.
 *
 * <p>Most children have no option that fits, and the processor cannot predict which. So every child is written to the
 * top of the stack, and the top moves on by arithmetic only for those that stay.
 */
final class StateStack {
    /** The words of an entry. */
    static final int ENTRY = 3;

    /** A branch must fit in an int. */
    private static final int MOST_WORDS = 1 << 25;

    private static final int CHUNK = StateLayout.CHUNK;
    private static final int CHUNK_MASK = PatternTable.TABLE - 1;

    /** The words of a thread's last stack, if they were no more than this. Fresh memory would slow a short search. */
    private static final ThreadLocal<long[]> SPARE = new ThreadLocal<>();

    private static final int MOST_SPARE_WORDS = 1 << 16;

    private final SweepPlan plan;
    private final SubproblemTables subproblem;
    private long[] stack = {};

    /** Where the next entry goes. */
    int top;

    /** The children that the last {@link #expand} made. */
    int children;

    /** The branches of the last {@link #expand} that are solutions. */
    int[] solved = new int[64];

    int solvedCount;

    StateStack(SweepPlan plan, SubproblemTables subproblem) {
        this.plan = plan;
        this.subproblem = subproblem;
    }

    /** Takes over the words that this thread last released, if there are any. */
    void reuseSpare() {
        long[] spare = SPARE.get();
        SPARE.remove();
        stack = spare == null ? stack : spare;
    }

    /** Leaves the words to this thread's next search. */
    void release() {
        if (stack.length <= MOST_SPARE_WORDS) {
            SPARE.set(stack);
        }
        stack = new long[0];
    }

    /** Starts again with the root's entries. */
    void reset() {
        top = 0;
        reserve(1);
        for (int record = 0;
                record < plan.slotsPerPosition * SubproblemTables.RECORD && !subproblem.isEnd(0);
                record += SubproblemTables.RECORD) {
            long state = subproblem.start | subproblem.records[record + SubproblemTables.COVERED];
            long fits = allowed(subproblem.records, record, state);
            for (int chunk = 0; chunk < plan.chunks; chunk++) {
                fits &= lookup(plan.tables, (int) subproblem.records[record + SubproblemTables.PLACES], state, chunk);
            }
            top = push(stack, top, state, fits, -1L << 32 | record);
        }
    }

    /** Pushes the children of the entries from {@code first} up to {@code end}. */
    void expand(int first, int end) {
        int count = 0;
        for (int entry = first; entry < end; entry += ENTRY) {
            count += Long.bitCount(stack[entry + 1]);
        }
        children = count;
        solvedCount = 0;
        reserve(count);
        for (int slot = 0; slot < plan.slotsPerPosition; slot++) {
            top = pushChildren(first, end, slot * SubproblemTables.RECORD, top);
        }
    }

    /** Returns the branch that led to the entry of this one, or a negative number at the root. */
    int previous(int branch) {
        return (int) (stack[(branch >>> 6) + 2] >> 32);
    }

    /** Returns the branch's option, or {@link SweepPlan#SKIP}. */
    int option(int branch) {
        return plan.option(subproblem.slot((int) stack[(branch >>> 6) + 2]), branch & 63);
    }

    void swap(int a, int b) {
        for (int word = 0; word < ENTRY; word++) {
            long held = stack[a + word];
            stack[a + word] = stack[b + word];
            stack[b + word] = held;
        }
    }

    /** Pushes each child's entry for one slot of its position, and returns the new top. */
    private int pushChildren(int first, int end, int slotOffset, int top) {
        long[] stack = this.stack;
        long[] records = subproblem.records;
        long[] tables = plan.tables;
        long windowMask = plan.layout.windowMask();
        int positionShift = subproblem.positionShift;
        int chunks = plan.chunks;
        for (int entry = first; entry < end; entry += ENTRY) {
            int record = (int) stack[entry + 2];
            long places = records[record + SubproblemTables.PLACES];
            int patterns = (int) places - 64;
            int from = (int) (places >>> 32) + slotOffset;
            long parent = stack[entry];
            long options = stack[entry + 1];
            do {
                int bit = Long.numberOfTrailingZeros(options);
                options &= options - 1;
                long sum = parent + tables[patterns + bit];
                long window = sum & windowMask;
                int advance = Long.numberOfTrailingZeros(~window);
                int next = from + (advance << positionShift);
                long state = (sum ^ window) | window >>> advance | records[next + SubproblemTables.COVERED];
                int branch = entry << 6 | bit;
                int at = (int) records[next + SubproblemTables.PLACES];
                if (at >= 0) {
                    long fits = allowed(records, next, state) & firstLookups(tables, at, state);
                    if (chunks > 3) {
                        fits &= laterLookups(tables, at, state, chunks);
                    }
                    top = push(stack, top, state, fits, (long) branch << 32 | next);
                } else if (slotOffset == 0 && subproblem.isSolution(state)) {
                    solved[solvedCount++] = branch;
                }
            } while (options != 0);
        }
        return top;
    }

    /**
     * Returns the options that a record's slot still has: none if a hub is overdue. This and the lookups are kept apart and
     * small, since the compiler would not inline them as one method under the launcher's low limits.
     */
    private static long allowed(long[] records, int record, long state) {
        long overdue = records[record + SubproblemTables.DUE] & ~state;
        return records[record + SubproblemTables.ALLOWED] & ((overdue - 1) >> 63);
    }

    private static long firstLookups(long[] tables, int at, long state) {
        return lookup(tables, at, state, 0) & lookup(tables, at, state, 1) & lookup(tables, at, state, 2);
    }

    private static long laterLookups(long[] tables, int at, long state, int chunks) {
        long fits = lookup(tables, at, state, 3);
        return chunks > 4 ? fits & lookup(tables, at, state, 4) : fits;
    }

    private static long lookup(long[] tables, int at, long state, int chunk) {
        return tables[at + chunk * PatternTable.TABLE + ((int) (state >>> (1 + chunk * CHUNK)) & CHUNK_MASK)];
    }

    /** Writes an entry at {@code top}, and returns the next free place: the same one if no option fits. */
    private static int push(long[] stack, int top, long state, long fits, long origin) {
        stack[top + 2] = origin;
        stack[top + 1] = fits;
        stack[top] = state;
        return top + (ENTRY & (int) ((fits | -fits) >> 63));
    }

    private void reserve(int children) {
        int needed = top + ENTRY * (children * plan.slotsPerPosition + 1);
        if (needed > MOST_WORDS) {
            throw new OutOfMemoryError("the sweep's stack is full");
        }
        if (needed > stack.length) {
            stack = Arrays.copyOf(stack, 2 * needed);
        }
        if (children > solved.length) {
            solved = new int[2 * children];
        }
    }
}
