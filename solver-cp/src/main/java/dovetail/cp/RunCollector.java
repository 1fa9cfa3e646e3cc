package dovetail.cp;

import dovetail.model.Solution;
import dovetail.solver.Run;
import dovetail.split.Collector;
import java.util.Arrays;
import java.util.function.Function;

/** Passes what a library finds straight to the run, for searches that are neither split nor reduced by symmetry. */
final class RunCollector implements Collector {
    private final Run run;
    private final Function<int[], Solution> decoder;
    private boolean foundAny;

    RunCollector(Run run, Function<int[], Solution> decoder) {
        this.run = run;
        this.decoder = decoder;
    }

    boolean foundAny() {
        return foundAny;
    }

    @Override
    public boolean wantsSolutions() {
        return run.goal().wantsSolutions();
    }

    @Override
    public boolean found(int[] options, int length) {
        foundAny = true;
        return run.found(decoder.apply(Arrays.copyOf(options, length)));
    }

    @Override
    public boolean add(long solutions) {
        foundAny |= solutions > 0;
        return run.add(solutions);
    }

    @Override
    public boolean visited(long nodes, double fraction) {
        run.addNodes(nodes);
        return !run.shouldStop();
    }

    @Override
    public void worked(long work) {
        run.budget().progress().worked(work);
    }

    @Override
    public boolean shouldStop() {
        return run.shouldStop();
    }

    @Override
    public void addCounter(String name, long more) {
        run.addCounter(name, more);
    }

    @Override
    public void addBuildTime(long nanos) {
        run.addBuildTime(nanos);
    }
}
