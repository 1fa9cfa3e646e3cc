package dovetail.backtrack;

import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A rotation or reflection about the origin.
 *
 * @param layer the image of one step to the next layer
 * @param row the image of one step down
 * @param column the image of one step to the right
 * @param reflects whether it takes an odd number of mirrors
 */
record Isometry(Cell layer, Cell row, Cell column, boolean reflects) {
    /** The left-right mirror. */
    static final Isometry MIRROR = new Isometry(new Cell(1, 0, 0), new Cell(0, 1, 0), new Cell(0, 0, -1), true);

    private static final Isometry IDENTITY =
            new Isometry(new Cell(1, 0, 0), new Cell(0, 1, 0), new Cell(0, 0, 1), false);

    /** Quarter turns: one within each layer, and one that tips the layers over. */
    private static final Isometry TURN = new Isometry(new Cell(1, 0, 0), new Cell(0, 0, -1), new Cell(0, 1, 0), false);

    private static final Isometry TIP = new Isometry(new Cell(0, -1, 0), new Cell(1, 0, 0), new Cell(0, 0, 1), false);

    /** No two isometries take this cell to the same place. */
    private static final Cell WITNESS = new Cell(1, 2, 3);

    /** Returns all that can be made of the allowed moves, the identity first. */
    static List<Isometry> all(boolean solid, boolean rotate, boolean flip) {
        List<Isometry> moves = new ArrayList<>();
        if (rotate) {
            moves.addAll(solid ? List.of(TURN, TIP) : List.of(TURN));
        }
        if (flip) {
            moves.add(MIRROR);
        }
        List<Isometry> all = new ArrayList<>(List.of(IDENTITY));
        Set<Cell> seen = new HashSet<>(List.of(WITNESS));
        for (int i = 0; i < all.size(); i++) {
            for (Isometry move : moves) {
                Isometry next = all.get(i).then(move);
                if (seen.add(next.apply(WITNESS))) {
                    all.add(next);
                }
            }
        }
        return all;
    }

    /** Returns every shape that the allowed moves make of the piece, the drawn one first. */
    static Set<ColouredShape> orientations(Piece piece, boolean solid) {
        Set<ColouredShape> shapes = new LinkedHashSet<>();
        for (Isometry isometry : all(solid, piece.rotate(), piece.flip())) {
            shapes.add(ColouredShape.of(isometry.apply(piece.shape().cells()), piece.colours()));
        }
        return shapes;
    }

    Cell apply(Cell cell) {
        return new Cell(
                cell.layer() * layer.layer() + cell.row() * row.layer() + cell.column() * column.layer(),
                cell.layer() * layer.row() + cell.row() * row.row() + cell.column() * column.row(),
                cell.layer() * layer.column() + cell.row() * row.column() + cell.column() * column.column());
    }

    List<Cell> apply(List<Cell> cells) {
        List<Cell> images = new ArrayList<>();
        for (Cell cell : cells) {
            images.add(apply(cell));
        }
        return images;
    }

    Set<ColouredShape> apply(Set<ColouredShape> shapes) {
        Set<ColouredShape> images = new HashSet<>();
        for (ColouredShape shape : shapes) {
            images.add(ColouredShape.of(apply(shape.shape().cells()), shape.colours()));
        }
        return images;
    }

    private Isometry then(Isometry next) {
        return new Isometry(next.apply(layer), next.apply(row), next.apply(column), reflects != next.reflects);
    }
}
