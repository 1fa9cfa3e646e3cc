package dovetail.formats.json;

import dovetail.formats.solution.StatedMoves;
import dovetail.model.Solution;
import dovetail.solver.Outcome;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One line of JSON Lines. Loose values are String, Long, BigInteger, Double, Boolean, and lists and maps of those; a
 * null counts as absent.
 */
public sealed interface JsonRecord {
    /**
     * A solution.
     *
     * @param solution as written, valid or not
     * @param dataset from 1
     * @param cost what the writer says it costs
     * @param moves how the writer says it comes apart
     */
    record Found(Solution solution, int dataset, OptionalLong cost, Optional<StatedMoves> moves) implements JsonRecord {
        /** Creates the record of a solution without moves. */
        public Found(Solution solution, int dataset, OptionalLong cost) {
            this(solution, dataset, cost, Optional.empty());
        }
    }

    /**
     * The end of a search.
     *
     * @param outcome what the search found out
     * @param dataset from 1
     * @param extras the fields that are not part of an outcome
     */
    record Summary(Outcome outcome, int dataset, Map<String, Object> extras) implements JsonRecord {}

    /**
     * A record of any other type.
     *
     * @param type empty if it has none
     * @param fields all but the type
     */
    record Other(String type, Map<String, Object> fields) implements JsonRecord {}
}
