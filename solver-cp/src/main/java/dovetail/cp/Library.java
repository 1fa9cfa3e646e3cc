package dovetail.cp;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.split.Collector;

/**
 * The searches that a solver library offers, each on a model of its own. A search returns early only when the collector
 * says so. While it builds its model it may throw {@link BuildStoppedException} instead.
 */
public interface Library {
    /** Reports every solution of the residual once. Several threads may call this at once. */
    void enumerate(Encoding encoding, Residual residual, Collector collector);

    /** Reports one solution of the residual, if it has any. */
    void findOne(Encoding encoding, Residual residual, Collector collector);

    /** Reports the {@code limit} cheapest solutions in order of cost. */
    void findCheapest(ExactCover cover, long limit, Collector collector);

    /** Reports every route that the candidates allow, as the number of one candidate move for each throw. */
    void enumerateRoutes(CandidateMoves routes, Collector collector);
}
