package dovetail.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Builds an {@link ExactCover}: first the primary items, then the secondary ones, then the options.
 *
 * <p>Each method throws {@link InputException} at the first thing that is wrong; the builder is of no use after that.
 */
public final class CoverBuilder {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> itemNumbers = new HashMap<>();
    private final List<String> colourNames = new ArrayList<>();
    private final Map<String, Integer> colourNumbers = new HashMap<>();
    private final IntChunks least = new IntChunks();
    private final IntChunks most = new IntChunks();
    private final IntChunks starts = new IntChunks();
    private final IntChunks items = new IntChunks();
    private final IntChunks colours = new IntChunks();
    private long[] costs = {};
    private long totalCost;

    /** For each item, one more than the last option that holds it. */
    private int[] lastSeen = new int[16];

    CoverBuilder() {
        starts.add(0);
    }

    /** Adds items that must be covered exactly once. */
    public CoverBuilder primary(String... names) {
        for (String name : names) {
            primary(name, 1, 1);
        }
        return this;
    }

    /** Adds an item that must be covered from {@code least} to {@code most} times. */
    public CoverBuilder primary(String name, int least, int most) {
        if (names.size() > this.least.size()) {
            throw new InputException("primary item " + name + " follows a secondary item; name the primary ones first");
        }
        if (most < 1 || least < 0 || least > most) {
            throw new InputException("item " + name + " has the bounds " + least + ":" + most
                    + "; the upper bound must be at least 1, and the lower one from 0 to the upper");
        }
        addItem(name);
        this.least.add(least);
        this.most.add(most);
        return this;
    }

    /** Adds items that may be covered once, or by several options that agree on a colour. */
    public CoverBuilder secondary(String... names) {
        for (String name : names) {
            addItem(name);
        }
        return this;
    }

    /** Adds an option that costs nothing. Each entry is an item's name, or {@code name:colour}. */
    public CoverBuilder option(String... entries) {
        return option(0, Arrays.asList(entries));
    }

    /** Adds an option with a cost. Each entry is an item's name, or {@code name:colour}. */
    public CoverBuilder option(long cost, List<String> entries) {
        for (String entry : entries) {
            int colon = entry.indexOf(':');
            if (colon < 0) {
                entry(item(entry));
            } else {
                entry(item(entry.substring(0, colon)), entry.substring(colon + 1));
            }
        }
        return endOption(cost);
    }

    /** Returns the number of the item with this name. */
    public int item(String name) {
        Integer item = itemNumbers.get(name);
        if (item == null) {
            throw new InputException("unknown item " + name + "; name it among the items first");
        }
        return item;
    }

    /** Adds an item to the option under way, which {@link #endOption} finishes. */
    public CoverBuilder entry(int item) {
        if (lastSeen[Objects.checkIndex(item, names.size())] == starts.size()) {
            throw new InputException("item " + names.get(item) + " is twice in one option; leave one out");
        }
        Limit.ENTRIES.check(items.size() + 1L);
        lastSeen[item] = starts.size();
        items.add(item);
        return this;
    }

    /** Adds a secondary item with a colour to the option under way. */
    public CoverBuilder entry(int item, String colour) {
        if (item < least.size()) {
            throw new InputException("primary item " + names.get(item) + " has the colour " + colour
                    + "; only secondary items take colours");
        }
        Integer number = colourNumbers.get(colour);
        if (number == null) {
            // Knuth's programs take any one character for a colour.
            if (!colour.equals(":") && !colour.equals("|")) {
                checkName("item " + names.get(item) + " has a colour", colour);
            }
            colourNames.add(colour);
            number = colourNames.size();
            colourNumbers.put(colour, number);
        }
        colours.padTo(items.size());
        colours.add(number);
        return entry(item);
    }

    /** Finishes the option under way. */
    public CoverBuilder endOption(long cost) {
        int option = Limit.OPTIONS.check(starts.size()) - 1;
        if (cost < 0) {
            throw new InputException("the cost " + cost + " is negative; costs are whole numbers from 0");
        }
        if (cost > Long.MAX_VALUE - totalCost) {
            throw new InputException("the costs of all options add up to more than " + Long.MAX_VALUE);
        }
        if (cost > 0) {
            if (option >= costs.length) {
                costs = Arrays.copyOf(costs, option + option / 4 + 16);
            }
            costs[option] = cost;
            totalCost += cost;
        }
        starts.add(items.size());
        return this;
    }

    /** Returns the problem. */
    public ExactCover build() {
        int[] optionStarts = starts.toArray();
        if (optionStarts[optionStarts.length - 1] != items.size()) {
            throw new IllegalStateException("an option is under way; call endOption first");
        }
        if (!colourNames.isEmpty()) {
            colours.padTo(items.size());
        }
        return new ExactCover(
                names.toArray(new String[0]),
                least.toArray(),
                most.toArray(),
                optionStarts,
                items.toArray(),
                colours.toArray(),
                List.copyOf(colourNames),
                Arrays.copyOf(costs, totalCost == 0 ? 0 : optionStarts.length - 1));
    }

    private void addItem(String name) {
        checkName("an item has a name", name);
        Limit.ITEMS.check(names.size() + 1L);
        if (itemNumbers.putIfAbsent(name, names.size()) != null) {
            throw new InputException("item " + name + " is named twice; give each item a name of its own");
        }
        names.add(name);
        if (names.size() > lastSeen.length) {
            lastSeen = Arrays.copyOf(lastSeen, 2 * lastSeen.length);
        }
    }

    private static void checkName(String subject, String name) {
        if (name.isEmpty()) {
            throw new InputException(subject + " that is empty");
        }
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c == ':' || c == '|' || Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                throw new InputException(subject + ", " + name + ", with '" + c + "' inside; leave it out");
            }
        }
    }
}
