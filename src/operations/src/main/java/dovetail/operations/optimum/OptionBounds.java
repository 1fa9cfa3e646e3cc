package dovetail.operations.optimum;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntToLongFunction;

/** Limits the options of an exact cover, with one more item that all of them cover. Options keep their numbers. */
record OptionBounds(ExactCover cover) implements SizeBounds {
    @Override
    public int ideal() {
        long needed = 0;
        long deepest = 0;
        for (int item = 0; item < cover.primaryCount(); item++) {
            needed += cover.least(item);
            deepest = Math.max(deepest, cover.least(item));
        }
        int largest = 1;
        for (int option = 0; option < cover.optionCount(); option++) {
            int size = 0;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                size += cover.least(cover.item(entry)) > 0 ? 1 : 0;
            }
            largest = Math.max(largest, size);
        }
        return (int) Math.min(cover.optionCount(), Math.max(deepest, (needed + largest - 1) / largest));
    }

    @Override
    public ExactCover atLeastAsGoodAs(int size) {
        // An item cannot have the bounds 0:0, so no option at all is said by having none.
        return size == 0 ? items(0).build() : copy(size, cover::cost);
    }

    /** Returns the problem in which each option costs 1. */
    ExactCover withUnitCosts() {
        return copy(0, option -> 1);
    }

    /** A limit of 0 stands for none. */
    private ExactCover copy(int limit, IntToLongFunction costs) {
        CoverBuilder builder = items(limit);
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                int item = cover.item(entry) + (limit > 0 && !cover.isPrimary(cover.item(entry)) ? 1 : 0);
                if (cover.colour(entry) == ExactCover.NO_COLOUR) {
                    builder.entry(item);
                } else {
                    builder.entry(item, cover.colourName(cover.colour(entry)));
                }
            }
            if (limit > 0 && cover.isUsable(option)) {
                builder.entry(cover.primaryCount());
            }
            builder.endOption(costs.applyAsLong(option));
        }
        return builder.build();
    }

    private CoverBuilder items(int limit) {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < cover.primaryCount(); item++) {
            builder.primary(cover.name(item), cover.least(item), cover.most(item));
        }
        if (limit > 0) {
            builder.primary(unusedName(), 0, limit);
        }
        for (int item = cover.primaryCount(); item < cover.itemCount(); item++) {
            builder.secondary(cover.name(item));
        }
        return builder;
    }

    private String unusedName() {
        Set<String> taken = new HashSet<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            taken.add(cover.name(item));
        }
        String name = "options";
        while (taken.contains(name)) {
            name += "'";
        }
        return name;
    }
}
