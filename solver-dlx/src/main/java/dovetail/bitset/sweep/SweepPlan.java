package dovetail.bitset.sweep;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The tables for sweeping one problem, which serve all its subproblems and threads.
 *
 * <p>An option is tried when its first position is the first that is not covered. Each position has the same number of
 * <em>slots</em> of up to 64 options, and each slot uses one {@link PatternTable}. A local item that may stay uncovered has one
 * more option, {@link #SKIP}, which covers only that item.
 */
public final class SweepPlan {
    static final int SKIP = -1;

    private static final int MOST_SLOTS_PER_POSITION = 4;
    private static final int MOST_TABLE_WORDS = 1 << 21;
    private static final int NANOS_PER_LOOKUP = 4;
    private static final int LEAST_CHUNKS = 3;
    private static final int TABLES_TRIED = 8;

    final StateLayout layout;
    final int slotsPerPosition;
    final int chunks;

    private final int[] tableOfSlot;

    /** For each option, 64 times its slot plus its bit. */
    final int[] places;

    /** For each slot, the bit of {@link #SKIP} as a set, if it is there. */
    final long[] skips;

    /** For each slot, the bits of {@link #SKIP} and of the options that have a primary item. */
    final long[] usable;

    /** For each pattern table, its 64 patterns and then its {@link #chunks} lookup tables. */
    long[] tables = {};

    /** The options of position p are {@code byPosition[starts[p]]} up to {@code byPosition[starts[p + 1]]}. */
    final int[] starts;

    final int[] byPosition;

    /** For each slot, the bits that stand for options; those options are in {@link #byPosition} in order of bit. */
    private final long[] present;

    private SweepPlan(StateLayout layout) {
        this.layout = layout;
        chunks = Math.max(LEAST_CHUNKS, (layout.bits - 2) / StateLayout.CHUNK + 1);
        int positions = layout.order.length;
        starts = new int[positions + 1];
        for (int anchor : layout.anchors) {
            starts[anchor]++;
        }
        int widest = 1;
        int total = 0;
        for (int position = 0; position < positions; position++) {
            int count = starts[position] + (isOptional(position) ? 1 : 0);
            widest = Math.max(widest, count);
            total += count;
            starts[position] = total;
        }
        starts[positions] = total;
        byPosition = new int[total];
        for (int position = 0; position < positions; position++) {
            if (isOptional(position)) {
                byPosition[--starts[position]] = SKIP;
            }
        }
        for (int option = layout.anchors.length - 1; option >= 0; option--) {
            byPosition[--starts[layout.anchors[option]]] = option;
        }
        slotsPerPosition = (widest + 63) / 64;
        tableOfSlot = new int[positions * Math.min(slotsPerPosition, MOST_SLOTS_PER_POSITION)];
        skips = new long[tableOfSlot.length];
        usable = new long[tableOfSlot.length];
        present = new long[tableOfSlot.length];
        places = new int[layout.anchors.length];
    }

    /**
     * Returns the plan that sweeps these items in this order, if its state fits in a word and its tables are small.
     * The items must take one option at most, and the problem may have no colours.
     *
     * @param filtered whether the tables leave out the patterns that shut in a cell
     */
    public static Optional<SweepPlan> of(ExactCover cover, int[] order, boolean filtered) {
        Optional<StateLayout> layout = StateLayout.of(cover, order);
        if (layout.isEmpty()) {
            return Optional.empty();
        }
        SweepPlan plan = new SweepPlan(layout.get());
        return plan.slotsPerPosition <= MOST_SLOTS_PER_POSITION && plan.fillTables(filtered)
                ? Optional.of(plan)
                : Optional.empty();
    }

    /** Returns about how long a node takes, which goes by the number of tables that it looks into. */
    public int nanosPerNode() {
        return NANOS_PER_LOOKUP * slotsPerPosition * chunks;
    }

    /** Returns whether a node takes the fewest lookups that any does, as on a flat board that is not wide. */
    public boolean isNarrow() {
        return slotsPerPosition * chunks == LEAST_CHUNKS;
    }

    /** Returns an item's place in the order, or -1 if it has a counter instead. */
    public int position(int item) {
        return layout.positions[item];
    }

    /** Returns the option, or {@link #SKIP}, at a bit of a slot. */
    int option(int slot, int bit) {
        int first = starts[slot / slotsPerPosition] + 64 * (slot % slotsPerPosition);
        return byPosition[first + Long.bitCount(present[slot] & ((1L << bit) - 1))];
    }

    /** Returns where the lookup tables of a slot's pattern table start. */
    int tablesOf(int slot) {
        return lookupsOf(tableOfSlot[slot]);
    }

    private int lookupsOf(int table) {
        return 64 + table * (64 + chunks * PatternTable.TABLE);
    }

    private boolean isOptional(int position) {
        return layout.cover.least(layout.order[position]) == 0;
    }

    private boolean fillTables(boolean filtered) {
        List<PatternTable> patternTables = new ArrayList<>(List.of(new PatternTable()));
        for (int slot = 0; slot < layout.order.length * slotsPerPosition; slot++) {
            fillSlot(slot, patternTables);
            if (patternTables.size() * chunks * PatternTable.TABLE > MOST_TABLE_WORDS) {
                return false;
            }
        }
        tables = new long[lookupsOf(patternTables.size()) - 64];
        long[][] users = new long[patternTables.size()][];
        for (int table = 0; table < users.length; table++) {
            System.arraycopy(patternTables.get(table).patterns, 0, tables, lookupsOf(table) - 64, 64);
            users[table] = patternTables.get(table).users();
            PatternTable.tabulate(layout, users[table], tables, lookupsOf(table), chunks);
        }
        if (filtered) {
            removeDeadly(patternTables, users);
        }
        return true;
    }

    private void removeDeadly(List<PatternTable> patternTables, long[][] users) {
        DeadCellFilter filter = new DeadCellFilter(layout, patternTables);
        filter.survey(tableOfSlot, present, slotsPerPosition);
        for (int table = 0; table < users.length; table++) {
            filter.removeDeadly(table, users[table], tables, lookupsOf(table));
        }
    }

    private void fillSlot(int slot, List<PatternTable> patternTables) {
        int position = slot / slotsPerPosition;
        int first = starts[position] + 64 * (slot % slotsPerPosition);
        int count = Math.min(64, starts[position + 1] - first);
        if (count <= 0) {
            return;
        }
        int[] options = Arrays.copyOfRange(byPosition, first, first + count);
        long[] wanted = new long[count];
        for (int i = 0; i < count; i++) {
            wanted[i] = options[i] == SKIP ? 1 : layout.patterns[options[i]];
        }
        int[] bits = new int[count];
        int table = Math.max(0, patternTables.size() - TABLES_TRIED);
        while (!patternTables.get(table).assign(wanted, count, bits)) {
            if (++table == patternTables.size()) {
                patternTables.add(new PatternTable());
            }
        }
        tableOfSlot[slot] = table;
        for (int bit : bits) {
            present[slot] |= 1L << bit;
        }
        for (int i = 0; i < count; i++) {
            byPosition[first + Long.bitCount(present[slot] & ((1L << bits[i]) - 1))] = options[i];
            if (options[i] == SKIP) {
                skips[slot] = 1L << bits[i];
            } else {
                places[options[i]] = 64 * slot + bits[i];
            }
            if (options[i] == SKIP || layout.cover.isUsable(options[i])) {
                usable[slot] |= 1L << bits[i];
            }
        }
    }
}
