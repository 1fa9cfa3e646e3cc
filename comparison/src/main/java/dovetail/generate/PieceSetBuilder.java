package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gathers the shapes that are cut from a board into pieces, with random rules for turning and counting them. */
final class PieceSetBuilder {
    private final SeededRandom random;
    private final Lattice lattice;
    private final boolean solid;
    private final boolean counted;

    // Most puzzles treat all their pieces alike, since twins must have the same rules.
    private final double flipping;
    private final double turning;
    private final double merging;

    /** While shapes are added, each piece's count is the number of its copies in the cut. */
    private final List<Piece> pieces = new ArrayList<>();

    private final List<List<Shape>> orientations = new ArrayList<>();

    /** Unless pieces are {@code counted}, each is used exactly once. */
    PieceSetBuilder(SeededRandom random, Board board, boolean counted) {
        this.random = random;
        lattice = board.lattice();
        solid = board.isSolid();
        this.counted = counted;
        flipping = random.pick(List.of(0.0, 0.0, 1.0, 1.0, 0.5));
        turning = random.pick(List.of(1.0, 1.0, 1.0, 1.0, 0.7, 0.0));
        merging = counted ? random.pick(List.of(1.0, 1.0, 0.7)) : 0;
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** Provides for one more copy that lies in this shape, and returns its piece's name. */
    String add(Shape shape) {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (orientations.get(i).contains(shape) && random.chance(merging)) {
                pieces.set(i, piece.withCount(piece.least() + 1, piece.most() + 1));
                return piece.name();
            }
        }
        Piece cut = new Piece(nextName(), shape, 1, 1, random.chance(flipping), random.chance(turning));
        orientations.add(cut.orientations(solid));
        pieces.add(redrawn(cut, cut.name(), random.pick(orientations.get(pieces.size()))));
        return cut.name();
    }

    /** Returns the pieces. The cut is a solution, unless one of them is now and then spoilt. */
    List<Piece> finish(List<Placement> placed) {
        if (counted) {
            int below = random.pick(List.of(0, 0, 1, Piece.ANY));
            int above = random.pick(List.of(0, 0, 1, Piece.ANY));
            double share = random.pick(List.of(1.0, 0.5));
            pieces.replaceAll(piece -> random.chance(share) ? widened(piece, below, above) : piece);
            if (random.chance(0.35)) {
                addTwins();
            }
        }
        if (random.chance(0.2)) {
            spoil(placed);
        }
        return random.shuffled(pieces);
    }

    private static Piece widened(Piece piece, int below, int above) {
        return piece.withCount(
                Math.max(0, piece.least() - below), (int) Math.min(Piece.ANY, (long) piece.most() + above));
    }

    private void addTwins() {
        for (int i = pieces.size() - 1; i >= 0; i--) {
            Piece piece = pieces.get(i).withCount(0, pieces.get(i).most());
            Shape mirrored = piece.shape().transformed(lattice.mirror());
            if (!orientations.get(i).contains(mirrored)) {
                pieces.set(i, piece);
                pieces.add(redrawn(piece, nextName(), mirrored));
            }
        }
    }

    /** Adds a piece, or gives one another shape. Either may or may not leave a solution. */
    private void spoil(List<Placement> placed) {
        int index = random.between(0, pieces.size() - 1);
        Piece piece = pieces.get(index);
        List<Cell> bar = IntStream.range(0, Math.max(1, piece.shape().size() + random.pick(List.of(0, 0, 0, -1, 3))))
                .mapToObj(column -> new Cell(0, lattice == Lattice.HEXAGON ? 2 * column : column))
                .toList();
        if (random.chance(0.3) || placed.stream().anyMatch(copy -> copy.piece().equals(piece.name()))) {
            pieces.add(Piece.of(nextName(), Shape.of(lattice, bar)).withCount(counted ? random.between(0, 1) : 1, 1));
        } else {
            pieces.set(index, redrawn(piece, piece.name(), Shape.of(lattice, bar)));
        }
    }

    private static Piece redrawn(Piece piece, String name, Shape shape) {
        return new Piece(name, shape, piece.least(), piece.most(), piece.flip(), piece.rotate());
    }

    private String nextName() {
        return pieces.size() < 26 ? Character.toString('A' + pieces.size()) : "P" + pieces.size();
    }
}
