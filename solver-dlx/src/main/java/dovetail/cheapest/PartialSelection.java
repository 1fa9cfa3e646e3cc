package dovetail.cheapest;

import dovetail.linear.DualSimplex;
import dovetail.linear.LinearRelaxation;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import org.jspecify.annotations.Nullable;

/**
 * The options that are chosen, and those that are <em>live</em>: that still fit and have not been put out. The live ones
 * are a sparse set, whose tail lists the others in the order in which they left, so that changes can be undone.
 */
final class PartialSelection {
    private final LinearRelaxation relaxation;
    private final ExactCover cover;
    private final int[][] optionsByItem;
    private final int[] options;
    private final int[] places;
    private final int[] chosen;

    // By row. The need falls below 0 where the row has more than it must.
    private final int[] need;
    private final int[] room;
    private final int[] lengths;

    private int liveCount;
    private int chosenCount;
    private long cost;
    private long work;

    PartialSelection(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
        cover = relaxation.cover();
        optionsByItem = cover.optionsByItem();
        options = new int[cover.optionCount()];
        places = new int[options.length];
        chosen = new int[options.length];
        for (int option = 0; option < options.length; option++) {
            places[option] = cover.isUsable(option) ? liveCount : options.length;
            if (places[option] == liveCount) {
                options[liveCount++] = option;
            }
        }
        need = new int[relaxation.rowCount()];
        room = new int[need.length];
        lengths = new int[need.length];
        for (int row = 0; row < need.length; row++) {
            need[row] = relaxation.least(row);
            room[row] = relaxation.most(row);
            lengths[row] = relaxation.length(row);
        }
    }

    /** Returns the number of live options. It also names this state, for {@link #undo}. */
    int liveCount() {
        return liveCount;
    }

    int live(int index) {
        return options[index];
    }

    boolean isLive(int option) {
        return places[option] < liveCount;
    }

    int need(int row) {
        return need[row];
    }

    int room(int row) {
        return room[row];
    }

    /** Returns the number of live options in the row. */
    int length(int row) {
        return lengths[row];
    }

    /** Returns the cost of the chosen options. */
    long cost() {
        return cost;
    }

    long work() {
        return work;
    }

    boolean isSolution() {
        for (int missing : need) {
            if (missing > 0) {
                return false;
            }
        }
        return true;
    }

    /** Offers the chosen options, which are a solution. In a proof, it closes the node by its cost. */
    void offerSolution(CostLimit limit, @Nullable BoundLog log) {
        work += 200 + 20L * chosenCount;
        limit.offer(cost, Selection.ofFirst(chosen, chosenCount));
        if (log != null) {
            log.closed(new long[cover.itemCount()], 1);
        }
    }

    /** Gives the simplex what is left of the problem. */
    void loadInto(DualSimplex simplex) {
        simplex.load(options, liveCount, need, room);
    }

    /** Puts a live option out. The last live option takes its index. */
    void remove(int option) {
        int last = options[--liveCount];
        options[places[option]] = last;
        places[last] = places[option];
        options[liveCount] = option;
        places[option] = liveCount;
        count(option, lengths, -1);
    }

    /** Chooses a live option, and puts out those that no longer fit. */
    void choose(int option) {
        remove(option);
        chosen[chosenCount++] = option;
        cost += cover.cost(option);
        count(option, need, -1);
        count(option, room, -1);
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            int row = relaxation.rowOf(item);
            if (!cover.isPrimary(item) || (row != LinearRelaxation.NO_ROW && room[row] == 0)) {
                removeClashing(item, cover.colour(entry));
            }
        }
    }

    /** Takes one answer to a split. */
    void take(Split split, boolean answer) {
        if (split instanceof Split.OnPair pair) {
            removeFrom(pair.item(), pair.other(), !answer);
            if (answer) {
                removeFrom(pair.other(), pair.item(), false);
            }
        } else if (answer) {
            choose(((Split.OnOption) split).option());
        } else {
            remove(((Split.OnOption) split).option());
        }
    }

    /** Returns whether some item has no more live options than it needs. */
    boolean isForced() {
        for (int row = 0; row < need.length; row++) {
            if (need[row] > 0 && lengths[row] <= need[row]) {
                return true;
            }
        }
        return false;
    }

    /** Chooses the options that items cannot do without, and returns whether every item still has enough. */
    boolean propagate(@Nullable BoundLog log) {
        for (int before = -1; before != liveCount; ) {
            before = liveCount;
            work += need.length;
            for (int row = 0; row < need.length; row++) {
                if (need[row] > 0 && lengths[row] <= need[row] && !force(row, log)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Goes back to the state that had this many live options. */
    void undo(int earlierLiveCount) {
        for (; liveCount < earlierLiveCount; liveCount++) {
            int option = options[liveCount];
            count(option, lengths, 1);
            if (chosenCount > 0 && chosen[chosenCount - 1] == option) {
                chosenCount--;
                cost -= cover.cost(option);
                count(option, need, 1);
                count(option, room, 1);
            }
        }
    }

    private boolean force(int row, @Nullable BoundLog log) {
        int item = relaxation.item(row);
        for (int option : optionsByItem[item]) {
            if (isLive(option) && lengths[row] >= need[row]) {
                if (log != null) {
                    log.branched(item);
                }
                choose(option);
            }
        }
        if (log != null && need[row] > 0) {
            log.branched(item);
        }
        return need[row] == 0;
    }

    private void removeClashing(int item, int colour) {
        work += optionsByItem[item].length;
        for (int option : optionsByItem[item]) {
            if (isLive(option) && (colour == ExactCover.NO_COLOUR || colour != colourOf(option, item))) {
                remove(option);
            }
        }
    }

    /** Puts out the item's options that hold the other item, or those that do not. */
    private void removeFrom(int item, int other, boolean holding) {
        work += optionsByItem[item].length + 10L * lengths[relaxation.rowOf(item)];
        for (int option : optionsByItem[item]) {
            if (isLive(option) && relaxation.holds(option, relaxation.rowOf(other)) == holding) {
                remove(option);
            }
        }
    }

    private int colourOf(int option, int item) {
        int entry = cover.start(option);
        while (cover.item(entry) != item) {
            entry++;
        }
        return cover.colour(entry);
    }

    private void count(int option, int[] byRow, int change) {
        int end = relaxation.end(option);
        work += 10 + end - relaxation.start(option);
        for (int entry = relaxation.start(option); entry < end; entry++) {
            byRow[relaxation.row(entry)] += change;
        }
    }
}
