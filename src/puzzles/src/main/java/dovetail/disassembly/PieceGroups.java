package dovetail.disassembly;

import dovetail.model.Piece;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides which sets of pieces may stay together, by {@link Piece#groups}. */
final class PieceGroups {
    private PieceGroups() {}

    /** Returns whether some group takes every copy of all these pieces, so that nothing is gained by parting them. */
    static boolean alwaysAdmit(List<Piece> part) {
        for (int group : part.get(0).groups().keySet()) {
            boolean all = true;
            for (Piece piece : part) {
                all &= piece.groups().getOrDefault(group, 0) >= piece.most();
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether each part can be given a group, with no group taking more copies of a piece than it may. */
    static boolean admit(List<List<Piece>> parts) {
        return assign(parts, 0, new HashMap<>());
    }

    private static boolean assign(List<List<Piece>> parts, int next, Map<List<Object>, Integer> taken) {
        if (next == parts.size()) {
            return true;
        }
        for (int group : parts.get(next).get(0).groups().keySet()) {
            Map<List<Object>, Integer> more = new HashMap<>(taken);
            boolean fits = true;
            for (Piece piece : parts.get(next)) {
                fits &= more.merge(List.of(piece.name(), group), 1, Integer::sum)
                        <= piece.groups().getOrDefault(group, 0);
            }
            if (fits && assign(parts, next + 1, more)) {
                return true;
            }
        }
        return false;
    }
}
