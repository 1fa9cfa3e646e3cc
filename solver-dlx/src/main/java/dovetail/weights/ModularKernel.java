package dovetail.weights;

import dovetail.linear.LinearRelaxation;
import java.util.Arrays;

/**
 * The weights under which each option given so far weighs 0 modulo a number, which need not be prime.
 *
 * <p>They are kept as <em>generators</em>: sparse vectors of which all such weights are combinations. At first each row
 * with equal bounds has a generator of its own. An option is added by Gaussian elimination on what the generators make
 * it weigh, with Euclid's algorithm where no pivot divides the rest. An option that says nothing new costs only the
 * reading of its rows.
 */
final class ModularKernel {
    private static final int[] EMPTY = {};

    /** The work of changing a coefficient, which takes a division. */
    private static final int UPDATE_WORK = 6;

    private final LinearRelaxation relaxation;
    private final int modulus;

    /** For each row, pairs of a generator and its coefficient there, which is not 0. */
    private final IntLists terms;

    /** For each generator, its rows. One may be listed twice, or after its coefficient has become 0. */
    private final IntLists supports;

    /** What each generator makes the items weigh in all. */
    private final int[] totals;

    private int nonzeroTotals;

    /** The generators that give the current option a weight, and those weights. */
    private final int[] active;

    private int activeCount;
    private final long[] values;

    /** The multiple of the pivot to add to each generator. */
    private final long[] factors;

    /** The last visit to a row in which each generator was met, and the last pivot step that met each row. */
    private final long[] generatorSeen;

    private final long[] rowSeen;
    private long clock;
    private long work;

    /** A growing list of ints for each index. */
    private static final class IntLists {
        final int[][] lists;
        final int[] sizes;
        long total;

        IntLists(int count) {
            lists = new int[count][];
            sizes = new int[count];
            Arrays.fill(lists, EMPTY);
        }

        void add(int index, int value) {
            if (sizes[index] == lists[index].length) {
                lists[index] = Arrays.copyOf(lists[index], Math.max(2, 2 * sizes[index]));
            }
            lists[index][sizes[index]++] = value;
            total++;
        }

        void truncate(int index, int size) {
            total -= sizes[index] - size;
            sizes[index] = size;
            if (4 * size + 4 < lists[index].length) {
                lists[index] = Arrays.copyOf(lists[index], 2 * size);
            }
        }
    }

    ModularKernel(LinearRelaxation relaxation, int modulus) {
        this.relaxation = relaxation;
        this.modulus = modulus;
        int rows = relaxation.rowCount();
        terms = new IntLists(rows);
        supports = new IntLists(rows);
        totals = new int[rows];
        active = new int[rows];
        values = new long[rows];
        factors = new long[rows];
        generatorSeen = new long[rows];
        rowSeen = new long[rows];
        for (int row = 0; row < rows; row++) {
            if (relaxation.least(row) == relaxation.most(row)) {
                addTerm(row, row, 1);
                setTotal(row, relaxation.least(row));
            }
        }
    }

    static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    int modulus() {
        return modulus;
    }

    /** Returns the number of coefficients held. */
    long size() {
        return supports.total;
    }

    /** Returns whether some weights refute the options given so far. Once none do, more options cannot change that. */
    boolean refutes() {
        return nonzeroTotals > 0;
    }

    /** Returns the generators under which the items do not weigh 0. */
    int[] refutingGenerators() {
        int[] generators = new int[nonzeroTotals];
        for (int generator = 0, count = 0; count < generators.length; generator++) {
            if (totals[generator] != 0) {
                generators[count++] = generator;
            }
        }
        return generators;
    }

    int sparsest(int[] generators) {
        int best = generators[0];
        for (int generator : generators) {
            best = supports.sizes[generator] < supports.sizes[best] ? generator : best;
        }
        return best;
    }

    /** Returns the least multiplier that makes every total 0. Its prime factors are those that have an argument. */
    int orderOfTotals() {
        int divisor = modulus;
        for (int total : totals) {
            divisor = gcd(total, divisor);
        }
        return modulus / divisor;
    }

    /** Returns the generator's weight for each row. */
    long[] weights(int generator) {
        long[] weights = new long[totals.length];
        for (int row = 0; row < weights.length; row++) {
            weights[row] = coefficient(row, generator);
        }
        return weights;
    }

    /** Keeps only the weights under which this option weighs 0, and returns the work that it took. */
    long constrain(int column) {
        work = 8;
        weigh(column);
        while (activeCount > 0) {
            eliminate(choosePivot());
            dropWeightless();
        }
        return work;
    }

    private void weigh(int column) {
        for (int entry = relaxation.start(column); entry < relaxation.end(column); entry++) {
            int row = relaxation.row(entry);
            int[] pairs = terms.lists[row];
            for (int at = 0; at < terms.sizes[row]; at += 2) {
                if (values[pairs[at]] == 0) {
                    active[activeCount++] = pairs[at];
                }
                values[pairs[at]] += pairs[at + 1];
            }
            work += 2 + terms.sizes[row];
        }
        dropWeightless();
    }

    private void dropWeightless() {
        int kept = 0;
        for (int i = 0; i < activeCount; i++) {
            values[active[i]] %= modulus;
            if (values[active[i]] != 0) {
                active[kept++] = active[i];
            }
        }
        work += (long) UPDATE_WORK * activeCount;
        activeCount = kept;
    }

    /**
     * Takes the value that has least in common with the modulus, and of those the generator that is cheapest to add.
     * Generators of items with many options stay to the last, so that the others need not weigh those items.
     */
    private int choosePivot() {
        int best = active[0];
        int bestDivisor = modulus;
        long bestSize = Long.MAX_VALUE;
        for (int i = 0; i < activeCount; i++) {
            int generator = active[i];
            long size = (long) supports.sizes[generator] + relaxation.length(generator);
            if (bestDivisor > 1 || size < bestSize) {
                int divisor = gcd(modulus, (int) values[generator]);
                work += 4 * UPDATE_WORK;
                if (divisor < bestDivisor || (divisor == bestDivisor && size < bestSize)) {
                    best = generator;
                    bestDivisor = divisor;
                    bestSize = size;
                }
            }
        }
        return best;
    }

    /** Reduces the other values by the pivot's. If that clears them all, multiplies the pivot to clear its own. */
    private void eliminate(int pivot) {
        int divisor = gcd(modulus, (int) values[pivot]);
        long inverse = inverse(values[pivot] / divisor, modulus / divisor);
        boolean cleared = true;
        for (int i = 0; i < activeCount; i++) {
            int generator = active[i];
            if (generator != pivot) {
                factors[generator] = Math.floorMod(-(values[generator] / divisor) * inverse, modulus);
                values[generator] %= divisor;
                cleared &= values[generator] == 0;
            }
        }
        if (cleared) {
            factors[pivot] = modulus / divisor - 1L;
            values[pivot] = 0;
        }
        addMultiples(pivot);
        long total = totals[pivot];
        for (int i = 0; i < activeCount; i++) {
            setTotal(active[i], totals[active[i]] + factors[active[i]] * total);
            factors[active[i]] = 0;
        }
    }

    private void addMultiples(int pivot) {
        long step = ++clock;
        int[] rows = supports.lists[pivot];
        int kept = 0;
        for (int i = 0; i < supports.sizes[pivot]; i++) {
            int row = rows[i];
            int coefficient = rowSeen[row] == step ? 0 : coefficient(row, pivot);
            rowSeen[row] = step;
            if (coefficient != 0) {
                addToRow(row, coefficient);
                if (coefficient * (factors[pivot] + 1) % modulus != 0) {
                    rows[kept++] = row;
                }
            }
        }
        supports.truncate(pivot, kept);
    }

    /** Adds to each generator's coefficient in the row its factor times the pivot's coefficient. */
    private void addToRow(int row, long multiple) {
        long visit = ++clock;
        int[] pairs = terms.lists[row];
        int size = 0;
        for (int at = 0; at < terms.sizes[row]; at += 2) {
            int generator = pairs[at];
            long factor = factors[generator];
            int coefficient = factor == 0 ? pairs[at + 1] : (int) ((pairs[at + 1] + factor * multiple) % modulus);
            generatorSeen[generator] = visit;
            if (coefficient != 0) {
                pairs[size++] = generator;
                pairs[size++] = coefficient;
            }
        }
        work += 20 + terms.sizes[row] + (long) UPDATE_WORK * activeCount;
        terms.truncate(row, size);
        for (int i = 0; i < activeCount; i++) {
            if (generatorSeen[active[i]] != visit) {
                addTerm(row, active[i], (int) (factors[active[i]] * multiple % modulus));
            }
        }
    }

    private void addTerm(int row, int generator, int coefficient) {
        if (coefficient != 0) {
            terms.add(row, generator);
            terms.add(row, coefficient);
            supports.add(generator, row);
        }
    }

    private int coefficient(int row, int generator) {
        int[] pairs = terms.lists[row];
        work += 2 + terms.sizes[row] / 4;
        for (int at = 0; at < terms.sizes[row]; at += 2) {
            if (pairs[at] == generator) {
                return pairs[at + 1];
            }
        }
        return 0;
    }

    private void setTotal(int generator, long total) {
        nonzeroTotals -= Integer.signum(totals[generator]);
        totals[generator] = (int) (total % modulus);
        nonzeroTotals += Integer.signum(totals[generator]);
    }

    /** Returns a number, smaller in size than {@code base}, whose product with {@code unit} is 1 modulo the base. */
    private static long inverse(long unit, long base) {
        return unit == 1 ? 1 : (1 - base * inverse(base % unit, unit)) / unit;
    }
}
