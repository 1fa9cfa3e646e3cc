package dovetail.model;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A named shape, how many copies of it a tiling uses, and how it may be moved. Copies are interchangeable.
 *
 * @param name unique in its puzzle, ignoring case
 * @param shape the piece as drawn
 * @param least the fewest copies in a tiling, placed ones included
 * @param most the most copies, or {@link #ANY}
 * @param flip whether it may be mirrored; without {@code rotate}, left to right only
 * @param rotate whether it may be turned
 * @param colours the colours of the shape's cells, as in {@link ColouredShape}
 * @param region where it may lie
 * @param groups the numbered groups of pieces that need not come apart, each with the most copies that may belong to it
 */
public record Piece(
        String name,
        Shape shape,
        int least,
        int most,
        boolean flip,
        boolean rotate,
        String colours,
        PieceRegion region,
        Map<Integer, Integer> groups) {
    /** The value of {@code most} for a piece in unlimited supply. */
    public static final int ANY = Integer.MAX_VALUE;

    /** Checks the name, the counts, the colours and the groups. */
    public Piece {
        if (name.isBlank()) {
            throw new InputException("a piece has an empty name");
        }
        if (least < 0 || most < 1 || least > most) {
            throw new InputException("piece " + name + " has the count [" + least + ", " + most
                    + "]; the most must be at least 1, and the least from 0 to the most");
        }
        colours = Colouring.checked(colours, shape.size());
        groups = Collections.unmodifiableMap(new TreeMap<>(groups));
        for (Map.Entry<Integer, Integer> group : groups.entrySet()) {
            if (group.getKey() < 1 || group.getValue() < 1) {
                throw new InputException("piece " + name + " has " + group.getValue() + " copies in group "
                        + group.getKey() + "; both numbers must be at least 1");
            }
        }
    }

    /** Creates a piece with no colours and no group, which may lie anywhere. */
    public Piece(String name, Shape shape, int least, int most, boolean flip, boolean rotate) {
        this(name, shape, least, most, flip, rotate, "", PieceRegion.ANYWHERE, Map.of());
    }

    /** Returns a piece that is used exactly once, and may be turned and flipped. */
    public static Piece of(String name, Shape shape) {
        return new Piece(name, shape, 1, 1, true, true);
    }

    /** Returns this piece with another count. */
    public Piece withCount(int least, int most) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece with mirroring allowed or not. */
    public Piece withFlip(boolean flip) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece with turning allowed or not. */
    public Piece withRotate(boolean rotate) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece under another name. */
    public Piece withName(String name) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece with another shape and other colours. */
    public Piece withShape(ColouredShape drawn) {
        return new Piece(name, drawn.shape(), least, most, flip, rotate, drawn.colours(), region, groups);
    }

    /** Returns this piece with a colour for each cell in reading order, or with none for an empty text. */
    public Piece withColours(String colours) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece held to, or kept from, a region. */
    public Piece withRegion(PieceRegion region) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns this piece in other groups. */
    public Piece withGroups(Map<Integer, Integer> groups) {
        return new Piece(name, shape, least, most, flip, rotate, colours, region, groups);
    }

    /** Returns the piece as drawn, with its colours. */
    public ColouredShape colouredShape() {
        return new ColouredShape(shape, colours);
    }

    /** Returns the different shapes that this piece may take on a solid or a flat board, the drawn one first. */
    public List<Shape> orientations(boolean solid) {
        Set<Shape> shapes = new LinkedHashSet<>();
        for (ColouredShape orientation : colouredOrientations(solid)) {
            shapes.add(orientation.shape());
        }
        return List.copyOf(shapes);
    }

    /** Returns the {@link #orientations} with their colours. Two that differ only in colour are both there. */
    public List<ColouredShape> colouredOrientations(boolean solid) {
        Set<ColouredShape> orientations = new LinkedHashSet<>();
        for (Transform transform : shape.lattice().transforms(solid)) {
            boolean unturned = transform.id() == Transform.IDENTITY.id()
                    || transform == shape.lattice().mirror();
            if ((rotate || unturned) && (flip || !transform.isReflection())) {
                orientations.add(colouredShape().transformed(transform));
            }
        }
        return List.copyOf(orientations);
    }

    /**
     * Returns the ways in which this piece can cover exactly these cells of a board, whatever its region and the board's
     * colours. They differ in colour only.
     */
    public Set<Placement> waysToCover(List<Cell> cells, Board board) {
        List<Cell> wanted = new Placement(name, cells).cells();
        Set<Placement> ways = new LinkedHashSet<>();
        for (ColouredShape orientation : colouredOrientations(board.isSolid())) {
            for (Cell anchor : board.wrap() == Wrap.NONE ? wanted.subList(0, 1) : wanted) {
                List<Cell> under = board.cellsUnder(orientation.shape(), anchor);
                if (new Placement(name, under).cells().equals(wanted)) {
                    ways.add(new Placement(name, under, orientation.colours()));
                }
            }
        }
        return ways;
    }
}
