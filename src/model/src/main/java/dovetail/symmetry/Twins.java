package dovetail.symmetry;

import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import dovetail.model.Tiling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Pairs each piece that cannot flip, and differs from its left-right mirror image, with the piece of the mirrored shape
 * and the same count, groups and {@code rotate}. Several pair in the order declared.
 *
 * <p>One pairing serves every reflection, which is what makes the symmetries a group.
 */
final class Twins {
    private Twins() {}

    /** Returns the names that reflections trade, or nothing if a piece without a twin rules reflections out. */
    static Optional<Map<String, String>> of(Tiling tiling) {
        boolean solid = tiling.board().isSolid();
        Map<String, String> twins = new HashMap<>();
        Map<List<Object>, Deque<Piece>> waiting = new HashMap<>();
        for (Piece piece : tiling.pieces()) {
            if (piece.flip()) {
                continue;
            }
            Set<ColouredShape> own = new HashSet<>(piece.colouredOrientations(solid));
            Set<ColouredShape> mirrored = new HashSet<>();
            for (ColouredShape shape : own) {
                mirrored.add(shape.transformed(tiling.board().lattice().mirror()));
            }
            if (own.equals(mirrored)) {
                continue;
            }
            Deque<Piece> partners = waiting.get(key(piece, mirrored));
            if (partners == null || partners.isEmpty()) {
                waiting.computeIfAbsent(key(piece, own), key -> new ArrayDeque<>())
                        .add(piece);
            } else {
                String twin = partners.removeFirst().name();
                twins.put(piece.name(), twin);
                twins.put(twin, piece.name());
            }
        }
        // An unpaired piece that cannot turn keeps its name: it may be its own image in another mirror.
        for (Deque<Piece> unpaired : waiting.values()) {
            if (!unpaired.isEmpty() && unpaired.getFirst().rotate()) {
                return Optional.empty();
            }
        }
        return Optional.of(twins);
    }

    private static List<Object> key(Piece piece, Set<ColouredShape> orientations) {
        return List.of(orientations, piece.least(), piece.most(), piece.rotate(), piece.groups());
    }
}
