package dovetail.catalog;

import dovetail.model.Board;
import dovetail.model.InputException;
import dovetail.model.Lattice;

/** Reads sizes as people type them: {@code 6x10}, {@code 6X10}, {@code 6×10}, {@code 3 x 4 x 5}. */
public final class Sizes {
    private Sizes() {}

    /**
     * Returns the rectangle of rows by columns, or the box of layers by rows by columns.
     *
     * @throws InputException if the text is no size, or too large a one
     */
    public static Board board(String text) {
        return board(text, Lattice.SQUARE);
    }

    /**
     * Returns the box, or the {@linkplain Board#parallelogram parallelogram} of a lattice.
     *
     * @throws InputException if the text is no size of that lattice, or too large a one
     */
    public static Board board(String text, Lattice lattice) {
        int[] sides = sides(text);
        return switch (sides.length) {
            case 2 -> Board.parallelogram(lattice, sides[0], sides[1]);
            case 3 -> Board.box(sides[0], sides[1], sides[2]).on(lattice);
            default -> throw new InputException("'" + text + "' is not a size; write one like 6x10 or 3x4x5");
        };
    }

    /**
     * Returns the numbers between the multiplication signs.
     *
     * @throws InputException if one is not a whole number from 1
     */
    public static int[] sides(String text) {
        String[] words =
                text.replace('X', 'x').replace('×', 'x').replace('ｘ', 'x').split("x", -1);
        int[] sides = new int[words.length];
        for (int i = 0; i < sides.length; i++) {
            sides[i] = number(words[i]);
        }
        return sides;
    }

    static int number(String text) {
        String digits = text.replace('\u00a0', ' ').strip();
        long value = 0;
        for (int i = 0; i < digits.length() && value >= 0; i++) {
            int digit = Character.digit(digits.charAt(i), 10);
            value = digit < 0 ? -1 : 10 * value + digit;
            if (value > Integer.MAX_VALUE) {
                throw new InputException("too large: " + digits);
            }
        }
        if (value < 1) {
            throw new InputException("expected a whole number from 1, but found '" + digits + "'");
        }
        return (int) value;
    }
}
