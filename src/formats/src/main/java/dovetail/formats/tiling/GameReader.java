package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TextInput;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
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
     * @param builtIn whether the user has no file in which to change the board. Then {@code #} makes a hole in it, and a
     *     rectangle that is drawn on its side is turned to match
     * @throws InputException if the drawing does not match the board's outline, or a piece cannot be where it is
     */
    public static Tiling read(Lines lines, Tiling given, boolean builtIn) {
        PieceNames names = new PieceNames(given.pieces());
        List<NumberedLine> rows = new ArrayList<>();
        List<NumberedLine> tabbed = new ArrayList<>();
        List<NumberedLine> colours = new ArrayList<>();
        Legend legend = Legend.NONE;
        long size = 0;
        while (lines.next()) {
            size += lines.end() - lines.start() + 8;
            if (size > TextInput.LARGEST) {
                throw lines.error("too large: this is far more than any board");
            }
            if (Legend.starts(lines.text())) {
                legend = Legend.read(lines, names);
            } else if (LabelColours.starts(lines.text())) {
                colours.add(new NumberedLine(lines.number(), lines.text()));
            } else if (!lines.isBlank() || given.board().isSolid()) {
                rows.add(new NumberedLine(lines.number(), lines.text()));
                tabbed.add(new NumberedLine(lines.number(), lines.textWithTabs()));
            }
        }
        if (given.board().lattice().isStaggered()) {
            Layers.refuseTabs(tabbed, lines);
        }
        Drawing drawing = legend.drawing(rows, lines, given.board());
        Tiling puzzle = builtIn ? withHoles(turnedToMatch(given, drawing, lines), drawing, lines) : given;
        Optional<String> mismatch = Outline.mismatch(drawing, puzzle.board());
        if (mismatch.isPresent()) {
            throw lines.error(
                    0, mismatch.get() + "; it must match the board's outline, " + Outline.shown(puzzle.board()));
        }
        PlacedPieces placed = new PlacedPieces(puzzle, lines);
        Set<Cell> known = new HashSet<>();
        for (Placement fixed : puzzle.placed()) {
            placed.add(fixed, 0);
            for (Cell cell : fixed.cells()) {
                if (names.spelled(legend.name(legend.label(drawing.mark(cell)))).equals(fixed.piece())) {
                    known.add(cell);
                }
            }
        }
        placed.addDrawn(drawing, legend, colours, known);
        return placed.build();
    }

    private static Tiling turnedToMatch(Tiling puzzle, Drawing drawing, Lines lines) {
        Board board = puzzle.board();
        if (board.rows() == board.columns()
                || drawing.layers() != 1
                || drawing.columns() == 0
                || !board.equals(Board.rectangle(drawing.columns(), drawing.rows()))
                || !puzzle.rules().equals(TilingRules.STANDARD)
                || !puzzle.placed().isEmpty()) {
            return puzzle;
        }
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            List<Cell> turned = piece.shape().cells().stream()
                    .map(cell -> new Cell(cell.column(), -cell.row()))
                    .toList();
            pieces.add(piece.rotate() ? piece : piece.withShape(ColouredShape.of(turned, piece.colours())));
        }
        lines.warn(
                0,
                "the board is drawn on its side, so the puzzle is turned to " + drawing.rows() + "x"
                        + drawing.columns());
        return new Tiling(Board.rectangle(drawing.rows(), drawing.columns()), pieces);
    }

    /** Only a {@code #} makes a hole, and only in a drawing that is whole: a short row is more likely a slip. */
    private static Tiling withHoles(Tiling puzzle, Drawing drawing, Lines lines) {
        Board board = puzzle.board();
        if (!board.cells().stream().allMatch(drawing::isDrawn)) {
            return puzzle;
        }
        Board holed = board.with(
                cell -> Words.consistsOf(drawing.mark(cell), Drawing.OUTSIDE) ? Spot.OUTSIDE : board.spot(cell));
        try {
            return new Tiling(holed, puzzle.pieces(), puzzle.placed(), puzzle.rules());
        } catch (InputException e) {
            throw lines.error(0, String.valueOf(e.getMessage()));
        }
    }
}
