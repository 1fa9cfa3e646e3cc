package dovetail.formats.picture;

import dovetail.formats.picture.CellPolygons.Corner;
import dovetail.formats.picture.CellPolygons.Point;
import dovetail.model.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cells of one layer that are connected by their sides, and the paths that draw them.
 *
 * <p>A border is followed clockwise, with the region on the right hand. Where two cells meet at a corner only, it turns
 * right, and so keeps them apart. The borders of holes come out anticlockwise, which leaves them unfilled.
 */
final class Region {
    private final List<Cell> cells;
    private final CellPolygons polygons;

    /** Every side of every cell, with the side of that cell which follows it. */
    private final Map<Side, Side> sides = new LinkedHashMap<>();

    private record Side(Corner from, Corner to) {
        Side reversed() {
            return new Side(to, from);
        }
    }

    private Region(List<Cell> cells, CellPolygons polygons) {
        this.cells = cells;
        this.polygons = polygons;
        for (Cell cell : cells) {
            List<Corner> corners = polygons.corners(cell);
            for (int i = 0; i < corners.size(); i++) {
                Corner end = corners.get((i + 1) % corners.size());
                sides.put(new Side(corners.get(i), end), new Side(end, corners.get((i + 2) % corners.size())));
            }
        }
    }

    /** Splits cells into their regions. */
    static List<Region> of(List<Cell> cells, CellPolygons polygons) {
        List<Region> regions = new ArrayList<>();
        for (List<Cell> layer : cells.stream()
                .collect(Collectors.groupingBy(Cell::layer, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            polygons.lattice().parts(layer).forEach(part -> regions.add(new Region(part, polygons)));
        }
        return regions;
    }

    int layer() {
        return cells.get(0).layer();
    }

    /** Returns the cell nearest to the centre of gravity. */
    Cell middle() {
        double row = cells.stream().mapToInt(Cell::row).average().orElseThrow();
        double column = cells.stream().mapToInt(Cell::column).average().orElseThrow();
        return Collections.min(
                cells, Comparator.comparingDouble(cell -> Math.hypot(cell.row() - row, cell.column() - column)));
    }

    Point labelPlace(boolean besideDot) {
        return polygons.offCentre(middle(), besideDot ? -0.55 : 0);
    }

    /** Returns the path data of the lines between the cells, each shortened at both ends by {@code trim}. */
    String seams(int trim) {
        StringBuilder data = new StringBuilder();
        for (Side side : sides.keySet()) {
            boolean forwards = side.from.y() == side.to.y() ? side.from.x() < side.to.x() : side.from.y() < side.to.y();
            if (forwards && !isBorder(side)) {
                Point heading = heading(side);
                data.append('M').append(polygons.point(side.from).plus(heading, trim));
                data.append('L').append(polygons.point(side.to).plus(heading, -trim));
            }
        }
        return data.toString();
    }

    /** Returns the path data of the borders, moved inwards by {@code inset} and with rounded corners. */
    String outline(int inset, int radius) {
        StringBuilder data = new StringBuilder();
        Set<Side> seen = new HashSet<>();
        for (Side start : sides.keySet()) {
            if (isBorder(start) && !seen.contains(start)) {
                StringBuilder border = new StringBuilder();
                for (Side side = start; seen.add(side); side = nextBorder(side)) {
                    border.append(corner(side, nextBorder(side), inset, radius));
                }
                data.append('M').append(border, 1, border.length()).append('z');
            }
        }
        return data.toString();
    }

    private boolean isBorder(Side side) {
        return !sides.containsKey(side.reversed());
    }

    /** Goes round the corner at the side's end, through the cells that meet there, to the next side with none beyond. */
    private Side nextBorder(Side side) {
        Side next = Objects.requireNonNull(sides.get(side));
        while (!isBorder(next)) {
            next = Objects.requireNonNull(sides.get(next.reversed()));
        }
        return next;
    }

    private Point heading(Side side) {
        return polygons.point(side.from).towards(polygons.point(side.to));
    }

    private String corner(Side before, Side after, int inset, int radius) {
        Point from = heading(before);
        Point to = heading(after);
        double cosine = from.x() * to.x() + from.y() * to.y();
        if (cosine > 0.99) {
            return "";
        }
        // The corner, moved to the right of both headings.
        Point right = new Point(-from.y() - to.y(), from.x() + to.x());
        Point corner = polygons.point(before.to).plus(right, inset / (1 + cosine));
        return "L" + corner.plus(from, -radius) + "Q" + corner + " " + corner.plus(to, radius);
    }
}
