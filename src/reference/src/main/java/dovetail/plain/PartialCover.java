package dovetail.plain;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The options chosen so far, and the <em>candidates</em>: the options that are neither chosen nor rejected, and that
 * conflict with no chosen one. A primary item is <em>open</em> while it has candidates or needs more options. When none
 * is open, the chosen options are a solution.
 */
final class PartialCover {
    /** Stands for no item, and for no entry. */
    static final int NONE = -1;

    /** A chosen option, with the number of removed options and the first open item as they were before it. */
    private record Choice(int option, int removedBefore, int firstOpenBefore) {}

    private final ExactCover cover;

    /** The entries of each item form a chain, which never changes. */
    private final int[] firstEntry;

    private final int[] nextEntry;
    private final int[] optionOfEntry;

    /** For each item, how many chosen options hold it, and how many candidates. */
    private final int[] uses;

    private final int[] candidates;

    /** The options that are no longer candidates, the latest first. */
    private final Deque<Integer> removed = new ArrayDeque<>();

    private final boolean[] isRemoved;
    private final Deque<Choice> choices = new ArrayDeque<>();
    private long cost;

    /** No item before this one is open. */
    private int firstOpen;

    PartialCover(ExactCover cover) {
        this.cover = cover;
        firstEntry = new int[cover.itemCount()];
        nextEntry = new int[cover.entryCount()];
        optionOfEntry = new int[cover.entryCount()];
        uses = new int[cover.itemCount()];
        candidates = new int[cover.itemCount()];
        isRemoved = new boolean[cover.optionCount()];
        Arrays.fill(firstEntry, NONE);
        for (int option = cover.optionCount() - 1; option >= 0; option--) {
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                int item = cover.item(entry);
                optionOfEntry[entry] = option;
                nextEntry[entry] = firstEntry[item];
                firstEntry[item] = entry;
                candidates[item]++;
            }
        }
    }

    boolean isEmpty() {
        return choices.isEmpty();
    }

    long cost() {
        return cost;
    }

    Selection selection() {
        return Selection.of(choices.stream().mapToInt(Choice::option).toArray());
    }

    /** Returns how many more candidates the item has than it needs. Below 0, no solution has the chosen options. */
    int spare(int item) {
        return candidates[item] - Math.max(0, cover.least(item) - uses[item]);
    }

    /** Returns an open item, or {@link #NONE}. Any would be right; one with little to spare keeps the search small. */
    int itemToBranchOn() {
        while (firstOpen < cover.primaryCount() && !isOpen(firstOpen)) {
            firstOpen++;
        }
        int best = NONE;
        int leastSpare = Integer.MAX_VALUE;
        for (int item = firstOpen; item < cover.primaryCount() && leastSpare > 0; item++) {
            if (isOpen(item) && spare(item) < leastSpare) {
                best = item;
                leastSpare = spare(item);
            }
        }
        return best;
    }

    /** Returns the first of the item's candidates; it must have one. */
    int firstCandidate(int item) {
        int entry = firstEntry[item];
        while (isRemoved[optionOfEntry[entry]]) {
            entry = nextEntry[entry];
        }
        return optionOfEntry[entry];
    }

    /** Chooses a candidate, and removes those that conflict with it. */
    void choose(int option) {
        choices.push(new Choice(option, removed.size(), firstOpen));
        cost += cover.cost(option);
        remove(option);
        add(uses, option, 1);
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            // A secondary item may be used once, or by options that all give it one colour.
            if (uses[item] == cover.most(item)) {
                removeUnlessColoured(item, cover.colour(entry));
            }
        }
    }

    /** Undoes the last choice and all that came after it, and then removes its option from the candidates. */
    void rejectLastChoice() {
        Choice last = choices.pop();
        while (removed.size() > last.removedBefore()) {
            int option = removed.pop();
            isRemoved[option] = false;
            add(candidates, option, 1);
        }
        firstOpen = last.firstOpenBefore();
        cost -= cover.cost(last.option());
        add(uses, last.option(), -1);
        remove(last.option());
    }

    private boolean isOpen(int item) {
        return candidates[item] > 0 || uses[item] < cover.least(item);
    }

    /** Removes the item's candidates, except those that give it this colour, if it is one. */
    private void removeUnlessColoured(int item, int colour) {
        for (int entry = firstEntry[item]; entry != NONE; entry = nextEntry[entry]) {
            boolean agrees = colour != ExactCover.NO_COLOUR && cover.colour(entry) == colour;
            if (!agrees && !isRemoved[optionOfEntry[entry]]) {
                remove(optionOfEntry[entry]);
            }
        }
    }

    private void remove(int option) {
        isRemoved[option] = true;
        removed.push(option);
        add(candidates, option, -1);
    }

    /** Adds to the count of each of the option's items. */
    private void add(int[] counts, int option, int amount) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            counts[cover.item(entry)] += amount;
        }
    }
}
