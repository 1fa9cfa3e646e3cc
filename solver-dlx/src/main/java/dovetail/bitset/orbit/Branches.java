package dovetail.bitset.orbit;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * All ways to cover a few primary items. A <em>branch</em> is a set of their options, in rising order, that do not clash
 * and that cover each of them within its bounds. The options that any solution has on these items are exactly one branch.
 */
final class Branches {
    /** The most options that one item may take. */
    private static final int MOST_TAKEN = 16;

    /** How many tries of an option each branch that is allowed may take. */
    private static final int TRIES_PER_BRANCH = 16;

    final int[] items;
    final List<int[]> all = new ArrayList<>();

    /** The options that hold any of the items. */
    final BitSet options = new BitSet();

    private final ExactCover cover;

    /** The options of each of the items, less those of the items before it. */
    private final int[][] candidates;

    private final int most;
    private final int[] taken;

    /** How many of the options taken hold each item. */
    private final int[] uses;

    /** The colour of each secondary item that is in use. */
    private final int[] colours;

    private long tries;

    private Branches(ExactCover cover, int[][] optionsByItem, int[] items, int most) {
        this.cover = cover;
        this.items = items;
        this.most = most;
        taken = new int[MOST_TAKEN * items.length];
        uses = new int[cover.itemCount()];
        colours = new int[cover.itemCount()];
        candidates = new int[items.length][];
        for (int i = 0; i < items.length; i++) {
            int[] own = new int[optionsByItem[items[i]].length];
            int size = 0;
            for (int option : optionsByItem[items[i]]) {
                if (!options.get(option)) {
                    options.set(option);
                    own[size++] = option;
                }
            }
            candidates[i] = Arrays.copyOf(own, size);
        }
    }

    /** Returns the branches, unless there are more than {@code most} or they take too long to list. */
    static Optional<Branches> of(ExactCover cover, int[][] optionsByItem, int[] items, int most, WorkMeter meter) {
        for (int item : items) {
            if (Math.min(cover.most(item), optionsByItem[item].length) > MOST_TAKEN) {
                return Optional.empty();
            }
        }
        Branches branches = new Branches(cover, optionsByItem, items, most);
        boolean whole = branches.extend(0, 0, 0);
        meter.add(cover.itemCount() + branches.tries * (1 + cover.entryCount() / (cover.optionCount() + 1)));
        return whole ? Optional.of(branches) : Optional.empty();
    }

    /** Returns whether each branch is one option, which rules out all the others. */
    boolean areSingleOptions() {
        return items.length == 1 && cover.isExact(items[0]);
    }

    /** Lists the branches that go on from item {@code i} and its candidate {@code from}; false if it gives up. */
    private boolean extend(int i, int from, int size) {
        if (i == items.length) {
            int[] branch = Arrays.copyOf(taken, size);
            Arrays.sort(branch);
            all.add(branch);
            return all.size() <= most;
        }
        int item = items[i];
        if (uses[item] >= cover.least(item) && !extend(i + 1, 0, size)) {
            return false;
        }
        for (int next = from; next < candidates[i].length && uses[item] < cover.most(item); next++) {
            if (++tries > (long) TRIES_PER_BRANCH * most) {
                return false;
            }
            int option = candidates[i][next];
            if (fits(option)) {
                taken[size] = option;
                use(option, 1);
                boolean whole = extend(i, next + 1, size + 1);
                use(option, -1);
                if (!whole) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean fits(int option) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            boolean shares = cover.colour(entry) != ExactCover.NO_COLOUR && cover.colour(entry) == colours[item];
            if (uses[item] >= cover.most(item) && !shares) {
                return false;
            }
        }
        return true;
    }

    private void use(int option, int change) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            uses[cover.item(entry)] += change;
            colours[cover.item(entry)] = cover.colour(entry);
        }
    }
}
