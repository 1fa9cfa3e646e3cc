package dovetail.backtrack;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A rotation or reflection about the origin.
 *
 * @param moves the turns and mirrors that make it up, in order
 */
record Isometry(List<Generator> moves) {
    /** The left-right mirror. */
    static final Isometry MIRROR = new Isometry(List.of(Generator.MIRROR));

    /** On any lattice, no two isometries take this cell to the same place. */
    private static final Cell WITNESS = new Cell(1, 2, 4);

    /** A mirror, or the least turn of some lattice. */
    enum Generator {
        MIRROR,
        TURN_SQUARES,
        TIP_CUBES,
        TURN_HEXAGONS,
        TURN_TRIANGLES;

        Cell apply(Cell cell) {
            int layer = cell.layer();
            int row = cell.row();
            int column = cell.column();
            return switch (this) {
                case MIRROR -> new Cell(layer, row, -column);
                case TURN_SQUARES -> new Cell(layer, column, -row);
                case TIP_CUBES -> new Cell(row, -layer, column);
                case TURN_HEXAGONS -> new Cell(layer, (row + column) / 2, (column - 3 * row) / 2);
                case TURN_TRIANGLES -> {
                    // The height of the centre, in thirds of a row.
                    int height = 3 * row + 2 - Math.floorMod(row + column, 2);
                    yield new Cell(layer, Math.floorDiv(3 * column + height, 6), (column - height) / 2);
                }
            };
        }
    }

    /** Returns all that can be made of the allowed moves on the board's lattice, the identity first. */
    static List<Isometry> all(Board board, boolean rotate, boolean flip) {
        List<Generator> moves = new ArrayList<>(rotate ? turns(board) : List.of());
        if (flip) {
            moves.add(Generator.MIRROR);
        }
        List<Isometry> all = new ArrayList<>(List.of(new Isometry(List.of())));
        Set<Cell> seen = new HashSet<>(List.of(WITNESS));
        for (int i = 0; i < all.size(); i++) {
            for (Generator move : moves) {
                Isometry next = all.get(i).then(move);
                if (seen.add(next.apply(WITNESS))) {
                    all.add(next);
                }
            }
        }
        return all;
    }

    /** Returns the different {@link #images} of the piece. */
    static Set<ColouredShape> orientations(Piece piece, Board board) {
        return new LinkedHashSet<>(images(piece, board));
    }

    /**
     * Returns what each allowed move makes of the piece, the drawn one first. Repeats stay, so that the search does not
     * rely on the equality of shapes, as the other back ends do.
     */
    static List<ColouredShape> images(Piece piece, Board board) {
        List<ColouredShape> shapes = new ArrayList<>();
        for (Isometry isometry : all(board, piece.rotate(), piece.flip())) {
            shapes.add(ColouredShape.of(
                    board.lattice(), isometry.apply(piece.shape().cells()), piece.colours()));
        }
        return shapes;
    }

    /** Returns whether it takes an odd number of mirrors. */
    boolean reflects() {
        return Collections.frequency(moves, Generator.MIRROR) % 2 == 1;
    }

    Cell apply(Cell cell) {
        Cell image = cell;
        for (Generator move : moves) {
            image = move.apply(image);
        }
        return image;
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
            images.add(ColouredShape.of(
                    shape.shape().lattice(), apply(shape.shape().cells()), shape.colours()));
        }
        return images;
    }

    private static List<Generator> turns(Board board) {
        if (board.lattice() != Lattice.SQUARE) {
            return List.of(board.lattice() == Lattice.HEXAGON ? Generator.TURN_HEXAGONS : Generator.TURN_TRIANGLES);
        }
        return board.isSolid() ? List.of(Generator.TURN_SQUARES, Generator.TIP_CUBES) : List.of(Generator.TURN_SQUARES);
    }

    private Isometry then(Generator move) {
        List<Generator> longer = new ArrayList<>(moves);
        longer.add(move);
        return new Isometry(longer);
    }
}
