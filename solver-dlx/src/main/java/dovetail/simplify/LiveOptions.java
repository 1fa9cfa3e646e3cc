package dovetail.simplify;

import dovetail.model.ExactCover;
import java.util.Arrays;

/** The options of a problem that are still undecided, and what its items still need. Forced options are followed up. */
final class LiveOptions {
    final ExactCover cover;

    /** For each item, how many live options hold it. */
    final int[] size;

    /** For each item, how many more options must cover it; negative once it has more than that. */
    final int[] need;

    /** For each item, how many more options may cover it. It is 0 for a secondary item whose colour is settled. */
    final int[] room;

    /** For each item, whether it has lost an option since this was last cleared. */
    final boolean[] changed;

    private final int[][] holders;
    private final int[][] colours;
    private final boolean[] live;
    private int liveCount;
    private int[] forced = new int[16];
    private int forcedCount;

    /** Items that have no option to spare. Each comes here once at most. */
    private final int[] tight;

    private int tightCount;
    private boolean unsolvable;

    LiveOptions(ExactCover cover) {
        this.cover = cover;
        holders = cover.optionsByItem();
        live = new boolean[cover.optionCount()];
        size = new int[holders.length];
        need = new int[holders.length];
        room = new int[holders.length];
        changed = new boolean[holders.length];
        tight = new int[holders.length];
        for (int item = 0; item < holders.length; item++) {
            size[item] = holders[item].length;
            need[item] = cover.least(item);
            room[item] = cover.most(item);
            changed[item] = true;
            check(item);
            if (cover.isPrimary(item)) {
                revive(holders[item]);
            }
        }
        colours = new int[holders.length][];
        Arrays.fill(colours, new int[0]);
        if (cover.hasColours()) {
            gatherColours();
        }
    }

    boolean isLive(int option) {
        return live[option];
    }

    int liveCount() {
        return liveCount;
    }

    /** Returns whether some item has been left with too few options. */
    boolean isUnsolvable() {
        return unsolvable;
    }

    /** Returns the options that every solution holds. */
    int[] forced() {
        return Arrays.copyOf(forced, forcedCount);
    }

    /** Returns the live options that hold an item, in rising order. The array is shared: do not change it. */
    int[] holders(int item) {
        if (holders[item].length > size[item]) {
            int[] left = new int[size[item]];
            int[] given = colours[item];
            int count = 0;
            for (int i = 0; i < holders[item].length; i++) {
                if (live[holders[item][i]]) {
                    if (given.length > 0) {
                        given[count] = given[i];
                    }
                    left[count++] = holders[item][i];
                }
            }
            holders[item] = left;
        }
        return holders[item];
    }

    /** Returns the colours that the latest {@link #holders} of a secondary item give it, if the problem has colours. */
    int[] colours(int item) {
        return colours[item];
    }

    /** Returns whether an entry keeps every other option from its item. */
    boolean isExclusive(int entry) {
        return room[cover.item(entry)] == 1 && cover.colour(entry) == ExactCover.NO_COLOUR;
    }

    /** Removes a live option that is in no solution. */
    void remove(int option) {
        live[option] = false;
        liveCount--;
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            size[item]--;
            changed[item] = true;
            check(item);
        }
    }

    /** Chooses the options of every item that has none to spare, until there is no such item. */
    void propagate() {
        while (tightCount > 0 && !unsolvable) {
            for (int option : holders(tight[--tightCount])) {
                if (!unsolvable && live[option]) {
                    force(option);
                }
            }
        }
    }

    private void revive(int[] options) {
        for (int option : options) {
            liveCount += live[option] ? 0 : 1;
            live[option] = true;
        }
    }

    private void check(int item) {
        if (size[item] < need[item]) {
            unsolvable = true;
        } else if (size[item] == need[item] && need[item] > 0) {
            tight[tightCount++] = item;
        }
    }

    private void force(int option) {
        if (forcedCount == forced.length) {
            forced = Arrays.copyOf(forced, 2 * forcedCount);
        }
        forced[forcedCount++] = option;
        live[option] = false;
        liveCount--;
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            size[cover.item(entry)]--;
            need[cover.item(entry)]--;
        }
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            if (room[item] > 0 && --room[item] == 0) {
                close(item, cover.colour(entry));
            }
        }
    }

    /** Removes the options of an item that has no more room, but for those that give it this colour. */
    private void close(int item, int colour) {
        int[] options = holders(item);
        int[] given = colours(item);
        for (int i = 0; i < options.length; i++) {
            if (colour == ExactCover.NO_COLOUR || colour != given[i]) {
                remove(options[i]);
            }
        }
    }

    private void gatherColours() {
        int[] filled = new int[holders.length];
        for (int item = cover.primaryCount(); item < holders.length; item++) {
            colours[item] = new int[size[item]];
        }
        for (int option = 0; option < live.length; option++) {
            if (live[option]) {
                gatherColours(option, filled);
            }
        }
    }

    private void gatherColours(int option, int[] filled) {
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            if (!cover.isPrimary(item)) {
                colours[item][filled[item]++] = cover.colour(entry);
            }
        }
    }
}
