package dovetail.backtrack;

import dovetail.model.Layout;
import dovetail.model.Tiling;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picks one tiling from each set that the puzzle's symmetries map onto each other. */
final class Representatives {
    /** Up to this limit the first met of each set is kept, since in a huge search the least may be very far off. */
    private static final long REMEMBERED = 10_000;

    private final List<PuzzleSymmetry> symmetries;
    private final @Nullable Set<Layout> seen;

    Representatives(Tiling tiling, EmptyCells empty, long limit) {
        symmetries = PuzzleSymmetry.all(tiling, empty);
        seen = limit <= REMEMBERED ? new TreeSet<>() : null;
    }

    /** Returns whether the tiling stands for its set. Each tiling is to be offered once. */
    boolean keeps(Layout layout) {
        Layout least = layout;
        for (PuzzleSymmetry symmetry : symmetries) {
            Layout image = symmetry.apply(layout);
            least = image.compareTo(least) < 0 ? image : least;
        }
        return seen == null ? least.compareTo(layout) == 0 : seen.add(least);
    }
}
