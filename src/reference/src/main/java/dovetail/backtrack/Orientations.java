package dovetail.backtrack;

import dovetail.model.Cell;
import dovetail.model.Piece;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Turns and mirrors pieces. */
final class Orientations {
    private Orientations() {}

    /** Returns every shape that the allowed moves make of the piece, the drawn one first. */
    static List<Shape> of(Piece piece, boolean solid) {
        List<Shape> shapes = new ArrayList<>(List.of(piece.shape()));
        for (int i = 0; i < shapes.size(); i++) {
            Shape shape = shapes.get(i);
            if (piece.rotate()) {
                addImage(shapes, shape, cell -> new Cell(cell.layer(), cell.column(), -cell.row()));
            }
            if (piece.rotate() && solid) {
                addImage(shapes, shape, cell -> new Cell(cell.row(), -cell.layer(), cell.column()));
            }
            if (piece.flip()) {
                addImage(shapes, shape, cell -> new Cell(cell.layer(), cell.row(), -cell.column()));
            }
        }
        return shapes;
    }

    private static void addImage(List<Shape> shapes, Shape shape, UnaryOperator<Cell> move) {
        List<Cell> cells = new ArrayList<>(shape.cells());
        cells.replaceAll(move);
        Shape image = Shape.of(cells);
        if (!shapes.contains(image)) {
            shapes.add(image);
        }
    }
}
