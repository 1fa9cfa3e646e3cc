package dovetail.bitset.orbit;

import dovetail.model.Residual;

/** What the planner needs to know of the search that will count its parts. */
public interface SearchModel {
    /** Returns how early the search meets an item of the whole problem, from 0. A choice that is met early prunes more. */
    int place(int item);

    /** Predicts the nodes of a subproblem's search from so many probes. */
    double nodes(Residual residual, int probes);
}
