package dovetail.certificate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A set of options of an item that takes exactly one more, and the other sets whose cases are images of its case. */
final class SymmetryRule {
    private final CaseState state;
    private final int item;
    private final StepReader steps;
    private final BitSet set;

    /** Reads the set. */
    SymmetryRule(CaseState state, int item, StepReader steps) {
        this.state = state;
        this.item = item;
        this.steps = steps;
        set = readSet();
    }

    void keepOnlySet() {
        state.excludeIf(item, option -> !set.get(option));
    }

    void excludeSet() {
        state.excludeIf(item, set::get);
    }

    /** Reads a renaming of the items and another set, and puts that out if its case is the renamed case of the first. */
    void excludeImage() {
        steps.expect("image");
        int[] renamed = new int[state.items];
        Arrays.setAll(renamed, each -> steps.index(state.items));
        steps.require(Arrays.stream(renamed).distinct().count() == renamed.length, "two items have one image");
        for (int each = 0; each < renamed.length; each++) {
            steps.require(
                    state.need(each) == state.need(renamed[each]) && state.room(each) == state.room(renamed[each]),
                    "an item and its image differ in their bounds");
        }
        BitSet image = readSet();
        steps.require(!image.intersects(set), "the set and its image share an option");
        int[] same = IntStream.range(0, state.items).toArray();
        steps.require(
                Arrays.deepEquals(options(set, renamed), options(image, same)), "this is no symmetry of the case");
        state.excludeIf(item, image::get);
    }

    private BitSet readSet() {
        BitSet options = new BitSet();
        for (int option : steps.indices(state.options)) {
            steps.require(
                    state.isLive(option) && state.colourOn(option, item) == 0, "expected live options of the item");
            options.set(option);
        }
        return options;
    }

    /** Returns the options that are live if the item takes one of a set, renamed and sorted. */
    private long[][] options(BitSet allowed, int[] renamed) {
        List<long[]> options = new ArrayList<>();
        for (int option : state.live()) {
            if (allowed.get(option) || state.colourOn(option, item) == CaseState.NONE) {
                long[] entries = state.entries[option].clone();
                for (int i = 0; i < entries.length; i++) {
                    entries[i] = CoverTable.entry(renamed[CoverTable.item(entries[i])], CoverTable.colour(entries[i]));
                }
                Arrays.sort(entries);
                options.add(entries);
            }
        }
        options.sort(Arrays::compare);
        return options.toArray(new long[0][]);
    }
}
