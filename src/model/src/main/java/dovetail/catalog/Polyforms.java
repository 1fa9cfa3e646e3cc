package dovetail.catalog;

import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** All connected shapes of some size, grown a cell at a time. */
final class Polyforms {
    private Polyforms() {}

    /**
     * Returns a piece for each shape, numbered from 1 in the order of their least drawings. Flat pieces may be flipped;
     * solid ones may not, so mirror images are two pieces.
     */
    static List<Piece> numbered(String prefix, Lattice lattice, boolean solid, int size) {
        Collection<Shape> shapes = List.of(Shape.of(lattice, List.of(new Cell(0, 0))));
        for (int cells = 1; cells < size; cells++) {
            shapes = grown(shapes, solid);
        }
        List<Piece> pieces = new ArrayList<>();
        for (Shape shape : shapes) {
            pieces.add(Piece.of(prefix + (pieces.size() + 1), shape).withFlip(!solid));
        }
        return List.copyOf(pieces);
    }

    private static Collection<Shape> grown(Collection<Shape> shapes, boolean solid) {
        Map<String, Shape> byDrawing = new TreeMap<>();
        Set<Shape> seen = new HashSet<>();
        for (Shape shape : shapes) {
            for (Cell cell : shape.cells()) {
                for (Cell neighbour : shape.lattice().neighbours(cell)) {
                    Set<Cell> cells = new HashSet<>(shape.cells());
                    if ((solid || neighbour.layer() == 0)
                            && cells.add(neighbour)
                            && seen.add(Shape.of(shape.lattice(), cells))) {
                        List<Shape> orientations = Piece.of("grown", Shape.of(shape.lattice(), cells))
                                .withFlip(!solid)
                                .orientations(solid);
                        seen.addAll(orientations);
                        Shape least = least(orientations);
                        byDrawing.put(least.toString(), least);
                    }
                }
            }
        }
        return byDrawing.values();
    }

    /** Returns the orientation with the least drawing, of those that have the fewest layers. */
    private static Shape least(List<Shape> orientations) {
        Shape least = orientations.get(0);
        for (Shape shape : orientations) {
            int order = Integer.compare(shape.layers(), least.layers());
            if (order < 0 || (order == 0 && shape.toString().compareTo(least.toString()) < 0)) {
                least = shape;
            }
        }
        return least;
    }
}
