package dovetail.cluster;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.stream.IntStream;

/**
 * A cover problem without its costs, in plain arrays. The DLX format would not do, as it has no way to write a matrix's
 * row of zeros.
 */
final class CoverArrays implements ShippedProblem.Form {
    private static final long serialVersionUID = 1;

    private final String[] names;
    private final int[] least;
    private final int[] most;
    private final int[] ends;
    private final int[] items;
    private final int[] colours;

    CoverArrays(ExactCover cover) {
        names = IntStream.range(0, cover.itemCount()).mapToObj(cover::name).toArray(String[]::new);
        least = IntStream.range(0, cover.primaryCount()).map(cover::least).toArray();
        most = IntStream.range(0, cover.primaryCount()).map(cover::most).toArray();
        ends = IntStream.range(0, cover.optionCount()).map(cover::end).toArray();
        items = IntStream.range(0, cover.entryCount()).map(cover::item).toArray();
        colours = IntStream.range(0, cover.entryCount()).map(cover::colour).toArray();
    }

    @Override
    public ExactCover problem() {
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < names.length; item++) {
            if (item < least.length) {
                builder.primary(names[item], least[item], most[item]);
            } else {
                builder.secondary(names[item]);
            }
        }
        int entry = 0;
        for (int end : ends) {
            for (; entry < end; entry++) {
                if (colours[entry] == ExactCover.NO_COLOUR) {
                    builder.entry(items[entry]);
                } else {
                    builder.entry(items[entry], Integer.toString(colours[entry]));
                }
            }
            builder.endOption(0);
        }
        return builder.build();
    }
}
