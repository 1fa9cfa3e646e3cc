package dovetail.simplify;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Groups the live options that are linked by items, by union and find. */
final class Components {
    private final LiveOptions options;
    private final ExactCover cover;
    private final boolean[] redundant;
    private final int[] parents;
    private int itemCount;
    private int count;

    Components(LiveOptions options, boolean[] redundant) {
        this.options = options;
        this.redundant = redundant;
        cover = options.cover;
        parents = new int[redundant.length];
        for (int item = 0; item < parents.length; item++) {
            parents[item] = item;
            itemCount += redundant[item] ? 0 : 1;
        }
        count = itemCount;
        for (int option = 0; option < cover.optionCount() && count > 1; option++) {
            if (options.isLive(option)) {
                link(option);
            }
        }
    }

    int count() {
        return count;
    }

    /** Returns the number of items in all components together. */
    int itemCount() {
        return itemCount;
    }

    /** Returns each component as a problem of its own, the smallest first. */
    List<Component> build() {
        int[] roots = new int[parents.length];
        for (int item = 0; item < roots.length; item++) {
            roots[item] = redundant[item] ? -1 : root(item);
        }
        int[] optionRoots = new int[cover.optionCount()];
        for (int option = 0; option < optionRoots.length; option++) {
            optionRoots[option] = options.isLive(option) ? root(firstItem(option)) : -1;
        }
        int[][] items = byRoot(roots);
        int[][] members = byRoot(optionRoots);
        int[] numbers = new int[parents.length];
        List<Component> components = new ArrayList<>();
        for (int root = 0; root < roots.length; root++) {
            if (roots[root] == root) {
                components.add(new Component(project(items[root], members[root], numbers), members[root]));
            }
        }
        Collections.sort(components);
        return components;
    }

    private void link(int option) {
        int first = root(firstItem(option));
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int root = redundant[cover.item(entry)] ? first : root(cover.item(entry));
            if (root != first) {
                parents[root] = first;
                count--;
            }
        }
    }

    private int firstItem(int option) {
        int entry = cover.start(option);
        while (redundant[cover.item(entry)]) {
            entry++;
        }
        return cover.item(entry);
    }

    private int root(int item) {
        int at = item;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Returns, for each root, the places at which it stands in {@code roots}. */
    private int[][] byRoot(int[] roots) {
        int[] sizes = new int[parents.length];
        for (int root : roots) {
            if (root >= 0) {
                sizes[root]++;
            }
        }
        int[][] places = new int[parents.length][];
        for (int root = 0; root < places.length; root++) {
            places[root] = new int[sizes[root]];
        }
        for (int place = roots.length - 1; place >= 0; place--) {
            if (roots[place] >= 0) {
                places[roots[place]][--sizes[roots[place]]] = place;
            }
        }
        return places;
    }

    private ExactCover project(int[] items, int[] members, int[] numbers) {
        CoverBuilder builder = ExactCover.builder();
        for (int number = 0; number < items.length; number++) {
            int item = items[number];
            numbers[item] = number;
            if (cover.isPrimary(item)) {
                builder.primary(cover.name(item), Math.max(0, options.need[item]), options.room[item]);
            } else {
                builder.secondary(cover.name(item));
            }
        }
        for (int option : members) {
            copy(option, numbers, builder);
        }
        return builder.build();
    }

    private void copy(int option, int[] numbers, CoverBuilder builder) {
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            if (redundant[item]) {
                continue;
            }
            if (cover.colour(entry) == ExactCover.NO_COLOUR) {
                builder.entry(numbers[item]);
            } else {
                builder.entry(numbers[item], cover.colourName(cover.colour(entry)));
            }
        }
        builder.endOption(cover.cost(option));
    }
}
