package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Makes one tiling puzzle, by cutting a board into pieces. Board and cut often keep some symmetry, which brings about
 * self-symmetric tilings, repeated pieces and mirror twins.
 */
final class TilingGenerator {
    private final ProblemGenerator generator;
    private final SeededRandom random;
    private final SymmetricBox symmetricBox;
    private final Board board;
    private final Set<Cell> uncut;
    private final PieceSetBuilder pieces;
    private final List<Placement> placed = new ArrayList<>();

    TilingGenerator(ProblemGenerator generator, Board box, Wrap wrap, SeededRandom random) {
        this.generator = generator;
        this.random = random;
        symmetricBox = new SymmetricBox(box, random);
        double odd = box.volume() > Feature.WORD ? 0.03 : 0.2;
        Board carved = symmetricBox.carve(
                random,
                generator.density().orElse(random.chance(0.4) ? odd : 0),
                generator.includes(Feature.SECONDARY, random, 0.3) ? (random.chance(0.1) ? 5 * odd : odd) : 0);
        board = joined(carved, wrap);
        uncut = new HashSet<>(board.cells());
        pieces = new PieceSetBuilder(random, board, generator.includes(Feature.MULTIPLICITIES, random, 0.7));
    }

    Tiling tiling() {
        int largest = uncut.size() > 40 ? random.between(12, 24) : random.between(2, 5) + uncut.size() / 8;
        boolean symmetric = random.chance(0.6);
        double placing = generator.includes(Feature.PLACED, random, 0.25) ? 0.3 : 0;
        for (Cell cell : random.shuffled(board.cells())) {
            boolean staysEmpty = board.spot(cell) == Spot.OPTIONAL && !pieces.isEmpty() && random.chance(0.4);
            if (uncut.contains(cell) && !staysEmpty) {
                Set<Cell> region = grow(cell, random.between((largest + 1) / 2, largest));
                cut(symmetric ? symmetricBox.orbit(region) : List.of(region), random.chance(placing));
            }
        }
        return new Tiling(board, pieces.finish(placed), placed);
    }

    /** The large boards have a little more than 64 or 128 cells, where a bit set takes another word. */
    static Board anyBox(ProblemGenerator generator, Lattice lattice, SeededRandom random) {
        if (lattice.isStaggered()) {
            return StaggeredBoards.any(lattice, generator.includes(Feature.LARGE, random, 0.02), random);
        }
        boolean solid = generator.includes(Feature.SOLIDS, random, 0.22);
        if (generator.includes(Feature.LARGE, random, 0.02)) {
            int cells = Feature.WORD * random.pick(List.of(1, 1, 2, 2, 3)) + random.between(0, 8);
            int side = solid ? random.between(2, 5) : random.between(2, 13);
            return solid
                    ? Board.box(side, side, Math.floorDiv(cells, side * side) + 1)
                    : Board.rectangle(side, cells / side + 1);
        }
        if (solid) {
            return Board.box(random.between(1, 3), random.between(2, 3), random.between(2, 3));
        }
        int rows = random.pick(List.of(1, 2, 3, 3, 4, 4, 5, 6));
        return Board.rectangle(rows, rows > 2 && random.chance(0.4) ? rows : random.between(rows > 2 ? 1 : 3, 6));
    }

    /** Leaves the edges apart where they do not fit together. */
    private static Board joined(Board board, Wrap wrap) {
        try {
            return board.withWrap(wrap);
        } catch (InputException misfit) {
            return board;
        }
    }

    private List<Cell> neighbours(Cell cell) {
        return board.lattice().neighbours(cell);
    }

    private Set<Cell> onBoard(Collection<Cell> positions) {
        return positions.stream().map(board::wrapped).collect(Collectors.toSet());
    }

    /** Grows a region of uncut cells, which now and then jumps a gap. Beyond a joined edge it is not wrapped. */
    private Set<Cell> grow(Cell seed, int size) {
        List<Cell> region = new ArrayList<>(List.of(seed));
        boolean jumps = random.chance(0.08);
        for (int tries = 12 * size; tries > 0 && region.size() < size; tries--) {
            Cell next = random.pick(neighbours(random.pick(region)));
            next = jumps ? random.pick(neighbours(next)) : next;
            if (uncut.contains(board.wrapped(next)) && !onBoard(region).contains(board.wrapped(next))) {
                region.add(next);
            }
        }
        Set<Cell> grown = new TreeSet<>(region);
        if (size > 3 && board.wrap() == Wrap.NONE) {
            region.forEach(cell -> neighbours(cell).forEach(next -> grown.addAll(enclosed(next, grown, size / 2))));
        }
        return grown;
    }

    /** Returns the uncut cells that the region shuts in with this one, if they are few. Tiny pieces fit anywhere. */
    private List<Cell> enclosed(Cell first, Set<Cell> region, int most) {
        List<Cell> enclosed = new ArrayList<>();
        Queue<Cell> queue = new ArrayDeque<>(List.of(first));
        while (!queue.isEmpty() && enclosed.size() <= most) {
            Cell cell = queue.remove();
            if (uncut.contains(cell) && !region.contains(cell) && !enclosed.contains(cell)) {
                enclosed.add(cell);
                queue.addAll(neighbours(cell));
            }
        }
        return enclosed.size() <= most ? enclosed : List.of();
    }

    /** Cuts out those of the regions that are still whole. */
    private void cut(List<Set<Cell>> regions, boolean place) {
        for (Set<Cell> region : regions) {
            Set<Cell> cells = onBoard(region);
            if (cells.size() == region.size() && uncut.containsAll(cells)) {
                uncut.removeAll(cells);
                String name = pieces.add(Shape.of(board.lattice(), region));
                if (place) {
                    placed.add(new Placement(name, List.copyOf(cells)));
                }
            }
        }
    }
}
