package dovetail.formats.picture;

import dovetail.formats.text.Printable;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** How the pieces of one puzzle look in SVG. Each has a colour and a tag: its name if that is short, else a letter. */
final class PieceStyles {
    private static final int LONGEST_TAG = 2;
    private static final int SWATCH = 22;
    private static final int LARGE_UNIT = 24;

    private final Tiling puzzle;
    private final ColourDots dots;
    private final Map<String, PieceColour> hues;
    private final Map<String, String> tags = new HashMap<>();

    PieceStyles(Tiling puzzle) {
        this.puzzle = puzzle;
        dots = new ColourDots(puzzle);
        hues = PieceColour.of(puzzle.pieces());
        Set<String> taken = new HashSet<>();
        puzzle.pieces().forEach(piece -> taken.add(piece.name()));
        int spare = 0;
        for (Piece piece : puzzle.pieces()) {
            String tag = piece.name();
            if (Printable.of(tag).length() > LONGEST_TAG) {
                tag = Character.toString(Character.toUpperCase(tag.codePointAt(0)));
                while (!Character.isLetter(tag.codePointAt(0)) || !taken.add(tag)) {
                    tag = letters(spare++);
                }
            }
            tags.put(piece.name(), tag);
        }
    }

    /** Returns A to Z, then AA, AB and so on. */
    private static String letters(int number) {
        return (number < 26 ? "" : letters(number / 26 - 1)) + (char) ('A' + number % 26);
    }

    ColourDots dots() {
        return dots;
    }

    String tag(String piece) {
        return Objects.requireNonNull(tags.get(piece), piece);
    }

    /** Draws one connected part of a piece, lighter by {@code tint} percent. */
    void draw(Canvas canvas, String piece, Region region, String label, int tint, int unit) {
        PieceColour hue = Objects.requireNonNull(hues.get(piece), piece);
        boolean large = unit >= LARGE_UNIT;
        canvas.path(region.outline(large ? 2 : 1, unit / 6), hue.svg(tint), Palette.DARK, large ? 1.6 : 1.2);
        canvas.path(region.seams(unit / 5), Palette.NONE, hue.svg(-14), 1);
        TextStyle type = large && label.length() <= LONGEST_TAG ? TextStyle.LABEL : TextStyle.SMALL_LABEL;
        canvas.text(type, label, region.labelPlace(!dots.isEmpty()));
    }

    /** Draws a piece off the board, its layers side by side. */
    Figure loose(String piece, Shape shape, int unit) {
        return loose(piece, new ColouredShape(shape, ""), unit);
    }

    Figure loose(String piece, ColouredShape drawn, int unit) {
        Shape shape = drawn.shape();
        Canvas canvas = new Canvas();
        CellPolygons polygons = new CellPolygons(shape.lattice(), unit);
        int stride = (shape.columns() + 1) * unit;
        for (Region region : Region.of(shape.cells(), polygons)) {
            Canvas part = new Canvas();
            draw(part, piece, region, tag(piece), 0, unit);
            canvas.place(part.figure(0, 0), region.layer() * stride, 0);
        }
        for (int i = 0; i < drawn.colours().length(); i++) {
            Cell cell = shape.cells().get(i);
            Cell beside = new Cell(cell.row(), cell.column() + cell.layer() * (shape.columns() + 1));
            dots.draw(canvas, polygons, beside, drawn.colours().charAt(i));
        }
        for (int layer = 1; layer < shape.layers(); layer++) {
            canvas.dashes("M" + (layer * stride - unit / 2) + " 0v" + shape.rows() * unit, Palette.MUTED);
        }
        int columns = shape.layers() * (shape.columns() + 1) - 1;
        return polygons.framed(canvas, Cell.corner(shape.cells()).column(), shape.rows(), columns, 0);
    }

    /** Returns what the tags in a layout stand for, which is nothing where they are the names. */
    Figure legend(Layout layout, int width) {
        Set<String> shown = new HashSet<>();
        layout.placements().forEach(placement -> shown.add(placement.piece()));
        List<Figure> entries = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            if (shown.contains(piece.name()) && !tag(piece.name()).equals(piece.name())) {
                Figure name = TextStyle.CAPTION.line(piece.name());
                Canvas entry = new Canvas();
                entry.place(loose(piece.name(), Shape.drawn("#"), SWATCH), 0, 0);
                entry.place(name, SWATCH + 6, 2);
                entries.add(entry.figure(SWATCH + 6 + name.width(), SWATCH));
            }
        }
        return FigureLayout.of(entries, width, 8);
    }
}
