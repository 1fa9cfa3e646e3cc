package dovetail.bitset.sweep;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import java.util.Arrays;

/**
 * A subproblem in the terms of its whole problem's {@link SweepPlan}.
 *
 * <p>Each slot of each position has a <em>record</em> of four words. A position that the subproblem's choices cover has
 * the records of the next that they do not.
 */
final class SubproblemTables {
    /** The words of a record. */
    static final int RECORD = 4;

    /** The options that the subproblem still has. */
    static final int ALLOWED = 0;

    /** The bits of the hubs that are needed once, and have no option from here on. */
    static final int DUE = 1;

    /** In the low half, where the slot's lookup tables start, or -1 at the end. In the high half, the position's first record. */
    static final int PLACES = 2;

    /** The window of the items that the subproblem's choices cover. */
    static final int COVERED = 3;

    final long[] records;

    /** A position's first record is at its number shifted left by this much. */
    final int positionShift;

    /** The hubs' counters after the subproblem's choices. */
    final long start;

    /** The residual's number for each of the whole problem's options that it has. */
    final int[] residualOptions;

    private final SweepPlan plan;
    private final StateLayout layout;

    /** The bits of the hubs that are needed exactly once, and the other hubs that have a lower bound. */
    private final long needed;

    private final int[] lowerBounded;

    SubproblemTables(SweepPlan plan, Residual residual) {
        this.plan = plan;
        layout = plan.layout;
        ExactCover whole = layout.cover;
        long[] allowed = plan.skips.clone();
        residualOptions = new int[whole.optionCount()];
        int[] deadlines = new int[whole.itemCount()];
        for (int option = 0; option < residual.cover().optionCount(); option++) {
            allow(option, residual.originalOption(option), allowed, deadlines);
        }
        int[] room = new int[whole.itemCount()];
        for (int item = 0; item < residual.cover().itemCount(); item++) {
            room[residual.originalItem(item)] = residual.cover().most(item);
        }
        int positions = layout.order.length;
        long[] due = new long[positions + 1];
        long counters = 0;
        int[] counted = new int[Long.SIZE];
        int countedHubs = 0;
        for (int hub = 0; hub < whole.itemCount(); hub++) {
            if (layout.shifts[hub] >= 0) {
                counters |= (long) (whole.most(hub) - room[hub]) << layout.shifts[hub];
                if (whole.isExact(hub)) {
                    due[deadlines[hub]] |= 1L << layout.shifts[hub];
                } else if (whole.least(hub) > 0) {
                    counted[countedHubs++] = hub;
                }
            }
        }
        for (int position = 0; position < positions; position++) {
            due[position + 1] |= due[position];
        }
        start = counters;
        needed = due[positions];
        lowerBounded = Arrays.copyOf(counted, countedHubs);
        positionShift = Integer.SIZE - Integer.numberOfLeadingZeros(RECORD * plan.slotsPerPosition - 1);
        records = new long[(positions + 1) << positionShift];
        writeRecords(allowed, due, room);
    }

    /** Returns whether this record lies after the last position. */
    boolean isEnd(int record) {
        return (int) records[record + PLACES] < 0;
    }

    /** Returns the plan's slot that a record stands for. */
    int slot(int record) {
        int position = (int) (records[record + PLACES] >>> 32) >> positionShift;
        return position * plan.slotsPerPosition + (record & ((1 << positionShift) - 1)) / RECORD;
    }

    /** Returns whether a state that has passed every position covers each hub often enough. */
    boolean isSolution(long state) {
        for (int hub : lowerBounded) {
            if (layout.count(state, hub) < layout.cover.least(hub)) {
                return false;
            }
        }
        return (needed & ~state) == 0;
    }

    private void allow(int option, int original, long[] allowed, int[] deadlines) {
        residualOptions[original] = option;
        allowed[plan.places[original] >>> 6] |= 1L << plan.places[original];
        ExactCover whole = layout.cover;
        for (int entry = whole.start(original), end = whole.end(original); entry < end; entry++) {
            deadlines[whole.item(entry)] = Math.max(deadlines[whole.item(entry)], layout.anchors[original] + 1);
        }
    }

    private void writeRecords(long[] allowed, long[] due, int[] room) {
        int positions = layout.order.length;
        int size = 1 << positionShift;
        for (int record = positions * size; record < records.length; record += RECORD) {
            records[record + PLACES] = -1;
        }
        long covered = 0;
        for (int position = positions - 1; position >= 0; position--) {
            boolean taken = room[layout.order[position]] == 0;
            covered = (covered << 1 | (taken ? 1 : 0)) & layout.windowMask();
            int first = position * size;
            if (taken) {
                System.arraycopy(records, first + size, records, first, size);
                continue;
            }
            for (int i = 0; i < plan.slotsPerPosition; i++) {
                int slot = position * plan.slotsPerPosition + i;
                records[first + i * RECORD + ALLOWED] = allowed[slot];
                records[first + i * RECORD + DUE] = due[position];
                records[first + i * RECORD + PLACES] = (long) first << 32 | plan.tablesOf(slot);
                records[first + i * RECORD + COVERED] = covered;
            }
        }
    }
}
