package dovetail.dlx;

import dovetail.model.ExactCover;
import org.jspecify.annotations.Nullable;

/**
 * A partly solved problem: what each item still needs and can take, and the {@link Links} of the options that are left.
 *
 * <p>A primary item is <em>open</em> while it may take another option. The open items are on a ring, in order.
 */
final class SearchState {
    /** Stands for no item. */
    static final int NONE = -1;

    /** Up to this many items are compared afresh at each node; for more, keeping a tournament tree costs less. */
    static final int SCANNED_ITEMS = 1024;

    private final Links links;
    private final BranchingRule branching;

    /** The ring's head, and the number of primary items. */
    private final int root;

    private final int[] before;
    private final int[] after;

    /** For each primary item, its lower bound less the chosen options that hold it; this may fall below 0. */
    private final int[] need;

    /** For each primary item, its upper bound less the chosen options that hold it. */
    private final int[] room;

    /** For each secondary item, the chosen options that give it a colour. */
    private final int[] colourUses;

    private final @Nullable ChangedItems changed;
    private final TournamentTree tournament;

    /** Sets up the problem with nothing chosen. Each item's options will be tried in the given order. */
    SearchState(ExactCover cover, int[] order, BranchingRule branching) {
        this.branching = branching;
        root = cover.primaryCount();
        changed = branching == BranchingRule.FEWEST && root > SCANNED_ITEMS ? new ChangedItems(root) : null;
        tournament = new TournamentTree(changed == null ? 0 : root);
        links = new Links(cover, order, changed);
        before = new int[root + 1];
        after = new int[root + 1];
        for (int item = 0; item <= root; item++) {
            after[item] = item == root ? 0 : item + 1;
            before[after[item]] = item;
        }
        need = new int[root];
        room = new int[root];
        for (int item = 0; item < root; item++) {
            need[item] = cover.least(item);
            room[item] = cover.most(item);
        }
        colourUses = new int[cover.itemCount()];
    }

    Links links() {
        return links;
    }

    /** Returns how many more options the primary item needs; below 0, how many it has to spare. */
    int need(int item) {
        return need[item];
    }

    int room(int item) {
        return room[item];
    }

    /** Returns the first open item, or {@link #NONE}. */
    int firstOpen() {
        return nextOpen(root);
    }

    int nextOpen(int item) {
        return after[item] == root ? NONE : after[item];
    }

    /**
     * Returns the number of ways to go on with an open item, which is 0 or less at a dead end. Each way takes one option
     * as the item's earliest and leaves enough after it; an item that needs none may also be closed as it is.
     */
    int branches(int item) {
        return links.length(item) + 1 - Math.max(0, need[item]);
    }

    /** Returns the open item to branch on, or {@link #NONE} if the chosen options are a solution. */
    int chooseItem() {
        if (branching == BranchingRule.FIRST || after[root] == root) {
            return firstOpen();
        }
        return changed == null ? scan() : tournamentWinner(changed);
    }

    /** Closes a primary item, and hides its options from the other items. */
    void close(int item) {
        after[before[item]] = after[item];
        before[after[item]] = before[item];
        links.cover(item);
        noteChange(item);
    }

    void reopen(int item) {
        links.uncover(item);
        after[before[item]] = item;
        before[after[item]] = item;
        noteChange(item);
    }

    /** Counts one more chosen option for a primary item, or with -1 one fewer, without closing or reopening it. */
    void addUses(int item, int options) {
        need[item] -= options;
        room[item] -= options;
        noteChange(item);
    }

    /** Applies the choice of a node's option to the node's item. The option must be out of the item's list already. */
    void commit(int node) {
        int item = links.item(node);
        if (item < root) {
            addUses(item, 1);
            if (room[item] == 0) {
                close(item);
            }
        } else if (links.colour(node) == ExactCover.NO_COLOUR) {
            links.cover(item);
        } else if (colourUses[item]++ == 0) {
            links.purify(item, links.colour(node));
        }
    }

    void uncommit(int node) {
        int item = links.item(node);
        if (item < root) {
            if (room[item] == 0) {
                reopen(item);
            }
            addUses(item, -1);
        } else if (links.colour(node) == ExactCover.NO_COLOUR) {
            links.uncover(item);
        } else if (--colourUses[item] == 0) {
            links.unpurify(item, links.colour(node));
        }
    }

    private int scan() {
        int best = NONE;
        int fewest = Integer.MAX_VALUE;
        for (int item = after[root]; item != root && fewest > 0; item = after[item]) {
            int branches = branches(item);
            if (branches < fewest) {
                best = item;
                fewest = branches;
            }
        }
        return best;
    }

    private int tournamentWinner(ChangedItems changed) {
        while (!changed.isEmpty()) {
            int item = changed.take();
            boolean open = after[before[item]] == item;
            tournament.score(item, open ? Math.max(0, branches(item)) : TournamentTree.CLOSED);
        }
        return tournament.winner();
    }

    private void noteChange(int item) {
        if (changed != null) {
            changed.add(item);
        }
    }
}
