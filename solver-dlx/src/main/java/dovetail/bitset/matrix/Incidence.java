package dovetail.bitset.matrix;

import dovetail.model.ExactCover;
import java.util.HashMap;
import java.util.Map;

/**
 * Which columns of the bit matrix each option is in, and which columns it rules out.
 *
 * <p>Each item has a column, under the item's own number. So has each colour of each item; that column holds the
 * options that clash with the colour, and {@link BitMatrix} derives it from those that have the colour. An option rules out
 * the columns of its colours, and of its uncoloured items that take one option only.
 */
final class Incidence {
    final ExactCover cover;

    /** Option o is in the columns {@code members[memberStart[o]]} up to {@code members[memberStart[o + 1]]}. */
    final int[] memberStart;

    final int[] members;

    /** Option o rules out the columns {@code conflicts[conflictStart[o]]} up to {@code conflicts[conflictStart[o + 1]]}. */
    final int[] conflictStart;

    final int[] conflicts;

    /** The item of each colour's column; these columns follow the items'. */
    final int[] colouredItems;

    /** The number of words in a set of primary items. */
    final int itemWords;

    /** For each option, the set of its primary items that take one option only. */
    final long[] satisfies;

    /** Whether some item takes several options, so that {@link CoverCounts} must count. */
    final boolean counted;

    Incidence(ExactCover cover) {
        this.cover = cover;
        itemWords = Math.max(1, BitMatrix.wordsFor(cover.primaryCount()));
        memberStart = new int[cover.optionCount() + 1];
        conflictStart = new int[cover.optionCount() + 1];
        members = new int[cover.entryCount() * (cover.hasColours() ? 2 : 1)];
        conflicts = new int[cover.entryCount()];
        satisfies = new long[cover.optionCount() * itemWords];
        Map<Long, Integer> colourColumns = new HashMap<>();
        for (int option = 0; option < cover.optionCount(); option++) {
            add(option, colourColumns);
        }
        colouredItems = new int[colourColumns.size()];
        for (Map.Entry<Long, Integer> column : colourColumns.entrySet()) {
            colouredItems[column.getValue() - cover.itemCount()] = (int) (column.getKey() >> 32);
        }
        boolean several = false;
        for (int item = 0; item < cover.primaryCount(); item++) {
            several |= cover.most(item) > 1;
        }
        counted = several;
    }

    int columnCount() {
        return cover.itemCount() + colouredItems.length;
    }

    private void add(int option, Map<Long, Integer> colourColumns) {
        int member = memberStart[option];
        int conflict = conflictStart[option];
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            members[member++] = item;
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                int next = cover.itemCount() + colourColumns.size();
                Integer known = colourColumns.putIfAbsent((long) item << 32 | cover.colour(entry), next);
                int column = known == null ? next : known;
                members[member++] = column;
                conflicts[conflict++] = column;
            } else if (cover.most(item) == 1) {
                conflicts[conflict++] = item;
                if (cover.isPrimary(item)) {
                    satisfies[option * itemWords + (item >> 6)] |= 1L << item;
                }
            }
        }
        memberStart[option + 1] = member;
        conflictStart[option + 1] = conflict;
    }
}
