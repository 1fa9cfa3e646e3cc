package dovetail.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The colours of a board's cells, and the colours of pieces that may lie on each. A colour is a letter or a digit. A cell
 * with no colour, of a piece or of the board, suits any other.
 *
 * @param cells the cells that have a colour
 * @param pairs each a piece's colour followed by a colour of the board on which it may lie
 */
public record Colouring(Map<Cell, Character> cells, Set<String> pairs) {
    /** Stands for no colour. */
    public static final char BLANK = '.';

    /** The colouring of a plain board. */
    public static final Colouring NONE = new Colouring(Map.of(), Set.of());

    /** Copies the cells, and the pairs in order. Pairs that end in no colour of the board are dropped. */
    public Colouring {
        cells = Collections.unmodifiableMap(new HashMap<>(cells));
        Set<Character> used = new HashSet<>(cells.values());
        for (char colour : used) {
            check(colour);
        }
        Set<String> kept = new TreeSet<>();
        for (String pair : pairs) {
            if (pair.length() != 2) {
                throw new InputException("'" + pair + "' is no pair of colours; give the piece's, then the board's");
            }
            check(pair.charAt(0));
            check(pair.charAt(1));
            if (used.contains(pair.charAt(1))) {
                kept.add(pair);
            }
        }
        pairs = Collections.unmodifiableSet(kept);
    }

    /** Returns the colouring under which each colour of a piece may lie on the same colour only. */
    public static Colouring matching(Map<Cell, Character> cells) {
        Set<String> pairs = new HashSet<>();
        for (char colour : cells.values()) {
            pairs.add("" + colour + colour);
        }
        return new Colouring(cells, pairs);
    }

    /** Returns the cell's colour, or {@link #BLANK}. */
    public char colour(Cell cell) {
        return cells.getOrDefault(cell, BLANK);
    }

    /** Returns whether a piece's cell of this colour, which may be {@link #BLANK}, may lie on the board's cell. */
    public boolean accepts(Cell cell, char colour) {
        return colour == BLANK || colour(cell) == BLANK || pairs.contains("" + colour + colour(cell));
    }

    /** Returns the colours of so many cells, or an empty text if all are blank. */
    static String checked(String colours, int cells) {
        if (!colours.isEmpty() && colours.length() != cells) {
            throw new InputException("there are " + colours.length() + " colours for " + cells
                    + " cells; give one for each cell, or . for none");
        }
        boolean blank = true;
        for (int i = 0; i < colours.length(); i++) {
            if (colours.charAt(i) != BLANK) {
                check(colours.charAt(i));
                blank = false;
            }
        }
        return blank ? "" : colours;
    }

    /** Returns the cells' colours as they follow each other once the cells are sorted. */
    static String inReadingOrder(String colours, List<Cell> cells) {
        if (checked(colours, cells.size()).isEmpty()) {
            return "";
        }
        Map<Cell, String> sorted = new TreeMap<>();
        for (int i = 0; i < cells.size(); i++) {
            // A faulty solution may name a cell twice, and must still reach the checker.
            sorted.put(cells.get(i), sorted.getOrDefault(cells.get(i), "") + colours.charAt(i));
        }
        return String.join("", sorted.values());
    }

    private static void check(char colour) {
        if (!Character.isLetterOrDigit(colour)) {
            throw new InputException("'" + colour + "' is no colour; use a letter or a digit, or . for none");
        }
    }
}
