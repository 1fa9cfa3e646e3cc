package dovetail.bitset.matrix;

import dovetail.model.ExactCover;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One thread's depth-first search of one problem on the bit matrix. The path is on the heap, so any depth will do. */
public final class MatrixSearch {
    private static final int WORK_BETWEEN_REPORTS = 1 << 22;
    private static final int LEVELS_THAT_SHOW_PROGRESS = 12;

    /** Moving one option to a narrower frame costs about as much as one more word in this many nodes. */
    private static final float NARROWING_COST = 0.6f;

    /** With quotas to keep, only the general step will do, and a word costs this many times more. */
    private static final int COUNTED_WORD = 3;

    /** How much the latest subtree counts in a level's running mean. */
    private static final float LEARNING_RATE = 1f / 16;

    private final Incidence incidence;
    private final NodeExpander stepper;
    private final BitMatrix whole;

    /** The frame of each width. Widths fall along a path, so one of each is enough. */
    private final @Nullable BitMatrix[] frames;

    private Level[] path = {};
    private int[] chosen = {};
    private long nodes = 1;

    /** A node on the path. */
    private static final class Level {
        BitMatrix frame;
        int node;
        int item;
        int branches;
        int branchesLeft;
        long nodesAtEntry;

        /** The running mean size of a branch at this depth. */
        float nodesPerBranch = 1000;

        Level(BitMatrix frame) {
            this.frame = frame;
        }

        void learn(long nodes) {
            if (branches > 1) {
                nodesPerBranch += LEARNING_RATE * ((float) (nodes - nodesAtEntry) / branches - nodesPerBranch);
            }
        }
    }

    /** Prepares to search a problem whose options are all usable. */
    public MatrixSearch(ExactCover cover) {
        incidence = new Incidence(cover);
        stepper = new NodeExpander(incidence);
        whole = BitMatrix.whole(incidence);
        frames = new BitMatrix[whole.words];
    }

    /** Returns about how many bytes a search of this problem can take, counting each coloured entry as a new colour. */
    public static long bytes(ExactCover cover) {
        long colours =
                Math.min(cover.entryCount(), (long) cover.colourCount() * (cover.itemCount() - cover.primaryCount()));
        long depth = 0;
        for (int item = 0; item < cover.primaryCount(); item++) {
            depth = Math.min(cover.optionCount(), depth + cover.most(item));
        }
        return bytes(cover.itemCount() + colours, cover.primaryCount(), cover.optionCount(), depth);
    }

    /** Returns about how many bytes a search of these sizes can take: frames, sets of items, and the path. */
    public static long bytes(long columns, long primaryItems, long options, long depth) {
        double optionWords = Math.ceil(options / 64.0);
        double itemWords = Math.ceil(primaryItems / 64.0);
        return (long) (8 * (3 * columns * optionWords + options * itemWords + 3 * depth * (optionWords + itemWords)));
    }

    /** Reports every solution to the collector, unless it says to stop. */
    public void search(Collector collector) {
        int period = Math.max(1, Math.min(1 << 14, WORK_BETWEEN_REPORTS / (whole.columns.length + 1)));
        long reported = 0;
        int depth = 0;
        long rootChoice = stepper.root(whole);
        if (rootChoice == NodeExpander.DEAD || !enter(0, whole, 0, rootChoice, collector)) {
            depth = -1;
        }
        while (depth >= 0) {
            Level level = path[depth];
            if (level.branchesLeft == 0) {
                level.learn(nodes);
                if (--depth >= 0 && incidence.counted) {
                    stepper.quotas.giveBack(chosen[depth]);
                }
                continue;
            }
            if (nodes - reported >= period) {
                if (!collector.visited(nodes - reported, fractionDone(depth))) {
                    return;
                }
                reported = nodes;
            }
            nodes++;
            level.branchesLeft--;
            BitMatrix frame = level.frame;
            int option = stepper.nextOption(frame, level.node, level.item);
            int child = level.node + incidence.itemWords + frame.words;
            long choice = stepper.step(frame, level.node, option, child);
            if (choice != NodeExpander.DEAD) {
                chosen[depth++] = option;
                if (!enter(depth, frame, child, choice, collector)) {
                    break;
                }
            } else if (incidence.counted) {
                stepper.quotas.giveBack(option);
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
        for (long choice = stepper.root(whole); choice != NodeExpander.DEAD; ) {
            int live = stepper.liveCount(whole, node);
            boolean solved = choice == NodeExpander.SOLVED;
            int branches = solved ? live : NodeExpander.branches(choice);
            solutions += solved ? weight : 0;
            if (branches == 0 || taken.size() == steps) {
                break;
            }
            weight *= branches;
            size += weight;
            work += weight * stepper.neededCount(node) * (1 + BitMatrix.wordsFor(live));
            int option = -1;
            for (int branch = random.nextInt(branches); branch >= 0; branch--) {
                option = stepper.nextOption(whole, node, solved ? -1 : NodeExpander.item(choice));
            }
            taken.add(option);
            int child = node + incidence.itemWords + whole.words;
            stepper.reserve(whole, child);
            choice = stepper.step(whole, node, option, child);
            node = child;
        }
        for (int option : taken) {
            stepper.quotas.giveBack(option);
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
    private boolean enter(int depth, BitMatrix frame, int node, long choice, Collector collector) {
        if (depth == path.length) {
            deepen();
        }
        Level level = path[depth];
        boolean solved = choice == NodeExpander.SOLVED;
        level.node = node;
        level.item = solved ? -1 : NodeExpander.item(choice);
        level.branches = solved ? stepper.liveCount(frame, node) : NodeExpander.branches(choice);
        level.branchesLeft = level.branches;
        level.nodesAtEntry = nodes;
        BitMatrix next = frame.words > 1 && level.branches > 1
                ? narrowed(frame, node, level.branches * level.nodesPerBranch)
                : frame;
        if (level.frame != next) {
            level.frame = next;
        }
        stepper.reserve(next, node + incidence.itemWords + next.words);
        return !solved || collector.found(chosen, depth);
    }

    /** Moves the node to a narrower frame, if a subtree of the expected size repays that. */
    private BitMatrix narrowed(BitMatrix frame, int node, float expectedNodes) {
        int live = stepper.liveCount(frame, node);
        int words = BitMatrix.widthFor(live);
        boolean muchNarrower = 2 * words <= frame.words || (words == 4 && frame.words > 4);
        if (!muchNarrower || expectedNodes * (frame.words - words) < NARROWING_COST * live) {
            return frame;
        }
        BitMatrix narrow = frames[words];
        if (narrow == null) {
            narrow = new BitMatrix(incidence, words);
            frames[words] = narrow;
        }
        narrow.narrow(frame, stepper.sets, node + incidence.itemWords);
        narrow.firstOptions(live, stepper.sets, node + incidence.itemWords);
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
