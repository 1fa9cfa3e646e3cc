package dovetail.split;

import dovetail.model.Residual;
import dovetail.placement.Encoding;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A back end that can predict the size of its own search by random probes, after Knuth (1975). */
public interface Probing {
    /**
     * What one probe suggests. The mean of many tends to the truth.
     *
     * @param nodes the nodes that the engine would report
     * @param solutions the solutions that it would find
     */
    record Probe(double nodes, double solutions) {}

    /** Probes the engine's search of one problem. */
    @FunctionalInterface
    interface Prober {
        /** Returns a source of independent probes into one subproblem, for one thread. */
        Supplier<Probe> probes(Residual residual, RandomGenerator random);
    }

    /** Returns the prober for the subproblems of one problem. */
    Prober prober(Encoding encoding);
}
