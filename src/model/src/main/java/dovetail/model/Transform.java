package dovetail.model;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the 48 ways to turn or mirror space about the origin: a permutation of the axes, and a sign for each.
 *
 * <p>There is one instance of each. Stored subproblems name transforms by {@link #id}, so the numbering is fixed.
 *
 * <p>The hexagon and triangle {@linkplain Lattice#transforms lattices} have 12 transforms of their own. These combine as
 * do the 12 of space that give all axes one sign, and share their numbers, so a set of numbers stands for a group on any
 * lattice.
 */
public final class Transform {
    private static final int[][] AXES = {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}};
    private static final List<Transform> SOLID = enumerate();

    /** The transform that moves nothing. */
    public static final Transform IDENTITY = SOLID.get(0);

    /** The left-right mirror. */
    public static final Transform MIRROR = SOLID.get(1);

    private static final List<Transform> FLAT = List.of(
            IDENTITY, MIRROR, SOLID.get(2), SOLID.get(3), SOLID.get(8), SOLID.get(9), SOLID.get(10), SOLID.get(11));

    private static final List<Transform> HEXAGONAL = staggered(Lattice.HEXAGON);
    private static final List<Transform> TRIANGULAR = staggered(Lattice.TRIANGLE);

    private final int id;
    private final Lattice lattice;

    private Transform(int id, Lattice lattice) {
        this.id = id;
        this.lattice = lattice;
    }

    static List<Transform> all(Lattice lattice, boolean solid) {
        return lattice == Lattice.SQUARE ? all(solid) : lattice == Lattice.HEXAGON ? HEXAGONAL : TRIANGULAR;
    }

    /** Returns the 48 transforms of space, or the 8 of the plane, the identity first. */
    public static List<Transform> all(boolean solid) {
        return solid ? SOLID : FLAT;
    }

    /** Returns this transform's place in {@code all(true)}. */
    public int id() {
        return id;
    }

    /** Returns whether this transform swaps left and right hands. */
    public boolean isReflection() {
        // Odd permutations stand at odd places in AXES. Negating all axes gives a staggered lattice half a turn.
        return (id / 8 + (lattice.isStaggered() ? 0 : Integer.bitCount(id % 8))) % 2 == 1;
    }

    /** Returns the cell's image. */
    public Cell apply(Cell cell) {
        return lattice.fromSpace(inSpace(lattice.toSpace(cell)));
    }

    /** Returns the cells' images, in the same order. */
    public List<Cell> apply(List<Cell> cells) {
        List<Cell> images = new ArrayList<>(cells.size());
        for (Cell cell : cells) {
            images.add(apply(cell));
        }
        return images;
    }

    /** Returns the transform that does {@code first}, and then this one. */
    public Transform after(Transform first) {
        Cell probe = new Cell(1, 2, 3);
        Cell image = inSpace(first.inSpace(probe));
        for (Transform candidate : all(lattice, true)) {
            if (candidate.inSpace(probe).equals(image)) {
                return candidate;
            }
        }
        throw new AssertionError("the transforms form a group");
    }

    @Override
    public String toString() {
        return "transform " + id;
    }

    private Cell inSpace(Cell point) {
        return new Cell(coordinate(point, 0), coordinate(point, 1), coordinate(point, 2));
    }

    private int coordinate(Cell cell, int axis) {
        int value = switch (AXES[id / 8][axis]) {
            case 0 -> cell.layer();
            case 1 -> cell.row();
            default -> cell.column();
        };
        return (id & (4 >> axis)) == 0 ? value : -value;
    }

    private static List<Transform> enumerate() {
        List<Transform> all = new ArrayList<>();
        for (int id = 0; id < 48; id++) {
            all.add(new Transform(id, Lattice.SQUARE));
        }
        return List.copyOf(all);
    }

    /** Lists the identity, then the left-right mirror, and the rest. */
    private static List<Transform> staggered(Lattice lattice) {
        List<Transform> all = new ArrayList<>();
        for (int signs = 0; signs < 8; signs += 7) {
            for (int axes = 0; axes < AXES.length; axes++) {
                all.add(new Transform(8 * axes + signs, lattice));
            }
        }
        return List.copyOf(all);
    }
}
