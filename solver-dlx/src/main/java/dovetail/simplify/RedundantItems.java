package dovetail.simplify;

import dovetail.model.ExactCover;

/**
 * Finds the items that rule out nothing: those that are settled, those whose bounds cannot be reached, and those that
 * imply another item that says as much. Every live option keeps a primary item, so that it stays usable.
 */
final class RedundantItems {
    private static final long FIRST_STEPS = 50_000;
    private static final long STEPS_PER_ENTRY = 8;

    private final LiveOptions options;
    private final ExactCover cover;
    private final boolean[] redundant;

    /** For each item, the last item among whose options it was met, plus one. */
    private final int[] metWith;

    /** For each item, how many options in a row have held it. */
    private final int[] streaks;

    private long stepsLeft;

    private RedundantItems(LiveOptions options) {
        this.options = options;
        cover = options.cover;
        redundant = new boolean[cover.itemCount()];
        metWith = new int[redundant.length];
        streaks = new int[redundant.length];
        stepsLeft = FIRST_STEPS + STEPS_PER_ENTRY * cover.entryCount();
    }

    /** Returns, for each item, whether it can be left out together with the others so marked. */
    static boolean[] find(LiveOptions options) {
        RedundantItems items = new RedundantItems(options);
        for (int item = items.redundant.length - 1; item >= 0; item--) {
            items.redundant[item] = items.isRedundant(item);
        }
        return items.redundant;
    }

    private boolean isRedundant(int item) {
        if (options.size[item] == 0 || options.room[item] == 0) {
            return true;
        }
        int[] holders = options.holders(item);
        if (cover.isPrimary(item) ? options.need[item] <= 0 && hasRoomForAll(item, holders) : agree(item, holders)) {
            return true;
        }
        return options.need[item] <= 1 && stepsLeft > 0 && impliesAnother(item, holders);
    }

    /** Returns whether no two options clash on a secondary item. */
    private boolean agree(int item, int[] holders) {
        int[] colours = options.colours(item);
        for (int i = 1; i < holders.length; i++) {
            if (!cover.hasColours() || colours[i] == ExactCover.NO_COLOUR || colours[i] != colours[0]) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether an item has room for as many of its options as their other items allow, and each has one in need. */
    private boolean hasRoomForAll(int item, int[] holders) {
        int reached = 0;
        int fewestTaken = Integer.MAX_VALUE;
        for (int option : holders) {
            int taken = 0;
            boolean needed = false;
            for (int entry = cover.start(option); entry < cover.end(option) && stepsLeft-- > 0; entry++) {
                int other = cover.item(entry);
                needed |= options.need[other] > 0;
                if (other != item && !redundant[other] && options.isExclusive(entry)) {
                    taken++;
                    reached += metWith[other] == item + 1 ? 0 : 1;
                    metWith[other] = item + 1;
                }
            }
            if (!needed || stepsLeft <= 0) {
                return false;
            }
            fewestTaken = Math.min(fewestTaken, taken);
        }
        return options.room[item] >= holders.length || (fewestTaken > 0 && options.room[item] >= reached / fewestTaken);
    }

    /**
     * Returns whether all of an item's options hold one other primary item, which has room for just one. If the item
     * needs an option, the other must need one too, and have no further options.
     */
    private boolean impliesAnother(int item, int[] holders) {
        int streak = 0;
        for (int entry = cover.start(holders[0]); entry < cover.end(holders[0]); entry++) {
            int other = cover.item(entry);
            boolean saysAsMuch = other != item
                    && cover.isPrimary(other)
                    && !redundant[other]
                    && options.room[other] == 1
                    && (options.need[item] <= 0 || (options.need[other] == 1 && options.size[other] == holders.length));
            streaks[other] = saysAsMuch ? 1 : 0;
            streak |= streaks[other];
        }
        while (streak > 0 && streak < holders.length) {
            streak = extendsStreak(holders[holders.length - streak], streak) ? streak + 1 : 0;
        }
        for (int entry = cover.start(holders[0]); entry < cover.end(holders[0]); entry++) {
            streaks[cover.item(entry)] = 0;
            stepsLeft--;
        }
        return streak > 0;
    }

    private boolean extendsStreak(int option, int streak) {
        boolean extended = false;
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            if (streaks[cover.item(entry)] == streak) {
                streaks[cover.item(entry)]++;
                extended = true;
            }
        }
        stepsLeft -= cover.end(option) - cover.start(option);
        return extended;
    }
}
