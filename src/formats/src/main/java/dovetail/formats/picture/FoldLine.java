package dovetail.formats.picture;

/** The broken line across a printed page below which the answers stand. */
final class FoldLine {
    private FoldLine() {}

    static Figure of(int width) {
        Canvas canvas = new Canvas();
        canvas.dashes("M0 8H" + (width / 2 - 40) + "M" + (width / 2 + 40) + " 8H" + width, Palette.MUTED);
        canvas.text(TextStyle.CAPTION, "fold here", width / 2, 8);
        return canvas.figure(width, 16);
    }
}
