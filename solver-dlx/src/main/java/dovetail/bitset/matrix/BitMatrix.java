package dovetail.bitset.matrix;

import java.util.Arrays;

/**
 * The bit matrix of some of the options, numbered from 0 in their order. A search moves to a narrower matrix when enough
 * options are ruled out, so that the many nodes near the leaves work on few words.
 */
final class BitMatrix {
    private final Incidence incidence;

    /** The number of words in a column. */
    final int words;

    /** The problem's number for each of this matrix's options. */
    final int[] options;

    /** Column c is the {@link #words} words from {@code c * words}. */
    final long[] columns;

    BitMatrix(Incidence incidence, int words) {
        this.incidence = incidence;
        this.words = words;
        options = new int[64 * words];
        columns = new long[incidence.columnCount() * words];
    }

    static int wordsFor(int bits) {
        return (bits + 63) >>> 6;
    }

    /** Returns the words of a matrix for so many options: one, two, or a multiple of the four that a step takes at once. */
    static int widthFor(int options) {
        int words = Math.max(1, wordsFor(options));
        return words <= 2 ? words : (words + 3) & ~3;
    }

    /** Returns the matrix of all options. */
    static BitMatrix whole(Incidence incidence) {
        int count = incidence.cover.optionCount();
        BitMatrix matrix = new BitMatrix(incidence, widthFor(count));
        for (int option = 0; option < count; option++) {
            matrix.options[option] = option;
        }
        matrix.fill(count);
        return matrix;
    }

    /** Becomes the matrix of the options of {@code wider} that are in the set at {@code sets[at]}. */
    void narrow(BitMatrix wider, long[] sets, int at) {
        int count = 0;
        for (int word = 0; word < wider.words; word++) {
            for (long bits = sets[at + word]; bits != 0; bits &= bits - 1) {
                options[count++] = wider.options[(word << 6) + Long.numberOfTrailingZeros(bits)];
            }
        }
        Arrays.fill(columns, 0);
        fill(count);
    }

    /** Writes the set of this matrix's first {@code count} options to {@code sets[at]}. */
    void firstOptions(int count, long[] sets, int at) {
        for (int word = 0; word < words; word++) {
            int bits = count - (word << 6);
            sets[at + word] = bits >= 64 ? -1L : bits <= 0 ? 0 : (1L << bits) - 1;
        }
    }

    private void fill(int count) {
        int[] memberStart = incidence.memberStart;
        int[] members = incidence.members;
        for (int local = 0; local < count; local++) {
            int word = local >>> 6;
            long bit = 1L << local;
            int option = options[local];
            for (int member = memberStart[option], end = memberStart[option + 1]; member < end; member++) {
                columns[members[member] * words + word] |= bit;
            }
        }
        int at = incidence.cover.itemCount() * words;
        for (int item : incidence.colouredItems) {
            for (int word = 0; word < words; word++) {
                columns[at++] ^= columns[item * words + word];
            }
        }
    }
}
