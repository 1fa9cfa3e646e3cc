package dovetail.formats.picture;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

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
    private final CellPolygons polygons;
    private final PieceStyles art;
    private final Map<String, Piece> pieces = new HashMap<>();

    TilingFigure(Tiling puzzle, int unit) {
        this.puzzle = puzzle;
        this.unit = unit;
        polygons = new CellPolygons(puzzle.board().lattice(), unit);
        art = new PieceStyles(puzzle);
        puzzle.pieces().forEach(piece -> pieces.put(piece.name(), piece));
    }

    /** Draws the board with these pieces, which need not fill it. */
    Figure solved(Layout layout) {
        List<Canvas> layers = emptyLayers();
        writeLabels(layers, layout);
        return withPieces(layers, layout);
    }

    /** Draws the puzzle with its cells of positive weight dark and those of negative weight light, and any larger weights. */
    Figure weighted(Map<Cell, Integer> weights) {
        List<Canvas> layers = emptyLayers();
        boolean numbered = weights.values().stream().anyMatch(weight -> Math.abs(weight) > 1);
        weights.forEach((cell, weight) -> {
            Canvas layer = layers.get(cell.layer());
            String outline = Region.of(List.of(cell), polygons).get(0).outline(1, 2);
            layer.path(outline, weight > 0 ? Palette.MUTED : Palette.PAPER, Palette.MUTED, 0.8);
            if (numbered) {
                layer.text(
                        weight > 0 ? TextStyle.BADGE : TextStyle.SMALL_LABEL, weight.toString(), polygons.centre(cell));
            }
        });
        return withTray(withPieces(layers, new Layout(puzzle.placed())));
    }

    private Figure withPieces(List<Canvas> layers, Layout layout) {
        Map<String, Integer> copies = new HashMap<>();
        for (Placement placement : layout.placements()) {
            draw(layers, placement, copies.merge(placement.piece(), 1, Integer::sum));
        }
        drawColours(layers, layout);
        Figure whole = sideBySide(layers).captioned(joinedEdges(puzzle.board().wrap()));
        return whole.above(art.legend(layout, whole.width()), GAP / 2);
    }

    private Figure sideBySide(List<Canvas> layers) {
        Board board = puzzle.board();
        List<Figure> figures = new ArrayList<>();
        int firstColumn = Cell.corner(board.cells()).column();
        int frame = board.lattice().isStaggered() ? FRAME + 1 : FRAME;
        for (Canvas layer : layers) {
            Figure figure = polygons.framed(layer, firstColumn, board.rows(), board.columns(), frame);
            figures.add(figure.captioned(board.layers() > 1 ? "layer " + figures.size() : ""));
        }
        return FigureLayout.of(figures, LINE_WIDTH, GAP / 2);
    }

    /** Draws the board as the puzzle gives it, and below it the pieces that are left. */
    Figure unsolved() {
        return withTray(solved(new Layout(puzzle.placed())));
    }

    private Figure withTray(Figure board) {
        List<Figure> tray = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            int placed = puzzle.placedCopies(piece);
            if (placed < piece.most()) {
                tray.add(
                        art.loose(piece.name(), piece.colouredShape(), unit / 2).captioned(supply(piece, placed)));
                if (!piece.region().isAnywhere()) {
                    tray.add(new TilingFigure(puzzle, unit / 2).region(piece));
                }
            }
        }
        return board.above(FigureLayout.of(tray, Math.max(board.width(), LEAST_WIDTH), GAP), GAP);
    }

    /** Draws the board with the cells that the piece may cover in its colour. */
    private Figure region(Piece piece) {
        List<Canvas> layers = emptyLayers();
        List<Cell> open =
                puzzle.board().cells().stream().filter(piece.region()::allows).toList();
        for (Region region : Region.of(open, polygons)) {
            art.draw(layers.get(region.layer()), piece.name(), region, "", 45, unit);
        }
        return sideBySide(layers).captioned("where " + art.tag(piece.name()) + " may lie");
    }

    /** A cell shows the colour of the piece on it, or if it is empty its own. */
    private void drawColours(List<Canvas> layers, Layout layout) {
        Map<Cell, Character> shown = new TreeMap<>(puzzle.rules().colouring().cells());
        for (Placement placement : layout.placements()) {
            placement.cells().forEach(shown::remove);
            for (int i = 0; i < placement.colours().length(); i++) {
                shown.put(placement.cells().get(i), placement.colours().charAt(i));
            }
        }
        shown.forEach((cell, colour) -> art.dots().draw(layers.get(cell.layer()), polygons, cell, colour));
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
        Set<Cell> shown = new TreeSet<>(board.cells());
        shown.addAll(board.labels().keySet());
        for (Region region : Region.of(List.copyOf(shown), polygons)) {
            Canvas layer = layers.get(region.layer());
            layer.path(region.outline(-2, unit / 5), Palette.BOARD, Palette.MUTED, 1.2);
            layer.path(region.seams(0), Palette.NONE, Palette.RULE, 1);
        }
        for (Cell cell : board.cells()) {
            if (board.spot(cell) == Spot.OPTIONAL && !board.labels().containsKey(cell)) {
                int x = (int) Math.round(polygons.centre(cell).x());
                int y = (int) Math.round(polygons.centre(cell).y());
                layers.get(cell.layer()).circle(x, y, unit / 8, Palette.PAPER, Palette.MUTED, 1);
            }
        }
        return layers;
    }

    /** The labels outside the board, such as a calendar's date, are the ones that a solution leaves to be read. */
    private void writeLabels(List<Canvas> layers, Layout layout) {
        Map<Cell, String> labels = new TreeMap<>(puzzle.board().labels());
        layout.placements().forEach(placement -> placement.cells().forEach(labels::remove));
        labels.forEach((cell, label) -> layers.get(cell.layer())
                .text(
                        puzzle.board().spot(cell) == Spot.OUTSIDE ? TextStyle.LABEL : TextStyle.CAPTION,
                        label,
                        polygons.centre(cell)));
    }

    private static String joinedEdges(Wrap wrap) {
        return switch (wrap) {
            case NONE -> "";
            case COLUMNS -> "left joins right";
            case ROWS -> "top joins bottom";
            case BOTH -> "opposite edges join";
        };
    }

    /** An outline is enough to tell copies apart, unless a copy can lie in several regions: then each has a number. */
    private void draw(List<Canvas> layers, Placement placement, int copy) {
        Piece piece = Objects.requireNonNull(pieces.get(placement.piece()), placement.piece());
        List<Region> regions = Region.of(placement.cells(), polygons);
        boolean repeated = piece.most() > 1;
        boolean numbered = repeated && (regions.size() > 1 || puzzle.board().layers() > 1);
        String label = art.tag(piece.name()) + (numbered ? subscript(copy) : "");
        Shape shape = Shape.of(puzzle.board().lattice(), placement.cells());
        int tint = repeated && shape.rows() > shape.columns() ? 45 : 0;
        for (Region region : regions) {
            art.draw(layers.get(region.layer()), piece.name(), region, label, tint, unit);
        }
    }

    private static String subscript(int number) {
        return (number < 10 ? "" : subscript(number / 10)) + (char) ('₀' + number % 10);
    }
}
