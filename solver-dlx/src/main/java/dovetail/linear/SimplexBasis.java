package dovetail.linear;

import java.util.Arrays;

/**
 * A basis of the simplex method, with its inverse written out in full. For a few hundred rows that beats a sparse
 * factorisation: every loop is one that the compiler turns into vector instructions, and saving a basis is a copy.
 *
 * <p>A variable is a column's number, or the complement {@code ~row} for the slack of a row.
 */
public final class SimplexBasis {
    /** Entries of the inverse below this are rounding errors. */
    private static final double ZERO = 1e-11;

    private static final double LEAST_NORM = 1e-4;

    /** The variable at each place. */
    final int[] variables;

    /** The dual price of each row. */
    final double[] prices;

    /** The squared length of each row of the inverse, for Forrest and Goldfarb's steepest-edge rule. */
    final double[] norms;

    /** The inverse, by columns. */
    private final double[][] inverse;

    private final double[] products;

    /** Creates the basis of slacks. */
    public SimplexBasis(int rows) {
        variables = new int[rows];
        prices = new double[rows];
        norms = new double[rows];
        products = new double[rows];
        inverse = new double[rows][rows];
        reset();
    }

    /** Returns about how much memory a basis takes. */
    public static long bytes(int rows) {
        return Double.BYTES * (rows + 8L) * (rows + 8L);
    }

    /** Makes this basis equal to another. */
    public void copy(SimplexBasis other) {
        int rows = variables.length;
        System.arraycopy(other.variables, 0, variables, 0, rows);
        System.arraycopy(other.prices, 0, prices, 0, rows);
        System.arraycopy(other.norms, 0, norms, 0, rows);
        for (int row = 0; row < rows; row++) {
            System.arraycopy(other.inverse[row], 0, inverse[row], 0, rows);
        }
    }

    /** Goes back to the basis of slacks. */
    void reset() {
        for (int row = 0; row < variables.length; row++) {
            variables[row] = ~row;
            prices[row] = 0;
            norms[row] = 1;
            Arrays.fill(inverse[row], 0);
            inverse[row][row] = 1;
        }
    }

    /** Reads a row of the inverse, and returns how many of its entries are not 0. */
    int readRow(int place, double[] into) {
        int count = 0;
        for (int row = 0; row < into.length; row++) {
            double value = inverse[row][place];
            into[row] = Math.abs(value) < ZERO ? 0 : value;
            count += into[row] == 0 ? 0 : 1;
        }
        return count;
    }

    /** Adds a multiple of a column of the inverse to a vector. */
    void addColumn(int row, double multiple, double[] to) {
        addMultiple(inverse[row], multiple, to);
    }

    /**
     * Puts a variable in another's place. The prices are left to the caller.
     *
     * @param pivotRow that place's row of the inverse
     * @param pivotColumn the inverse times the variable's column
     */
    void replace(int place, int variable, double[] pivotRow, double[] pivotColumn) {
        double pivot = pivotColumn[place];
        double norm = 0;
        Arrays.fill(products, 0);
        for (int row = 0; row < pivotRow.length; row++) {
            double value = pivotRow[row];
            if (value != 0) {
                norm += value * value;
                addMultiple(inverse[row], value, products);
                addMultiple(pivotColumn, -value / pivot, inverse[row]);
            }
            inverse[row][place] = value / pivot;
        }
        for (int other = 0; other < norms.length; other++) {
            double ratio = pivotColumn[other] / pivot;
            double updated = norms[other] + ratio * (ratio * norm - 2 * products[other]);
            norms[other] = updated > LEAST_NORM ? updated : LEAST_NORM;
        }
        norms[place] = Math.max(LEAST_NORM, norm / (pivot * pivot));
        variables[place] = variable;
    }

    static void addMultiple(double[] from, double multiple, double[] to) {
        for (int i = 0; i < to.length; i++) {
            to[i] += multiple * from[i];
        }
    }
}
