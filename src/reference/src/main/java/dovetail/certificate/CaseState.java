package dovetail.certificate;

import static dovetail.certificate.CoverTable.colour;
import static dovetail.certificate.CoverTable.item;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A case: the options that are chosen, and the <em>live</em> ones, which fit them and have not been put out. Its
 * solutions are those of the table that add only live options to the chosen ones, and for at most {@link #mostCost}.
 *
 * <p>All that changes is in one array, with a trail to undo it: a bit for each live option, and then the numbers.
 */
class CaseState {
    static final int NONE = -1;

    final CoverTable table;
    final int items;
    final int options;

    /** Item i's options are the bits {@code masks[k]} of the words {@code words[k]}, for k from {@code starts[i]} on. */
    private final int[] starts;

    private final int[] words;
    private final long[] masks;

    // Places in the values: each item's uses, the number of items in need, the most cost, and a subclass's own.
    private final int uses;
    private final int inNeed;
    private final int costLeft;
    final int own;

    private long[] values;
    private long[] trail = new long[64];
    private int trailSize;

    /** Creates the case in which nothing is decided. */
    CaseState(CoverTable table, long mostCost) {
        this.table = table;
        items = table.least.length;
        options = table.entries.length;
        uses = options / Long.SIZE + 1;
        inNeed = uses + items;
        costLeft = inNeed + 1;
        own = costLeft + 1;
        values = new long[own];
        values[costLeft] = mostCost;
        starts = new int[items + 1];
        int[] lastWord = new int[items];
        Arrays.fill(lastWord, NONE);
        for (int option = 0; option < options; option++) {
            for (long entry : table.entries[option]) {
                values[option >> 6] |= 1L << option;
                starts[item(entry) + 1] += lastWord[item(entry)] == option >> 6 ? 0 : 1;
                lastWord[item(entry)] = option >> 6;
            }
        }
        for (int item = 0; item < items; item++) {
            starts[item + 1] += starts[item];
            values[inNeed] += need(item) > 0 ? 1 : 0;
        }
        words = new int[starts[items]];
        masks = new long[words.length];
        int[] ends = Arrays.copyOf(starts, items);
        for (int option = 0; option < options; option++) {
            for (long entry : table.entries[option]) {
                int item = item(entry);
                if (ends[item] == starts[item] || words[ends[item] - 1] != option >> 6) {
                    words[ends[item]++] = option >> 6;
                }
                masks[ends[item] - 1] |= 1L << option;
            }
        }
    }

    /** Returns what is left as a problem of its own, with the live options in this order. */
    final CoverTable remainder(int[] order) {
        CoverTable rest = new CoverTable(items, order.length);
        Arrays.setAll(rest.least, this::need);
        Arrays.setAll(rest.most, this::room);
        Arrays.setAll(rest.entries, place -> table.entries[order[place]]);
        Arrays.setAll(rest.costs, place -> table.costs[order[place]]);
        return rest;
    }

    /** Returns how many chosen options hold the item without a colour. */
    final int uses(int item) {
        return (int) values[uses + item];
    }

    final int need(int item) {
        return Math.max(0, table.least[item] - uses(item));
    }

    final int room(int item) {
        return table.most[item] - uses(item);
    }

    final int itemsInNeed() {
        return (int) values[inNeed];
    }

    /** Returns the most that further options may cost together. */
    final long mostCost() {
        return values[costLeft];
    }

    final boolean isLive(int option) {
        return (values[option >> 6] >> option & 1) != 0;
    }

    /** Returns the first live option from this one on, or the number of options. */
    final int nextLive(int from) {
        int word = from >> 6;
        long bits = values[word] & -1L << from;
        while (bits == 0 && word + 1 < uses) {
            bits = values[++word];
        }
        return bits == 0 ? options : word * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    final int[] live() {
        return IntStream.iterate(nextLive(0), option -> option < options, option -> nextLive(option + 1))
                .toArray();
    }

    /** Returns the item's first live option if it has at least so many, and otherwise {@link #NONE}. */
    final int firstOf(int item, int atLeast) {
        int first = NONE;
        for (int k = starts[item], missing = atLeast; k < starts[item + 1]; k++) {
            long bits = values[words[k]] & masks[k];
            if (bits != 0) {
                first = first == NONE ? words[k] * Long.SIZE + Long.numberOfTrailingZeros(bits) : first;
                missing -= Long.bitCount(bits);
                if (missing <= 0) {
                    return first;
                }
            }
        }
        return NONE;
    }

    /** Returns the colour that the option gives the item, 0 for none, or {@link #NONE} if it does not hold it. */
    final int colourOn(int option, int item) {
        for (long entry : table.entries[option]) {
            if (item(entry) == item) {
                return colour(entry);
            }
        }
        return NONE;
    }

    /** Puts out those of the item's live options that pass the test. */
    final void excludeIf(int item, IntPredicate test) {
        for (int k = starts[item]; k < starts[item + 1]; k++) {
            for (long bits = values[words[k]] & masks[k]; bits != 0; bits &= bits - 1) {
                int option = words[k] * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (test.test(option)) {
                    clear(words[k], 1L << option);
                }
            }
        }
    }

    final void excludeFrom(int option) {
        for (int word = option >> 6; word < uses; word++) {
            clear(word, word == option >> 6 ? -1L << option : -1L);
        }
    }

    void exclude(int option) {
        clear(option >> 6, 1L << option);
    }

    /** Chooses a live option, and puts out those that no longer fit. */
    void choose(int option) {
        exclude(option);
        set(costLeft, mostCost() - table.costs[option]);
        int met = 0;
        for (long entry : table.entries[option]) {
            int item = item(entry);
            if (colour(entry) != 0) {
                excludeIf(item, other -> colourOn(other, item) != colour(entry));
                continue;
            }
            met += need(item) == 1 ? 1 : 0;
            set(uses + item, uses(item) + 1);
            for (int k = starts[item], end = room(item) == 0 ? starts[item + 1] : k; k < end; k++) {
                clear(words[k], masks[k]);
            }
        }
        set(inNeed, itemsInNeed() - met);
    }

    /** Puts out the options at these bits of one word. */
    private void clear(int word, long bits) {
        if ((values[word] & bits) != 0) {
            set(word, values[word] & ~bits);
        }
    }

    /** Makes room for so many values from {@link #own} on. */
    final void reserve(int count) {
        values = Arrays.copyOf(values, own + count);
    }

    final long get(int place) {
        return values[place];
    }

    final void set(int place, long value) {
        if (trailSize == trail.length) {
            trail = Arrays.copyOf(trail, 2 * trailSize);
        }
        trail[trailSize++] = place;
        trail[trailSize++] = values[place];
        values[place] = value;
    }

    /** Returns a mark to which {@link #undo} can go back. */
    final int mark() {
        return trailSize;
    }

    final void undo(int mark) {
        for (int at = trailSize; at > mark; at -= 2) {
            values[(int) trail[at - 2]] = trail[at - 1];
        }
        trailSize = mark;
    }
}
