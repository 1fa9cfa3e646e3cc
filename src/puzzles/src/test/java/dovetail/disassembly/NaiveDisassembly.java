package dovetail.disassembly;

import dovetail.model.Cell;
import dovetail.model.SlideDirection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Tries every set of pieces in every direction, cell by cell. */
final class NaiveDisassembly {
    private static final int FAR = 14;

    private NaiveDisassembly() {}

    /** Returns the fewest moves to the first split, or 0 unless the pieces come apart entirely. */
    static int firstLevel(List<List<Cell>> pieces) {
        Set<List<List<Cell>>> seen = new HashSet<>(Set.of(pieces));
        List<List<List<Cell>>> layer = List.of(pieces);
        for (int level = 1; !layer.isEmpty(); level++) {
            List<List<List<Cell>>> next = new ArrayList<>();
            for (List<List<Cell>> state : layer) {
                // The first piece stays where it is.
                for (int set = 2; set < 1 << pieces.size(); set += 2) {
                    for (SlideDirection direction : SlideDirection.values()) {
                        List<List<List<Cell>>> reached = slide(state, set, direction.step());
                        if (reached.size() == FAR) {
                            return falls(select(state, set)) && falls(select(state, ~set)) ? level : 0;
                        }
                        reached.stream().filter(seen::add).forEach(next::add);
                    }
                }
            }
            layer = next;
        }
        return 0;
    }

    private static boolean falls(List<List<Cell>> part) {
        return part.size() == 1 || firstLevel(part) > 0;
    }

    private static List<List<List<Cell>>> slide(List<List<Cell>> start, int set, Cell step) {
        Set<Cell> still = new HashSet<>();
        select(start, ~set).forEach(still::addAll);
        List<List<List<Cell>>> reached = new ArrayList<>();
        List<List<Cell>> state = new ArrayList<>(start);
        while (reached.size() < FAR) {
            for (int i = 0; i < state.size(); i++) {
                if ((set >> i & 1) == 1) {
                    state.set(i, state.get(i).stream().map(step::plus).toList());
                    if (!Collections.disjoint(still, state.get(i))) {
                        return reached;
                    }
                }
            }
            reached.add(List.copyOf(state));
        }
        return reached;
    }

    private static List<List<Cell>> select(List<List<Cell>> state, int set) {
        return IntStream.range(0, state.size())
                .filter(i -> (set >> i & 1) == 1)
                .mapToObj(state::get)
                .toList();
    }
}
