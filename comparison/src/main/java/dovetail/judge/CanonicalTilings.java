package dovetail.judge;

import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Lattice;
import dovetail.model.Layout;
import dovetail.model.Periods;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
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
 * <p>It finds the puzzle's symmetries from their definition in docs/tilings.md, and shares no code with the back ends or
 * the reference. A fault in either's symmetries therefore shows as a repeated or a missing solution of theirs.
 */
final class CanonicalTilings {
    private final Tiling tiling;
    private final List<Motion> motions;
    private final Map<Cell, Spot> free = new HashMap<>();
    private final Map<String, String> twins = new HashMap<>();
    private final List<UnaryOperator<Layout>> symmetries = new ArrayList<>();

    CanonicalTilings(Tiling tiling) {
        this.tiling = tiling;
        tiling.board().cells().forEach(cell -> free.put(cell, tiling.board().spot(cell)));
        tiling.placed().forEach(placement -> placement.cells().forEach(free::remove));
        motions = Motion.all(tiling.board());
        pairTwins();
        boolean mayReflect = !tiling.rules().rotationsOnly()
                && tiling.pieces().stream()
                        .noneMatch(piece -> piece.rotate() && isChiral(piece) && !twins.containsKey(piece.name()));
        motions.stream().filter(each -> mayReflect || !each.reflects()).forEach(this::addIfSymmetry);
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
                    orientations(piece).stream().map(Motion.leftRight()::apply).collect(Collectors.toSet());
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

    private void addIfSymmetry(Motion motion) {
        List<Cell> cells = tiling.board().cells();
        Cell shift = Cell.corner(cells)
                .minus(Cell.corner(cells.stream().map(motion::apply).toList()));
        UnaryOperator<Cell> move = cell -> motion.apply(cell).plus(shift);
        UnaryOperator<String> rename = name -> motion.reflects() ? twins.getOrDefault(name, name) : name;
        UnaryOperator<Layout> image = layout -> new Layout(layout.placements().stream()
                .map(each -> new Placement(
                        rename.apply(each.piece()),
                        each.cells().stream().map(move).toList(),
                        each.colours()))
                .toList());
        Layout placed = new Layout(tiling.placed());
        Periods periods = tiling.board().periods();
        if (isStep(shift)
                && Stream.of(new Cell(0, periods.columns()), new Cell(periods.rows(), periods.skew()))
                        .allMatch(trip -> coincide(move.apply(new Cell(0, 0)), move.apply(trip)))
                && cells.stream().allMatch(cell -> free.get(cell) == free.get(move.apply(cell)))
                && free.keySet().stream().allMatch(cell -> isAlike(cell, move.apply(cell), rename))
                && image.apply(placed).equals(placed)
                && tiling.pieces().stream()
                        .allMatch(piece -> keepsPlacements(motion, piece, rename.apply(piece.name())))) {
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
                .filter(piece ->
                        piece.region().inside() == piece.region().cells().contains(cell))
                .map(Piece::name);
    }

    /** A piece that may turn has every orientation that can be asked of it. */
    private boolean keepsPlacements(Motion motion, Piece piece, String imageName) {
        return piece.rotate()
                || fitting(piece).stream()
                        .map(motion::apply)
                        .collect(Collectors.toSet())
                        .equals(fitting(tiling.piece(imageName).orElseThrow()));
    }

    private boolean isChiral(Piece piece) {
        return !piece.flip() && !orientations(piece).contains(Motion.leftRight().apply(piece.colouredShape()));
    }

    private Set<ColouredShape> orientations(Piece piece) {
        return (piece.rotate() ? motions : List.of(Motion.identity(), Motion.leftRight()))
                .stream()
                        .filter(motion -> piece.flip() || !motion.reflects())
                        .map(motion -> motion.apply(piece.colouredShape()))
                        .collect(Collectors.toSet());
    }

    private Set<ColouredShape> fitting(Piece piece) {
        return orientations(piece).stream().filter(this::fitsSomewhere).collect(Collectors.toSet());
    }

    private boolean fitsSomewhere(ColouredShape drawn) {
        Shape shape = drawn.shape();
        return free.keySet().stream()
                .map(cell -> cell.minus(shape.cells().get(0)))
                .filter(this::isStep)
                .anyMatch(shift -> shape.cells().stream()
                                .map(cell -> freeCellAt(cell.plus(shift)))
                                .takeWhile(Optional::isPresent)
                                .distinct()
                                .count()
                        == shape.size());
    }

    private Optional<Cell> freeCellAt(Cell position) {
        if (free.containsKey(position) || tiling.board().wrap() == Wrap.NONE) {
            return Optional.of(position).filter(free::containsKey);
        }
        return free.keySet().stream().filter(cell -> coincide(cell, position)).findAny();
    }

    private boolean isStep(Cell shift) {
        return tiling.board().lattice() == Lattice.SQUARE || (shift.row() + shift.column()) % 2 == 0;
    }

    /** Returns whether whole trips round the board lead from one position to the other. */
    private boolean coincide(Cell position, Cell other) {
        Periods periods = tiling.board().periods();
        Cell step = other.minus(position);
        int trips = periods.rows() == 0 ? 0 : step.row() / periods.rows();
        int across = step.column() - trips * periods.skew();
        return step.layer() == 0
                && step.row() == trips * periods.rows()
                && (periods.columns() == 0 ? across : across % periods.columns()) == 0;
    }
}
