package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Something that a problem may have and a solver may lack. */
public enum Feature {
    /** Secondary items, and a board's {@code ?} cells, which become such items. Colours need them. */
    SECONDARY,
    /** Colours on secondary items, and on the cells of a tiling's board and pieces. */
    COLOURS,
    /** Items or pieces that are used other than exactly once. */
    MULTIPLICITIES,
    /** Costs of options. */
    COSTS,
    /** Options that are equal. */
    DUPLICATES,
    /** Options with no primary item. */
    UNUSABLE,
    /** More than 64 items, options or cells of a tiling. */
    LARGE,
    /** Solid boards. */
    SOLIDS,
    /** Pieces placed in advance. */
    PLACED,
    /** Curling with another limit on throws than the contest's. */
    LIMITS,
    /** Pieces that are held to a region, or kept from one. */
    REGIONS,
    /** A tiling's limits on empty cells and on the total of pieces, groups of pieces, and symmetry by rotations only. */
    RULES,
    /** Boards of hexagons. */
    HEXAGONS,
    /** Boards of triangles. */
    TRIANGLES,
    /** Boards whose edges are joined. */
    WRAP;

    /** The most items, options or cells of a problem that is not {@link #LARGE}. */
    static final int WORD = 64;

    /** Returns the features that a problem has. */
    public static Set<Feature> of(Problem<?> problem) {
        Set<Feature> features = EnumSet.noneOf(Feature.class);
        for (Feature feature : values()) {
            if (feature.isIn(problem)) {
                features.add(feature);
            }
        }
        return features;
    }

    /** Returns the name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private boolean isIn(Problem<?> problem) {
        if (problem instanceof Curling board) {
            return this == LIMITS && board.maxThrows() != Curling.CONTEST_THROWS;
        }
        return problem instanceof Tiling tiling ? isInTiling(tiling) : isInCover((ExactCover) problem);
    }

    private boolean isInCover(ExactCover cover) {
        return switch (this) {
            case SECONDARY -> cover.itemCount() > cover.primaryCount();
            case COLOURS -> cover.hasColours();
            case MULTIPLICITIES -> cover.hasMultiplicities();
            case COSTS -> cover.hasCosts();
            case DUPLICATES ->
                CoverDraft.of(cover).options().stream()
                                .map(option -> Set.copyOf(option.entries()))
                                .distinct()
                                .count()
                        < cover.optionCount();
            case UNUSABLE -> !IntStream.range(0, cover.optionCount()).allMatch(cover::isUsable);
            case LARGE -> Math.max(cover.itemCount(), cover.optionCount()) > WORD;
            default -> false;
        };
    }

    private boolean isInTiling(Tiling tiling) {
        Board board = tiling.board();
        return switch (this) {
            case SECONDARY -> board.count(Spot.OPTIONAL) > 0;
            case MULTIPLICITIES -> tiling.pieces().stream().anyMatch(piece -> piece.least() != 1 || piece.most() != 1);
            case LARGE -> board.volume() - board.count(Spot.OUTSIDE) > WORD;
            case SOLIDS -> board.isSolid();
            case COLOURS ->
                tiling.hasColouredPieces()
                        || !tiling.rules().colouring().cells().isEmpty();
            case REGIONS ->
                tiling.pieces().stream().anyMatch(piece -> !piece.region().isAnywhere());
            case RULES ->
                tiling.rules().rotationsOnly()
                        || tiling.rules().hasTotal()
                        || tiling.rules().mostEmpty() != Piece.ANY
                        || tiling.pieces().stream()
                                .anyMatch(piece -> !piece.groups().isEmpty());
            case HEXAGONS -> board.lattice() == Lattice.HEXAGON;
            case TRIANGLES -> board.lattice() == Lattice.TRIANGLE;
            case WRAP -> board.wrap() != Wrap.NONE;
            case PLACED -> !tiling.placed().isEmpty();
            default -> false;
        };
    }
}
