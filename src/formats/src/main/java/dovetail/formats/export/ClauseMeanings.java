package dovetail.formats.export;

import dovetail.model.ExactCover;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What exported clauses say, for a proof about them. Variable n says that option n, counted from 1, is chosen.
 *
 * @param cover the problem with exactly the bounds that the clauses state
 * @param colourVariables by item and colour, the variable that says an option gives the item that colour, wherever two or
 *     more options can
 */
public record ClauseMeanings(ExactCover cover, Map<List<Integer>, Integer> colourVariables) {
    /** Returns one of the {@link #colourVariables}. */
    public int variable(int item, int colour) {
        return Objects.requireNonNull(colourVariables.get(List.of(item, colour)));
    }
}
