package dovetail.bitset.matrix;

import dovetail.model.ExactCover;

/** Counts how often each item that takes several options is covered. */
final class CoverCounts {
    private final ExactCover cover;
    private final int[] uses;

    CoverCounts(ExactCover cover) {
        this.cover = cover;
        uses = new int[cover.primaryCount()];
    }

    /** Returns how many more options an unsatisfied item needs. */
    int missing(int item) {
        return cover.least(item) - uses[item];
    }

    /** Returns how many more options a primary item that is not full can take. */
    int room(int item) {
        return cover.most(item) - uses[item];
    }

    /** Counts the option in: a full item's options leave the live set, and a satisfied item leaves the needed set. */
    void take(int option, BitMatrix matrix, long[] sets, int live, int needed) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            if (cover.most(item) == 1) {
                continue;
            }
            if (++uses[item] == cover.least(item)) {
                sets[needed + (item >> 6)] &= ~(1L << item);
            }
            if (uses[item] == cover.most(item)) {
                for (int word = 0; word < matrix.words; word++) {
                    sets[live + word] &= ~matrix.columns[item * matrix.words + word];
                }
            }
        }
    }

    void undo(int option) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            if (cover.most(cover.item(entry)) > 1) {
                uses[cover.item(entry)]--;
            }
        }
    }
}
