package dovetail.dlx;

/**
 * The branches on one item. An instance serves one depth of the search, and is used again for every node there.
 *
 * <p>An item with room for one more option is closed first, and its options are tried in turn. An item with more room
 * stays open: each option is removed before it is tried and stays out for the later branches, so that no set of options
 * is reached twice. An item that needs nothing has a last branch, which closes it with no further option.
 */
final class Level {
    private final SearchState state;
    private final Links links;

    /** The nodes that are committed, and those whose options are removed, on all levels. */
    private final IntStack committed;

    private final IntStack removed;

    private int item;
    private boolean closed;
    private int branches;
    private int taken;

    /** The current branch's node in the item's list; the header stands for no option. */
    private int node;

    private int commitments;

    Level(SearchState state, IntStack committed, IntStack removed) {
        this.state = state;
        this.links = state.links();
        this.committed = committed;
        this.removed = removed;
    }

    /** Stands before the first of the item's branches. */
    void begin(int item, int branches) {
        this.item = item;
        this.branches = branches;
        taken = 0;
        node = Links.header(item);
        closed = state.room(item) == 1;
        if (closed) {
            state.close(item);
        }
    }

    int branches() {
        return branches;
    }

    /** Returns how many branches have been reached, the current one included. */
    int taken() {
        return taken;
    }

    /** Returns whether the current branch chooses an option. */
    boolean hasOption() {
        return node != Links.header(item);
    }

    int node() {
        return node;
    }

    /** Moves to the next branch, without entering it. */
    void advance() {
        taken++;
        node = links.down(closed ? node : Links.header(item));
        if (!closed && hasOption()) {
            links.remove(node);
            removed.push(node);
        }
    }

    void enter() {
        if (hasOption()) {
            state.addUses(item, 1);
            int depth = committed.size();
            for (int other = links.next(node); other != node; other = links.next(other)) {
                state.commit(other);
                committed.push(other);
            }
            commitments = committed.size() - depth;
        } else if (!closed) {
            state.close(item);
        }
    }

    void leave() {
        if (hasOption()) {
            for (int i = 0; i < commitments; i++) {
                state.uncommit(committed.pop());
            }
            state.addUses(item, -1);
        } else if (!closed) {
            state.reopen(item);
        }
    }

    /** Undoes {@link #begin} and every {@link #advance}. */
    void end() {
        if (closed) {
            state.reopen(item);
            return;
        }
        for (int left = hasOption() ? taken : taken - 1; left > 0; left--) {
            links.restore(removed.pop());
        }
    }
}
