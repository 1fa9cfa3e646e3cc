package dovetail.formats.solution;

import dovetail.formats.text.Normalization;
import dovetail.formats.text.Printable;
import dovetail.model.Lattice;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Tiling;

/** What stands for each placement of a layout in a grid: its piece's name, or else a label of its own. */
public final class Labels {
    private static final String CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int CAPITALS_AND_DIGITS = 36;

    private final Layout layout;
    private final boolean areNames;
    private final Lattice lattice;

    private Labels(Layout layout, boolean areNames, Lattice lattice) {
        this.lattice = lattice;
        this.layout = layout;
        this.areNames = areNames;
    }

    /** Returns the labels of a layout of the puzzle. */
    public static Labels of(Tiling tiling, Layout layout) {
        return new Labels(layout, namesSuffice(tiling), tiling.board().lattice());
    }

    /** Returns the label of the placement at this place in the layout. */
    public String label(int placement) {
        return areNames
                ? Printable.of(layout.placements().get(placement).piece())
                : madeUp(placement, width(layout.placements().size(), lattice), lattice);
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
            boolean arrow = name.equals("v") && tiling.board().lattice() == Lattice.TRIANGLE;
            if (!letter || arrow || piece.most() > 1 || !Normalization.survivesReading(name)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many characters each of so many made-up labels takes. */
    static int width(int count, Lattice lattice) {
        int characters = characters(lattice).length();
        int letters = characters - CAPITALS_AND_DIGITS;
        int width = 1;
        for (long enough = letters; count > characters && count > enough; enough *= letters) {
            width++;
        }
        return width;
    }

    static String madeUp(int index, int width, Lattice lattice) {
        String characters = characters(lattice);
        if (width == 1) {
            return characters.substring(index, index + 1);
        }
        int letters = characters.length() - CAPITALS_AND_DIGITS;
        char[] label = new char[width];
        for (int place = width - 1, rest = index; place >= 0; place--, rest /= letters) {
            label[place] = characters.charAt(rest % letters);
        }
        return new String(label);
    }

    /** Among triangles, a v is an empty one that points down. */
    private static String characters(Lattice lattice) {
        return lattice == Lattice.TRIANGLE ? CHARACTERS.replace("v", "") : CHARACTERS;
    }
}
