package dovetail.linear;

import java.util.Arrays;

/**
 * Some columns of a relaxation, with the slacks, packed row by row. A product with a vector then runs in long loops,
 * and skips the rows where the vector is 0.
 *
 * <p>The variables are numbered afresh, by <em>position</em>: first the slack of each row, then the columns.
 */
final class ActiveColumns {
    /** The position of a column that is not active. */
    static final int ABSENT = -1;

    private final LinearRelaxation relaxation;
    private final int rows;
    private final int[] variables;
    private final int[] positions;
    private final int[] starts;
    private final int[] ends;
    private final int[] entries;
    private int size;
    private int entryCount;

    ActiveColumns(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
        rows = relaxation.rowCount();
        variables = new int[rows + relaxation.columnCount()];
        positions = new int[relaxation.columnCount()];
        Arrays.fill(positions, ABSENT);
        starts = new int[rows + 1];
        ends = new int[rows];
        entries = new int[relaxation.entryCount()];
        for (int row = 0; row < rows; row++) {
            variables[row] = ~row;
            starts[row + 1] = starts[row] + relaxation.length(row);
        }
    }

    /** Makes the first {@code count} of these columns the active ones. */
    void select(int[] columns, int count) {
        for (int position = rows; position < size; position++) {
            positions[variables[position]] = ABSENT;
        }
        System.arraycopy(starts, 0, ends, 0, rows);
        size = rows;
        entryCount = 0;
        for (int i = 0; i < count; i++) {
            append(columns[i]);
        }
    }

    /** Returns the number of positions. */
    int size() {
        return size;
    }

    int entryCount() {
        return entryCount;
    }

    /** Returns the number of active columns in the row. */
    int length(int row) {
        return ends[row] - starts[row];
    }

    int variable(int position) {
        return variables[position];
    }

    int position(int variable) {
        return variable < 0 ? ~variable : positions[variable];
    }

    /** Writes the product of a vector, times a sign, with each position's column. Returns the entries read. */
    int multiply(double[] byRow, double sign, double[] byPosition) {
        Arrays.fill(byPosition, 0, size, 0);
        int read = 0;
        for (int row = 0; row < rows; row++) {
            if (byRow[row] != 0) {
                byPosition[row] = sign * byRow[row];
                addRow(row, sign * byRow[row], byPosition);
                read += length(row);
            }
        }
        return read;
    }

    private void addRow(int row, double amount, double[] byPosition) {
        for (int entry = starts[row], end = ends[row]; entry < end; entry++) {
            byPosition[entries[entry]] += amount;
        }
    }

    private void append(int column) {
        for (int entry = relaxation.start(column), end = relaxation.end(column); entry < end; entry++) {
            entries[ends[relaxation.row(entry)]++] = size;
        }
        entryCount += relaxation.end(column) - relaxation.start(column);
        positions[column] = size;
        variables[size++] = column;
    }
}
