package dovetail.split;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A problem packed for quick probes of the search that covers its items in their order.
 *
 * <p>A <em>state</em> is a few words with a counter for each item, whose top bit is set when the item is full. The items
 * that need exactly one option come first, with one bit each; the number of that bit is the item's <em>position</em>.
 * An option belongs to its first position, and there to a <em>slot</em> of up to 64 options. Each slot has some
 * <em>lookups</em>, which say for eight bits of a state which of its options fit.
 */
final class InOrderTables {
    /** Bounds the slots times the words of a state. */
    private static final int MOST_SLOT_WORDS = 1 << 12;

    private static final int LOOKUP_BITS = 8;
    private static final int LOOKUP_SIZE = 1 << LOOKUP_BITS;

    final ExactCover cover;
    final int words;

    /** The first position from which on no option starts. It has slots too, all empty. */
    final int end;

    final int slotsPerPosition;

    /** For each usable option, 64 times its slot plus its bit. */
    final int[] places;

    /** The state before any option is chosen. */
    final long[] empty;

    /** For each word of a state and each place, what the option there adds to it. */
    final long[][] patterns;

    /** The lookups of each slot, which are taken four at a time. */
    private int lookupsPerSlot;

    /** For each lookup: in the low half the first of the bits that it reads, and in the high half where its table starts. */
    private long[] lookups = {};

    private long[] lookupTables = {};

    private InOrderTables(ExactCover cover, int[] shifts, int words, int[] anchors, int end, int slotsPerPosition) {
        this.cover = cover;
        this.words = words;
        this.end = end;
        this.slotsPerPosition = slotsPerPosition;
        empty = new long[words];
        for (int item = 0; item < shifts.length; item++) {
            empty[shifts[item] >>> 6] |= ((1L << topBit(cover, item)) - cover.most(item)) << shifts[item];
        }
        places = new int[cover.optionCount()];
        patterns = new long[words][64 * slots()];
        long[][] users = new long[slots()][64 * words];
        int[] filled = new int[end];
        for (int option = 0; option < anchors.length; option++) {
            if (cover.isUsable(option)) {
                places[option] = 64 * slotsPerPosition * anchors[option] + filled[anchors[option]]++;
                add(option, shifts, users[places[option] >>> 6]);
            }
        }
        makeLookups(users);
    }

    /** Returns the tables, unless the problem has colours, has an option with no position, or is too large for them. */
    static Optional<InOrderTables> of(ExactCover cover) {
        int[] shifts = new int[cover.itemCount()];
        int positions = 0;
        for (int item = 0; item < shifts.length; item++) {
            shifts[item] = cover.isPrimary(item) && cover.isExact(item) ? positions++ : -1;
        }
        int words = placeCounters(cover, shifts, positions);
        int[] anchors = new int[cover.optionCount()];
        int[] counts = new int[positions];
        int end = 0;
        int widest = 1;
        for (int option = 0; option < anchors.length; option++) {
            anchors[option] = positions;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                anchors[option] = Math.min(anchors[option], shifts[cover.item(entry)]);
            }
            if (anchors[option] < positions) {
                end = Math.max(end, anchors[option] + 1);
                widest = Math.max(widest, ++counts[anchors[option]]);
            } else if (cover.isUsable(option)) {
                return Optional.empty();
            }
        }
        int slotsPerPosition = (widest + 63) / 64;
        return cover.hasColours() || (end + 1L) * slotsPerPosition * words > MOST_SLOT_WORDS
                ? Optional.empty()
                : Optional.of(new InOrderTables(cover, shifts, words, anchors, end, slotsPerPosition));
    }

    int slots() {
        return (end + 1) * slotsPerPosition;
    }

    /** Returns the number of lookups that a state takes. */
    int lookups() {
        return lookupsPerSlot * slotsPerPosition;
    }

    /**
     * For each of {@code count} states, drops from {@code options} those of its slot that do not fit it. Word w of state
     * i is {@code states[i * words + w]}.
     */
    void keepFitting(long[] states, int[] slots, long[] options, int count) {
        for (int first = 0; first < lookupsPerSlot; first += 4) {
            for (int i = 0; i < count; i++) {
                int lookup = slots[i] * lookupsPerSlot + first;
                int at = i * words;
                options[i] &= fitting(lookups[lookup], states, at)
                        & fitting(lookups[lookup + 1], states, at)
                        & fitting(lookups[lookup + 2], states, at)
                        & fitting(lookups[lookup + 3], states, at);
            }
        }
    }

    private long fitting(long lookup, long[] states, int at) {
        int bits = (int) (states[at + ((int) lookup >>> 6)] >>> lookup) & (LOOKUP_SIZE - 1);
        return lookupTables[(int) (lookup >>> 32) + bits];
    }

    /** Places the counters of the items that have no position, each within a word, and returns the number of words. */
    private static int placeCounters(ExactCover cover, int[] shifts, int positions) {
        int bits = positions;
        for (int item = 0; item < shifts.length; item++) {
            if (shifts[item] < 0) {
                shifts[item] = bits % 64 + topBit(cover, item) < 64 ? bits : bits - bits % 64 + 64;
                bits = shifts[item] + topBit(cover, item) + 1;
            }
        }
        return Math.max(1, (bits + 63) / 64);
    }

    private static int topBit(ExactCover cover, int item) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(cover.most(item) - 1);
    }

    /** Notes an option's pattern, and adds it to its slot's {@code users} of each of its items' top bits. */
    private void add(int option, int[] shifts, long[] users) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int shift = shifts[cover.item(entry)];
            patterns[shift >>> 6][places[option]] |= 1L << shift;
            users[shift + topBit(cover, cover.item(entry))] |= 1L << places[option];
        }
    }

    /** Slots share equal tables, so those of a regular board stay in the cache. The first lets every option pass. */
    private void makeLookups(long[][] users) {
        List<List<Integer>> shifts =
                Arrays.stream(users).map(InOrderTables::shiftsOf).toList();
        int most = shifts.stream().mapToInt(List::size).max().orElse(0);
        lookupsPerSlot = (most + 3) / 4 * 4;
        lookups = new long[lookupsPerSlot * users.length];
        Map<List<Long>, Integer> starts = new LinkedHashMap<>(Map.of(List.of(), 0));
        for (int slot = 0; slot < users.length; slot++) {
            for (int lookup = 0; lookup < shifts.get(slot).size(); lookup++) {
                int shift = shifts.get(slot).get(lookup);
                List<Long> read = Arrays.stream(users[slot], shift, endOfLookup(shift))
                        .boxed()
                        .toList();
                long start = starts.computeIfAbsent(read, unknown -> LOOKUP_SIZE * starts.size());
                lookups[slot * lookupsPerSlot + lookup] = start << 32 | shift;
            }
        }
        lookupTables = new long[LOOKUP_SIZE * starts.size()];
        starts.forEach(this::tabulate);
    }

    /** Returns where lookups must start, so that they read every bit that has users. */
    private static List<Integer> shiftsOf(long[] users) {
        List<Integer> shifts = new ArrayList<>();
        for (int bit = 0; bit < users.length; bit = users[bit] == 0 ? bit + 1 : endOfLookup(bit)) {
            if (users[bit] != 0) {
                shifts.add(bit);
            }
        }
        return shifts;
    }

    /** A lookup reads within one word. */
    private static int endOfLookup(int shift) {
        return Math.min(shift + LOOKUP_BITS, (shift | 63) + 1);
    }

    private void tabulate(List<Long> users, int start) {
        lookupTables[start] = -1L;
        for (int bits = 1; bits < LOOKUP_SIZE; bits++) {
            int lowest = Integer.numberOfTrailingZeros(bits);
            long clashing = lowest < users.size() ? users.get(lowest) : 0;
            lookupTables[start + bits] = lookupTables[start + (bits & (bits - 1))] & ~clashing;
        }
    }
}
