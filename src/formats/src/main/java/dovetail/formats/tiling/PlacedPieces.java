package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the pieces that are on a board in advance, each with the place where it was given. */
final class PlacedPieces {
    private final Tiling empty;
    private final Lines source;
    private final List<Placement> placements = new ArrayList<>();
    private final List<Long> lines = new ArrayList<>();

    PlacedPieces(Tiling empty, Lines source) {
        this.empty = empty;
        this.source = source;
    }

    void add(Placement placement, long line) {
        placements.add(placement);
        lines.add(line);
    }

    /**
     * Adds the pieces that a drawing shows: all cells with one label are one copy.
     *
     * @param colourLines the lines of {@link LabelColours} under the drawing
     * @param known cells that are accounted for already
     */
    void addDrawn(Drawing drawing, Legend legend, List<NumberedLine> colourLines, Set<Cell> known) {
        Set<String> labels = legend.copies(drawing, Set.of()).keySet();
        Map<String, String> colours = new HashMap<>();
        for (NumberedLine line : colourLines) {
            try {
                LabelColours.read(line.text(), label -> labels.contains(legend.label(label)))
                        .forEach((label, stated) -> colours.put(legend.label(label), stated));
            } catch (InputException e) {
                throw source.error(line.line(), String.valueOf(e.getMessage()));
            }
        }
        PieceNames names = new PieceNames(empty.pieces());
        for (Map.Entry<String, List<Cell>> copy : legend.copies(drawing, known).entrySet()) {
            Cell first = copy.getValue().get(0);
            Piece piece = names.find(legend.name(copy.getKey()));
            if (piece == null) {
                throw drawing.error(
                        first,
                        "'" + drawing.mark(first) + "' in the board is not a piece; use . for a cell"
                                + " to cover, ? for one that may stay empty, # for outside, or one of "
                                + names.listed());
            }
            try {
                add(
                        new Placement(piece.name(), copy.getValue(), colours.getOrDefault(copy.getKey(), "")),
                        drawing.line(first));
            } catch (InputException e) {
                throw drawing.error(first, String.valueOf(e.getMessage()));
            }
        }
    }

    /** Returns the puzzle, or throws an error at the first piece that cannot be there. */
    Tiling build() {
        InputException fault = faultOfFirst(placements.size());
        if (fault == null) {
            return empty.withPlaced(placements);
        }
        // The model judges only whole puzzles. More pieces never mend one, so bisection finds the first at fault.
        int good = 0;
        int bad = placements.size();
        while (bad - good > 1) {
            int middle = (good + bad) / 2;
            InputException earlier = faultOfFirst(middle);
            if (earlier == null) {
                good = middle;
            } else {
                bad = middle;
                fault = earlier;
            }
        }
        throw source.error(lines.get(bad - 1), String.valueOf(fault.getMessage()));
    }

    private @Nullable InputException faultOfFirst(int count) {
        try {
            empty.withPlaced(placements.subList(0, count));
            return null;
        } catch (InputException e) {
            return e;
        }
    }
}
