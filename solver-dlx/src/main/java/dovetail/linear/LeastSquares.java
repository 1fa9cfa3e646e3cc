package dovetail.linear;

import java.util.Arrays;

/**
 * Seeks the fractions of the options that break the rows' ranges least, in the sum of squares. If some breach remains,
 * the residuals tend to the weights of Farkas' lemma, which show that it must.
 *
 * <p>The method is accelerated projected gradient descent (Beck and Teboulle's FISTA), with O'Donoghue and Candès'
 * restarts and an adaptive step. It needs no factorisation, so its memory is linear, and the order of the options and
 * items does not matter. Rows and columns are scaled by their lengths, which makes a step of 1 always safe.
 */
public final class LeastSquares {
    private static final double STEP_GROWTH = 1.05;

    private final LinearRelaxation relaxation;

    /** Whether a column needs its bound of 1. Where a row implies it, leaving it out gives plainer weights. */
    private final boolean[] bounded;

    private final double[] residuals;
    private Point previous;
    private Point current;
    private Point next;
    private double step = 1;
    private int sinceRestart;

    /** A fraction for each column, and the sums that they give the rows. */
    private static final class Point {
        final double[] fractions;
        final double[] sums;

        Point(LinearRelaxation relaxation) {
            fractions = new double[relaxation.columnCount()];
            sums = new double[relaxation.rowCount()];
        }
    }

    /** Starts with nothing chosen. */
    public LeastSquares(LinearRelaxation relaxation) {
        this.relaxation = relaxation;
        residuals = new double[relaxation.rowCount()];
        previous = new Point(relaxation);
        current = new Point(relaxation);
        next = new Point(relaxation);
        bounded = new boolean[relaxation.columnCount()];
        for (int column = 0; column < bounded.length; column++) {
            bounded[column] = true;
            for (int entry = relaxation.start(column); entry < relaxation.end(column); entry++) {
                bounded[column] &= relaxation.most(relaxation.row(entry)) > 1;
            }
        }
    }

    /** Takes one step, or shortens the step if it was too long. Either reads the matrix at most twice. */
    public void iterate() {
        double momentum = sinceRestart / (sinceRestart + 3.0);
        findResiduals(momentum);
        Arrays.fill(next.sums, 0);
        double distance = 0;
        double overshoot = 0;
        for (int column = 0; column < bounded.length; column++) {
            int length = Math.max(1, relaxation.end(column) - relaxation.start(column));
            double now = current.fractions[column];
            double ahead = now + momentum * (now - previous.fractions[column]);
            double fraction = move(column, ahead + step * relaxation.sum(column, residuals) / length);
            distance += length * (fraction - ahead) * (fraction - ahead);
            overshoot += length * (ahead - fraction) * (fraction - now);
        }
        if (step > 1 && step * curvature(momentum) > distance) {
            step = Math.max(1, step / 2);
            return;
        }
        step = Math.min(step * STEP_GROWTH, bounded.length + 1.0);
        sinceRestart = overshoot > 0 ? 0 : sinceRestart + 1;
        Point spare = previous;
        previous = current;
        current = next;
        next = spare;
    }

    /** Returns by how much the rows miss their ranges, in all. */
    public double breach() {
        double breach = 0;
        for (int row = 0; row < residuals.length; row++) {
            breach += Math.abs(shortfall(row, current.sums[row]));
        }
        return breach;
    }

    /** Returns a weight for each row: positive if it is covered too little. The array is good until the next step. */
    public double[] residuals() {
        findResiduals(0);
        return residuals;
    }

    private double move(int column, double wanted) {
        double fraction = wanted <= 0 ? 0 : wanted > 1 && bounded[column] ? 1 : wanted;
        next.fractions[column] = fraction;
        if (fraction > 0) {
            relaxation.add(column, fraction, next.sums);
        }
        return fraction;
    }

    private void findResiduals(double momentum) {
        for (int row = 0; row < residuals.length; row++) {
            residuals[row] = shortfall(row, sumAhead(row, momentum)) / Math.max(1, relaxation.length(row));
        }
    }

    private double curvature(double momentum) {
        double curvature = 0;
        for (int row = 0; row < residuals.length; row++) {
            double change = next.sums[row] - sumAhead(row, momentum);
            curvature += change * change / Math.max(1, relaxation.length(row));
        }
        return curvature;
    }

    private double sumAhead(int row, double momentum) {
        return current.sums[row] + momentum * (current.sums[row] - previous.sums[row]);
    }

    private double shortfall(int row, double sum) {
        int least = relaxation.least(row);
        int most = relaxation.most(row);
        return sum < least ? least - sum : sum > most ? most - sum : 0;
    }
}
