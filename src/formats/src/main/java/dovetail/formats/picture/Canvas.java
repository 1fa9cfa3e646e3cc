package dovetail.formats.picture;

/** Collects the elements of a figure. Later ones cover earlier ones. */
final class Canvas {
    private final StringBuilder markup = new StringBuilder();

    /** Draws an area and its border. */
    void path(CharSequence data, String fill, String stroke, double strokeWidth) {
        if (!data.isEmpty()) {
            markup.append("<path d=\"").append(data).append('"');
            paint(fill, stroke, strokeWidth);
        }
    }

    /** Draws a thin broken line. */
    void dashes(CharSequence data, String stroke) {
        if (!data.isEmpty()) {
            markup.append("<path d=\"").append(data).append("\" stroke-dasharray=\"3 4\"");
            paint(Palette.NONE, stroke, 1.2);
        }
    }

    void circle(int x, int y, int radius, String fill, String stroke, double strokeWidth) {
        markup.append("<circle cx=\"" + x + "\" cy=\"" + y + "\" r=\"" + radius + "\"");
        paint(fill, stroke, strokeWidth);
    }

    /** Writes text with its middle at this point. */
    void text(TextStyle type, String text, int x, int y) {
        markup.append(type.centred(text, x, y));
    }

    void text(TextStyle type, String text, CellPolygons.Point middle) {
        text(type, text, (int) Math.round(middle.x()), (int) Math.round(middle.y()));
    }

    void place(Figure figure, int x, int y) {
        markup.append(figure.at(x, y));
    }

    Figure figure(int width, int height) {
        return new Figure(width, height, markup.toString());
    }

    /** Returns the path data of a rectangle. */
    static String box(int x, int y, int width, int height) {
        return "M" + x + " " + y + "h" + width + "v" + height + "h" + -width + "z";
    }

    private void paint(String fill, String stroke, double strokeWidth) {
        markup.append(" fill=\"").append(fill).append('"');
        if (!stroke.equals(Palette.NONE)) {
            markup.append(" stroke=\"" + stroke + "\" stroke-width=\"" + strokeWidth + "\"");
        }
        markup.append("/>\n");
    }
}
