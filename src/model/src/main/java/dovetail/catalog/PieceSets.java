package dovetail.catalog;

import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Limit;
import dovetail.model.Piece;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The named sets of pieces. Each piece is used once, and may be flipped unless the set is one-sided or solid. */
public final class PieceSets {
    /** The names that {@link #named} knows. */
    public static final List<String> NAMES = List.of(
            "pentominoes",
            "one-sided-pentominoes",
            "tetrominoes",
            "hexominoes",
            "soma",
            "tetracubes",
            "pentacubes",
            "trihexes",
            "tetrahexes",
            "pentahexes",
            "one-sided-tetrahexes",
            "one-sided-pentahexes",
            "pentiamonds",
            "hexiamonds",
            "heptiamonds",
            "one-sided-hexiamonds");

    private PieceSets() {}

    /**
     * Returns the set with this name, in any case and with spaces or hyphens, for a flat or a solid board. On a solid
     * board pieces are turned but not mirrored.
     *
     * @throws InputException if there is none
     */
    public static List<Piece> named(String name, boolean solid) {
        List<Piece> pieces = switch (name.strip().toLowerCase(Locale.ROOT).replace(' ', '-')) {
            case "pentominoes" -> pentominoes();
            case "one-sided-pentominoes" -> oneSidedPentominoes();
            case "tetrominoes" -> tetrominoes();
            case "hexominoes" -> hexominoes();
            case "soma" -> soma();
            case "tetracubes" -> Polyforms.numbered("T", Lattice.SQUARE, true, 4);
            case "pentacubes" -> Polyforms.numbered("P", Lattice.SQUARE, true, 5);
            case "trihexes" -> Polyforms.numbered("T", Lattice.HEXAGON, false, 3);
            case "tetrahexes" -> tetrahexes();
            case "pentahexes" -> Polyforms.numbered("P", Lattice.HEXAGON, false, 5);
            case "one-sided-tetrahexes" -> oneSided(tetrahexes());
            case "one-sided-pentahexes" -> oneSided(named("pentahexes", false));
            case "pentiamonds" -> Polyforms.numbered("P", Lattice.TRIANGLE, false, 5);
            case "hexiamonds" -> hexiamonds();
            case "heptiamonds" -> Polyforms.numbered("H", Lattice.TRIANGLE, false, 7);
            case "one-sided-hexiamonds" -> oneSided(hexiamonds());
            default ->
                throw new InputException("unknown set of pieces '" + name + "'; " + Spelling.advice(name, NAMES));
        };
        return solid ? pieces.stream().map(piece -> piece.withFlip(false)).toList() : pieces;
    }

    /**
     * Returns the pieces of several sets. A name that an earlier set has taken gets the set's place in the list, as in
     * {@code I-2}.
     *
     * @throws InputException if a set is unknown
     */
    public static List<Piece> joined(List<String> names, boolean solid) {
        Map<String, Piece> pieces = new LinkedHashMap<>();
        for (int set = 0; set < names.size(); set++) {
            for (Piece piece : named(names.get(set), solid)) {
                String name = pieces.containsKey(piece.name()) ? piece.name() + "-" + (set + 1) : piece.name();
                pieces.put(name, piece.withName(name));
            }
            Limit.PIECES.check(pieces.size());
        }
        return List.copyOf(pieces.values());
    }

    /** Returns the twelve pentominoes. */
    public static List<Piece> pentominoes() {
        List<Piece> pieces = new ArrayList<>();
        for (Pentomino pentomino : Pentomino.values()) {
            pieces.add(pentomino.piece());
        }
        return List.copyOf(pieces);
    }

    /** Returns the eighteen one-sided pentominoes; the mirror twins are F', L', N', P', Y' and Z'. */
    public static List<Piece> oneSidedPentominoes() {
        return oneSided(pentominoes());
    }

    private static List<Piece> oneSided(List<Piece> set) {
        List<Piece> pieces = new ArrayList<>();
        for (Piece free : set) {
            Piece piece = free.withFlip(false);
            pieces.add(piece);
            Shape mirrored = piece.shape().transformed(piece.shape().lattice().mirror());
            if (!piece.orientations(false).contains(mirrored)) {
                pieces.add(Piece.of(piece.name() + "'", mirrored).withFlip(false));
            }
        }
        return List.copyOf(pieces);
    }

    /** Returns the five tetrominoes I, L, O, S and T. */
    public static List<Piece> tetrominoes() {
        return drawn(Lattice.SQUARE, true, "I:####", "L:#./#./##", "O:##/##", "S:.##/##.", "T:###/.#.");
    }

    /** Returns the seven pieces of Piet Hein's Soma cube: V, L, T, Z, the mirror twins A and B, and P. */
    public static List<Piece> soma() {
        return drawn(
                Lattice.SQUARE,
                false,
                "V:##/#.",
                "L:###/#..",
                "T:###/.#.",
                "Z:##./.##",
                "A:##/#.|.#/..",
                "B:##/#.|../#.",
                "P:##/#.|#./..");
    }

    /** Returns the 35 hexominoes, named H1 to H35 in the order of their least drawings. */
    public static List<Piece> hexominoes() {
        return Polyforms.numbered("H", Lattice.SQUARE, false, 6);
    }

    /** The letters here and in the hexiamonds are those of David Goodger's Polyform Puzzler. */
    private static List<Piece> tetrahexes() {
        return drawn(
                Lattice.HEXAGON,
                true,
                "I:# # # #",
                "J:# # #/     #",
                "O:# #/ # #",
                "P:# # #/ #",
                "S:# #/   # #",
                "U:#   #/ # #",
                "Y:#/ # #/#");
    }

    private static List<Piece> hexiamonds() {
        return drawn(
                Lattice.TRIANGLE,
                true,
                "C:v^v^/   v^",
                "E:^v^v^/  v",
                "F:^v^v/v v",
                "G:v^ ^/ v^v",
                "H:^v^v/  v^",
                "I:^v^v^v",
                "J:^v^v^/v",
                "O:^v^/v^v",
                "P:v^v^v/ v",
                "S:^v^/  v^v",
                "V:v^v^/ v^",
                "X:v^v/^v^");
    }

    /** Each piece is given as its letter, a colon and its drawing. */
    private static List<Piece> drawn(Lattice lattice, boolean flip, String... drawings) {
        List<Piece> pieces = new ArrayList<>();
        for (String drawing : drawings) {
            pieces.add(Piece.of(drawing.substring(0, 1), Shape.drawn(lattice, drawing.substring(2)))
                    .withFlip(flip));
        }
        return List.copyOf(pieces);
    }
}
