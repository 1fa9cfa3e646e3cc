package dovetail.bitset.matrix;

import dovetail.model.ExactCover;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first search of one problem on the bit matrix. The path is on the heap, so any depth will do. */
public final class MatrixSearch {
    private static final int WORK_BETWEEN_REPORTS = 1 << 22;
    private static final int NANOS_PER_NODE = 40;
    private static final int LEVELS_THAT_SHOW_PROGRESS = 12;

    /** Moving one option to a narrower matrix costs about as much as one more word in this many nodes. */
    private static final float NARROWING_COST = 0.6f;

    /** With multiplicities to count, only the general step will do, and a word costs this many times more. */
    private static final int COUNTED_WORD = 3;

    /** How much the latest subtree counts in a level's running mean. */
    private static final float LEARNING_RATE = 1f / 16;

    /** Larger subtrees are not counted in batches, which show no progress. */
    private static final int MOST_BATCHED_NODES = 1 << 16;

    private final Incidence incidence;
    private final NodeExpander expander;
    private final BitMatrix whole;

    /** The matrix of each width. Widths fall along a path, so one of each is enough. */
    private final @Nullable BitMatrix[] matrices;

    private Level[] path = {};
    private int[] chosen = {};
    private long nodes = 1;
    private long narrowingNanos;

    /** What counts the subtrees near the leaves, if no solution need be seen and the problem suits it. */
    private @Nullable BatchCounter batches;

    /** A node on the path. */
    private static final class Level {
        BitMatrix matrix;
        int node;
        int item;
        int branches;
        int branchesLeft;
        long nodesAtEntry;

        /** Whether {@link #batches} counts the node's subtree. */
        boolean batched;

        /** Branches that have left the live set: the first {@link #listed} are still to take. */
        int[] list = {};

        int listed;

        /** The size of the latest subtree at this depth that had several branches. */
        long latestNodes = Long.MAX_VALUE;

        /** The running mean size of a branch at this depth. */
        float nodesPerBranch = 1000;

        Level(BitMatrix matrix) {
            this.matrix = matrix;
        }

        void learn(long nodes) {
            if (branches > 1) {
                latestNodes = nodes - nodesAtEntry;
                nodesPerBranch += LEARNING_RATE * ((float) latestNodes / branches - nodesPerBranch);
            }
        }
    }

    /** Prepares to search a problem whose options are all usable. */
    public MatrixSearch(ExactCover cover) {
        incidence = new Incidence(TieBreaking.reorder(cover));
        expander = new NodeExpander(incidence);
        whole = BitMatrix.whole(incidence);
        matrices = new BitMatrix[whole.words];
    }

    /** Returns about how many bytes a search of this problem can take, counting each coloured entry as a new colour. */
    public static long bytes(ExactCover cover) {
        BitSet coloured = new BitSet();
        for (int entry = 0; entry < cover.entryCount() && cover.hasColours(); entry++) {
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                coloured.set(cover.item(entry));
            }
        }
        long colours = Math.min(cover.entryCount(), (long) cover.colourCount() * coloured.cardinality());
        long depth = 0;
        for (int item = 0; item < cover.primaryCount(); item++) {
            depth = Math.min(cover.optionCount(), depth + cover.most(item));
        }
        return bytes(cover.itemCount() + colours, cover.primaryCount(), cover.optionCount(), depth);
    }

    /** Returns about how many bytes a search of these sizes can take: matrices, sets of items, and the path. */
    public static long bytes(long columns, long primaryItems, long options, long depth) {
        double optionWords = Math.ceil(options / 64.0);
        double itemWords = Math.ceil(primaryItems / 64.0);
        return (long) (8 * (3 * columns * optionWords + options * itemWords + 3 * depth * (optionWords + itemWords)));
    }

    /** Reports every solution to the collector, unless it says to stop. */
    public void search(Collector collector) {
        int period = Math.max(1, Math.min(1 << 14, WORK_BETWEEN_REPORTS / (whole.columns.length + 1)));
        // A step reads a column for each of an option's items, and for some of the items that are still needed.
        long nanosPerWord = 1L
                + incidence.cover.primaryCount() / 2
                + incidence.cover.entryCount() / (incidence.cover.optionCount() + 1);
        long words = 0;
        long reported = 0;
        if (!collector.wantsSolutions() && whole.words >= BatchCounter.WORDS && BatchCounter.suits(incidence.cover)) {
            batches = new BatchCounter(incidence);
        }
        int depth = 0;
        long rootChoice = expander.root(whole);
        if (rootChoice == NodeExpander.DEAD) {
            depth = -1;
        } else {
            boolean goOn = enter(0, whole, 0, rootChoice, collector);
            depth = goOn ? 0 : -1;
        }
        while (depth >= 0) {
            Level level = path[depth];
            if (level.branchesLeft == 0) {
                level.learn(nodes);
                if (--depth >= 0 && incidence.counted) {
                    expander.counts.undo(chosen[depth]);
                }
                continue;
            }
            if (nodes - reported >= period) {
                collector.worked(NANOS_PER_NODE * (nodes - reported) + words * nanosPerWord + narrowingNanos);
                narrowingNanos = 0;
                words = 0;
                if (!collector.visited(nodes - reported, fractionDone(depth))) {
                    return;
                }
                reported = nodes;
            }
            if (level.batched) {
                if (!countBatches(level, period, collector)) {
                    break;
                }
                continue;
            }
            if (level.branchesLeft > ExclusiveOptions.SHORT && level.listed == 0) {
                listExclusiveOptions(level);
            }
            nodes++;
            level.branchesLeft--;
            BitMatrix matrix = level.matrix;
            words += matrix.words;
            int option =
                    level.listed > 0 ? level.list[--level.listed] : expander.nextOption(matrix, level.node, level.item);
            int child = level.node + incidence.itemWords + matrix.words;
            long choice = expander.step(matrix, level.node, option, child);
            if (choice != NodeExpander.DEAD) {
                chosen[depth++] = option;
                if (!enter(depth, matrix, child, choice, collector)) {
                    break;
                }
            } else if (incidence.counted) {
                expander.counts.undo(option);
            }
        }
        collector.visited(nodes - reported, 0);
    }

    /** Walks one random path for at most so many steps, and returns what it suggests of the search to that depth. */
    public Forecast probe(RandomGenerator random, int steps) {
        double weight = 1;
        double size = 1;
        double solutions = 0;
        double work = 0;
        List<Integer> taken = new ArrayList<>();
        int node = 0;
        for (long choice = expander.root(whole); choice != NodeExpander.DEAD; ) {
            int live = expander.liveCount(whole, node);
            boolean solved = choice == NodeExpander.SOLVED;
            int branches = solved ? live : NodeExpander.branches(choice);
            solutions += solved ? weight : 0;
            if (branches == 0 || taken.size() == steps) {
                break;
            }
            weight *= branches;
            size += weight;
            int kept = branches > ExclusiveOptions.SHORT ? live - branches : live;
            work += weight * expander.neededCount(node) * (1 + BitMatrix.wordsFor(kept));
            int item = solved ? -1 : NodeExpander.item(choice);
            expander.skipOptions(whole, node, item, random.nextInt(branches));
            int option = expander.nextOption(whole, node, item);
            taken.add(option);
            int child = node + incidence.itemWords + whole.words;
            expander.reserve(whole, child);
            choice = expander.step(whole, node, option, child);
            node = child;
        }
        for (int option : taken) {
            expander.counts.undo(option);
        }
        return new Forecast(size, solutions, incidence.counted ? COUNTED_WORD * work : work);
    }

    /**
     * What one probe suggests.
     *
     * @param nodes the size of the search tree
     * @param solutions the number of solutions
     * @param words the number of words that the scans for the best item would read, weighted by their cost
     */
    public record Forecast(double nodes, double solutions, double words) {}

    /** Puts a node that is not dead on the path, and returns whether to go on. */
    private boolean enter(int depth, BitMatrix matrix, int node, long choice, Collector collector) {
        if (depth == path.length) {
            deepen();
        }
        Level level = path[depth];
        boolean solved = choice == NodeExpander.SOLVED;
        level.node = node;
        level.item = solved ? -1 : NodeExpander.item(choice);
        level.branches = solved ? expander.liveCount(matrix, node) : NodeExpander.branches(choice);
        level.branchesLeft = level.branches;
        level.nodesAtEntry = nodes;
        BitMatrix next = matrix.words > 1 && level.branches > 1
                ? narrowed(matrix, node, level.branches * level.nodesPerBranch)
                : matrix;
        if (level.matrix != next) {
            level.matrix = next;
        }
        level.listed = 0;
        level.batched = false;
        if (batches != null && next.words == BatchCounter.WORDS && !solved && level.latestNodes < MOST_BATCHED_NODES) {
            level.batched = true;
            batches.start(expander.sets, node, level.item, level.branches);
        }
        expander.reserve(next, node + incidence.itemWords + next.words);
        return !solved || collector.found(chosen, depth);
    }

    /** Counts about so many more nodes of a batched subtree, and returns whether to go on. */
    private boolean countBatches(Level level, int most, Collector collector) {
        BatchCounter counter = Objects.requireNonNull(batches);
        if (!counter.advance(level.matrix, most)) {
            level.branchesLeft = 0;
        }
        nodes += counter.nodes;
        return counter.solutions == 0 || collector.add(counter.solutions);
    }

    private void listExclusiveOptions(Level level) {
        level.list = ExclusiveOptions.take(
                incidence.cover, expander, level.matrix, level.node + incidence.itemWords, level.item);
        level.listed = level.list.length;
        if (level.listed > 0) {
            level.matrix = narrowed(level.matrix, level.node, level.branchesLeft * level.nodesPerBranch);
        }
    }

    /** Moves the node to a narrower matrix, if a subtree of the expected size repays that. */
    private BitMatrix narrowed(BitMatrix matrix, int node, float expectedNodes) {
        int live = expander.liveCount(matrix, node);
        int words = Math.max(batches == null ? 1 : BatchCounter.WORDS, BitMatrix.widthFor(live));
        boolean muchNarrower = 2 * words <= matrix.words || (words == 4 && matrix.words > 4);
        if (!muchNarrower || expectedNodes * (matrix.words - words) < NARROWING_COST * live) {
            return matrix;
        }
        BitMatrix narrow = matrices[words];
        if (narrow == null) {
            narrow = new BitMatrix(incidence, words);
            matrices[words] = narrow;
        }
        narrow.narrow(matrix, expander.sets, node + incidence.itemWords);
        narrowingNanos += 3L * narrow.columns.length + (long) NANOS_PER_NODE * live;
        narrow.firstOptions(live, expander.sets, node + incidence.itemWords);
        return narrow;
    }

    private void deepen() {
        int old = path.length;
        path = Arrays.copyOf(path, 2 * old + 32);
        chosen = Arrays.copyOf(chosen, path.length);
        for (int depth = old; depth < path.length; depth++) {
            path[depth] = new Level(whole);
        }
    }

    private double fractionDone(int depth) {
        double fraction = 0;
        for (int i = Math.min(depth - 1, LEVELS_THAT_SHOW_PROGRESS); i >= 0; i--) {
            fraction = (path[i].branches - path[i].branchesLeft - 1 + fraction) / path[i].branches;
        }
        return fraction;
    }
}
