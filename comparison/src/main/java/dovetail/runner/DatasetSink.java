package dovetail.runner;

import dovetail.model.Solution;

/** Receives the solutions of a {@link Job}. */
@FunctionalInterface
public interface DatasetSink {
    /** Receives a solution that is claimed for the dataset with this index, from 0. */
    void accept(int dataset, Solution solution);
}
