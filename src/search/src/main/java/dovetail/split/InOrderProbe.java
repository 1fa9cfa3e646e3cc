package dovetail.split;

import java.util.Arrays;
import java.util.Random;

/**
 * Probes an {@link InOrderTree}. Each step is a loop over the whole sample of a level, with no branch that depends on
 * the data, so that the processor works on many nodes at once.
 */
final class InOrderProbe extends SizeProbe {
    private final InOrderTables tables;
    private final int words;
    private final long[] allowed;
    private final long[][] due;

    /** Word w of the level's node i is {@code states[i * words + w]}. */
    private long[] states;

    private long[] parentStates;

    // For each node: its parent, the place of the option that led to it, and what is worked out from its state.
    private final int[] parents;
    private final int[] places;
    private final int[] positions;
    private final long[] overdue;
    private final int[] slots;
    private final long[] fitting;

    // An entry is a node, one of its slots, and the options of that slot that fit: at least one.
    private final int[] entryNodes;
    private final int[] entrySlots;
    private final long[] entryOptions;
    private int entries;

    InOrderProbe(InOrderTables tables, long[] allowed, long[][] due, ProbeWidths widths, Random random) {
        super(widths, random);
        this.tables = tables;
        words = tables.words;
        this.allowed = allowed;
        this.due = due;
        int room = widths.most() + 1;
        states = new long[words * room];
        parentStates = new long[words * room];
        parents = new int[room];
        places = new int[room];
        positions = new int[room];
        overdue = new long[room];
        slots = new int[room];
        fitting = new long[room];
        entryNodes = new int[room * tables.slotsPerPosition];
        entrySlots = new int[entryNodes.length];
        entryOptions = new long[entryNodes.length];
    }

    @Override
    long start(Branching node) {
        for (int word = 0; word < words; word++) {
            states[word] = tables.empty[word];
            for (int option : node.part().forced()) {
                states[word] += tables.patterns[word][tables.places[option]];
            }
        }
        return makeEntries(1);
    }

    @Override
    long descend(long children, int kept) {
        sample(children, kept);
        long[] earlier = states;
        states = parentStates;
        parentStates = earlier;
        for (int word = 0; word < words; word++) {
            long[] patterns = tables.patterns[word];
            for (int i = 0; i < kept; i++) {
                states[i * words + word] = earlier[parents[i] * words + word] + patterns[places[i]];
            }
        }
        return makeEntries(kept);
    }

    /** Takes children at even steps from a random start, in units of 1/kept of a child. */
    private void sample(long children, int kept) {
        long ahead = (long) (random.nextDouble() * children);
        int count = 0;
        for (int entry = 0; entry < entries; entry++) {
            for (long rest = entryOptions[entry]; rest != 0; rest &= rest - 1) {
                parents[count] = entryNodes[entry];
                places[count] = 64 * entrySlots[entry] + Long.numberOfTrailingZeros(rest);
                ahead -= kept;
                count += (int) (ahead >>> 63);
                ahead += children & (ahead >> 63);
            }
        }
    }

    /** Makes the entries of the level's nodes, and returns the number of their children. */
    private long makeEntries(int count) {
        findPositions(count);
        findOverdue(count);
        entries = 0;
        long children = 0;
        for (int slot = 0; slot < tables.slotsPerPosition; slot++) {
            for (int i = 0; i < count; i++) {
                slots[i] = positions[i] * tables.slotsPerPosition + slot;
                fitting[i] = allowed[slots[i]] & ~((overdue[i] | -overdue[i]) >> 63);
            }
            tables.keepFitting(states, slots, fitting, count);
            children += addEntries(count);
        }
        return children;
    }

    /** A node's position is the number of ones at the low end of its state. */
    private void findPositions(int count) {
        for (int word = words - 1; word >= 0; word--) {
            for (int i = 0; i < count; i++) {
                int ones = Long.numberOfTrailingZeros(~states[i * words + word]);
                positions[i] = Math.min(tables.end, ones + (positions[i] & -(ones >>> 6)));
            }
        }
    }

    private void findOverdue(int count) {
        Arrays.fill(overdue, 0, count, 0);
        for (int word = 0; word < words; word++) {
            long[] needed = due[word];
            for (int i = 0; i < count; i++) {
                overdue[i] |= needed[positions[i]] & ~states[i * words + word];
            }
        }
    }

    private int addEntries(int count) {
        int children = 0;
        int size = entries;
        for (int i = 0; i < count; i++) {
            entryNodes[size] = i;
            entrySlots[size] = slots[i];
            entryOptions[size] = fitting[i];
            size += (int) ((fitting[i] | -fitting[i]) >>> 63);
            children += Long.bitCount(fitting[i]);
        }
        entries = size;
        return children;
    }
}
