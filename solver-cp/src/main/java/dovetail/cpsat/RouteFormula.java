package dovetail.cpsat;

import dovetail.cp.CandidateMoves;
import dovetail.cp.Move;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * States the Curling routes of one length, with Booleans for each throw: which move is made, where the stone then is,
 * and which blocks are then gone. A block is gone if it was gone before or is hit now, and never both.
 */
final class RouteFormula {
    private final Formula formula;

    /** The Boolean of each throw's first move. Those of its other moves follow it. */
    private final int[] firstMove;

    private final Map<Integer, Integer> gone = new HashMap<>();
    private Map<Integer, Integer> stone = Map.of();

    RouteFormula(CandidateMoves routes, Collector collector) {
        firstMove = new int[routes.length() + 1];
        for (int turn = 0; turn < routes.length(); turn++) {
            firstMove[turn + 1] =
                    firstMove[turn] + routes.candidates().get(turn).size();
        }
        formula = new Formula(firstMove[routes.length()], collector);
        for (int turn = 0; turn < routes.length(); turn++) {
            addThrow(turn, routes.candidates().get(turn));
        }
    }

    Formula formula() {
        return formula;
    }

    /** Returns the number of each throw's move, given the Booleans that are true. */
    int[] choices(int[] booleans) {
        return IntStream.range(0, booleans.length)
                .map(turn -> booleans[turn] - firstMove[turn])
                .toArray();
    }

    private void addThrow(int turn, List<Move> moves) {
        formula.between(
                IntStream.range(firstMove[turn], firstMove[turn + 1]).boxed().toList(), 1, 1);
        if (turn > 0) {
            group(turn, moves, Move::from)
                    .forEach((from, leaving) -> formula.requireSum(leaving, Objects.requireNonNull(stone.get(from))));
        }
        for (int i = 0; i < moves.size(); i++) {
            requireClearWay(firstMove[turn] + i, moves.get(i));
        }
        stone = new HashMap<>();
        group(turn, moves, Move::stop).forEach((stop, arriving) -> stone.put(stop, formula.sumOf(arriving)));
        group(turn, moves, Move::hit).forEach((block, causes) -> {
            if (gone.containsKey(block)) {
                causes.add(gone.get(block));
            }
            gone.put(block, formula.sumOf(causes));
        });
    }

    private void requireClearWay(int made, Move move) {
        for (int block : move.crossed()) {
            Integer isGone = gone.get(block);
            formula.someOf(isGone == null ? List.of(Formula.not(made)) : List.of(Formula.not(made), isGone));
        }
    }

    /** Returns the Booleans of a throw's moves, grouped by a position. */
    private Map<Integer, List<Integer>> group(int turn, List<Move> moves, Function<Move, Integer> position) {
        Map<Integer, List<Integer>> groups = new TreeMap<>();
        for (int i = 0; i < moves.size(); i++) {
            groups.computeIfAbsent(position.apply(moves.get(i)), unused -> new ArrayList<>())
                    .add(firstMove[turn] + i);
        }
        return groups;
    }
}
