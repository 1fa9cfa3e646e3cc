package dovetail.judge;

import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Maps tilings that count as one under {@code --distinct} to the same tiling.
 *
 * <p>It finds the puzzle's symmetries from their definition in docs/formats.md, and shares no code with the back ends or
 * the reference. A fault in either's symmetries therefore shows as a repeated or a missing solution of theirs.
 */
final class CanonicalTilings {
    private static final AxisMap IDENTITY = new AxisMap(List.of(0, 1, 2), 0);
    private static final AxisMap LEFT_RIGHT = new AxisMap(List.of(0, 1, 2), 0b100);

    private final Tiling tiling;
    private final List<AxisMap> axisMaps = new ArrayList<>();
    private final Map<Cell, Spot> free = new HashMap<>();
    private final Map<String, String> twins = new HashMap<>();
    private final List<UnaryOperator<Layout>> symmetries = new ArrayList<>();

    /** Puts a cell's coordinates in another order, and then negates those whose bit is set. */
    private record AxisMap(List<Integer> axes, int negated) {
        Cell apply(Cell cell) {
            return new Cell(coordinate(cell, 0), coordinate(cell, 1), coordinate(cell, 2));
        }

        ColouredShape apply(ColouredShape drawn) {
            return ColouredShape.of(
                    drawn.shape().cells().stream().map(this::apply).toList(), drawn.colours());
        }

        boolean reflects() {
            boolean swapsTwoAxes = axes.get(1) != (axes.get(0) + 1) % 3;
            return swapsTwoAxes != (Integer.bitCount(negated) % 2 == 1);
        }

        private int coordinate(Cell cell, int axis) {
            int from = axes.get(axis);
            int value = from == 0 ? cell.layer() : from == 1 ? cell.row() : cell.column();
            return (negated >> axis & 1) == 1 ? -value : value;
        }
    }

    CanonicalTilings(Tiling tiling) {
        this.tiling = tiling;
        tiling.board().cells().forEach(cell -> free.put(cell, tiling.board().spot(cell)));
        tiling.placed().forEach(placement -> placement.cells().forEach(free::remove));
        for (int first = 0; first < 3; first++) {
            for (int step = 1; step < 3; step++) {
                for (int negated = 0; negated < 8; negated++) {
                    if (tiling.board().isSolid() || (first == 0 && negated % 2 == 0)) {
                        axisMaps.add(new AxisMap(List.of(first, (first + step) % 3, (first + 2 * step) % 3), negated));
                    }
                }
            }
        }
        pairTwins();
        boolean mayReflect = !tiling.rules().rotationsOnly()
                && tiling.pieces().stream()
                        .noneMatch(piece -> piece.rotate() && isChiral(piece) && !twins.containsKey(piece.name()));
        axisMaps.stream().filter(each -> mayReflect || !each.reflects()).forEach(this::addIfSymmetry);
    }

    /** Returns the least of the tiling's images. */
    Layout canonical(Layout layout) {
        return symmetries.stream()
                .map(symmetry -> symmetry.apply(layout))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    private void pairTwins() {
        List<Piece> unpaired = new ArrayList<>();
        for (Piece piece : tiling.pieces().stream().filter(this::isChiral).toList()) {
            Set<ColouredShape> mirrored =
                    orientations(piece).stream().map(LEFT_RIGHT::apply).collect(Collectors.toSet());
            Optional<Piece> twin = unpaired.stream()
                    .filter(other -> other.least() == piece.least() && other.most() == piece.most())
                    .filter(other -> other.groups().equals(piece.groups()))
                    .filter(other -> other.rotate() == piece.rotate() && mirrored.contains(other.colouredShape()))
                    .findFirst();
            if (twin.isPresent()) {
                unpaired.remove(twin.get());
                twins.put(piece.name(), twin.get().name());
                twins.put(twin.get().name(), piece.name());
            } else {
                unpaired.add(piece);
            }
        }
    }

    private void addIfSymmetry(AxisMap axisMap) {
        List<Cell> cells = tiling.board().cells();
        Cell shift = Cell.corner(cells)
                .minus(Cell.corner(cells.stream().map(axisMap::apply).toList()));
        UnaryOperator<Cell> move = cell -> axisMap.apply(cell).plus(shift);
        UnaryOperator<String> rename = name -> axisMap.reflects() ? twins.getOrDefault(name, name) : name;
        UnaryOperator<Layout> image = layout -> new Layout(layout.placements().stream()
                .map(each -> new Placement(
                        rename.apply(each.piece()),
                        each.cells().stream().map(move).toList(),
                        each.colours()))
                .toList());
        Layout placed = new Layout(tiling.placed());
        if (cells.stream().allMatch(cell -> free.get(cell) == free.get(move.apply(cell)))
                && free.keySet().stream().allMatch(cell -> isAlike(cell, move.apply(cell), rename))
                && image.apply(placed).equals(placed)
                && tiling.pieces().stream()
                        .allMatch(piece -> keepsPlacements(axisMap, piece, rename.apply(piece.name())))) {
            symmetries.add(image);
        }
    }

    /** Returns whether a cell and its image have the same colour, and are open to the same pieces once renamed. */
    private boolean isAlike(Cell cell, Cell image, UnaryOperator<String> rename) {
        Map<Cell, Character> colours = tiling.rules().colouring().cells();
        return Objects.equals(colours.get(cell), colours.get(image))
                && openTo(cell)
                        .map(rename)
                        .collect(Collectors.toSet())
                        .equals(openTo(image).collect(Collectors.toSet()));
    }

    private Stream<String> openTo(Cell cell) {
        return tiling.pieces().stream()
                .filter(piece -> piece.region().allows(cell))
                .map(Piece::name);
    }

    /** A piece that may turn has every orientation that can be asked of it. */
    private boolean keepsPlacements(AxisMap axisMap, Piece piece, String imageName) {
        return piece.rotate()
                || fitting(piece).stream()
                        .map(axisMap::apply)
                        .collect(Collectors.toSet())
                        .equals(fitting(tiling.piece(imageName).orElseThrow()));
    }

    private boolean isChiral(Piece piece) {
        return !piece.flip() && !orientations(piece).contains(LEFT_RIGHT.apply(piece.colouredShape()));
    }

    private Set<ColouredShape> orientations(Piece piece) {
        return (piece.rotate() ? axisMaps : List.of(IDENTITY, LEFT_RIGHT))
                .stream()
                        .filter(axisMap -> piece.flip() || !axisMap.reflects())
                        .map(axisMap -> axisMap.apply(piece.colouredShape()))
                        .collect(Collectors.toSet());
    }

    private Set<ColouredShape> fitting(Piece piece) {
        return orientations(piece).stream().filter(this::fitsSomewhere).collect(Collectors.toSet());
    }

    private boolean fitsSomewhere(ColouredShape drawn) {
        Shape shape = drawn.shape();
        return free.keySet().stream()
                .map(cell -> cell.minus(shape.cells().get(0)))
                .anyMatch(shift -> shape.cells().stream().allMatch(cell -> free.containsKey(cell.plus(shift))));
    }
}
