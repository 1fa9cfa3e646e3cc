package dovetail.cp;

import dovetail.model.Direction;
import dovetail.model.Route;
import java.util.ArrayList;
import java.util.List;

/**
 * The moves among which a model chooses a Curling route of one length.
 *
 * @param candidates for each throw at least one move; those of the first throw leave the start, and those of the last,
 *     and no others, reach the goal
 */
public record CandidateMoves(List<List<Move>> candidates) {
    /** Returns the number of throws. */
    public int length() {
        return candidates.size();
    }

    /** Returns the route made of one numbered candidate for each throw. */
    Route route(int[] choices) {
        List<Direction> directions = new ArrayList<>();
        for (int turn = 0; turn < choices.length; turn++) {
            directions.add(candidates.get(turn).get(choices[turn]).direction());
        }
        return new Route(directions);
    }
}
