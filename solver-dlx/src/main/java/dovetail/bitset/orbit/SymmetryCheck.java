package dovetail.bitset.orbit;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides whether a renumbering of items and options maps a problem onto itself, and so its solutions onto its solutions.
 * It reads the problem alone, and shares nothing with the search that proposes the renumbering. Each item's colours may
 * be renamed in a way of its own. Costs are no part of a count, and are not compared.
 */
final class SymmetryCheck {
    private final ExactCover cover;
    private final int[] items;

    /** For each item, its entry in the option last looked at, or in an earlier one. */
    private final int[] entryOf;

    // From an item and one of its colours to the colour at the item's image, and back.
    private final Map<Long, Integer> renamed = new HashMap<>();
    private final Map<Long, Integer> renamedFrom = new HashMap<>();

    private SymmetryCheck(ExactCover cover, int[] items) {
        this.cover = cover;
        this.items = items;
        entryOf = new int[cover.itemCount()];
        Arrays.fill(entryOf, -1);
    }

    /** Returns whether these images of the items and of the options make a symmetry. */
    static boolean holds(ExactCover cover, int[] items, int[] options) {
        if (!isPermutation(items, cover.itemCount()) || !isPermutation(options, cover.optionCount())) {
            return false;
        }
        for (int item = 0; item < items.length; item++) {
            if (cover.isPrimary(item) != cover.isPrimary(items[item])
                    || cover.least(item) != cover.least(items[item])
                    || cover.most(item) != cover.most(items[item])) {
                return false;
            }
        }
        SymmetryCheck check = new SymmetryCheck(cover, items);
        for (int option = 0; option < options.length; option++) {
            if (!check.maps(option, options[option])) {
                return false;
            }
        }
        return true;
    }

    private boolean maps(int option, int image) {
        int start = cover.start(image);
        int end = cover.end(image);
        for (int entry = start; entry < end; entry++) {
            entryOf[cover.item(entry)] = entry;
        }
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            int other = entryOf[items[item]];
            if (other < start || other >= end || !renames(item, cover.colour(entry), cover.colour(other))) {
                return false;
            }
        }
        return end - start == cover.end(option) - cover.start(option);
    }

    private boolean renames(int item, int colour, int image) {
        if (colour == ExactCover.NO_COLOUR || image == ExactCover.NO_COLOUR) {
            return colour == image;
        }
        long first = (long) item * cover.colourCount();
        return agrees(renamed, first + colour, image) && agrees(renamedFrom, first + image, colour);
    }

    private static boolean agrees(Map<Long, Integer> known, long key, int value) {
        Integer earlier = known.putIfAbsent(key, value);
        return earlier == null || earlier == value;
    }

    private static boolean isPermutation(int[] images, int size) {
        boolean[] taken = new boolean[size];
        for (int image : images) {
            if (image < 0 || image >= size || taken[image]) {
                return false;
            }
            taken[image] = true;
        }
        return images.length == size;
    }
}
