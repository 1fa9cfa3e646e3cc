package dovetail.split;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The search that covers the items in their order, as a sweep over a board does, below one subproblem. Its tree is
 * larger than the {@link FewestFirstTree}, but its nodes cost far less.
 */
final class InOrderTree implements SearchTree {
    /** Each way to cover the items that are due early repeats the top of the search. */
    private static final int MOST_EARLY_WAYS = 256;

    private final OptionMasks masks;
    private final InOrderTables tables;

    /** For each slot, the options that the subproblem does not forbid. */
    private final long[] allowed;

    /** For each word of a state and each position, the positions that no allowed option covers from there on. */
    private final long[][] due;

    /** The items on which the splitter branches. */
    private final int[] order;

    InOrderTree(OptionMasks masks, InOrderTables tables, Subproblem root) {
        this.masks = masks;
        this.tables = tables;
        ExactCover cover = tables.cover;
        allowed = new long[tables.slots()];
        for (int option = 0; option < cover.optionCount(); option++) {
            allowed[tables.places[option] >>> 6] |= cover.isUsable(option) ? 1L << tables.places[option] : 0;
        }
        for (int option : root.forbidden()) {
            allowed[tables.places[option] >>> 6] &= ~(1L << tables.places[option]);
        }
        int[] items =
                IntStream.range(0, cover.primaryCount()).filter(cover::isExact).toArray();
        due = new long[tables.words][];
        Arrays.setAll(due, word -> due(word, items.length));
        order = IntStream.concat(dueEarly(items, Branching.of(masks, root)), Arrays.stream(items))
                .toArray();
    }

    @Override
    public Branching node(Subproblem part) {
        return Branching.of(masks, part, order);
    }

    @Override
    public SizeProbe probe(ProbeWidths widths, Random random) {
        return new InOrderProbe(tables, allowed, due, widths, random);
    }

    @Override
    public Costs costs() {
        long lookups = tables.lookups();
        return new Costs(
                500 + masks.work() / 12, 8 + 3 * tables.words + 2 * lookups, Math.max(4, lookups), 420_000, 44);
    }

    private long[] due(int word, int positions) {
        int bits = Math.max(0, positions - 64 * word);
        long uncoverable = bits >= 64 ? -1L : (1L << bits) - 1;
        long[] byPosition = new long[tables.end + 1];
        for (int slot = allowed.length - 1; slot >= 0; slot--) {
            for (long rest = allowed[slot]; rest != 0; rest &= rest - 1) {
                uncoverable &= ~tables.patterns[word][64 * slot + Long.numberOfTrailingZeros(rest)];
            }
            byPosition[slot / tables.slotsPerPosition] = uncoverable;
        }
        return byPosition;
    }

    /**
     * Returns items that no option starts with, and that fall due before the last quarter of the order: a piece that
     * symmetry keeps to one half of the board, say. They are branched on first. Otherwise most paths would end for want
     * of one, and a probe would seldom meet the few that go on to make up the tree.
     */
    private IntStream dueEarly(int[] items, Branching root) {
        List<Integer> candidates = IntStream.range(tables.end, items.length)
                .filter(position -> (due[position >>> 6][3 * tables.end / 4] >>> position & 1) != 0)
                .mapToObj(position -> items[position])
                .sorted(Comparator.comparingInt(root::optionsLeft))
                .toList();
        IntStream.Builder early = IntStream.builder();
        double ways = 1;
        for (int item : candidates) {
            ways *= root.optionsLeft(item);
            if (ways <= MOST_EARLY_WAYS) {
                early.add(item);
            }
        }
        return early.build();
    }
}
