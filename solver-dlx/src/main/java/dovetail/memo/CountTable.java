package dovetail.memo;

import java.util.Arrays;

/**
 * The counts of the states met so far, within a fixed number of bytes. When it is full it forgets the oldest. Keys are
 * stored whole, so a count that it returns is always the right one.
 *
 * <p>Entries are appended to a log of words, in pages. An entry is a header (its step, and the distance back to the
 * previous entry of its bucket), the state, and the count's digits, each but the last with its sign bit set. Positions
 * in the log only rise, so reusing the oldest page needs no unlinking: a chain ends where it falls below the tail.
 */
final class CountTable {
    /** The position of no entry. */
    static final long ABSENT = 0;

    private static final int LARGEST_PAGE_BITS = 14;
    private static final long MOST_WORDS = Integer.MAX_VALUE;
    private static final int POSITION_BITS = 48;
    private static final long POSITION = (1L << POSITION_BITS) - 1;

    private final int wordCount;
    private final int pageBits;
    private final int pageMask;
    private final int mostPages;
    private final int mostBuckets;

    /** Each has its latest entry's position, and above it a 16-bit Bloom filter that spares most misses the log. */
    private long[] buckets;

    /** A ring, whose length is a power of two. */
    private long[][] pages = new long[1][];

    private long tail = 1;
    private long head = 1;
    private long entries;

    CountTable(int wordCount, long bytes) {
        this.wordCount = wordCount;
        long words = Math.max(0, Math.min(bytes / Long.BYTES, MOST_WORDS));
        mostBuckets = (int) Long.highestOneBit(words / 4 + 1);
        pageBits = Math.min(LARGEST_PAGE_BITS, Long.SIZE - Long.numberOfLeadingZeros(words / 32 + 1));
        pageMask = (1 << pageBits) - 1;
        mostPages = (int) (Math.max(0, words - mostBuckets) >> pageBits);
        buckets = new long[Math.min(mostBuckets, 256)];
        pages[0] = new long[1 << pageBits];
    }

    /** Returns the hash of a state at a step. */
    static long hash(int step, long[] state) {
        long hash = step * 0xD1B54A32D192ED03L;
        for (long word : state) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return hash * 0xBF58476D1CE4E5B9L;
    }

    /** Returns the number of counts stored so far, the forgotten ones included. */
    long entries() {
        return entries;
    }

    /** Returns the bytes in use. */
    long bytes() {
        return Long.BYTES * (buckets.length + (head - tail));
    }

    /** Returns the position of the state's count, or {@link #ABSENT}. */
    long find(long hash, int step, long[] state) {
        long bucket = buckets[bucket(hash)];
        if ((bucket & filterBit(hash)) == 0) {
            return ABSENT;
        }
        long position = bucket & POSITION;
        while (position >= tail) {
            long header = read(position);
            if ((int) header == step && holds(position + 1, state)) {
                return position + 1 + wordCount;
            }
            long distance = header >>> Integer.SIZE;
            position = distance == 0 ? ABSENT : position - distance;
        }
        return ABSENT;
    }

    /** Returns whether the count at this position is zero. */
    boolean isZero(long position) {
        return read(position) == 0;
    }

    /** Pushes the count at this position. */
    void load(long position, BigSumStack sums) {
        long word = read(position);
        sums.push(word & BigSumStack.DIGIT);
        for (long next = position + 1; word < 0; next++) {
            word = read(next);
            sums.extend(word & BigSumStack.DIGIT);
        }
    }

    /** Returns the label of an entry that has one. Its count is at the next position. */
    long label(long position) {
        return read(position) & BigSumStack.DIGIT;
    }

    /** Stores the top number as the state's count, if there is any room for it. */
    void store(long hash, int step, long[] state, BigSumStack sums) {
        store(hash, step, state, sums, 0);
    }

    /** Does likewise, and puts a label before the count unless that is 0. */
    void store(long hash, int step, long[] state, BigSumStack sums, long label) {
        int length = sums.length();
        if (1L + Long.signum(label) + wordCount + length > (mostPages - 1L) << pageBits) {
            return;
        }
        append(link(hash, head) | step);
        for (long word : state) {
            append(word);
        }
        if (label > 0) {
            append(label | Long.MIN_VALUE);
        }
        for (int i = 0; i < length; i++) {
            append(sums.digit(i) | (i < length - 1 ? Long.MIN_VALUE : 0));
        }
        // Once a page has been reused, the log has no known first entry to be read from.
        if (++entries > buckets.length && buckets.length < mostBuckets && tail == 1) {
            growBuckets();
        }
    }

    /** Makes the entry at this position its bucket's latest, and returns the upper half of its header. */
    private long link(long hash, long position) {
        int index = bucket(hash);
        long previous = buckets[index] & POSITION;
        boolean chained = previous >= tail;
        buckets[index] = (chained ? buckets[index] & ~POSITION : 0) | filterBit(hash) | position;
        return chained ? (position - previous) << Integer.SIZE : 0;
    }

    private void growBuckets() {
        int size = (int) Math.min(mostBuckets, 4L * buckets.length);
        // The old buckets go first, so that both never take memory at once.
        buckets = new long[0];
        buckets = new long[size];
        long[] state = new long[wordCount];
        for (long position = tail; position < head; ) {
            position = relink(position, state);
        }
    }

    /** Links an entry afresh, and returns the position of the next. */
    private long relink(long position, long[] state) {
        int step = (int) read(position);
        long next = position + 1;
        for (int i = 0; i < wordCount; i++) {
            state[i] = read(next++);
        }
        page(position)[(int) position & pageMask] = link(hash(step, state), position) | step;
        while (read(next) < 0) {
            next++;
        }
        return next + 1;
    }

    private int bucket(long hash) {
        return (int) (hash >>> Integer.SIZE) & (buckets.length - 1);
    }

    private static long filterBit(long hash) {
        return 1L << (POSITION_BITS + (hash >>> 28 & 15));
    }

    private boolean holds(long position, long[] state) {
        for (int i = 0; i < state.length; i++) {
            if (read(position + i) != state[i]) {
                return false;
            }
        }
        return true;
    }

    private long[] page(long position) {
        return pages[(int) (position >>> pageBits) & (pages.length - 1)];
    }

    private long read(long position) {
        return page(position)[(int) position & pageMask];
    }

    private void append(long word) {
        if ((head & pageMask) == 0) {
            addPage(head >>> pageBits);
        }
        page(head)[(int) head & pageMask] = word;
        head++;
    }

    private void addPage(long number) {
        long[] page;
        if (number < mostPages) {
            page = new long[1 << pageBits];
            if (number == pages.length) {
                pages = Arrays.copyOf(pages, 2 * pages.length);
            }
        } else {
            page = page(tail);
            tail = (number - mostPages + 1) << pageBits;
        }
        pages[(int) number & (pages.length - 1)] = page;
    }
}
