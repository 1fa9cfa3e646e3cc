package dovetail.generate;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * An exact cover problem as lists of values, from which changed ones are easily made.
 *
 * @param items primary and secondary, in any order
 * @param options in order
 */
public record CoverDraft(List<Item> items, List<Option> options) {
    /** An item. A secondary one has the bounds 0 and 1. */
    public record Item(String name, boolean primary, int least, int most) {}

    /** An item's name in an option, with its colour, or the empty string for none. */
    public record OptionEntry(String item, String colour) {}

    /** An option. */
    public record Option(List<OptionEntry> entries, long cost) {
        /** Returns whether it holds the item with this name. */
        public boolean holds(String item) {
            return entries.stream().anyMatch(entry -> entry.item().equals(item));
        }
    }

    /** Takes a problem apart. */
    public static CoverDraft of(ExactCover cover) {
        List<Item> items = new ArrayList<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            items.add(new Item(cover.name(item), cover.isPrimary(item), cover.least(item), cover.most(item)));
        }
        List<Option> options = new ArrayList<>();
        for (int option = 0; option < cover.optionCount(); option++) {
            List<OptionEntry> entries = new ArrayList<>();
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                int colour = cover.colour(entry);
                entries.add(new OptionEntry(
                        cover.name(cover.item(entry)), colour == ExactCover.NO_COLOUR ? "" : cover.colourName(colour)));
            }
            options.add(new Option(entries, cover.cost(option)));
        }
        return new CoverDraft(items, options);
    }

    /**
     * Puts the problem together, without the empty options, which no file can hold.
     *
     * @throws InputException if it is not well formed, or has no primary item
     */
    public ExactCover build() {
        if (items.stream().noneMatch(Item::primary)) {
            throw new InputException("the problem has no primary item");
        }
        CoverBuilder builder = ExactCover.builder();
        items.stream().filter(Item::primary).forEach(item -> builder.primary(item.name(), item.least(), item.most()));
        items.stream().filter(item -> !item.primary()).forEach(item -> builder.secondary(item.name()));
        for (Option option : options) {
            for (OptionEntry entry : option.entries()) {
                if (entry.colour().isEmpty()) {
                    builder.entry(builder.item(entry.item()));
                } else {
                    builder.entry(builder.item(entry.item()), entry.colour());
                }
            }
            if (!option.entries().isEmpty()) {
                builder.endOption(option.cost());
            }
        }
        return builder.build();
    }
}
