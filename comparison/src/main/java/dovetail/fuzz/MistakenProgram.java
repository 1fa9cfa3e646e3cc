package dovetail.fuzz;

import dovetail.model.Curling;
import dovetail.model.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Curling program with a mistake, or without any.
 *
 * @param mistake what it does wrong
 * @param order the order in which it tries the throws, on which the effect of some mistakes depends
 * @param visitedSet how it remembers positions, which is never unless that is its mistake
 * @param startCell what the start is to a stone that comes back to it
 */
record MistakenProgram(
        @Nullable CurlingMistake mistake, List<Direction> order, VisitedSet visitedSet, StartCell startCell) {
    static final MistakenProgram CORRECT =
            new MistakenProgram(null, List.of(Direction.values()), VisitedSet.NONE, StartCell.ICE);

    /** The usual ways to keep a visited set. */
    enum VisitedSet {
        NONE,
        /** Depth first, never back to a position on the route. */
        ROUTE,
        /** Depth first, never to a position seen before. */
        EVER,
        /** Depth first, to a position seen before only in fewer throws. */
        FEWER,
        /** Depth first, to a position seen before only in no more throws. */
        NO_MORE,
        /** Breadth first, never to a position seen before. */
        QUEUE
    }

    /** What a program makes of the start, by how it tests a cell. */
    enum StartCell {
        ICE,
        /** It stops the stone, and vanishes. */
        BLOCK,
        /** It stops the stone, and stays. */
        WALL,
        /** A throw that meets it is given up. */
        DEAD_END
    }

    /** Returns the usual programs that have this mistake. */
    static List<MistakenProgram> making(CurlingMistake mistake) {
        if (mistake == CurlingMistake.START_BLOCKED) {
            return Stream.of(StartCell.BLOCK, StartCell.WALL, StartCell.DEAD_END)
                    .map(startCell -> new MistakenProgram(mistake, CORRECT.order, VisitedSet.NONE, startCell))
                    .toList();
        }
        boolean remembers = mistake == CurlingMistake.VISITED_POSITIONS;
        if (!remembers && mistake != CurlingMistake.NOT_RESTORED) {
            return List.of(new MistakenProgram(mistake, CORRECT.order, VisitedSet.NONE, StartCell.ICE));
        }
        List<MistakenProgram> programs = new ArrayList<>();
        for (VisitedSet visitedSet : VisitedSet.values()) {
            if (remembers == (visitedSet != VisitedSet.NONE)) {
                orders(CORRECT.order)
                        .forEach(order -> programs.add(new MistakenProgram(mistake, order, visitedSet, StartCell.ICE)));
            }
        }
        return programs;
    }

    /** Returns what the program prints for the board. */
    int answer(Curling board) {
        return new MistakenSearch(this, board).play();
    }

    private static List<List<Direction>> orders(List<Direction> directions) {
        if (directions.size() == 1) {
            return List.of(directions);
        }
        List<List<Direction>> orders = new ArrayList<>();
        for (Direction first : directions) {
            for (List<Direction> rest :
                    orders(directions.stream().filter(each -> each != first).toList())) {
                orders.add(Stream.concat(Stream.of(first), rest.stream()).toList());
            }
        }
        return orders;
    }
}
