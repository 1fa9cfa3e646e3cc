package dovetail.certificate;

import static dovetail.certificate.CoverTable.colour;
import static dovetail.certificate.CoverTable.item;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A case: the options that are chosen, and the <em>live</em> ones, which fit them and have not been put out. Its
 * solutions are those of the problem that add only live options to the chosen ones.
 *
 * <p>All that changes is in one array, with a trail to undo it: a bit for each live option, and then the numbers.
 */
class CaseState {
    static final int NONE = -1;

    final CoverTable table;
    final int items;
    final int options;

    /** For each option of this case's numbering, its entries and its cost. */
    final long[][] entries;

    final long[] costs;

    /** Item i's options are the bits {@code masks[k]} of the words {@code words[k]}, for k from {@code starts[i]} on. */
    private final int[] starts;

    private final int[] words;
    private final long[] masks;

    // Places in the values: each item's uses, the items that need more, the cost so far, and a subclass's own.
    private final int uses;
    private final int unmet;
    private final int spent;
    final int own;

    private long[] values;
    private long[] trail = new long[64];
    private int trailSize;

    /** Creates the case in which nothing is decided. */
    CaseState(CoverTable table) {
        this(table, table.entries, table.costs);
        values[unmet] = Arrays.stream(table.least).filter(least -> least > 0).count();
    }

    /** Copies a case, with its live options renumbered in this order. */
    CaseState(CaseState parent, int[] order) {
        this(
                parent.table,
                Arrays.stream(order).mapToObj(option -> parent.entries[option]).toArray(long[][]::new),
                Arrays.stream(order).mapToLong(option -> parent.costs[option]).toArray());
        System.arraycopy(parent.values, parent.uses, values, uses, own - uses);
    }

    private CaseState(CoverTable table, long[][] entries, long[] costs) {
        this.table = table;
        this.entries = entries;
        this.costs = costs;
        items = table.least.length;
        options = entries.length;
        uses = options / Long.SIZE + 1;
        unmet = uses + items;
        spent = unmet + 1;
        own = spent + 1;
        values = new long[own];
        starts = new int[items + 1];
        int[] lastWord = new int[items];
        Arrays.fill(lastWord, NONE);
        for (int option = 0; option < options; option++) {
            for (long entry : entries[option]) {
                values[option >> 6] |= 1L << option;
                starts[item(entry) + 1] += lastWord[item(entry)] == option >> 6 ? 0 : 1;
                lastWord[item(entry)] = option >> 6;
            }
        }
        for (int item = 0; item < items; item++) {
            starts[item + 1] += starts[item];
        }
        words = new int[starts[items]];
        masks = new long[words.length];
        int[] ends = Arrays.copyOf(starts, items);
        for (int option = 0; option < options; option++) {
            for (long entry : entries[option]) {
                int item = item(entry);
                if (ends[item] == starts[item] || words[ends[item] - 1] != option >> 6) {
                    words[ends[item]++] = option >> 6;
                }
                masks[ends[item] - 1] |= 1L << option;
            }
        }
    }

    /** Returns how many more options the item needs. */
    final int need(int item) {
        return Math.max(0, table.least[item] - (int) values[uses + item]);
    }

    /** Returns how many more options may hold the item without a colour. */
    final int room(int item) {
        return table.most[item] - (int) values[uses + item];
    }

    final boolean needsNothing() {
        return values[unmet] == 0;
    }

    final long spent() {
        return values[spent];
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
        for (long entry : entries[option]) {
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

    void exclude(int option) {
        clear(option >> 6, 1L << option);
    }

    /** Chooses a live option, and puts out those that no longer fit. */
    void choose(int option) {
        exclude(option);
        set(spent, values[spent] + costs[option]);
        int met = 0;
        for (long entry : entries[option]) {
            int item = item(entry);
            if (colour(entry) != 0) {
                excludeIf(item, other -> colourOn(other, item) != colour(entry));
                continue;
            }
            met += need(item) == 1 ? 1 : 0;
            set(uses + item, values[uses + item] + 1);
            for (int k = starts[item], end = room(item) == 0 ? starts[item + 1] : k; k < end; k++) {
                clear(words[k], masks[k]);
            }
        }
        set(unmet, values[unmet] - met);
    }

    /** Puts out the options at these bits of one word. */
    final void clear(int word, long bits) {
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
