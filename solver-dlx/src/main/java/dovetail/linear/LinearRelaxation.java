package dovetail.linear;

import dovetail.model.ExactCover;
import java.util.Arrays;

/**
 * An exact cover problem in which any fraction of an option may be chosen: a matrix of ones, with a column for each
 * option and a range for the sum of each row.
 *
 * <p>Each item has a row, unless no selection can break its bounds. An entry with a colour is in its row only if the
 * colour is {@linkplain UnsharedColours unshared}, so that the row of a secondary item sums to at most 1 in every
 * solution. The column of an option that is not usable is empty.
 */
public final class LinearRelaxation {
    /** The row of an item that has none. */
    public static final int NO_ROW = -1;

    private final ExactCover cover;
    private final int[] rowOfItem;
    private final int[] itemOfRow;
    private final int[] lengths;
    private final int[] starts;
    private final int[] rows;

    /** Relaxes the problem, in time and memory proportional to its size. */
    public LinearRelaxation(ExactCover cover) {
        this.cover = cover;
        UnsharedColours unshared = new UnsharedColours(cover);
        starts = new int[cover.optionCount() + 1];
        rows = new int[cover.entryCount()];
        int[] counts = new int[cover.itemCount()];
        for (int option = 0; option < cover.optionCount(); option++) {
            starts[option + 1] = cover.isUsable(option) ? listItems(option, unshared, counts) : starts[option];
        }
        rowOfItem = new int[cover.itemCount()];
        int[] items = new int[cover.itemCount()];
        int rowCount = 0;
        for (int item = 0; item < items.length; item++) {
            rowOfItem[item] = NO_ROW;
            if (cover.least(item) > 0 || cover.most(item) < counts[item]) {
                rowOfItem[item] = rowCount;
                counts[rowCount] = counts[item];
                items[rowCount++] = item;
            }
        }
        itemOfRow = Arrays.copyOf(items, rowCount);
        lengths = Arrays.copyOf(counts, rowCount);
        if (rowCount < items.length) {
            renumber();
        }
    }

    /** Returns the problem that is relaxed. */
    public ExactCover cover() {
        return cover;
    }

    /** Returns the number of rows. */
    public int rowCount() {
        return itemOfRow.length;
    }

    /** Returns the number of columns, which are numbered as the options are. */
    public int columnCount() {
        return starts.length - 1;
    }

    /** Returns the number of ones in the matrix. */
    public int entryCount() {
        return starts[starts.length - 1];
    }

    /** Returns the column's first entry. */
    public int start(int column) {
        return starts[column];
    }

    /** Returns the entry after the column's last. */
    public int end(int column) {
        return starts[column + 1];
    }

    /** Returns the entry's row. */
    public int row(int entry) {
        return rows[entry];
    }

    /** Returns the number of ones in the row. */
    public int length(int row) {
        return lengths[row];
    }

    /** Returns the row's item. */
    public int item(int row) {
        return itemOfRow[row];
    }

    /** Returns the item's row, or {@link #NO_ROW}. */
    public int rowOf(int item) {
        return rowOfItem[item];
    }

    /** Returns the least that the row may sum to. */
    public int least(int row) {
        return cover.least(itemOfRow[row]);
    }

    /** Returns the most that the row may sum to. */
    public int most(int row) {
        return cover.most(itemOfRow[row]);
    }

    /** Returns whether the column has a one in the row. */
    public boolean holds(int column, int row) {
        for (int entry = starts[column]; entry < starts[column + 1]; entry++) {
            if (rows[entry] == row) {
                return true;
            }
        }
        return false;
    }

    /** Returns the sum of the values of the column's rows. */
    public double sum(int column, double[] byRow) {
        double sum = 0;
        for (int entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
            sum += byRow[rows[entry]];
        }
        return sum;
    }

    /** Returns the sum of the values of the column's rows, which the caller keeps from overflowing. */
    public long sum(int column, long[] byRow) {
        long sum = 0;
        for (int entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
            sum += byRow[rows[entry]];
        }
        return sum;
    }

    /** Adds an amount to the value of each of the column's rows. */
    public void add(int column, double amount, double[] byRow) {
        for (int entry = starts[column], end = starts[column + 1]; entry < end; entry++) {
            byRow[rows[entry]] += amount;
        }
    }

    /** Writes down the items that count in the option's column, and returns where they end. */
    private int listItems(int option, UnsharedColours unshared, int[] counts) {
        int size = starts[option];
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            if (cover.colour(entry) == ExactCover.NO_COLOUR || unshared.includes(entry)) {
                rows[size++] = cover.item(entry);
                counts[cover.item(entry)]++;
            }
        }
        return size;
    }

    /** Replaces the items in the columns by their rows, and drops those that have none. */
    private void renumber() {
        int size = 0;
        int entry = 0;
        for (int column = 1; column < starts.length; column++) {
            for (; entry < starts[column]; entry++) {
                if (rowOfItem[rows[entry]] != NO_ROW) {
                    rows[size++] = rowOfItem[rows[entry]];
                }
            }
            starts[column] = size;
        }
    }
}
