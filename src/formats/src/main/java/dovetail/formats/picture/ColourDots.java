package dovetail.formats.picture;

import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.Tiling;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Shows the colours of cells as dots, the same in all of a puzzle's pictures. A large one carries the colour's letter. */
final class ColourDots {
    private static final List<String> FILLS = List.of(
            Palette.DARK, Palette.PAPER, Palette.ROUTE, Palette.GOAL, "#2e7d32", "#7b3fa0", "#a85f00", Palette.MUTED);
    private static final int LETTERED_UNIT = 24;

    private final List<Character> colours;

    ColourDots(Tiling puzzle) {
        Set<Character> all = new TreeSet<>(puzzle.rules().colouring().cells().values());
        for (Piece piece : puzzle.pieces()) {
            piece.colours().chars().forEach(colour -> all.add((char) colour));
        }
        all.remove(Colouring.BLANK);
        colours = List.copyOf(all);
    }

    /** Returns whether the puzzle has no colours. */
    boolean isEmpty() {
        return colours.isEmpty();
    }

    /** Draws a dot off the cell's centre, which leaves room for a label. Nothing is drawn for no colour. */
    void draw(Canvas canvas, CellPolygons polygons, Cell cell, char colour) {
        if (colours.contains(colour)) {
            String fill = FILLS.get(colours.indexOf(colour) % FILLS.size());
            int unit = polygons.unit();
            int x = (int) Math.round(polygons.offCentre(cell, 1).x());
            int y = (int) Math.round(polygons.offCentre(cell, 1).y());
            canvas.circle(x, y, unit / 5, fill, Palette.DARK, 0.6);
            if (unit >= LETTERED_UNIT) {
                canvas.text(
                        fill.equals(Palette.PAPER) ? TextStyle.SMALL_LABEL : TextStyle.BADGE,
                        String.valueOf(colour),
                        x,
                        y);
            }
        }
    }
}
