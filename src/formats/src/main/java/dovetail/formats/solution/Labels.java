package dovetail.formats.solution;

import dovetail.formats.text.Normalization;
import dovetail.formats.text.Printable;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Tiling;

/** What stands for each placement of a layout in a grid: its piece's name, or else a label of its own. */
public final class Labels {
    private static final String CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int LETTERS = 26;

    private final Layout layout;
    private final boolean areNames;

    private Labels(Layout layout, boolean areNames) {
        this.layout = layout;
        this.areNames = areNames;
    }

    /** Returns the labels of a layout of the puzzle. */
    public static Labels of(Tiling tiling, Layout layout) {
        return new Labels(layout, namesSuffice(tiling));
    }

    /** Returns the label of the placement at this place in the layout. */
    public String label(int placement) {
        return areNames
                ? Printable.of(layout.placements().get(placement).piece())
                : madeUp(placement, width(layout.placements().size()));
    }

    /** Returns whether the labels are the pieces' names, and so need no legend. */
    public boolean areNames() {
        return areNames;
    }

    /** Returns whether every piece has a one-letter name and at most one copy. */
    public static boolean namesSuffice(Tiling tiling) {
        for (Piece piece : tiling.pieces()) {
            String name = piece.name();
            boolean letter = name.codePointCount(0, name.length()) == 1 && Character.isLetter(name.codePointAt(0));
            if (!letter || piece.most() > 1 || !Normalization.survivesReading(name)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many characters each of so many made-up labels takes. */
    static int width(int count) {
        int width = 1;
        for (long enough = LETTERS; count > CHARACTERS.length() && count > enough; enough *= LETTERS) {
            width++;
        }
        return width;
    }

    static String madeUp(int index, int width) {
        if (width == 1) {
            return CHARACTERS.substring(index, index + 1);
        }
        char[] label = new char[width];
        for (int place = width - 1, rest = index; place >= 0; place--, rest /= LETTERS) {
            label[place] = CHARACTERS.charAt(rest % LETTERS);
        }
        return new String(label);
    }
}
