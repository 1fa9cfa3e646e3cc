package dovetail.split;

import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.solver.Run;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns an engine's solutions of one subproblem into the run's solutions of the whole problem. */
final class PartCollector implements Collector {
    private final ParallelSearch search;
    private final Run run;
    private final Encoding encoding;
    private final int index;
    private final Subproblem part;
    private final Orbits orbits;
    private final boolean lists;
    private final boolean limited;
    private final BigInteger weight;
    private final int forcedCount;

    /** Null while the engine numbers options as the whole problem does. */
    private @Nullable Residual residual;

    /** The forced options, and after them the latest solution's. */
    private int[] solution;

    /** Solutions that the run has not been told of: it is shared, so it hears of them in batches. */
    private long unreported;

    private BigInteger count = BigInteger.ZERO;
    private long nodes;
    private double fractionDone;
    private volatile boolean stopped;

    PartCollector(ParallelSearch search, Run run, Encoding encoding, int index, Subproblem part, Orbits orbits) {
        this.search = search;
        this.run = run;
        this.encoding = encoding;
        this.index = index;
        this.part = part;
        this.orbits = orbits;
        lists = run.goal().wantsSolutions();
        limited = run.goal().isLimited();
        weight = BigInteger.valueOf(run.goal().distinct() ? 1 : part.weight()).multiply(part.copies());
        solution = Subproblem.toArray(part.forced());
        forcedCount = solution.length;
    }

    /** Makes the part's residual, and from now on takes options by their numbers in it. */
    Residual useResidual() {
        long began = System.nanoTime();
        residual = part.residual(encoding.cover());
        addBuildTime(System.nanoTime() - began);
        return residual;
    }

    @Override
    public boolean wantsSolutions() {
        return lists || orbits.filters();
    }

    @Override
    public boolean found(int[] options, int length) {
        if (!wantsSolutions()) {
            return add(1);
        }
        int size = forcedCount + length;
        if (size > solution.length) {
            solution = Arrays.copyOf(solution, size);
        }
        for (int i = 0; i < length; i++) {
            solution[forcedCount + i] = residual == null ? options[i] : residual.originalOption(options[i]);
        }
        if (!orbits.keeps(solution, size)) {
            return true;
        }
        if (!lists) {
            return add(1);
        }
        boolean goOn = run.found(encoding.decode(solution, size));
        for (int[] copy : orbits.copies()) {
            if (goOn) {
                goOn = run.found(encoding.decode(Orbits.image(copy, solution, size), size));
            }
        }
        return stopUnless(goOn);
    }

    @Override
    public boolean add(long solutions) {
        if (solutions > Long.MAX_VALUE - unreported) {
            report();
        }
        unreported += solutions;
        if (!limited) {
            return true;
        }
        return stopUnless(report());
    }

    @Override
    public boolean visited(long more, double fraction) {
        nodes += more;
        run.addNodes(more);
        if (fraction > fractionDone) {
            search.advance(index, Math.min(1, fraction) - fractionDone);
            fractionDone = Math.min(1, fraction);
        }
        return !shouldStop();
    }

    @Override
    public void worked(long work) {
        if (unreported > 0) {
            stopUnless(report());
        }
        run.budget().progress().counted(run.count());
        run.budget().progress().worked(work);
    }

    @Override
    public boolean shouldStop() {
        boolean stop = run.shouldStop();
        stopUnless(!stop);
        return stop;
    }

    @Override
    public void addCounter(String name, long more) {
        run.addCounter(name, more);
    }

    @Override
    public void addBuildTime(long nanos) {
        search.addBuildTime(nanos);
    }

    /** Reports what is left to report, and returns whether the engine was never told to stop. */
    boolean close() {
        report();
        if (!stopped) {
            search.advance(index, 1 - fractionDone);
        }
        return !stopped;
    }

    BigInteger count() {
        return count;
    }

    long nodes() {
        return nodes;
    }

    private boolean report() {
        BigInteger more = BigInteger.valueOf(unreported).multiply(weight);
        unreported = 0;
        count = count.add(more);
        return run.add(more);
    }

    private boolean stopUnless(boolean goOn) {
        if (!goOn) {
            stopped = true;
        }
        return goOn;
    }
}
