package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TextInput;
import dovetail.model.Cell;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a game in progress: a puzzle's board with {@code .} for an empty cell and a letter for a placed piece. */
public final class GameReader {
    private GameReader() {}

    /**
     * Returns the puzzle with the drawn pieces placed, besides those that it places itself.
     *
     * @throws InputException if the drawing does not match the board's outline, or a piece cannot be where it is
     */
    public static Tiling read(Lines lines, Tiling puzzle) {
        PieceNames names = new PieceNames(puzzle.pieces());
        List<NumberedLine> rows = new ArrayList<>();
        Legend legend = Legend.NONE;
        long size = 0;
        while (lines.next()) {
            size += lines.end() - lines.start() + 8;
            if (size > TextInput.LARGEST) {
                throw lines.error("too large: this is far more than any board");
            }
            if (Legend.starts(lines.text())) {
                legend = Legend.read(lines, names);
            } else if (!lines.isBlank() || puzzle.board().isSolid()) {
                rows.add(new NumberedLine(lines.number(), lines.text()));
            }
        }
        Drawing drawing = legend.drawing(rows, lines);
        Optional<String> mismatch = Outline.mismatch(drawing, puzzle.board());
        if (mismatch.isPresent()) {
            throw lines.error(
                    0, mismatch.get() + "; it must match the board's outline, " + Outline.shown(puzzle.board()));
        }
        PlacedPieces placed = new PlacedPieces(puzzle, lines);
        Set<Cell> known = new HashSet<>();
        for (Placement given : puzzle.placed()) {
            placed.add(given, 0);
            for (Cell cell : given.cells()) {
                if (names.spelled(legend.name(legend.label(drawing.mark(cell)))).equals(given.piece())) {
                    known.add(cell);
                }
            }
        }
        placed.addDrawn(drawing, legend, known);
        return placed.build();
    }
}
