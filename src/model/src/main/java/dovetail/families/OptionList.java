package dovetail.families;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds a family's problem. Primary items are declared first; any other that an option names is secondary. */
final class OptionList {
    private final CoverBuilder builder = ExactCover.builder();
    private final Set<String> items = new HashSet<>();

    /** Refuses at once a problem of about these sizes that would be too large. */
    OptionList(double options, double itemsPerOption) {
        Limit.OPTIONS.check((long) options);
        Limit.ENTRIES.check((long) (options * itemsPerOption));
    }

    /** Returns the problem whose items are all primary: those that the options name. */
    static ExactCover exact(List<List<String>> options) {
        OptionList list = new OptionList(options.size(), 1);
        for (List<String> option : options) {
            for (String item : option) {
                if (!list.items.contains(item)) {
                    list.primary(item, 1, 1);
                }
            }
        }
        options.forEach(list::add);
        return list.build();
    }

    /** Refuses sizes that make no problem, saying what they lack. */
    static void require(boolean holds, String rule) {
        if (!holds) {
            throw new InputException(rule);
        }
    }

    /** Returns the name of an item with two numbers. */
    static String item(String prefix, int first, int second) {
        return prefix + first + "." + second;
    }

    void primary(String name, int least, int most) {
        items.add(name);
        builder.primary(name, least, most);
    }

    /** Declares a row of items to be covered exactly once, numbered from 0. */
    void primaries(String prefix, int count) {
        for (int i = 0; i < count; i++) {
            primary(prefix + i, 1, 1);
        }
    }

    /** Declares a grid of items, named as by {@link #item}, to be covered from 1 to {@code most} times. */
    void grid(String prefix, int rows, int columns, int most) {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                primary(item(prefix, row, column), 1, most);
            }
        }
    }

    void add(String... entries) {
        add(List.of(entries));
    }

    void add(List<String> entries) {
        add(0, entries);
    }

    void add(long cost, List<String> entries) {
        for (String entry : entries) {
            int colon = entry.indexOf(':');
            String item = colon < 0 ? entry : entry.substring(0, colon);
            if (items.add(item)) {
                builder.secondary(item);
            }
        }
        builder.option(cost, entries);
    }

    ExactCover build() {
        return builder.build();
    }
}
