package dovetail.families;

import static dovetail.families.OptionList.item;
import static dovetail.families.OptionList.require;

import dovetail.model.ExactCover;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Graphs to be coloured, labelled or cut into connected parts. */
final class Graphs {
    /** An edge of a network joins vertices whose numbers differ by this at most, which keeps it narrow. */
    private static final int REACH = 9;

    /** The number of a network's parts about doubles with each vertex that they may have. */
    private static final int LARGEST_PART = 16;

    /** A region that has not yielded its districts after this many draws for each is taken to have too few. */
    private static final int DRAWS_PER_DISTRICT = 100;

    private Graphs() {}

    /** Each edge has a secondary item for each colour. */
    static ExactCover colouring(int vertices, int edges, int colours, Random random) {
        OptionList list = new OptionList((double) vertices * colours, 1 + 2.0 * edges / vertices);
        Limit.ITEMS.check((long) edges * colours);
        require(edges <= vertices * (vertices - 1L) / 2, "there are too few vertices for so many edges");
        List<Set<Integer>> graph = edgeless(vertices);
        for (int made = 0; made < edges; ) {
            made += join(graph, random.nextInt(vertices), random.nextInt(vertices)) ? 1 : 0;
        }
        list.primaries("v", vertices);
        for (int v = 0; v < vertices; v++) {
            for (int colour = 0; colour < colours; colour++) {
                List<String> option = new ArrayList<>(List.of("v" + v));
                for (int u : graph.get(v)) {
                    option.add(item("", Math.min(u, v), Math.max(u, v)) + "." + colour);
                }
                list.add(option);
            }
        }
        return list.build();
    }

    /** Label the vertices of a clique times a path from 0 to m, so that the m edges have the differences 1 to m. */
    static ExactCover graceful(int clique, int length) {
        double size = length * (clique * (clique - 1.0) / 2) + clique * (length - 1.0);
        OptionList list = new OptionList(Math.pow(size, 3), 6);
        int m = (int) size;
        list.primaries("d", m);
        list.primaries("e", m);
        int edge = 0;
        for (int u = 0; u < clique * length; u++) {
            for (int v = u + 1; v < clique * length; v++) {
                if (u / clique == v / clique || v == u + clique) {
                    addLabellings(list, "e" + edge++, u, v, m);
                }
            }
        }
        return list.build();
    }

    /** Every connected part of a narrow network, up to a size, is an option. The vertices are numbered at random. */
    static ExactCover network(int vertices, int cycles, int largest, Random random) {
        require(cycles <= vertices - REACH, "there must be " + REACH + " more vertices than cycles");
        require(largest <= LARGEST_PART, "too large: a part may have " + LARGEST_PART + " vertices at most");
        List<Integer> numbers = LatinSquares.shuffled(vertices, random);
        List<Set<Integer>> graph = edgeless(vertices);
        for (int v = 1; v < vertices; v++) {
            join(graph, numbers.get(v), numbers.get(v - 1 - random.nextInt(Math.min(v, 2 * REACH / 3))));
        }
        for (int v : LatinSquares.shuffled(vertices - REACH, random).subList(0, cycles)) {
            join(graph, numbers.get(v + REACH), numbers.get(v + random.nextInt(REACH - 1)));
        }
        OptionList list = new OptionList(vertices, 1);
        list.primaries("v", vertices);
        for (int first = 0; first < vertices; first++) {
            addParts(list, graph, new ArrayList<>(), List.of(first), largest);
        }
        return list.build();
    }

    /** Separate regions, each with a choice of connected districts of any size, every single place among them. */
    static ExactCover districts(int regions, int places, int districts, Random random) {
        OptionList list = new OptionList((double) regions * Math.max(places, districts), places / 2.0);
        list.grid("v", regions, places, 1);
        for (int region = 0; region < regions; region++) {
            List<Set<Integer>> graph = edgeless(places);
            Set<Set<Integer>> parts = new LinkedHashSet<>(List.of(Set.of(0)));
            for (int v = 1; v < places; v++) {
                join(graph, v, random.nextInt(v));
                parts.add(Set.of(v));
            }
            for (int extra = 0; extra < places / 3; extra++) {
                join(graph, random.nextInt(places), random.nextInt(places));
            }
            for (int draws = 0; parts.size() < districts; draws++) {
                require(draws / DRAWS_PER_DISTRICT < parts.size(), "a region has too few places for so many districts");
                parts.add(randomPart(graph, 1 + random.nextInt(places), random));
            }
            String prefix = "v" + region + ".";
            parts.forEach(part -> list.add(named(prefix, part)));
        }
        return list.build();
    }

    private static void addLabellings(OptionList list, String edge, int u, int v, int m) {
        for (int a = 0; a <= m; a++) {
            for (int b = 0; b <= m; b++) {
                if (a != b) {
                    list.add(
                            "d" + (Math.abs(a - b) - 1),
                            edge,
                            "v" + u + ":" + a,
                            "v" + v + ":" + b,
                            "l" + a + ":" + u,
                            "l" + b + ":" + v);
                }
            }
        }
    }

    /** Adds each connected extension of a part by its candidates once, using no vertex below its first (Wernicke, 2006). */
    private static void addParts(
            OptionList list, List<Set<Integer>> graph, List<Integer> part, List<Integer> candidates, int largest) {
        for (int i = 0; i < candidates.size() && part.size() < largest; i++) {
            int v = candidates.get(i);
            List<Integer> later = new ArrayList<>(candidates.subList(i + 1, candidates.size()));
            int first = part.isEmpty() ? v : part.get(0);
            for (int u : graph.get(v)) {
                if (u > first && part.stream().noneMatch(graph.get(u)::contains)) {
                    later.add(u);
                }
            }
            part.add(v);
            list.add(named("v", new TreeSet<>(part)));
            addParts(list, graph, part, later, largest);
            part.remove(part.size() - 1);
        }
    }

    private static Set<Integer> randomPart(List<Set<Integer>> graph, int size, Random random) {
        Set<Integer> part = new TreeSet<>();
        List<Integer> border = new ArrayList<>(List.of(random.nextInt(graph.size())));
        while (part.size() < size) {
            int v = border.remove(random.nextInt(border.size()));
            if (part.add(v)) {
                border.addAll(graph.get(v));
            }
        }
        return part;
    }

    private static List<String> named(String prefix, Set<Integer> part) {
        return part.stream().map(v -> prefix + v).toList();
    }

    /** Returns a graph as each vertex's neighbours. */
    private static List<Set<Integer>> edgeless(int vertices) {
        List<Set<Integer>> graph = new ArrayList<>();
        while (graph.size() < vertices) {
            graph.add(new TreeSet<>());
        }
        return graph;
    }

    /** Adds an edge, and returns whether it is new and no loop. */
    private static boolean join(List<Set<Integer>> graph, int u, int v) {
        if (u == v) {
            return false;
        }
        graph.get(v).add(u);
        return graph.get(u).add(v);
    }
}
