package dovetail.backtrack;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * A symmetry of a puzzle, found by testing each isometry against the definition in docs/tilings.md.
 *
 * @param isometry how it turns or mirrors the board
 * @param shift what puts the board back in its place after that
 * @param twins the pieces that trade names
 */
record PuzzleSymmetry(Isometry isometry, Cell shift, Map<String, String> twins) {
    /** Returns the symmetries of a puzzle whose search has not begun. */
    static List<PuzzleSymmetry> all(Tiling tiling, EmptyCells empty) {
        Board board = tiling.board();
        List<Cell> cells = empty.boardCells();
        List<Cell> free =
                cells.stream().filter(cell -> empty.spot(cell) != Spot.OUTSIDE).toList();
        Layout placed = new Layout(tiling.placed());
        Optional<Map<String, String>> twins = twins(tiling);
        Map<String, Set<ColouredShape>> fitting = new HashMap<>();
        for (Piece piece : tiling.pieces()) {
            Set<ColouredShape> shapes = Isometry.orientations(piece, board);
            shapes.removeIf(shape -> !empty.fitsSomewhere(shape));
            fitting.put(piece.name(), shapes);
        }
        List<PuzzleSymmetry> symmetries = new ArrayList<>();
        for (Isometry isometry :
                Isometry.all(board, true, twins.isPresent() && !tiling.rules().rotationsOnly())) {
            Cell shift = Cell.corner(cells).minus(Cell.corner(isometry.apply(cells)));
            PuzzleSymmetry candidate =
                    new PuzzleSymmetry(isometry, shift, isometry.reflects() ? twins.orElseThrow() : Map.of());
            if (empty.surface().sort(shift) == 0
                    && empty.surface().isKeptBy(isometry)
                    && cells.stream().allMatch(cell -> empty.spot(candidate.apply(cell)) == empty.spot(cell))
                    && candidate.apply(placed).compareTo(placed) == 0
                    && candidate.keeps(fitting)
                    && candidate.keepsColoursAndRegions(tiling, free)) {
                symmetries.add(candidate);
            }
        }
        return symmetries;
    }

    Layout apply(Layout layout) {
        List<Placement> images = new ArrayList<>();
        for (Placement placement : layout.placements()) {
            List<Cell> cells = new ArrayList<>(placement.cells());
            cells.replaceAll(this::apply);
            images.add(new Placement(apply(placement.piece()), cells, placement.colours()));
        }
        return new Layout(images);
    }

    private Cell apply(Cell cell) {
        return isometry.apply(cell).plus(shift);
    }

    private String apply(String piece) {
        return twins.getOrDefault(piece, piece);
    }

    /** Returns whether the orientations that each piece can be placed in become those of its image. */
    private boolean keeps(Map<String, Set<ColouredShape>> fitting) {
        return fitting.entrySet().stream()
                .allMatch(piece -> isometry.apply(piece.getValue()).equals(fitting.get(apply(piece.getKey()))));
    }

    private boolean keepsColoursAndRegions(Tiling tiling, List<Cell> free) {
        Map<Cell, Character> colours = tiling.rules().colouring().cells();
        Map<String, PieceRegion> regions = new HashMap<>();
        tiling.pieces().forEach(piece -> regions.put(piece.name(), piece.region()));
        for (Piece piece : tiling.pieces()) {
            PieceRegion image = Objects.requireNonNull(regions.get(apply(piece.name())));
            if (!free.stream()
                    .allMatch(
                            cell -> EmptyCells.isOpen(piece.region(), cell) == EmptyCells.isOpen(image, apply(cell)))) {
                return false;
            }
        }
        return free.stream().allMatch(cell -> Objects.equals(colours.get(cell), colours.get(apply(cell))));
    }

    /** What pieces that cannot flip must have in common to stand in for each other. */
    private record PieceClass(
            Set<ColouredShape> orientations, int least, int most, boolean rotate, Map<Integer, Integer> groups) {
        PieceClass mirrored() {
            return new PieceClass(Isometry.MIRROR.apply(orientations), least, most, rotate, groups);
        }
    }

    /**
     * Pairs the first, second ... piece of each class with the first, second ... of the mirrored class, which may be
     * the same. Returns nothing if a piece that may turn is left over: then no reflection is a symmetry.
     */
    private static Optional<Map<String, String>> twins(Tiling tiling) {
        Map<PieceClass, List<String>> classes = new HashMap<>();
        for (Piece piece : tiling.pieces()) {
            if (!piece.flip()) {
                Set<ColouredShape> shapes = Isometry.orientations(piece, tiling.board());
                classes.computeIfAbsent(
                                new PieceClass(shapes, piece.least(), piece.most(), piece.rotate(), piece.groups()),
                                unused -> new ArrayList<>())
                        .add(piece.name());
            }
        }
        Map<String, String> twins = new HashMap<>();
        for (Map.Entry<PieceClass, List<String>> entry : classes.entrySet()) {
            List<String> own = entry.getValue();
            List<String> mirrored = classes.getOrDefault(entry.getKey().mirrored(), List.of());
            if (own.size() > mirrored.size() && entry.getKey().rotate()) {
                return Optional.empty();
            }
            for (int i = 0; i < Math.min(own.size(), mirrored.size()); i++) {
                twins.put(own.get(i), mirrored.get(i));
            }
        }
        return Optional.of(twins);
    }
}
