package dovetail.simplify;

import dovetail.model.ExactCover;

/**
 * Removes each option that blocks an item: one that clashes with all the options of an item that still needs one.
 *
 * <p>For each item, the suspects are the options that clash with both its first option and its last. Its other options
 * then clear them, and usually a few clear them all. Items with few options are the likeliest to be blocked, so they
 * come first. The work allowed is a small multiple of the problem's size, and only success earns more.
 */
final class BlockingOptions {
    private static final long FIRST_STEPS = 50_000;
    private static final long STEPS_PER_ENTRY = 8;
    private static final long STEPS_PER_REMOVED_ENTRY = 200;
    private static final long MOST_STEPS = 20_000_000;

    private final LiveOptions options;
    private final ExactCover cover;
    private final int[] optionMarks;
    private final int[] itemMarks;
    private final int[] itemColours;
    private final int[] suspects;
    private int suspectCount;
    private int mark;
    private long steps;
    private long allowed;

    BlockingOptions(LiveOptions options) {
        this.options = options;
        cover = options.cover;
        optionMarks = new int[cover.optionCount()];
        itemMarks = new int[cover.itemCount()];
        itemColours = new int[cover.itemCount()];
        suspects = new int[cover.optionCount()];
        allowed = FIRST_STEPS + STEPS_PER_ENTRY * cover.entryCount();
    }

    void removeAll() {
        long mostOptions = 2;
        while (mostOptions < 4L * cover.optionCount() && mayGoOn()) {
            if (!sweep(mostOptions)) {
                mostOptions *= 4;
            }
        }
    }

    private boolean mayGoOn() {
        return steps < Math.min(allowed, MOST_STEPS) && !options.isUnsolvable();
    }

    /** Examines the changed items that have so many options at most, and returns whether any option went. */
    private boolean sweep(long mostOptions) {
        int before = options.liveCount();
        steps += cover.primaryCount();
        for (int item = 0; item < cover.primaryCount() && mayGoOn(); item++) {
            if (options.changed[item] && options.need[item] > 0 && options.size[item] <= mostOptions) {
                options.changed[item] = false;
                examine(item);
                options.propagate();
            }
        }
        return options.liveCount() < before;
    }

    /** The item has at least two options, or they would have been forced. */
    private void examine(int item) {
        int[] own = options.holders(item);
        mark += 3;
        for (int option : own) {
            optionMarks[option] = mark;
        }
        suspectCount = 0;
        markClashes(own[0], item, false);
        markClashes(own[own.length - 1], item, true);
        for (int i = 1; i < own.length - 1 && suspectCount > 0; i++) {
            if (!mayGoOn()) {
                return;
            }
            // Neighbours in the list tend to be alike, so take them from both ends in turn.
            keepClashes(own[i % 2 == 0 ? own.length - 1 - i / 2 : (i + 1) / 2]);
        }
        for (int i = 0; i < suspectCount; i++) {
            allowed += STEPS_PER_REMOVED_ENTRY * (cover.end(suspects[i]) - cover.start(suspects[i]));
            options.remove(suspects[i]);
        }
    }

    /** The item's own options have the {@link #mark}. A first clash gives any other one less, and a second the mark. */
    private void markClashes(int option, int examined, boolean second) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            if (item != examined && options.room[item] == 1) {
                markHolders(item, cover.colour(entry), second);
            }
        }
    }

    private void markHolders(int item, int colour, boolean second) {
        int[] holders = options.holders(item);
        int[] colours = options.colours(item);
        steps += holders.length;
        for (int i = 0; i < holders.length; i++) {
            int other = holders[i];
            if (optionMarks[other] != mark && (colour == ExactCover.NO_COLOUR || colour != colours[i])) {
                if (!second) {
                    optionMarks[other] = mark - 1;
                } else if (optionMarks[other] == mark - 1) {
                    optionMarks[other] = mark;
                    suspects[suspectCount++] = other;
                }
            }
        }
    }

    private void keepClashes(int option) {
        mark++;
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            if (options.room[cover.item(entry)] == 1) {
                itemMarks[cover.item(entry)] = mark;
                itemColours[cover.item(entry)] = cover.colour(entry);
            }
        }
        steps += cover.end(option) - cover.start(option);
        int kept = 0;
        for (int i = 0; i < suspectCount; i++) {
            if (clashesWithMarked(suspects[i])) {
                suspects[kept++] = suspects[i];
            }
        }
        suspectCount = kept;
    }

    private boolean clashesWithMarked(int option) {
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            steps++;
            if (itemMarks[item] == mark
                    && (itemColours[item] == ExactCover.NO_COLOUR || itemColours[item] != cover.colour(entry))) {
                return true;
            }
        }
        return false;
    }
}
