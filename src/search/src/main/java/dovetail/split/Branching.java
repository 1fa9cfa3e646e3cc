package dovetail.split;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A subproblem and the ways to take one step in it, which share out its solutions with none lost or repeated.
 *
 * <p>If some item still has to be covered, branch i takes option i of the item with the fewest ways, and forbids
 * those before it. If there is an <em>order</em>, its first item that is not covered goes before that item. With no item to
 * cover, one branch takes the first live option, and the other forbids it.
 */
final class Branching {
    private static final int NONE = -1;
    private static final int[] NO_ORDER = {};
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final OptionMasks masks;
    private final ExactCover cover;
    private final Subproblem part;

    /** Items that need exactly one option. */
    private final int[] order;

    private final long[] live;

    /** How often each item is covered. */
    private final int[] covered;

    private int item = NONE;
    private int branches;
    private int[] options = {};

    private Branching(OptionMasks masks, Subproblem part, int[] order, long[] live, int[] covered) {
        this.masks = masks;
        this.part = part;
        this.order = order;
        this.live = live;
        this.covered = covered;
        cover = masks.cover();
    }

    static Branching of(OptionMasks masks, Subproblem part) {
        return of(masks, part, NO_ORDER);
    }

    static Branching of(OptionMasks masks, Subproblem part, int[] order) {
        Branching branching = new Branching(
                masks, part, order, masks.usable(), new int[masks.cover().itemCount()]);
        branching.decide(part.forced(), part.forbidden());
        return branching;
    }

    Subproblem part() {
        return part;
    }

    /** Returns whether some item has too few options left, so that there is no solution. */
    boolean isDead() {
        return item != NONE && branches == 0;
    }

    /** Returns whether nothing is left to decide: the forced options are the one solution. */
    boolean isSolved() {
        return item == NONE && branches == 0;
    }

    /** Returns the number of branches: none if it is dead or solved. */
    int branches() {
        return branches;
    }

    /** Returns how many options can still be chosen, which tends to grow with the size of the search. */
    int optionsLeft() {
        int left = 0;
        for (long word : live) {
            left += Long.bitCount(word);
        }
        return left;
    }

    /** Returns how many of an item's options can still be chosen. */
    int optionsLeft(int ofItem) {
        return masks.count(ofItem, live);
    }

    Branching child(int branch) {
        listOptions();
        List<Integer> forced = branch < options.length ? List.of(options[branch]) : List.of();
        List<Integer> passed = new ArrayList<>();
        // Once an item has had its last option, the others are out anyway.
        if (!isExclusive()) {
            for (int i = 0; i < branch; i++) {
                passed.add(options[i]);
            }
        }
        Branching child = new Branching(masks, part.with(forced, passed), order, live.clone(), covered.clone());
        child.decide(forced, passed);
        return child;
    }

    /** Returns whether each branch takes one option that rules out those of the others. */
    boolean isExclusive() {
        return item != NONE && cover.most(item) - covered[item] <= 1;
    }

    /** Returns the one subproblem that these branches make together. They must be {@linkplain #isExclusive exclusive}. */
    Subproblem union(BitSet kept) {
        listOptions();
        List<Integer> forbidden = new ArrayList<>();
        for (Integer option : part.forbidden()) {
            if (!hasFullItem(option)) {
                forbidden.add(option);
            }
        }
        for (int branch = kept.nextClearBit(0); branch < branches; branch = kept.nextClearBit(branch + 1)) {
            forbidden.add(options[branch]);
        }
        return new Subproblem(part.forced(), forbidden, part.weight(), part.symmetries(), part.copies());
    }

    /** Returns whether the same options are left for the same needs, so that both have equally many solutions. */
    boolean leavesSameAs(Branching other) {
        int primary = cover.primaryCount();
        return Arrays.equals(live, other.live) && Arrays.equals(covered, 0, primary, other.covered, 0, primary);
    }

    /** Returns a hash code that goes with {@link #leavesSameAs}. */
    long hashOfWhatIsLeft() {
        long hash = 0;
        for (long word : live) {
            hash = Long.rotateLeft((hash + word) * MIXER, 29);
        }
        for (int primary = 0; primary < cover.primaryCount(); primary++) {
            hash = 31 * hash + covered[primary];
        }
        return hash;
    }

    private void listOptions() {
        if (options.length == 0) {
            options = item == NONE ? new int[] {firstLive()} : masks.options(item, live);
        }
    }

    private boolean hasFullItem(int option) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int target = cover.item(entry);
            if (cover.isPrimary(target) && covered[target] == cover.most(target)) {
                return true;
            }
        }
        return false;
    }

    private void decide(List<Integer> forced, List<Integer> forbidden) {
        for (int option : forbidden) {
            remove(option);
        }
        for (int option : forced) {
            choose(option);
        }
        chooseItem();
    }

    private void choose(int option) {
        remove(option);
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int target = cover.item(entry);
            // A secondary item is full at its first option; those that follow can only agree on its colour.
            if (++covered[target] != cover.most(target)) {
                continue;
            }
            if (cover.colour(entry) == ExactCover.NO_COLOUR) {
                masks.removeAll(target, live);
            } else {
                removeOtherColours(target, cover.colour(entry));
            }
        }
    }

    private void removeOtherColours(int secondary, int colour) {
        for (int option : masks.options(secondary, live)) {
            int entry = cover.start(option);
            while (cover.item(entry) != secondary) {
                entry++;
            }
            if (cover.colour(entry) != colour) {
                remove(option);
            }
        }
    }

    private void remove(int option) {
        live[option >>> 6] &= ~(1L << option);
    }

    private void chooseItem() {
        for (int candidate : order) {
            if (covered[candidate] == 0) {
                item = candidate;
                branches = masks.count(candidate, live);
                return;
            }
        }
        for (int candidate = 0; candidate < cover.primaryCount() && !isDead(); candidate++) {
            int needed = cover.least(candidate) - covered[candidate];
            if (needed > 0) {
                int ways = Math.max(0, masks.count(candidate, live) - needed + 1);
                if (item == NONE || ways < branches) {
                    item = candidate;
                    branches = ways;
                }
            }
        }
        if (item == NONE) {
            branches = firstLive() == NONE ? 0 : 2;
        }
    }

    private int firstLive() {
        for (int place = 0; place < live.length; place++) {
            if (live[place] != 0) {
                return 64 * place + Long.numberOfTrailingZeros(live[place]);
            }
        }
        return NONE;
    }
}
