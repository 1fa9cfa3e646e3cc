package dovetail.formats.picture;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Draws a board with pieces on it, a solid one layer by layer, and the pieces that are still to be placed. */
final class TilingFigure {
    /** The side of a cell in a picture of ordinary size. */
    static final int UNIT = 32;

    private static final int FRAME = 3;
    private static final int LINE_WIDTH = 880;
    private static final int LEAST_WIDTH = 320;
    private static final int GAP = 16;

    private final Tiling puzzle;
    private final int unit;
    private final PieceStyles art;
    private final Map<String, Piece> pieces = new HashMap<>();

    TilingFigure(Tiling puzzle, int unit) {
        this.puzzle = puzzle;
        this.unit = unit;
        art = new PieceStyles(puzzle);
        puzzle.pieces().forEach(piece -> pieces.put(piece.name(), piece));
    }

    /** Draws the board with these pieces, which need not fill it. */
    Figure solved(Layout layout) {
        Board board = puzzle.board();
        List<Canvas> layers = emptyLayers();
        Map<String, Integer> copies = new HashMap<>();
        for (Placement placement : layout.placements()) {
            draw(layers, placement, copies.merge(placement.piece(), 1, Integer::sum));
        }
        List<Figure> figures = new ArrayList<>();
        for (Canvas layer : layers) {
            Canvas framed = new Canvas();
            framed.place(layer.figure(0, 0), FRAME, FRAME);
            Figure figure = framed.figure(board.columns() * unit + 2 * FRAME, board.rows() * unit + 2 * FRAME);
            figures.add(figure.captioned(board.layers() > 1 ? "layer " + figures.size() : ""));
        }
        Figure whole = FigureLayout.of(figures, LINE_WIDTH, GAP / 2);
        return whole.above(art.legend(layout, whole.width()), GAP / 2);
    }

    /** Draws the board as the puzzle gives it, and below it the pieces that are left. */
    Figure unsolved() {
        Figure board = solved(new Layout(puzzle.placed()));
        List<Figure> tray = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            int placed = puzzle.placedCopies(piece);
            if (placed < piece.most()) {
                tray.add(art.loose(piece.name(), piece.shape(), unit / 2).captioned(supply(piece, placed)));
            }
        }
        return board.above(FigureLayout.of(tray, Math.max(board.width(), LEAST_WIDTH), GAP), GAP);
    }

    private String supply(Piece piece, int placed) {
        String name = art.tag(piece.name()).equals(piece.name()) ? "" : piece.name() + " ";
        int least = Math.max(0, piece.least() - placed);
        int most = piece.most() - placed;
        if (piece.most() == Piece.ANY) {
            return name + (least == 0 ? "× any" : "× " + least + " or more");
        }
        return most == 1 && least == 1 ? name.strip() : name + "× " + (least == most ? "" : least + "–") + most;
    }

    private List<Canvas> emptyLayers() {
        Board board = puzzle.board();
        List<Canvas> layers = new ArrayList<>();
        while (layers.size() < board.layers()) {
            layers.add(new Canvas());
        }
        for (Region region : Region.of(board.cells())) {
            Canvas layer = layers.get(region.layer());
            layer.path(region.outline(unit, -2, unit / 5), Palette.BOARD, Palette.MUTED, 1.2);
            layer.path(region.seams(unit, 0), Palette.NONE, Palette.RULE, 1);
        }
        for (Cell cell : board.cells()) {
            if (board.spot(cell) == Spot.OPTIONAL) {
                int x = cell.column() * unit + unit / 2;
                layers.get(cell.layer())
                        .circle(x, cell.row() * unit + unit / 2, unit / 8, Palette.PAPER, Palette.MUTED, 1);
            }
        }
        return layers;
    }

    /** An outline is enough to tell copies apart, unless a copy can lie in several regions: then each has a number. */
    private void draw(List<Canvas> layers, Placement placement, int copy) {
        Piece piece = Objects.requireNonNull(pieces.get(placement.piece()), placement.piece());
        List<Region> regions = Region.of(placement.cells());
        boolean repeated = piece.most() > 1;
        boolean numbered = repeated && (regions.size() > 1 || puzzle.board().layers() > 1);
        String label = art.tag(piece.name()) + (numbered ? subscript(copy) : "");
        Shape shape = Shape.of(placement.cells());
        int tint = repeated && shape.rows() > shape.columns() ? 45 : 0;
        for (Region region : regions) {
            art.draw(layers.get(region.layer()), piece.name(), region, label, tint, unit);
        }
    }

    private static String subscript(int number) {
        return (number < 10 ? "" : subscript(number / 10)) + (char) ('₀' + number % 10);
    }
}
