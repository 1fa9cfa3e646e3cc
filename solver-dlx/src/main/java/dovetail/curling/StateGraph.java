package dovetail.curling;

import dovetail.solver.Run;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states that a best-first search has met, each once, and the throws between them.
 *
 * <p>A state is the stone's cell and the set of removed blocks. It is stored as the throw that first led to it, so its
 * blocks are those along its chain of parents. State 0 is the start.
 */
final class StateGraph {
    static final int START = 0;

    /** Where a throw leads if not to a state: nowhere of use (no throw leads back to the start), or to the goal. */
    private static final int NOWHERE = START;

    private static final int GOAL = -1;
    private static final int DIRECTIONS = MutableBoard.DIRECTIONS;
    private static final int FIRST_CAPACITY = 64;
    private static final int LARGEST_CAPACITY = 1 << 28;

    /** The arrays below and a place in the search's queue, while the old arrays are copied into the new. */
    private static final long BYTES_PER_STATE = 64;

    private final MutableBoard board;
    private final long memory;
    private int[] parents = new int[FIRST_CAPACITY];
    private int[] hits = new int[FIRST_CAPACITY];
    private int[] hashes = new int[FIRST_CAPACITY];
    private int[] targets = new int[DIRECTIONS * FIRST_CAPACITY];

    /** An open hash table of all states but the start, at most half full. */
    private int[] slots = new int[2 * FIRST_CAPACITY];

    private int size = 1;

    StateGraph(MutableBoard board, long memory) {
        this.board = board;
        this.memory = memory;
    }

    int size() {
        return size;
    }

    int stone(int state) {
        return state == START ? board.start() : block(state) - board.step(direction(state));
    }

    /** Writes the state's removed blocks, the latest first, and returns their number. */
    int removedBlocks(int state, int[] blocks) {
        int count = 0;
        for (int at = state; at != START; at = parents[at]) {
            blocks[count++] = block(at);
        }
        return count;
    }

    /** Returns whether there is, or could be made, room for one state's successors. */
    boolean makeRoom() {
        if (size + DIRECTIONS <= parents.length) {
            return true;
        }
        int capacity = 2 * parents.length;
        if (capacity > LARGEST_CAPACITY || capacity * BYTES_PER_STATE > memory) {
            return false;
        }
        parents = Arrays.copyOf(parents, capacity);
        hits = Arrays.copyOf(hits, capacity);
        hashes = Arrays.copyOf(hashes, capacity);
        targets = Arrays.copyOf(targets, DIRECTIONS * capacity);
        slots = new int[2 * capacity];
        for (int state = START + 1; state < size; state++) {
            int slot = firstSlot(hashes[state], stone(state));
            while (slots[slot] != NOWHERE) {
                slot = nextSlot(slot);
            }
            slots[slot] = state;
        }
        return true;
    }

    /**
     * Records a throw that hits a block, and returns whether it leads to a new state, which is then the last. The board
     * must be as in {@code from}, which is {@code thrown} throws from the start.
     */
    boolean addThrow(int from, int thrown, int direction, int block) {
        int stone = block - board.step(direction);
        int hash = hashes[from] + scramble(block);
        int slot = firstSlot(hash, stone);
        for (; slots[slot] != NOWHERE; slot = nextSlot(slot)) {
            int known = slots[slot];
            if (hashes[known] == hash && stone(known) == stone && removesOnly(known, block, thrown + 1)) {
                targets[DIRECTIONS * from + direction] = known;
                return false;
            }
        }
        parents[size] = from;
        hits[size] = DIRECTIONS * block + direction;
        hashes[size] = hash;
        slots[slot] = size;
        targets[DIRECTIONS * from + direction] = size++;
        return true;
    }

    void addThrowToGoal(int from, int direction) {
        targets[DIRECTIONS * from + direction] = GOAL;
    }

    /** Gives the run all the routes that have been recorded, which have so many throws. */
    void report(Run run, int length) {
        @Nullable BigInteger[] routes = new BigInteger[size];
        if (run.goal().wantsSolutions()) {
            list(run, START, new int[length], 0, routes);
        } else {
            run.add(routesFrom(START, routes));
        }
    }

    private BigInteger routesFrom(int state, @Nullable BigInteger[] routes) {
        BigInteger sum = routes[state];
        if (sum == null) {
            sum = BigInteger.ZERO;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int target = targets[DIRECTIONS * state + direction];
                if (target != NOWHERE) {
                    sum = sum.add(target == GOAL ? BigInteger.ONE : routesFrom(target, routes));
                }
            }
            routes[state] = sum;
        }
        return sum;
    }

    private boolean list(Run run, int state, int[] path, int thrown, @Nullable BigInteger[] routes) {
        boolean goOn = true;
        for (int direction = 0; goOn && direction < DIRECTIONS; direction++) {
            int target = targets[DIRECTIONS * state + direction];
            path[thrown] = direction;
            if (target == GOAL) {
                goOn = run.found(MutableBoard.route(path, path.length));
            } else if (target != NOWHERE && routesFrom(target, routes).signum() > 0) {
                goOn = list(run, target, path, thrown + 1, routes);
            }
        }
        return goOn;
    }

    /** Returns whether the state's blocks are just those that are off the board and this one, {@code count} in all. */
    private boolean removesOnly(int state, int block, int count) {
        int left = count;
        for (int at = state; at != START; at = parents[at], left--) {
            if (block(at) != block && board.isBlock(block(at))) {
                return false;
            }
        }
        return left == 0;
    }

    private int block(int state) {
        return hits[state] / DIRECTIONS;
    }

    private int direction(int state) {
        return hits[state] % DIRECTIONS;
    }

    private int firstSlot(int hash, int stone) {
        return scramble(hash + stone) & (slots.length - 1);
    }

    private int nextSlot(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private static int scramble(int value) {
        long product = value * 0x9E3779B97F4A7C15L;
        return (int) (((product ^ (product >>> Integer.SIZE)) * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }
}
