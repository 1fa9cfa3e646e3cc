package dovetail.linear;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Minimises the cost of a {@link LinearRelaxation}, or of some of its columns under other ranges, by the dual simplex
 * method with the steepest-edge rule and Harris' ratio test.
 *
 * <p>Each row reads {@code sum + slack = 0}. Every variable has two finite bounds, so any basis can be made dual
 * feasible, and a solve may start from the basis of any other. The costs are perturbed a little, against stalling.
 */
public final class DualSimplex {
    /** How a solve ended. */
    public enum Result {
        OPTIMAL,
        /** The objective, which only rises, has passed the cutoff. */
        ABOVE_CUTOFF,
        /** No fractions fit the ranges, as the {@link DualSimplex#ray} shows. */
        INFEASIBLE,
        /** The pivots allowed are used up. Another solve goes on from here. */
        UNFINISHED
    }

    private static final double PRIMAL_TOLERANCE = 1e-7;
    private static final double LEAST_PIVOT = 1e-7;

    // In units of cost. Each is well above the one before.
    private static final double DUAL_TOLERANCE = 1e-8;
    private static final double DRIFT = 1e-6;
    private static final double PERTURBATION = 1e-5;

    /** Where typical costs are larger than this, the unit of cost grows with them, to stay above rounding errors. */
    private static final double LARGE_COST = 1e7;

    private static final int NONE = -1;

    private final LinearRelaxation relaxation;
    private final int rows;
    private final SimplexBasis basis;
    private final ActiveColumns active;
    private final double[] costs;
    private final double unit;

    // By row: the bounds of its slack.
    private final double[] slackLower;
    private final double[] slackUpper;

    // By place in the basis.
    private final double[] values;
    private final double[] lower;
    private final double[] upper;
    private final double[] pivotColumn;

    /** By position: 1 at the lower bound, -1 at the upper, and 0 for a variable that is basic or cannot move. */
    private final double[] directions;

    /** By position: the reduced cost times the direction. */
    private final double[] margins;

    /** By position: how fast the margin falls as the prices move along the pivot row. */
    private final double[] slopes;

    private final int[] candidates;
    private final double[] pivotRow;
    private double pivotSign;
    private double objective;
    private long work;
    private long pivots;

    /** Prepares to solve from the basis of slacks. This takes memory for the square of the number of rows. */
    public DualSimplex(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
        rows = relaxation.rowCount();
        basis = new SimplexBasis(rows);
        active = new ActiveColumns(relaxation);
        slackLower = new double[rows];
        slackUpper = new double[rows];
        values = new double[rows];
        lower = new double[rows];
        upper = new double[rows];
        pivotColumn = new double[rows];
        pivotRow = new double[rows];
        costs = new double[relaxation.columnCount()];
        directions = new double[rows + costs.length];
        margins = new double[directions.length];
        slopes = new double[directions.length];
        candidates = new int[directions.length];
        long bits = 0;
        for (int column = 0; column < costs.length; column++) {
            bits += Long.SIZE - Long.numberOfLeadingZeros(relaxation.cover().cost(column));
        }
        unit = Math.max(1, Math.scalb(1.0, (int) (bits / Math.max(1, costs.length))) / LARGE_COST);
        SplittableRandom random = new SplittableRandom(1);
        for (int column = 0; column < costs.length; column++) {
            costs[column] = (double) relaxation.cover().cost(column) + unit * PERTURBATION * (1 + random.nextDouble());
        }
    }

    /** Returns the current basis. After copying another into it, {@link #load} a problem. */
    public SimplexBasis basis() {
        return basis;
    }

    /** Sets the problem to solve: the first {@code count} of these columns, and this range for each row. */
    public void load(int[] columns, int count, int[] least, int[] most) {
        active.select(columns, count);
        for (int row = 0; row < rows; row++) {
            slackUpper[row] = -Math.max(0, least[row]);
            slackLower[row] = Math.min(slackUpper[row], -Math.min(most[row], active.length(row) + 1));
        }
        if (hasDrifted()) {
            invert();
        }
        start();
    }

    /** Pivots until the problem is solved, the objective is above the cutoff, or so many pivots have been made. */
    public Result solve(double cutoff, int mostPivots) {
        for (int pivot = 0; pivot < mostPivots; pivot++) {
            int place = chooseLeaving();
            if (place == NONE) {
                return Result.OPTIMAL;
            }
            if (objective - 2 * unit * PERTURBATION * rows > cutoff) {
                return Result.ABOVE_CUTOFF;
            }
            pivotSign = values[place] > upper[place] ? 1 : -1;
            work += (long) basis.readRow(place, pivotRow) * rows / 2 + 30L * rows + 3L * active.size();
            work += active.multiply(pivotRow, pivotSign, slopes);
            int position = chooseEntering();
            if (position == NONE) {
                return Result.INFEASIBLE;
            }
            exchange(place, position);
        }
        return Result.UNFINISHED;
    }

    /** Returns the lower bound on the cost that has been reached. */
    public double objective() {
        return objective;
    }

    /** Returns the dual price of each row. The array is good until the next change. */
    public double[] prices() {
        return basis.prices;
    }

    /** After {@link Result#INFEASIBLE}, returns a direction in which the prices raise the bound without end. */
    public double[] ray() {
        double[] ray = new double[rows];
        SimplexBasis.addMultiple(pivotRow, pivotSign, ray);
        return ray;
    }

    /** Lists the columns that the current point takes any of, with their fractions, and returns how many they are. */
    public int support(int[] columns, double[] fractions) {
        int count = 0;
        for (int position = rows; position < active.size(); position++) {
            if (directions[position] < 0) {
                columns[count] = active.variable(position);
                fractions[count++] = 1;
            }
        }
        for (int place = 0; place < rows; place++) {
            if (basis.variables[place] >= 0 && upper[place] > 0 && values[place] > 10 * PRIMAL_TOLERANCE) {
                columns[count] = basis.variables[place];
                fractions[count++] = values[place];
            }
        }
        return count;
    }

    /** Returns the work done so far, in units of about a nanosecond. */
    public long work() {
        return work;
    }

    /** Returns the number of pivots made so far. */
    public long pivots() {
        return pivots;
    }

    /** Puts each other variable at the bound that suits its reduced cost, and solves for the basic ones. */
    private void start() {
        work += 5L * active.entryCount() + 20L * active.size() + (long) rows * rows / 2;
        active.multiply(basis.prices, -1, margins);
        Arrays.fill(directions, 0, active.size(), 1);
        for (int place = 0; place < rows; place++) {
            int position = active.position(basis.variables[place]);
            setBounds(place, position);
            if (position != ActiveColumns.ABSENT) {
                directions[position] = 0;
            }
        }
        objective = 0;
        double[] sums = pivotRow;
        for (int row = 0; row < rows; row++) {
            sums[row] = directions[row] == 0 ? 0 : placeSlack(row);
        }
        for (int position = rows; position < active.size(); position++) {
            placeColumn(position, sums);
        }
        Arrays.fill(values, 0);
        for (int row = 0; row < rows; row++) {
            if (sums[row] != 0) {
                basis.addColumn(row, -sums[row], values);
            }
        }
    }

    private double placeSlack(int row) {
        boolean atLower = margins[row] > unit * DRIFT;
        double value = atLower ? slackLower[row] : slackUpper[row];
        objective += margins[row] * value;
        directions[row] = slackLower[row] == slackUpper[row] ? 0 : atLower ? 1 : -1;
        margins[row] *= directions[row];
        return value;
    }

    private void placeColumn(int position, double[] sums) {
        int column = active.variable(position);
        margins[position] = (margins[position] + costs[column]) * directions[position];
        if (margins[position] < -unit * DRIFT) {
            objective += margins[position];
            margins[position] = -margins[position];
            directions[position] = -1;
            relaxation.add(column, 1, sums);
        }
    }

    private void setBounds(int place, int position) {
        boolean isSlack = position != ActiveColumns.ABSENT && position < rows;
        lower[place] = isSlack ? slackLower[position] : 0;
        upper[place] = isSlack ? slackUpper[position] : position == ActiveColumns.ABSENT ? 0 : 1;
    }

    private int chooseLeaving() {
        int best = NONE;
        double steepest = 0;
        for (int place = 0; place < rows; place++) {
            double below = lower[place] - values[place];
            double breach = below > 0 ? below : values[place] - upper[place];
            if (breach > PRIMAL_TOLERANCE && breach * breach > steepest * basis.norms[place]) {
                best = place;
                steepest = breach * breach / basis.norms[place];
            }
        }
        return best;
    }

    /** Returns the position with the largest slope among those whose margins run out first, or nearly. */
    private int chooseEntering() {
        double tolerance = unit * DUAL_TOLERANCE;
        double longest = 1e200;
        int count = 0;
        for (int position = 0, size = active.size(); position < size; position++) {
            double slope = slopes[position] * directions[position];
            slopes[position] = slope;
            if (margins[position] < longest * slope && slope > LEAST_PIVOT) {
                candidates[count++] = position;
                longest = Math.min(longest, (Math.max(0, margins[position]) + tolerance) / slope);
            }
        }
        int best = NONE;
        for (int i = 0; i < count; i++) {
            int position = candidates[i];
            if (margins[position] / slopes[position] <= longest && (best == NONE || slopes[position] > slopes[best])) {
                best = position;
            }
        }
        return best;
    }

    private void exchange(int place, int position) {
        pivots++;
        transform(active.variable(position));
        double pivot = pivotColumn[place];
        double excess = values[place] - (pivotSign > 0 ? upper[place] : lower[place]);
        if (!(Math.abs(pivot * pivotSign * directions[position] - slopes[position])
                < LEAST_PIVOT * slopes[position] * 100)) {
            invert();
            start();
            return;
        }
        double step = Math.max(0, margins[position]) / slopes[position];
        lowerMargins(step);
        SimplexBasis.addMultiple(pivotRow, pivotSign * step, basis.prices);
        objective += step * Math.abs(excess);
        int leaving = active.position(basis.variables[place]);
        if (lower[place] < upper[place]) {
            directions[leaving] = -pivotSign;
            margins[leaving] = step;
        }
        setBounds(place, position);
        SimplexBasis.addMultiple(pivotColumn, -excess / pivot, values);
        values[place] = (directions[position] > 0 ? lower[place] : upper[place]) + excess / pivot;
        directions[position] = 0;
        margins[position] = 0;
        basis.replace(place, active.variable(position), pivotRow, pivotColumn);
    }

    private void lowerMargins(double step) {
        for (int position = 0, size = active.size(); position < size; position++) {
            margins[position] -= step * slopes[position];
        }
    }

    /** Makes the pivot column the inverse times the variable's column. */
    private void transform(int variable) {
        Arrays.fill(pivotColumn, 0);
        if (variable < 0) {
            basis.addColumn(~variable, 1, pivotColumn);
            return;
        }
        for (int entry = relaxation.start(variable); entry < relaxation.end(variable); entry++) {
            basis.addColumn(relaxation.row(entry), 1, pivotColumn);
        }
    }

    /** Returns whether rounding errors have left a basic variable with a reduced cost. */
    private boolean hasDrifted() {
        for (int variable : basis.variables) {
            if (!(Math.abs(reducedCost(variable)) <= unit * DRIFT)) {
                return true;
            }
        }
        return false;
    }

    private double reducedCost(int variable) {
        return variable < 0 ? -basis.prices[~variable] : costs[variable] - relaxation.sum(variable, basis.prices);
    }

    /** Computes the inverse and the prices afresh. A column that depends on the others makes way for a slack. */
    private void invert() {
        int[] variables = basis.variables.clone();
        boolean[] taken = new boolean[rows];
        for (int variable : variables) {
            if (variable < 0) {
                taken[~variable] = true;
            }
        }
        basis.reset();
        for (int variable : variables) {
            if (variable >= 0) {
                bringIn(variable, taken);
            }
        }
    }

    private void bringIn(int column, boolean[] taken) {
        transform(column);
        int best = NONE;
        double largest = 10 * LEAST_PIVOT;
        for (int place = 0; place < rows; place++) {
            if (!taken[place] && Math.abs(pivotColumn[place]) > largest) {
                best = place;
                largest = Math.abs(pivotColumn[place]);
            }
        }
        if (best != NONE) {
            taken[best] = true;
            work += (long) basis.readRow(best, pivotRow) * rows / 2 + 30L * rows;
            SimplexBasis.addMultiple(pivotRow, reducedCost(column) / pivotColumn[best], basis.prices);
            basis.replace(best, column, pivotRow, pivotColumn);
        }
    }
}
