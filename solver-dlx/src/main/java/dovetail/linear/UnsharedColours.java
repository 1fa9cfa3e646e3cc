package dovetail.linear;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The colours that no two options of a solution can share. A colour of a secondary item is <em>unshared</em> if all
 * options that give it hold one and the same primary item whose upper bound is 1.
 */
final class UnsharedColours {
    private final ExactCover cover;

    /** For each item and colour, the primary items with upper bound 1 that all of its options hold. */
    private final Map<Long, int[]> common = new HashMap<>();

    UnsharedColours(ExactCover cover) {
        this.cover = cover;
        if (cover.hasColours()) {
            int[] lastHolder = new int[cover.primaryCount()];
            for (int option = 0; option < cover.optionCount(); option++) {
                int[] held = onceOnlyItems(option, lastHolder);
                for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                    int[] earlier =
                            cover.colour(entry) == ExactCover.NO_COLOUR ? null : common.putIfAbsent(key(entry), held);
                    if (earlier != null && earlier.length > 0) {
                        common.put(key(entry), heldBy(option, earlier, lastHolder));
                    }
                }
            }
        }
    }

    /** Returns whether the entry's colour is unshared. */
    boolean includes(int entry) {
        int[] items = common.get(key(entry));
        return items != null && items.length > 0;
    }

    private int[] onceOnlyItems(int option, int[] lastHolder) {
        int[] items = new int[cover.end(option) - cover.start(option)];
        int size = 0;
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            if (cover.isPrimary(item) && cover.most(item) == 1) {
                lastHolder[item] = option;
                items[size++] = item;
            }
        }
        return Arrays.copyOf(items, size);
    }

    private static int[] heldBy(int option, int[] items, int[] lastHolder) {
        int[] held = new int[items.length];
        int size = 0;
        for (int item : items) {
            if (lastHolder[item] == option) {
                held[size++] = item;
            }
        }
        return size == items.length ? items : Arrays.copyOf(held, size);
    }

    private long key(int entry) {
        return cover.item(entry) * (cover.colourCount() + 1L) + cover.colour(entry);
    }
}
