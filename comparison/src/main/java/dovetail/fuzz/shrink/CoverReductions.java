package dovetail.fuzz.shrink;

import dovetail.generate.CoverDraft;
import dovetail.generate.CoverDraft.Item;
import dovetail.generate.CoverDraft.Option;
import dovetail.generate.CoverDraft.OptionEntry;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The ways to make an exact cover problem smaller or plainer, the boldest first. */
final class CoverReductions {
    private final List<Item> items;
    private final List<Option> options;
    private final List<Supplier<ExactCover>> reductions = new ArrayList<>();

    private CoverReductions(CoverDraft draft) {
        items = draft.items();
        options = draft.options();
    }

    static List<Supplier<ExactCover>> of(ExactCover cover) {
        return new CoverReductions(CoverDraft.of(cover)).all();
    }

    private List<Supplier<ExactCover>> all() {
        ListEdits.withChunksRemoved(options)
                .forEach(fewer -> reductions.add(() -> new CoverDraft(items, fewer.get()).build()));
        ListEdits.withChunksRemoved(items).forEach(fewer -> reductions.add(() -> restricted(fewer.get(), options)));
        for (int index = 0; index < options.size(); index++) {
            addChoice(index);
        }
        for (int index = 0; index < items.size(); index++) {
            addPlainerItems(index);
        }
        for (int index = 0; index < options.size(); index++) {
            addPlainerOptions(index);
        }
        return reductions;
    }

    /** Removes an option together with the need for it, which keeps the solutions that it is in. */
    private void addChoice(int index) {
        Option chosen = options.get(index);
        reductions.add(() -> {
            List<Item> left = items.stream()
                    .map(item -> item.primary() && chosen.holds(item.name()) ? lowered(item, 1, 1) : item)
                    .filter(item -> item.most() > 0)
                    .toList();
            return restricted(left, ListEdits.without(options, index, index + 1));
        });
    }

    private void addPlainerItems(int index) {
        Item item = items.get(index);
        reductions.add(() -> restricted(
                ListEdits.without(items, index, index + 1),
                options.stream().filter(option -> !option.holds(item.name())).toList()));
        if (item.primary() && (item.least() != 1 || item.most() != 1)) {
            for (Item plainer : List.of(
                    new Item(item.name(), true, 1, 1),
                    lowered(item, 0, item.most() / 2),
                    lowered(item, 1, 1),
                    lowered(item, 0, 1),
                    lowered(item, 1, 0))) {
                reductions.add(() -> new CoverDraft(ListEdits.with(items, index, plainer), options).build());
            }
        }
    }

    private void addPlainerOptions(int index) {
        List<OptionEntry> entries = options.get(index).entries();
        long cost = options.get(index).cost();
        Consumer<Supplier<Option>> add = option ->
                reductions.add(() -> new CoverDraft(items, ListEdits.with(options, index, option.get())).build());
        for (int i = 0; i < entries.size(); i++) {
            int place = i;
            add.accept(() -> new Option(ListEdits.without(entries, place, place + 1), cost));
            if (!entries.get(place).colour().isEmpty()) {
                OptionEntry plain = new OptionEntry(entries.get(place).item(), "");
                add.accept(() -> new Option(ListEdits.with(entries, place, plain), cost));
            }
        }
        if (cost > 0) {
            add.accept(() -> new Option(entries, 0));
            add.accept(() -> new Option(entries, cost / 2));
        }
    }

    private static Item lowered(Item item, int leastBy, int mostBy) {
        return new Item(item.name(), true, Math.max(0, item.least() - leastBy), item.most() - mostBy);
    }

    /** Returns the problem on these items alone, less the options that lose their last primary item. */
    private ExactCover restricted(List<Item> kept, List<Option> candidates) {
        Set<String> names = kept.stream().map(Item::name).collect(Collectors.toSet());
        Set<String> primary =
                items.stream().filter(Item::primary).map(Item::name).collect(Collectors.toSet());
        Predicate<List<OptionEntry>> usable =
                entries -> entries.stream().anyMatch(entry -> primary.contains(entry.item()));
        List<Option> left = new ArrayList<>();
        for (Option option : candidates) {
            List<OptionEntry> entries = option.entries().stream()
                    .filter(entry -> names.contains(entry.item()))
                    .toList();
            if (usable.test(entries) == usable.test(option.entries())) {
                left.add(new Option(entries, option.cost()));
            }
        }
        return new CoverDraft(kept, left).build();
    }
}
