package dovetail.formats.burrtools;

import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Spot;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of a file's shapes. Its text has a mark for each cell of a box, in reading order: {@code #} is filled, {@code _}
 * empty, and {@code +} may stay empty. Digits after a mark are its colour.
 *
 * @param box filled cells are required, and variable ones optional
 * @param colours the cells that have one
 */
record Voxels(Board box, Map<Cell, Character> colours) {
    static final int MOST_COLOURS = 63;

    /** Stands for the colours from 1. They are letters without case, or in lower case, as in a tiling file. */
    private static final String COLOURS = "123456789abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμνξπρστυφχψωþðæøß";

    static Voxels read(XmlElement voxel) {
        int layers = voxel.number("z");
        int rows = voxel.number("y");
        int columns = voxel.number("x");
        Board box = voxel.at(() -> Board.box(layers, rows, columns));
        Spot[] spots = new Spot[box.volume()];
        Map<Cell, Character> colours = new HashMap<>();
        Matcher mark = Pattern.compile("([#+_])(\\d*)|\\S").matcher(voxel.text());
        int count = 0;
        for (; mark.find(); count++) {
            if (mark.group(1) == null) {
                throw voxel.error("'" + mark.group() + "' in a shape; its marks are #, + and _");
            }
            if (count < spots.length) {
                spots[count] = mark.group(1).equals("#")
                        ? Spot.REQUIRED
                        : mark.group(1).equals("+") ? Spot.OPTIONAL : Spot.OUTSIDE;
                String digits = mark.group(2);
                long colour = digits.isEmpty() ? 0 : voxel.at(() -> Words.number(digits, "a colour", MOST_COLOURS));
                if (colour > 0 && spots[count] != Spot.OUTSIDE) {
                    colours.put(box.cell(count), colour((int) colour));
                }
            }
        }
        if (count != spots.length) {
            throw voxel.error("the shape is " + columns + " by " + rows + " by " + layers + ", so it needs "
                    + spots.length + " marks, but has " + count);
        }
        Board drawn = box.with(cell -> spots[box.index(cell)]);
        if (drawn.count(Spot.OUTSIDE) == drawn.volume()) {
            throw voxel.error("the shape has no cells; fill some, or take it out of the problem");
        }
        return new Voxels(drawn, colours);
    }

    /** Returns the colour of this number, from 1. */
    static char colour(int number) {
        return COLOURS.charAt(number - 1);
    }
}
