package dovetail.bitset.sweep;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.split.Subproblem;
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

    private final SweepPlan plan;
    private final StateLayout layout;

    /** The bits of the hubs that are needed exactly once, and the other hubs that have a lower bound. */
    private final long needed;

    private final int[] lowerBounded;

    /**
     * Takes the options that are not forbidden, as a set for each slot, and how many more each item can take. An option
     * that clashes with a forced one may be among them, as it fits no state.
     */
    private SubproblemTables(SweepPlan plan, long[] allowed, int[] room) {
        this.plan = plan;
        layout = plan.layout;
        ExactCover whole = layout.cover;
        int positions = layout.order.length;
        long counters = 0;
        long exact = 0;
        int[] counted = new int[Long.SIZE];
        int countedHubs = 0;
        for (int hub = 0; hub < whole.itemCount(); hub++) {
            if (layout.shifts[hub] >= 0) {
                counters |= (long) (whole.most(hub) - room[hub]) << layout.shifts[hub];
                if (whole.isExact(hub)) {
                    exact |= 1L << layout.shifts[hub];
                } else if (whole.least(hub) > 0) {
                    counted[countedHubs++] = hub;
                }
            }
        }
        start = counters;
        needed = exact;
        lowerBounded = Arrays.copyOf(counted, countedHubs);
        positionShift = Integer.SIZE - Integer.numberOfLeadingZeros(RECORD * plan.slotsPerPosition - 1);
        records = new long[(positions + 1) << positionShift];
        writeRecords(allowed, room);
    }

    /** Makes the tables from the choices alone, which takes no pass over the problem's entries. */
    static SubproblemTables of(SweepPlan plan, Subproblem part) {
        ExactCover whole = plan.layout.cover;
        long[] allowed = plan.usable.clone();
        for (int option : part.forbidden()) {
            allowed[plan.places[option] >>> 6] &= ~(1L << plan.places[option]);
        }
        int[] room = new int[whole.itemCount()];
        for (int item = 0; item < room.length; item++) {
            room[item] = whole.most(item);
        }
        for (int option : part.forced()) {
            for (int entry = whole.start(option); entry < whole.end(option); entry++) {
                room[whole.item(entry)]--;
            }
        }
        return new SubproblemTables(plan, allowed, room);
    }

    static SubproblemTables of(SweepPlan plan, Residual residual) {
        long[] allowed = plan.skips.clone();
        for (int option = 0; option < residual.cover().optionCount(); option++) {
            int place = plan.places[residual.originalOption(option)];
            allowed[place >>> 6] |= 1L << place;
        }
        int[] room = new int[plan.layout.cover.itemCount()];
        for (int item = 0; item < residual.cover().itemCount(); item++) {
            room[residual.originalItem(item)] = residual.cover().most(item);
        }
        return new SubproblemTables(plan, allowed, room);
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

    /** Returns those of these hubs that have no option at a position. */
    private long withoutOption(long hubs, int position, long[] allowed, int[] room) {
        long left = hubs;
        for (int i = plan.starts[position]; i < plan.starts[position + 1] && left != 0; i++) {
            int option = plan.byPosition[i];
            if (option != SweepPlan.SKIP && (layout.patterns[option] & left) != 0 && isLive(option, allowed, room)) {
                left &= ~layout.patterns[option];
            }
        }
        return left;
    }

    private boolean isLive(int option, long[] allowed, int[] room) {
        ExactCover whole = layout.cover;
        boolean live = (allowed[plan.places[option] >>> 6] >>> plan.places[option] & 1) != 0;
        for (int entry = whole.start(option); live && entry < whole.end(option); entry++) {
            live = room[whole.item(entry)] > 0;
        }
        return live;
    }

    private void writeRecords(long[] allowed, int[] room) {
        int positions = layout.order.length;
        int size = 1 << positionShift;
        for (int record = positions * size; record < records.length; record += RECORD) {
            records[record + PLACES] = -1;
        }
        long covered = 0;
        long due = needed & ~start;
        for (int position = positions - 1; position >= 0; position--) {
            boolean taken = room[layout.order[position]] == 0;
            covered = (covered << 1 | (taken ? 1 : 0)) & layout.windowMask();
            int first = position * size;
            if (taken) {
                System.arraycopy(records, first + size, records, first, size);
                continue;
            }
            due = withoutOption(due, position, allowed, room);
            for (int i = 0; i < plan.slotsPerPosition; i++) {
                int slot = position * plan.slotsPerPosition + i;
                records[first + i * RECORD + ALLOWED] = allowed[slot];
                records[first + i * RECORD + DUE] = due;
                records[first + i * RECORD + PLACES] = (long) first << 32 | plan.tablesOf(slot);
                records[first + i * RECORD + COVERED] = covered;
            }
        }
    }
}
