package dovetail.generate;

import dovetail.generate.CoverDraft.Item;
import dovetail.generate.CoverDraft.Option;
import dovetail.generate.CoverDraft.OptionEntry;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes a cover problem symmetric, by adding the images of its options under one or two random renamings of its items and
 * colours. Some come out one option short of that, so that a symmetry nearly holds, or holds only in a subproblem.
 */
final class SymmetricCover {
    private static final List<Integer> CYCLE_LENGTHS = List.of(2, 2, 2, 3, 4);

    /** New names for some items and some colours. */
    private record Renaming(Map<String, String> items, Map<String, String> colours) {
        List<OptionEntry> image(List<OptionEntry> entries) {
            return entries.stream()
                    .map(entry -> new OptionEntry(
                            items.getOrDefault(entry.item(), entry.item()),
                            colours.getOrDefault(entry.colour(), entry.colour())))
                    .toList();
        }
    }

    private final ExactCover cover;
    private final CoverDraft draft;
    private final boolean keepsDuplicates;
    private final SeededRandom random;

    SymmetricCover(ProblemGenerator generator, ExactCover cover, SeededRandom random) {
        this.cover = cover;
        this.random = random;
        draft = CoverDraft.of(cover);
        keepsDuplicates = !generator.without().contains(Feature.DUPLICATES);
    }

    /** Returns a problem with as many whole orbits of options as fit in a word. */
    ExactCover cover() {
        List<Renaming> renamings = IntStream.range(0, random.between(1, 2))
                .mapToObj(i -> renaming())
                .toList();
        List<Option> options = new ArrayList<>();
        Set<Set<OptionEntry>> taken = new HashSet<>();
        for (Option option : draft.options()) {
            boolean known = taken.contains(new HashSet<>(option.entries()));
            List<List<OptionEntry>> orbit = orbit(option.entries(), renamings);
            if (options.size() + orbit.size() <= Feature.WORD && (!known || (keepsDuplicates && random.chance(0.3)))) {
                for (List<OptionEntry> entries : orbit) {
                    options.add(new Option(entries, option.cost()));
                    taken.add(new HashSet<>(entries));
                }
            }
        }
        int kept = Math.max(0, options.size() - (random.chance(0.2) ? 1 : 0));
        return new CoverDraft(draft.items(), random.shuffled(options).subList(0, kept)).build();
    }

    private Renaming renaming() {
        int length = random.pick(CYCLE_LENGTHS);
        Map<Item, List<String>> byBounds = draft.items().stream()
                .collect(Collectors.groupingBy(
                        item -> new Item("", item.primary(), item.least(), item.most()),
                        LinkedHashMap::new,
                        Collectors.mapping(Item::name, Collectors.toList())));
        Map<String, String> items = new HashMap<>();
        byBounds.values().forEach(names -> items.putAll(cycles(names, length)));
        List<String> colours = IntStream.rangeClosed(1, cover.colourCount())
                .mapToObj(cover::colourName)
                .toList();
        return new Renaming(items, cycles(colours, length));
    }

    /** Returns cycles of this length through most of the names. */
    private Map<String, String> cycles(List<String> names, int length) {
        List<String> order = random.shuffled(names);
        Map<String, String> images = new HashMap<>();
        for (int first = 0; first + length <= order.size(); first += length) {
            for (int i = random.chance(0.8) ? 0 : length; i < length; i++) {
                images.put(order.get(first + i), order.get(first + (i + 1) % length));
            }
        }
        return images;
    }

    /** Leaves off once the orbit is too large to be used. */
    private static List<List<OptionEntry>> orbit(List<OptionEntry> entries, List<Renaming> renamings) {
        List<List<OptionEntry>> orbit = new ArrayList<>(List.of(entries));
        Set<Set<OptionEntry>> seen = new HashSet<>();
        seen.add(new HashSet<>(entries));
        for (int next = 0; next < orbit.size() && orbit.size() <= Feature.WORD; next++) {
            for (Renaming renaming : renamings) {
                List<OptionEntry> image = renaming.image(orbit.get(next));
                if (seen.add(new HashSet<>(image))) {
                    orbit.add(image);
                }
            }
        }
        return orbit;
    }
}
