package dovetail.memo;

import dovetail.model.Cell;
import dovetail.model.ExactCover;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The terms of Burnside's lemma: the number of orbits is the mean, over the symmetries, of the number of solutions that
 * each leaves in place.
 */
final class Burnside {
    /** A cell that no two transforms take to the same place. */
    private static final Cell PROBE = new Cell(1, 2, 3);

    private Burnside() {}

    /** Returns the group's conjugacy classes but the identity's. Conjugates leave equally many solutions in place. */
    static List<List<Transform>> classes(long symmetries) {
        List<Transform> group = new ArrayList<>();
        for (Transform transform : Transform.all(true)) {
            if ((symmetries >> transform.id() & 1) != 0) {
                group.add(transform);
            }
        }
        List<List<Transform>> classes = new ArrayList<>();
        for (Transform symmetry : group.subList(1, group.size())) {
            int index = 0;
            while (index < classes.size()
                    && !areConjugate(symmetry, classes.get(index).get(0), group)) {
                index++;
            }
            if (index == classes.size()) {
                classes.add(new ArrayList<>());
            }
            classes.get(index).add(symmetry);
        }
        return classes;
    }

    /**
     * Returns a problem whose solutions are the tilings that the symmetry leaves in place. Those are made of whole
     * orbits of options, so each orbit becomes an option; it covers all the items of an orbit alike, so one of them is
     * kept.
     */
    static MultisetCover fixedBy(Transform symmetry, Encoding encoding) {
        ExactCover cover = encoding.cover();
        int[] kept = keptItems(encoding.itemImages(symmetry));
        int[] least = new int[kept.length];
        int[] most = new int[kept.length];
        for (int item = 0; item < kept.length; item++) {
            least[item] = kept[item] == item ? cover.least(item) : 0;
            most[item] = cover.most(item);
        }
        int[] images = encoding.optionImages(symmetry);
        boolean[] done = new boolean[images.length];
        int[] starts = new int[images.length + 1];
        int[] items = new int[cover.entryCount()];
        int[] values = new int[items.length];
        int[] times = new int[kept.length];
        int orbits = 0;
        for (int first = 0; first < images.length; first++) {
            int size = starts[orbits];
            boolean fits = !done[first];
            for (int option = first; !done[option]; option = images[option]) {
                done[option] = true;
                for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                    int item = cover.item(entry);
                    if (kept[item] == item && times[item]++ == 0) {
                        items[size++] = item;
                    }
                }
            }
            for (int entry = starts[orbits]; entry < size; entry++) {
                values[entry] = times[items[entry]];
                times[items[entry]] = 0;
                fits &= values[entry] <= most[items[entry]];
            }
            if (fits) {
                starts[++orbits] = size;
            }
        }
        return new MultisetCover(least, most, new int[kept.length], Arrays.copyOf(starts, orbits + 1), items, values);
    }

    /** Returns, for each item, the first of its orbit. */
    private static int[] keptItems(int[] images) {
        int[] kept = new int[images.length];
        for (int item = 0; item < images.length; item++) {
            kept[item] = item;
            for (int image = images[item]; image != item; image = images[image]) {
                kept[item] = Math.min(kept[item], image);
            }
        }
        return kept;
    }

    private static boolean areConjugate(Transform first, Transform second, List<Transform> group) {
        for (Transform by : group) {
            if (by.apply(first.apply(PROBE)).equals(second.apply(by.apply(PROBE)))) {
                return true;
            }
        }
        return false;
    }
}
