package dovetail.certificate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Compares two cases of an item that takes exactly one more option: from one set of options, or from another. */
final class SymmetryRule {
    private SymmetryRule() {}

    /** Reads a renaming of the items and another set, and returns that if its case is the renamed case of the first. */
    static BitSet readImage(CaseState state, int item, BitSet set, StepReader steps) {
        steps.expect("image");
        int[] renamed = new int[state.items];
        for (int each = 0; each < renamed.length; each++) {
            renamed[each] = steps.index(state.items);
            steps.require(
                    state.need(each) == state.need(renamed[each]) && state.room(each) == state.room(renamed[each]),
                    "an item and its image differ in their bounds");
        }
        steps.require(Arrays.stream(renamed).distinct().count() == renamed.length, "two items have one image");
        BitSet image = steps.set(state.options);
        steps.require(!image.intersects(set), "the set and its image share an option");
        int[] same = IntStream.range(0, state.items).toArray();
        steps.require(
                Arrays.deepEquals(options(state, item, set, renamed), options(state, item, image, same)),
                "this is no symmetry of the case");
        return image;
    }

    /** Returns the options that are live if the item takes one of a set, renamed and sorted. */
    private static long[][] options(CaseState state, int item, BitSet set, int[] renamed) {
        List<long[]> options = new ArrayList<>();
        for (int option : state.live()) {
            if (set.get(option) || state.colourOn(option, item) == CaseState.NONE) {
                options.add(Arrays.stream(state.table.entries[option])
                        .map(entry -> CoverTable.entry(renamed[CoverTable.item(entry)], CoverTable.colour(entry)))
                        .sorted()
                        .toArray());
            }
        }
        options.sort(Arrays::compare);
        return options.toArray(new long[0][]);
    }
}
