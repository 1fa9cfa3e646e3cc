package dovetail.symmetry;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Lattice;
import dovetail.model.Layout;
import dovetail.model.Periods;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The group of a puzzle's symmetries.
 *
 * <p>A symmetry maps free cells to free cells of the same sort and colour, each placed piece onto a placed piece of the same name,
 * and each piece's region and orientations onto its own. Under a reflection, mirror twins trade names. Two symmetries may move
 * every cell alike, as on a board of one row; they still count as two.
 *
 * <p>On a board that wraps, a symmetry maps the board as drawn onto itself and joined edges onto joined edges. Sliding
 * round the board is none.
 */
public final class Symmetries {
    private final List<Symmetry> all;

    private Symmetries(List<Symmetry> all) {
        this.all = all;
    }

    /** Finds the puzzle's symmetries. */
    public static Symmetries of(Tiling tiling) {
        List<Cell> cells = tiling.board().cells();
        Cell corner = Cell.corner(cells);
        Shape outline = Shape.of(cells);
        Cell far = corner.plus(new Cell(outline.layers() - 1, outline.rows() - 1, outline.columns() - 1));
        Board free = tiling.freeBoard();
        Lattice lattice = free.lattice();
        // The box around squares or cubes turns with them.
        List<Cell> extremes = lattice.isStaggered() ? cells : List.of(corner, far);
        Optional<Map<String, String>> twins = tiling.rules().rotationsOnly() ? Optional.empty() : Twins.of(tiling);
        Map<String, Set<ColouredShape>> unturnable = usableOrientations(tiling, free);
        List<Symmetry> found = new ArrayList<>();
        for (Transform transform : lattice.transforms(free.isSolid())) {
            if (transform.isReflection() && twins.isEmpty()) {
                continue;
            }
            Cell shift = corner.minus(Cell.corner(transform.apply(extremes)));
            Symmetry candidate = new Symmetry(transform, shift, transform.isReflection() ? twins.get() : Map.of());
            if (lattice.allowsStep(shift)
                    && keepsJoinedEdges(transform, free.periods())
                    && keepsCells(candidate, free, cells)
                    && keepsColoursAndRegions(candidate, tiling, free)
                    && keepsPlaced(candidate, tiling)
                    && keepsOrientations(candidate, unturnable)) {
                found.add(candidate);
            }
        }
        return new Symmetries(List.copyOf(found));
    }

    /** Returns the symmetries, the identity first. */
    public List<Symmetry> all() {
        return all;
    }

    /** Returns the least of the tiling's images: the same for all tilings that count as one. */
    public Layout canonical(Layout layout) {
        Layout least = layout;
        for (Symmetry symmetry : all.subList(1, all.size())) {
            Layout image = symmetry.apply(layout);
            if (image.compareTo(least) < 0) {
                least = image;
            }
        }
        return least;
    }

    private static boolean keepsJoinedEdges(Transform transform, Periods periods) {
        Cell origin = transform.apply(new Cell(0, 0));
        return periods.identifies(origin, transform.apply(new Cell(0, periods.columns())))
                && periods.identifies(origin, transform.apply(new Cell(periods.rows(), periods.skew())));
    }

    private static boolean keepsCells(Symmetry symmetry, Board free, List<Cell> cells) {
        for (Cell cell : cells) {
            if (free.spot(symmetry.apply(cell)) != free.spot(cell)) {
                return false;
            }
        }
        return true;
    }

    /** A symmetry permutes the free cells, so it is enough to follow those that are coloured or named by a region. */
    private static boolean keepsColoursAndRegions(Symmetry symmetry, Tiling tiling, Board free) {
        Colouring colouring = tiling.rules().colouring();
        for (Cell cell : colouring.cells().keySet()) {
            if (free.spot(cell) != Spot.OUTSIDE && colouring.colour(symmetry.apply(cell)) != colouring.colour(cell)) {
                return false;
            }
        }
        Map<String, PieceRegion> regions = new HashMap<>();
        for (Piece piece : tiling.pieces()) {
            regions.put(piece.name(), piece.region());
        }
        for (Piece piece : tiling.pieces()) {
            PieceRegion own = piece.region();
            PieceRegion image = regions.getOrDefault(symmetry.apply(piece.name()), own);
            // The twin's turn in this loop follows the cells of the other region.
            for (Cell cell : own.inside() == image.inside() ? own.cells() : free.cells()) {
                if (free.spot(cell) != Spot.OUTSIDE && own.allows(cell) != image.allows(symmetry.apply(cell))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean keepsPlaced(Symmetry symmetry, Tiling tiling) {
        Layout placed = new Layout(tiling.placed());
        return symmetry.apply(placed).compareTo(placed) == 0;
    }

    /** A piece that may turn has every orientation that a symmetry can ask of it, so only the others are checked. */
    private static boolean keepsOrientations(Symmetry symmetry, Map<String, Set<ColouredShape>> unturnable) {
        for (Map.Entry<String, Set<ColouredShape>> piece : unturnable.entrySet()) {
            Set<ColouredShape> images = new HashSet<>();
            for (ColouredShape shape : piece.getValue()) {
                images.add(shape.transformed(symmetry.transform()));
            }
            if (!images.equals(unturnable.get(symmetry.apply(piece.getKey())))) {
                return false;
            }
        }
        return true;
    }

    /** Returns, for each piece that cannot turn, the orientations that fit somewhere on the free cells. */
    private static Map<String, Set<ColouredShape>> usableOrientations(Tiling tiling, Board free) {
        Map<String, Set<ColouredShape>> usable = new HashMap<>();
        for (Piece piece : tiling.pieces()) {
            if (!piece.rotate()) {
                Set<ColouredShape> shapes = new HashSet<>(piece.colouredOrientations(free.isSolid()));
                shapes.removeIf(shape -> !fitsSomewhere(shape.shape(), free));
                usable.put(piece.name(), shapes);
            }
        }
        return usable;
    }

    private static boolean fitsSomewhere(Shape shape, Board free) {
        for (Cell anchor : free.cells()) {
            if (!free.cellsUnder(shape, anchor).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
