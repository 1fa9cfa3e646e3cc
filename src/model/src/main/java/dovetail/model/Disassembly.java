package dovetail.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A way to take a {@link Layout} apart. A move that separates splits a part in two, and each is then taken apart alone.
 * Played backwards, the moves put the puzzle together.
 */
public record Disassembly(List<Slide> moves) {
    /** Copies the moves. */
    public Disassembly {
        moves = List.copyOf(moves);
    }

    /**
     * Returns the number of moves to each split, the separating one included. The part that stays comes before the part
     * that is removed, and parts that fall apart in single moves are left out.
     */
    public List<Integer> level() {
        Deque<Part> open = new ArrayDeque<>(List.of(splits()));
        List<Integer> level = new ArrayList<>();
        while (!open.isEmpty()) {
            Part part = open.pop();
            if (level.isEmpty() || part.hasLongSplit) {
                level.add(part.moves);
                part.halves.forEach(open::push);
            }
        }
        return level;
    }

    /** Returns the {@link #level} as designers write it, such as {@code 4.9.3}. */
    public String levelText() {
        return level().stream().map(String::valueOf).collect(Collectors.joining("."));
    }

    /** Returns the whole assembly as the root of the tree of splits. */
    private Part splits() {
        Part whole = new Part(null);
        Map<Integer, Part> removedWith = new HashMap<>();
        for (Slide move : moves) {
            Part part = move.pieces().isEmpty()
                    ? whole
                    : removedWith.getOrDefault(move.pieces().get(0), whole);
            while (!part.halves.isEmpty()) {
                part = part.halves.get(1);
            }
            part.moves++;
            if (move.separates()) {
                part.split();
                for (int piece : move.pieces()) {
                    removedWith.put(piece, part.halves.get(0));
                }
            }
        }
        return whole;
    }

    private static final class Part {
        final @Nullable Part parent;
        int moves;
        boolean hasLongSplit;

        /** None, or the half that is removed and the half that stays. */
        List<Part> halves = List.of();

        Part(@Nullable Part parent) {
            this.parent = parent;
        }

        void split() {
            halves = List.of(new Part(this), new Part(this));
            for (Part part = this; moves > 1 && part != null; part = part.parent) {
                part.hasLongSplit = true;
            }
        }
    }
}
