package dovetail.cp;

import dovetail.model.ExactCover;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The options that hold one item, at most one group of which may be used if the item is secondary.
 *
 * @param plain the options that give it no colour
 * @param coloured the other options, grouped by the colour that they give it
 */
public record ItemOptions(List<Integer> plain, Map<Integer, List<Integer>> coloured) {
    /** Returns the options of each item. */
    public static List<ItemOptions> of(ExactCover cover, Collector collector) {
        List<ItemOptions> byItem = new ArrayList<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            byItem.add(new ItemOptions(new ArrayList<>(), new TreeMap<>()));
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            BuildStoppedException.check(collector);
            Integer boxed = option;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                byItem.get(cover.item(entry)).group(cover.colour(entry)).add(boxed);
            }
        }
        return byItem;
    }

    private List<Integer> group(int colour) {
        return colour == ExactCover.NO_COLOUR ? plain : coloured.computeIfAbsent(colour, unused -> new ArrayList<>());
    }
}
