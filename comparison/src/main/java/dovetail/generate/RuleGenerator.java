package dovetail.generate;

import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives a generated tiling colours, regions and the other rules. They often follow one of the puzzle's symmetries, and
 * often treat twins alike, so that some symmetry is left to get wrong.
 */
final class RuleGenerator {
    private static final List<Character> COLOURS = List.of('a', 'b', 'a', 'b', 'c', Colouring.BLANK);

    private final ProblemGenerator generator;
    private final Tiling plain;
    private final SeededRandom random;
    private final Symmetry kept;

    RuleGenerator(ProblemGenerator generator, Tiling plain, SeededRandom random) {
        this.generator = generator;
        this.plain = plain;
        this.random = random;
        kept = random.pick(Symmetries.of(plain).all());
    }

    /** Returns the tiling under new rules, or nothing if its placed pieces break them. */
    Optional<Tiling> tiling() {
        List<Piece> pieces = new ArrayList<>(plain.pieces());
        TilingRules rules = plain.rules();
        if (generator.includes(Feature.COLOURS, random, 0.5)) {
            rules = rules.withColouring(colouring());
            double share = random.pick(List.of(0.3, 0.6, 1.0));
            boolean alike = random.chance(0.5);
            pieces.replaceAll(piece -> alike || random.chance(share) ? coloured(piece, alike) : piece);
        }
        if (generator.includes(Feature.REGIONS, random, 0.4)) {
            addRegion(pieces);
        }
        if (generator.includes(Feature.RULES, random, 0.7)) {
            int optional = plain.board().count(Spot.OPTIONAL);
            rules = rules.withRotationsOnly(random.chance(0.5))
                    .withMostEmpty(optional > 0 ? random.between(0, optional) : Piece.ANY);
            if (random.chance(0.4)) {
                int least =
                        random.between(0, pieces.stream().mapToInt(Piece::least).sum() + 1);
                rules = rules.withTotal(least, random.chance(0.3) ? Piece.ANY : least + random.between(0, 4));
            }
            pieces.replaceAll(piece -> random.chance(0.1) ? piece.withGroups(Map.of(1, Piece.ANY)) : piece);
        }
        try {
            Tiling bare = new Tiling(plain.board(), pieces, List.of(), rules);
            return Optional.of(bare.withPlaced(
                    plain.placed().stream().map(copy -> coloured(copy, bare)).toList()));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private Colouring colouring() {
        Map<Cell, Character> cells = new HashMap<>();
        double share = random.pick(List.of(0.0, 0.2, 0.5, 1.0));
        for (Cell cell : plain.board().cells()) {
            char colour = random.chance(share) ? random.pick(COLOURS) : Colouring.BLANK;
            orbit(cell).forEach(image -> cells.put(image, colour));
        }
        cells.values().removeIf(colour -> colour == Colouring.BLANK);
        Set<String> pairs = new HashSet<>(random.shuffled(List.of("aa", "ab", "ac", "ba", "bb", "bc", "ca", "cb", "cc"))
                .subList(0, random.between(4, 8)));
        return random.chance(0.5) ? Colouring.matching(cells) : new Colouring(cells, pairs);
    }

    /** Pieces that are coloured {@code alike} have a colour on the cells furthest from the rest, as their twins do. */
    private Piece coloured(Piece piece, boolean alike) {
        List<Cell> cells = piece.shape().cells();
        long furthest =
                cells.stream().mapToLong(cell -> spread(cell, cells)).max().orElseThrow();
        StringBuilder colours = new StringBuilder();
        for (Cell cell : cells) {
            if (alike) {
                colours.append(spread(cell, cells) == furthest ? 'a' : Colouring.BLANK);
            } else {
                char any = random.pick(COLOURS);
                colours.append(random.chance(0.4) ? any : Colouring.BLANK);
            }
        }
        return piece.withColours(colours.toString());
    }

    private static long spread(Cell from, List<Cell> cells) {
        return cells.stream()
                .map(cell -> cell.minus(from))
                .mapToLong(step -> Math.abs(step.layer()) + Math.abs(step.row()) + Math.abs(step.column()))
                .sum();
    }

    private Placement coloured(Placement copy, Tiling puzzle) {
        Set<Placement> ways = puzzle.piece(copy.piece()).orElseThrow().waysToCover(copy.cells(), puzzle.board());
        return ways.isEmpty() ? copy : random.pick(List.copyOf(ways));
    }

    /** Holds a piece to a region or keeps it from one, and often its twin likewise. */
    private void addRegion(List<Piece> pieces) {
        boolean inside = random.chance(0.5);
        Set<Cell> cells = new TreeSet<>();
        for (Cell cell : plain.board().cells()) {
            if (random.chance(inside ? 0.6 : 0.1)) {
                cells.addAll(random.chance(0.9) ? orbit(cell) : List.of(cell));
            }
        }
        String name = random.pick(pieces).name();
        String twin = random.chance(0.7) ? kept.apply(name) : name;
        pieces.replaceAll(piece -> piece.name().equals(name) || piece.name().equals(twin)
                ? piece.withRegion(new PieceRegion(cells, inside))
                : piece);
    }

    private List<Cell> orbit(Cell first) {
        List<Cell> orbit = new ArrayList<>();
        for (Cell cell = first; !orbit.contains(cell); cell = kept.apply(cell)) {
            orbit.add(cell);
        }
        return orbit;
    }
}
