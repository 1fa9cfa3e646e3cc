package dovetail.generate;

import dovetail.generate.CoverDraft.Item;
import dovetail.generate.CoverDraft.Option;
import dovetail.generate.CoverDraft.OptionEntry;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes one exact cover problem, by planting a few solutions among random options. */
final class CoverGenerator {
    private static final String COLOURS = "ABCDEF";

    private final ProblemGenerator generator;
    private final SeededRandom random;
    private final List<Item> primaries = new ArrayList<>();
    private final List<Item> secondaries = new ArrayList<>();
    private final List<Option> options = new ArrayList<>();
    private final int optionCount;

    /** The most primary items of an option. */
    private final int longest;

    private final int colourCount;
    private final int mostCost;

    CoverGenerator(ProblemGenerator generator, ProblemGenerator.Size size, SeededRandom random) {
        this.generator = generator;
        this.random = random;
        optionCount = size.height();
        int width = size.width();
        int usual = width <= 10 ? random.between(1 + width / 4, 4) : random.between(5, 9);
        longest = generator.density().isPresent()
                ? (int) Math.max(1, Math.round(2 * generator.density().getAsDouble() * width) - 1)
                : usual;
        colourCount = generator.includes(Feature.COLOURS, random, 0.6) ? random.pick(List.of(1, 2, 2, 3, 6)) : 0;
        mostCost = generator.includes(Feature.COSTS, random, 0.3) ? random.pick(List.of(1, 9, 9, 2_000_000_000)) : 0;
        double ranged = generator.includes(Feature.MULTIPLICITIES, random, 0.45) ? Math.min(0.6, 4.0 / width) : 0;
        for (int item = 0; item < width; item++) {
            primaries.add(random.chance(ranged) ? rangedItem("p" + item) : new Item("p" + item, true, 1, 1));
        }
        if (generator.includes(Feature.SECONDARY, random, 0.6)) {
            for (int left = random.between(1, width <= 10 ? 4 : Math.min(width, 100)); left > 0; left--) {
                secondaries.add(new Item("s" + secondaries.size(), false, 0, 1));
            }
        }
    }

    ExactCover cover() {
        for (int plants = random.chance(0.12) ? 0 : random.between(1, 3); plants > 0; plants--) {
            List<Option> solution = solution();
            if (options.size() + solution.size() <= optionCount
                    || (options.isEmpty() && generator.size().isEmpty())) {
                options.addAll(solution);
            }
        }
        while (options.size() < optionCount) {
            options.add(noise());
        }
        if (generator.without().contains(Feature.DUPLICATES)) {
            Set<Set<OptionEntry>> seen = new HashSet<>();
            options.removeIf(option -> !seen.add(Set.copyOf(option.entries())));
        }
        List<Item> items = new ArrayList<>(primaries);
        items.addAll(secondaries);
        return new CoverDraft(items, random.shuffled(options)).build();
    }

    /** The large sizes lie around the multiples of 64, where a bit set takes another word. */
    static ProblemGenerator.Size anySize(ProblemGenerator generator, SeededRandom random) {
        if (!generator.includes(Feature.LARGE, random, 0.1)) {
            return new ProblemGenerator.Size(
                    random.between(1, 10), random.chance(0.06) ? random.between(0, 2) : random.between(3, 16));
        }
        int many = Feature.WORD * random.between(1, 2) + random.between(-1, 12);
        return random.chance(0.5)
                ? new ProblemGenerator.Size(many, random.between(many / 2, many))
                : new ProblemGenerator.Size(random.between(14, 30), many);
    }

    private Item rangedItem(String name) {
        int least = random.pick(List.of(0, 0, 1, 1, 2, 2, 3));
        return new Item(name, true, least, Math.max(1, least + random.pick(List.of(0, 0, 1, 1, 2, 40))));
    }

    /** Returns options that cover each primary item within its bounds, and agree on the secondary ones. */
    private List<Option> solution() {
        List<Item> slots = new ArrayList<>();
        for (Item item : primaries) {
            slots.addAll(Collections.nCopies(
                    random.between(item.least(), Math.min(item.most(), item.least() + 2)), item));
        }
        List<List<OptionEntry>> parts = new ArrayList<>();
        int room = 0;
        for (Item slot : random.shuffled(slots)) {
            OptionEntry entry = new OptionEntry(slot.name(), "");
            if (room == 0 || parts.get(parts.size() - 1).contains(entry)) {
                parts.add(new ArrayList<>());
                room = random.between(1, longest);
            }
            parts.get(parts.size() - 1).add(entry);
            room--;
        }
        for (Item item : secondaries) {
            OptionEntry entry = anyEntry(item);
            int sharers = random.between(0, entry.colour().isEmpty() ? 1 : 3);
            random.shuffled(parts).stream().limit(sharers).forEach(part -> part.add(entry));
        }
        return parts.stream().map(this::option).toList();
    }

    private Option noise() {
        if (!options.isEmpty() && generator.includes(Feature.DUPLICATES, random, 0.06)) {
            return option(random.pick(options).entries());
        }
        boolean unusable = !secondaries.isEmpty() && generator.includes(Feature.UNUSABLE, random, 0.04);
        // Many short options would make too many solutions.
        int shortest = optionCount > 2 * primaries.size() && generator.density().isEmpty() ? (longest + 1) / 2 : 1;
        List<OptionEntry> entries = new ArrayList<>();
        for (Item item : some(primaries, unusable ? 0 : random.between(shortest, longest))) {
            entries.add(new OptionEntry(item.name(), ""));
        }
        for (Item item : some(secondaries, random.between(unusable ? 1 : 0, 2))) {
            entries.add(anyEntry(item));
        }
        return option(entries);
    }

    private Set<Item> some(List<Item> items, int count) {
        Set<Item> some = new LinkedHashSet<>();
        while (some.size() < Math.min(count, items.size())) {
            some.add(random.pick(items));
        }
        return some;
    }

    private OptionEntry anyEntry(Item secondary) {
        int colour = colourCount > 0 && random.chance(0.75) ? random.between(0, colourCount - 1) : -1;
        return new OptionEntry(secondary.name(), colour < 0 ? "" : COLOURS.substring(colour, colour + 1));
    }

    private Option option(List<OptionEntry> entries) {
        return new Option(random.shuffled(entries), random.between(0, mostCost));
    }
}
