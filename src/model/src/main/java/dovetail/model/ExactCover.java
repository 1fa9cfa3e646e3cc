package dovetail.model;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An exact cover problem with secondary items, colours, multiplicities and costs, in the terms of Knuth's <i>The Art
 * of Computer Programming</i>, section 7.2.2.1.
 *
 * <p>A solution is a set of options that covers each primary item between {@link #least} and {@link #most} times. A
 * secondary item is covered at most once, or by any number of options that all give it the same colour.
 *
 * <p>Items and options are numbered from 0, the primary items first. The items of all options lie in one run of
 * <em>entries</em>: option {@code o} owns those from {@code start(o)} up to, and not including, {@code end(o)}.
 */
public final class ExactCover implements Problem<Selection> {
    /** The colour of an entry that has none. Real colours are numbered from 1. */
    public static final int NO_COLOUR = 0;

    private final String[] names;
    private final int[] least;
    private final int[] most;
    private final int[] starts;
    private final int[] items;
    private final int[] colours;
    private final List<String> colourNames;
    private final long[] costs;

    /** Takes over the arrays. {@code colours} and {@code costs} are empty where all would be zero. */
    ExactCover(
            String[] names,
            int[] least,
            int[] most,
            int[] starts,
            int[] items,
            int[] colours,
            List<String> colourNames,
            long[] costs) {
        this.names = names;
        this.least = least;
        this.most = most;
        this.starts = starts;
        this.items = items;
        this.colours = colours;
        this.colourNames = colourNames;
        this.costs = costs;
    }

    /** Starts a problem with no items and no options. */
    public static CoverBuilder builder() {
        return new CoverBuilder();
    }

    @Override
    public Kind kind() {
        return Kind.COVER;
    }

    @Override
    public Class<Selection> solutionType() {
        return Selection.class;
    }

    /** Returns the number of items, primary and secondary. */
    public int itemCount() {
        return names.length;
    }

    /** Returns the number of primary items. */
    public int primaryCount() {
        return least.length;
    }

    /** Returns whether the item is primary. */
    public boolean isPrimary(int item) {
        return item < least.length;
    }

    /** Returns the item's name. */
    public String name(int item) {
        return names[item];
    }

    /** Returns how often the item must be covered: 0 for a secondary item. */
    public int least(int item) {
        return isPrimary(item) ? least[item] : 0;
    }

    /** Returns how often the item may be covered: 1 for a secondary item, colours aside. */
    public int most(int item) {
        return isPrimary(item) ? most[item] : 1;
    }

    /** Returns whether the item must be covered exactly once. */
    public boolean isExact(int item) {
        return least(item) == 1 && most(item) == 1;
    }

    /** Returns the number of options, those that are not {@linkplain #isUsable usable} included. */
    public int optionCount() {
        return starts.length - 1;
    }

    /** Returns the number of entries of all options together. */
    public int entryCount() {
        return items.length;
    }

    /** Returns the option's first entry. */
    public int start(int option) {
        return starts[option];
    }

    /** Returns the entry after the option's last. */
    public int end(int option) {
        return starts[option + 1];
    }

    /** Returns the entry's item. */
    public int item(int entry) {
        return items[entry];
    }

    /** Returns the colour that the entry gives its item, or {@link #NO_COLOUR}. */
    public int colour(int entry) {
        return colours.length == 0 ? NO_COLOUR : colours[entry];
    }

    /** Returns the number of colours. */
    public int colourCount() {
        return colourNames.size();
    }

    /** Returns the name of a colour from 1 to {@link #colourCount}. */
    public String colourName(int colour) {
        return colourNames.get(colour - 1);
    }

    /** Returns the option's cost. The costs of all options together fit in a {@code long}. */
    public long cost(int option) {
        return costs.length == 0 ? 0 : costs[option];
    }

    /** Returns the sum of the costs of the selected options. */
    public long cost(Selection selection) {
        long sum = 0;
        for (int i = 0; i < selection.size(); i++) {
            sum += cost(selection.option(i));
        }
        return sum;
    }

    /** Returns whether the option has a primary item. One that has none keeps its number, but is in no solution. */
    public boolean isUsable(int option) {
        for (int entry = start(option); entry < end(option); entry++) {
            if (isPrimary(items[entry])) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether any entry has a colour. */
    public boolean hasColours() {
        return colours.length > 0;
    }

    /** Returns whether any option costs more than 0. */
    public boolean hasCosts() {
        return costs.length > 0;
    }

    /** Returns whether any primary item has bounds other than exactly once. */
    public boolean hasMultiplicities() {
        for (int item = 0; item < primaryCount(); item++) {
            if (!isExact(item)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the option's items, such as {@code a b x:red}. */
    public String describe(int option) {
        StringJoiner text = new StringJoiner(" ");
        for (int entry = start(option); entry < end(option); entry++) {
            String name = names[items[entry]];
            text.add(colour(entry) == NO_COLOUR ? name : name + ":" + colourName(colour(entry)));
        }
        return text.toString();
    }

    /** Returns, for each item, the usable options that hold it, in rising order. The arrays are the caller's. */
    public int[][] optionsByItem() {
        int[] counts = new int[itemCount()];
        for (int option = 0; option < optionCount(); option++) {
            if (isUsable(option)) {
                for (int entry = start(option); entry < end(option); entry++) {
                    counts[items[entry]]++;
                }
            }
        }
        int[][] byItem = new int[itemCount()][];
        for (int item = 0; item < byItem.length; item++) {
            byItem[item] = new int[counts[item]];
        }
        for (int option = optionCount() - 1; option >= 0; option--) {
            if (isUsable(option)) {
                for (int entry = start(option); entry < end(option); entry++) {
                    byItem[items[entry]][--counts[items[entry]]] = option;
                }
            }
        }
        return byItem;
    }

    /** Returns the problem with the same items and only these options, which are numbered anew in the order given. */
    public ExactCover restrictedTo(int[] options) {
        int[] newStarts = new int[options.length + 1];
        for (int i = 0; i < options.length; i++) {
            newStarts[i + 1] = newStarts[i] + end(options[i]) - start(options[i]);
        }
        long[] newCosts = new long[hasCosts() ? options.length : 0];
        boolean costly = false;
        for (int i = 0; i < newCosts.length; i++) {
            newCosts[i] = costs[options[i]];
            costly |= newCosts[i] > 0;
        }
        int[] newColours = hasColours() ? entriesOf(colours, options, newStarts) : colours;
        boolean coloured = false;
        for (int colour : newColours) {
            coloured |= colour != NO_COLOUR;
        }
        return new ExactCover(
                names,
                least,
                most,
                newStarts,
                entriesOf(items, options, newStarts),
                coloured ? newColours : new int[0],
                colourNames,
                costly ? newCosts : new long[0]);
    }

    /**
     * Returns the problem with other upper bounds, one for each primary item.
     *
     * @throws InputException if one is below 1 or below its lower bound
     */
    public ExactCover withMost(int[] newMost) {
        for (int item = 0; item < least.length; item++) {
            if (newMost[item] < Math.max(1, least[item])) {
                throw new InputException("item " + names[item] + " cannot have the upper bound " + newMost[item]);
            }
        }
        int[] copy = Arrays.copyOf(newMost, least.length);
        return new ExactCover(names, least, copy, starts, items, colours, colourNames, costs);
    }

    /**
     * Returns the same problem with its primary items numbered anew, in the order given. Options keep their numbers.
     *
     * @throws InputException unless the order names each primary item once
     */
    public ExactCover withPrimaryOrder(int[] order) {
        int[] sorted = order.clone();
        Arrays.sort(sorted);
        for (int item = 0; item < Math.max(sorted.length, least.length); item++) {
            if (sorted.length != least.length || sorted[item] != item) {
                throw new InputException("an order must name each of the " + least.length + " primary items once");
            }
        }
        String[] newNames = names.clone();
        int[] newLeast = new int[order.length];
        int[] newMost = new int[order.length];
        int[] places = new int[order.length];
        for (int place = 0; place < order.length; place++) {
            newNames[place] = names[order[place]];
            newLeast[place] = least[order[place]];
            newMost[place] = most[order[place]];
            places[order[place]] = place;
        }
        int[] newItems = new int[items.length];
        for (int entry = 0; entry < items.length; entry++) {
            newItems[entry] = isPrimary(items[entry]) ? places[items[entry]] : items[entry];
        }
        return new ExactCover(newNames, newLeast, newMost, starts, newItems, colours, colourNames, costs);
    }

    private int[] entriesOf(int[] entries, int[] options, int[] newStarts) {
        int[] kept = new int[newStarts[options.length]];
        for (int i = 0; i < options.length; i++) {
            System.arraycopy(entries, start(options[i]), kept, newStarts[i], newStarts[i + 1] - newStarts[i]);
        }
        return kept;
    }

    List<String> colourNames() {
        return colourNames;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExactCover that
                && Arrays.equals(names, that.names)
                && Arrays.equals(least, that.least)
                && Arrays.equals(most, that.most)
                && Arrays.equals(starts, that.starts)
                && Arrays.equals(items, that.items)
                && Arrays.equals(colours, that.colours)
                && colourNames.equals(that.colourNames)
                && Arrays.equals(costs, that.costs);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(names) + Arrays.hashCode(items);
    }

    @Override
    public String toString() {
        return "exact cover of " + itemCount() + " items by " + optionCount() + " options";
    }
}
