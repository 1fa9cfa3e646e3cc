package dovetail.weights;

import dovetail.linear.LinearRelaxation;

/**
 * An order of the options that keeps elimination sparse, however the problem was written. The items are visited breadth
 * first, and an option's turn comes when all its items have been reached.
 */
final class EliminationOrder {
    /** An item with this many times the mean number of options, such as a piece, is near everything and is passed by. */
    private static final int HUB = 8;

    private EliminationOrder() {}

    static int[] of(LinearRelaxation relaxation) {
        int[] ranks = ranks(relaxation);
        int[] turns = new int[relaxation.columnCount()];
        int[] starts = new int[relaxation.rowCount() + 2];
        for (int column = 0; column < turns.length; column++) {
            for (int entry = relaxation.start(column); entry < relaxation.end(column); entry++) {
                turns[column] = Math.max(turns[column], ranks[relaxation.row(entry)]);
            }
            starts[turns[column] + 1]++;
        }
        for (int turn = 1; turn < starts.length; turn++) {
            starts[turn] += starts[turn - 1];
        }
        int[] order = new int[turns.length];
        for (int column = 0; column < turns.length; column++) {
            order[starts[turns[column]]++] = column;
        }
        return order;
    }

    /** Numbers the rows from 1 as they are reached. Those that are passed by have 0. */
    private static int[] ranks(LinearRelaxation relaxation) {
        int[][] optionsByItem = relaxation.cover().optionsByItem();
        int[] ranks = new int[relaxation.rowCount()];
        int[] queue = new int[ranks.length];
        boolean[] read = new boolean[relaxation.columnCount()];
        int reached = 0;
        int visited = 0;
        for (int root = 0; root < ranks.length; root++) {
            if (ranks[root] == 0 && isVisited(relaxation, root)) {
                queue[reached++] = root;
                ranks[root] = reached;
            }
            for (; visited < reached; visited++) {
                for (int column : optionsByItem[relaxation.item(queue[visited])]) {
                    for (int entry = relaxation.start(column);
                            !read[column] && entry < relaxation.end(column);
                            entry++) {
                        int row = relaxation.row(entry);
                        if (ranks[row] == 0 && isVisited(relaxation, row)) {
                            queue[reached++] = row;
                            ranks[row] = reached;
                        }
                    }
                    read[column] = true;
                }
            }
        }
        return ranks;
    }

    private static boolean isVisited(LinearRelaxation relaxation, int row) {
        return relaxation.least(row) == relaxation.most(row)
                && (long) relaxation.length(row) * relaxation.rowCount() <= (long) HUB * relaxation.entryCount();
    }
}
