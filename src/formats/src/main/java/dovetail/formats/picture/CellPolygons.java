package dovetail.formats.picture;

import dovetail.model.Cell;
import dovetail.model.Lattice;
import java.util.List;

/**
 * Where the cells of a lattice lie in a picture.
 *
 * @param unit the width of a square or a hexagon. A triangle's side is half as long again, to leave room for a label
 */
record CellPolygons(Lattice lattice, int unit) {
    private static final List<Corner> SQUARE = corners(0, 0, 1, 0, 1, 1, 0, 1);
    private static final List<Corner> HEXAGON = corners(1, 0, 2, 1, 2, 3, 1, 4, 0, 3, 0, 1);
    private static final List<Corner> UP = corners(1, 0, 2, 1, 0, 1);
    private static final List<Corner> DOWN = corners(0, 0, 2, 0, 1, 1);

    /** A corner of a cell, in whole numbers so that the cells which share it agree on it. */
    record Corner(int x, int y) {}

    /** A place in the picture, in pixels. */
    record Point(double x, double y) {
        Point plus(Point step, double times) {
            return new Point(x + times * step.x, y + times * step.y);
        }

        /** Returns the step of one pixel towards another point. */
        Point towards(Point other) {
            double distance = Math.hypot(other.x - x, other.y - y);
            return new Point((other.x - x) / distance, (other.y - y) / distance);
        }

        /** Returns the two numbers as path data has them. */
        @Override
        public String toString() {
            return rounded(x) + " " + rounded(y);
        }

        private static String rounded(double value) {
            long tenths = Math.round(10 * value);
            return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
        }
    }

    /** Returns the cell's corners, clockwise. */
    List<Corner> corners(Cell cell) {
        List<Corner> corners = switch (lattice) {
            case SQUARE -> SQUARE;
            case HEXAGON -> HEXAGON;
            case TRIANGLE -> lattice.pointsDown(cell) ? DOWN : UP;
        };
        int top = cell.row() * (lattice == Lattice.HEXAGON ? 3 : 1);
        return corners.stream()
                .map(corner -> new Corner(cell.column() + corner.x, top + corner.y))
                .toList();
    }

    Point point(Corner corner) {
        return switch (lattice) {
            case SQUARE -> new Point((double) corner.x * unit, (double) corner.y * unit);
            case HEXAGON -> new Point(corner.x * unit / 2.0, corner.y * unit / Math.sqrt(12));
            case TRIANGLE -> new Point(corner.x * unit * 0.75, corner.y * unit * 0.75 * Math.sqrt(3));
        };
    }

    Point centre(Cell cell) {
        List<Corner> corners = corners(cell);
        Point centre = new Point(0, 0);
        for (Corner corner : corners) {
            centre = centre.plus(point(corner), 1.0 / corners.size());
        }
        return centre;
    }

    /** Returns a point off the cell's centre: at 1 a dot fits in a corner, and below 0 a label fits opposite it. */
    Point offCentre(Cell cell, double times) {
        Point step = lattice == Lattice.TRIANGLE
                ? new Point(0, lattice.pointsDown(cell) ? 0.33 : -0.33)
                : new Point(-0.23, -0.23);
        return centre(cell).plus(step, times * unit);
    }

    /** Returns a figure that shows these cells of a canvas, with a margin. Squares keep their whole box. */
    Figure framed(Canvas canvas, int firstColumn, int rows, int columns, int margin) {
        int left = (int) Math.round(point(new Corner(lattice.isStaggered() ? firstColumn : 0, 0)).x);
        Corner far = corners(new Cell(rows - 1, columns - 1)).stream()
                .reduce((a, b) -> new Corner(Math.max(a.x, b.x), Math.max(a.y, b.y)))
                .orElseThrow();
        Canvas framed = new Canvas();
        framed.place(canvas.figure(0, 0), margin - left, margin);
        return framed.figure(
                (int) Math.ceil(point(far).x) - left + 2 * margin, (int) Math.ceil(point(far).y) + 2 * margin);
    }

    private static List<Corner> corners(int... coordinates) {
        Corner[] corners = new Corner[coordinates.length / 2];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = new Corner(coordinates[2 * i], coordinates[2 * i + 1]);
        }
        return List.of(corners);
    }
}
