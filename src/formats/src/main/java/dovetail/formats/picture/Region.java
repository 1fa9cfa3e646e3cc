package dovetail.formats.picture;

import dovetail.model.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Cells of one layer that are connected by their sides, and the paths that draw them.
 *
 * <p>A border is followed clockwise, with the region on the right hand. Where two cells meet at a corner only, it turns
 * right, and so keeps them apart. The borders of holes come out anticlockwise, which leaves them unfilled.
 */
final class Region {
    /** Clockwise from east, so that the next one is a right turn. */
    private static final List<Cell> HEADINGS =
            List.of(new Cell(0, 1), new Cell(1, 0), new Cell(0, -1), new Cell(-1, 0));

    private final Set<Cell> cells;

    private Region(Set<Cell> cells) {
        this.cells = cells;
    }

    /** Splits cells into their regions. */
    static List<Region> of(List<Cell> cells) {
        Set<Cell> left = new HashSet<>(cells);
        List<Region> regions = new ArrayList<>();
        for (Cell seed : cells) {
            if (left.remove(seed)) {
                List<Cell> reached = new ArrayList<>(List.of(seed));
                for (int i = 0; i < reached.size(); i++) {
                    for (Cell heading : HEADINGS) {
                        Cell neighbour = reached.get(i).plus(heading);
                        if (left.remove(neighbour)) {
                            reached.add(neighbour);
                        }
                    }
                }
                regions.add(new Region(new LinkedHashSet<>(reached)));
            }
        }
        return regions;
    }

    int layer() {
        return cells.iterator().next().layer();
    }

    /** Returns the cell nearest to the centre of gravity. */
    Cell middle() {
        double row = cells.stream().mapToInt(Cell::row).average().orElseThrow();
        double column = cells.stream().mapToInt(Cell::column).average().orElseThrow();
        return Collections.min(
                cells, Comparator.comparingDouble(cell -> Math.hypot(cell.row() - row, cell.column() - column)));
    }

    /** Returns the path data of the lines between the cells, each shortened at both ends by {@code trim}. */
    String seams(int unit, int trim) {
        StringBuilder data = new StringBuilder();
        for (Cell cell : cells) {
            int x = cell.column() * unit;
            int y = cell.row() * unit;
            if (cells.contains(cell.plus(HEADINGS.get(0)))) {
                data.append("M" + (x + unit) + " " + (y + trim) + "v" + (unit - 2 * trim));
            }
            if (cells.contains(cell.plus(HEADINGS.get(1)))) {
                data.append("M" + (x + trim) + " " + (y + unit) + "h" + (unit - 2 * trim));
            }
        }
        return data.toString();
    }

    /** Returns the path data of the borders, moved inwards by {@code inset} and with rounded corners. */
    String outline(int unit, int inset, int radius) {
        StringBuilder data = new StringBuilder();
        Set<Cell> topsSeen = new HashSet<>();
        // Every border runs east along the top of some cell.
        for (Cell start : cells) {
            if (!cells.contains(start.plus(HEADINGS.get(3))) && !topsSeen.contains(start)) {
                StringBuilder border = new StringBuilder();
                follow(start, topsSeen, (cell, from, to) -> border.append(corner(cell, from, to, unit, inset, radius)));
                data.append('M').append(border, 1, border.length()).append('z');
            }
        }
        return data.toString();
    }

    /** Told of each change of heading, at the end of the side of a cell. */
    private interface Turns {
        void turn(Cell cell, Cell from, Cell to);
    }

    private void follow(Cell start, Set<Cell> topsSeen, Turns turns) {
        Cell cell = start;
        int heading = 0;
        do {
            if (heading == 0) {
                topsSeen.add(cell);
            }
            Cell ahead = cell.plus(HEADINGS.get(heading));
            int left = (heading + 3) % 4;
            if (!cells.contains(ahead)) {
                turns.turn(cell, HEADINGS.get(heading), HEADINGS.get((heading + 1) % 4));
                heading = (heading + 1) % 4;
            } else if (cells.contains(ahead.plus(HEADINGS.get(left)))) {
                turns.turn(cell, HEADINGS.get(heading), HEADINGS.get(left));
                cell = ahead.plus(HEADINGS.get(left));
                heading = left;
            } else {
                cell = ahead;
            }
        } while (heading != 0 || !cell.equals(start));
    }

    private static String corner(Cell cell, Cell from, Cell to, int unit, int inset, int radius) {
        // The cell's corner ahead and to the left, moved to the right of both headings.
        int x = (cell.column() + (1 + from.column() + from.row()) / 2) * unit - (from.row() + to.row()) * inset;
        int y = (cell.row() + (1 + from.row() - from.column()) / 2) * unit + (from.column() + to.column()) * inset;
        return "L" + (x - from.column() * radius) + " " + (y - from.row() * radius) + "Q" + x + " " + y + " "
                + (x + to.column() * radius) + " " + (y + to.row() * radius);
    }
}
