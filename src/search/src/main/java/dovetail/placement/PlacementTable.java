package dovetail.placement;

import dovetail.model.Limit;
import dovetail.model.Placement;
import dovetail.symmetry.Symmetry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The placements of some orientations on a grid, numbered by anchor and then by orientation. Each takes four bytes, so
 * that a puzzle with too many is refused in little memory.
 */
final class PlacementTable {
    private final Grid grid;
    private final List<Orientation> orientations;

    /** The placements whose anchor has rank r are those from {@code first[r]} to {@code first[r + 1]}. */
    private final int[] first;

    private final int[] orientationOf;

    /** Only where the board wraps: there, several anchors and orientations can give one placement. */
    private final Map<Placement, Integer> numbers = new HashMap<>();

    PlacementTable(Grid grid, List<Orientation> orientations) {
        this.grid = grid;
        this.orientations = orientations;
        first = new int[grid.size() + 1];
        int[] found = new int[256];
        int count = 0;
        long entries = 0;
        for (int anchor = 0; anchor < grid.size(); anchor++) {
            for (int index = 0; index < orientations.size(); index++) {
                Orientation orientation = orientations.get(index);
                if (orientation.fits(anchor)
                        && (!grid.wraps() || numbers.putIfAbsent(orientation.placement(anchor), count) == null)) {
                    entries += orientation.offsets.length + 1;
                    Limit.ENTRIES.check(entries);
                    if (count == found.length) {
                        Limit.OPTIONS.check(count + 1L);
                        found = Arrays.copyOf(found, Math.min(2 * count, Limit.OPTIONS.most()));
                    }
                    found[count++] = index;
                }
            }
            first[anchor + 1] = count;
        }
        orientationOf = Arrays.copyOf(found, count);
    }

    /** Returns the number of the first placement whose anchor has at least this rank. */
    int first(int anchor) {
        return first[anchor];
    }

    Orientation orientation(int placement) {
        return orientations.get(orientationOf[placement]);
    }

    /** Returns the number of each placement's image under a symmetry, which does this to the pieces' numbers. */
    int[] images(Symmetry symmetry, int[] pieceImages) {
        int[] images = new int[orientationOf.length];
        if (grid.wraps()) {
            for (Map.Entry<Placement, Integer> placement : numbers.entrySet()) {
                images[placement.getValue()] = Objects.requireNonNull(numbers.get(symmetry.apply(placement.getKey())));
            }
            return images;
        }
        int[] rankImages = new int[grid.size()];
        for (int rank = 0; rank < rankImages.length; rank++) {
            rankImages[rank] = grid.rank(symmetry.apply(grid.cell(rank)));
        }
        int[] orientationImages = orientationImages(symmetry, pieceImages);
        for (int anchor = 0; anchor < grid.size(); anchor++) {
            for (int placement = first[anchor]; placement < first[anchor + 1]; placement++) {
                int least = leastImage(anchor, orientation(placement), rankImages);
                images[placement] = Arrays.binarySearch(
                        orientationOf, first[least], first[least + 1], orientationImages[orientationOf[placement]]);
            }
        }
        return images;
    }

    private int leastImage(int anchor, Orientation orientation, int[] rankImages) {
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < orientation.offsets.length; i++) {
            least = Math.min(least, rankImages[grid.rank(anchor, orientation.offsets[i])]);
        }
        return least;
    }

    private int[] orientationImages(Symmetry symmetry, int[] pieceImages) {
        Map<List<Object>, Integer> indices = new HashMap<>();
        for (int index = 0; index < orientations.size(); index++) {
            indices.put(List.of(orientations.get(index).piece, orientations.get(index).shape), index);
        }
        int[] images = new int[orientations.size()];
        for (int index = 0; index < images.length; index++) {
            Orientation orientation = orientations.get(index);
            // An orientation that fits nowhere may have no image.
            images[index] = indices.getOrDefault(
                    List.of(pieceImages[orientation.piece], orientation.shape.transformed(symmetry.transform())), -1);
        }
        return images;
    }
}
