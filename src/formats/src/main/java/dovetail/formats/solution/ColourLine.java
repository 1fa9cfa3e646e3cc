package dovetail.formats.solution;

import dovetail.formats.tiling.LabelColours;
import dovetail.model.Colouring;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The line {@code colours: a=bw c=wb} under a grid. It gives a piece's colours, cell by cell in reading order, where they
 * could lie on those cells in several ways.
 */
public final class ColourLine {
    private static final int KEPT_PLACEMENTS = 1 << 16;

    private final Tiling tiling;
    private final Map<Placement, Boolean> ambiguous = new HashMap<>();

    /** Prepares to write the lines for layouts of this puzzle. */
    public ColourLine(Tiling tiling) {
        this.tiling = tiling;
    }

    /** Returns the line with its newline, or nothing if the grid says it all. */
    public String text(Layout layout) {
        Labels labels = Labels.of(tiling, layout);
        StringJoiner line = new StringJoiner(" ", LabelColours.HEAD + " ", "\n").setEmptyValue("");
        if (ambiguous.size() > KEPT_PLACEMENTS) {
            ambiguous.clear();
        }
        for (int i = 0; i < layout.placements().size(); i++) {
            Placement placement = layout.placements().get(i);
            if (!placement.colours().isEmpty() && ambiguous.computeIfAbsent(placement, this::hasOtherColours)) {
                line.add(labels.label(i) + "=" + placement.colours());
            }
        }
        return line.toString();
    }

    /**
     * Returns the layout with the colours that the line gives.
     *
     * @param placeOfLabel gives a label's place in the layout, or -1 if it has none
     * @throws InputException if the line does not fit the layout
     */
    public static Layout read(String line, Layout layout, ToIntFunction<String> placeOfLabel) {
        List<Placement> placements = new ArrayList<>(layout.placements());
        LabelColours.read(line, label -> placeOfLabel.applyAsInt(label) >= 0).forEach((label, colours) -> {
            int place = placeOfLabel.applyAsInt(label);
            Placement plain = placements.get(place);
            placements.set(place, new Placement(plain.piece(), plain.cells(), colours));
        });
        return new Layout(placements);
    }

    private boolean hasOtherColours(Placement placement) {
        Colouring colouring = tiling.rules().colouring();
        return tiling.piece(placement.piece()).stream()
                .flatMap(piece -> piece.waysToCover(placement.cells(), tiling.board()).stream())
                .filter(way -> !way.equals(placement))
                .anyMatch(way -> IntStream.range(0, way.colours().length())
                        .allMatch(i -> colouring.accepts(
                                way.cells().get(i), way.colours().charAt(i))));
    }
}
