package dovetail.families;

import dovetail.model.InputException;
import dovetail.model.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The families, each with an example of its sizes and what they mean. */
public enum Family {
    /** Colour a random graph. */
    COLOURING("300x1220x4", "VERTICESxEDGESxCOLOURS", true),
    /** Costas arrays. */
    COSTAS("9", "ORDER", false),
    /** Crew scheduling, with costs. */
    CREW("40x1500", "FLIGHTSxPAIRINGS", true),
    /** Split separate regions into districts. */
    DISTRICTS("10x32x260", "REGIONSxPLACESxDISTRICTS", true),
    /** Social golfers. */
    GOLFERS("5x3x7", "GROUPSxPLAYERSxWEEKS", false),
    /** Golomb rulers. */
    GOLOMB("7x25", "MARKSxLENGTH", false),
    /** Graceful labellings of a clique times a path. */
    GRACEFUL("3x3", "CLIQUExPATH", false),
    /** The most kings that a board holds. */
    KINGS("8", "SIDE", false),
    /** Knights that occupy or attack every cell, at a cost of 1 each. */
    KNIGHT_DOMINATION("8", "SIDE", false),
    /** Dominoes on a square less two opposite corners. */
    MUTILATED_DOMINOES("30", "SIDE", false),
    /** Split a sparse network into connected parts. */
    NETWORK("100x25x7", "VERTICESxCYCLESxLARGEST", true),
    /** Split a random Latin square into transversals. */
    ORTHOGONAL_MATES("10", "ORDER", true),
    /** The partridge puzzle. */
    PARTRIDGE("6", "LARGEST", false),
    /** Complete a Latin square. */
    QUASIGROUP("30x12", "ORDERxHOLES", true),
    /** Queens that occupy or attack every cell. */
    QUEEN_DOMINATION("9x5", "SIDExQUEENS", false),
    /** Cut a square into smaller ones, at a cost of 1 each. */
    QUILT("11", "SIDE", false),
    /** The assignment problem, with costs. */
    RANDOM_ASSIGNMENT("60", "WORKERS", true),
    /** Curling boards. */
    RANDOM_CURLING("10x20x20", "BOARDSxROWSxCOLUMNS", true),
    /** Complete a Sudoku. */
    RANDOM_SUDOKU("5x350", "BOXxHOLES", true),
    /** Steiner triple systems. */
    STEINER("9", "POINTS", false),
    /** Random 3-SAT. */
    THREE_SAT("150x690", "VARIABLESxCLAUSES", true),
    /** Queens on a torus. */
    TOROIDAL_QUEENS("13", "SIDE", false),
    /** Colour numbers with no arithmetic progression in one colour. */
    WAERDEN("34x2x4", "NUMBERSxCOLOURSxTERMS", false),
    /** Double word squares from a random lexicon. */
    WORD_SQUARE("5x600", "SIDExWORDS", true),
    /** Fill a rectangle or a box with Y pentominoes. */
    Y_PENTOMINOES("10x20", "ROWSxCOLUMNS or LAYERSxROWSxCOLUMNS", false);

    /** With sizes up to this, the product of any three fits in a {@code long}. */
    private static final int LARGEST_SIZE = 1_000_000;

    private final String example;
    private final String form;
    private final boolean seeded;

    Family(String example, String form, boolean seeded) {
        this.example = example;
        this.form = form;
        this.seeded = seeded;
    }

    /** Returns the family with this {@link #label}. */
    public static Family labelled(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Returns what stands before the colon. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the name of one member. */
    public String example() {
        return label() + ":" + example;
    }

    /** Returns whether a seed picks among the members of one size. */
    public boolean isSeeded() {
        return seeded;
    }

    /**
     * Returns the datasets of one member: one problem, or any number of Curling boards with this limit on throws.
     *
     * @throws InputException if the sizes make no problem, or too large a one
     */
    public List<Problem<?>> datasets(int[] sizes, long seed, int maxThrows) {
        if (sizes.length != example.split("x", -1).length && !(this == Y_PENTOMINOES && sizes.length == 3)) {
            throw new InputException("write it as " + label() + ":" + form + ", like " + example());
        }
        for (int size : sizes) {
            if (size > LARGEST_SIZE) {
                throw new InputException("too large: " + size);
            }
        }
        int n = sizes[0];
        Random random = new Random(seed);
        return switch (this) {
            case COLOURING -> List.of(Graphs.colouring(n, sizes[1], sizes[2], random));
            case COSTAS -> List.of(Sequences.costas(n));
            case CREW -> List.of(Schedules.crew(n, sizes[1], random));
            case DISTRICTS -> List.of(Graphs.districts(n, sizes[1], sizes[2], random));
            case GOLFERS -> List.of(Schedules.golfers(n, sizes[1], sizes[2]));
            case GOLOMB -> List.of(Sequences.golomb(n, sizes[1]));
            case GRACEFUL -> List.of(Graphs.graceful(n, sizes[1]));
            case KINGS -> List.of(Chessboards.kings(n));
            case KNIGHT_DOMINATION -> List.of(Chessboards.knightDomination(n));
            case MUTILATED_DOMINOES -> List.of(Packings.mutilatedDominoes(n));
            case NETWORK -> List.of(Graphs.network(n, sizes[1], sizes[2], random));
            case ORTHOGONAL_MATES -> List.of(LatinSquares.orthogonalMates(n, random));
            case PARTRIDGE -> List.of(Packings.partridge(n));
            case QUASIGROUP -> List.of(LatinSquares.quasigroup(n, sizes[1], random));
            case QUEEN_DOMINATION -> List.of(Chessboards.queenDomination(n, sizes[1]));
            case QUILT -> List.of(Packings.quilt(n));
            case RANDOM_ASSIGNMENT -> List.of(Schedules.assignment(n, random));
            case RANDOM_CURLING -> CurlingBoards.random(n, sizes[1], sizes[2], maxThrows, random);
            case RANDOM_SUDOKU -> List.of(LatinSquares.sudoku(n, sizes[1], random));
            case STEINER -> List.of(Schedules.steiner(n));
            case THREE_SAT -> List.of(Sequences.threeSat(n, sizes[1], random));
            case TOROIDAL_QUEENS -> List.of(Chessboards.toroidalQueens(n));
            case WAERDEN -> List.of(Sequences.waerden(n, sizes[1], sizes[2]));
            case WORD_SQUARE -> List.of(Sequences.wordSquare(n, sizes[1], random));
            case Y_PENTOMINOES -> List.of(Packings.yPentominoes(sizes));
        };
    }
}
