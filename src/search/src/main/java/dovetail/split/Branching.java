package dovetail.split;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;

/**
 * A subproblem and the ways to take one step in it, which share out its solutions with none lost or repeated.
 *
 * <p>If some item still has to be covered, branch i takes option i of the item with the fewest ways, and forbids those before it.
 * Otherwise one branch takes the first live option, and the other forbids it.
 */
final class Branching {
    private static final int NONE = -1;

    private final OptionMasks masks;
    private final ExactCover cover;
    private final Subproblem part;
    private final long[] live;

    /** How often each item is covered. */
    private final int[] covered;

    private int item = NONE;
    private int branches;
    private int[] options = {};

    private Branching(OptionMasks masks, Subproblem part, long[] live, int[] covered) {
        this.masks = masks;
        this.part = part;
        this.live = live;
        this.covered = covered;
        cover = masks.cover();
    }

    static Branching of(OptionMasks masks, Subproblem part) {
        Branching branching =
                new Branching(masks, part, masks.usable(), new int[masks.cover().itemCount()]);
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

    Branching child(int branch) {
        if (options.length == 0) {
            options = item == NONE ? new int[] {firstLive()} : masks.options(item, live);
        }
        List<Integer> forced = branch < options.length ? List.of(options[branch]) : List.of();
        List<Integer> passed = new ArrayList<>();
        // Once an item has had its last option, the others are out anyway.
        if (item == NONE || cover.most(item) - covered[item] > 1) {
            for (int i = 0; i < branch; i++) {
                passed.add(options[i]);
            }
        }
        Branching child = new Branching(masks, part.with(forced, passed), live.clone(), covered.clone());
        child.decide(forced, passed);
        return child;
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
