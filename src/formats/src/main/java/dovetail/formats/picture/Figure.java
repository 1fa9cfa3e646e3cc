package dovetail.formats.picture;

/**
 * A finished part of an SVG picture, with its top left corner at the origin.
 *
 * @param width in pixels
 * @param height in pixels
 * @param markup its elements
 */
record Figure(int width, int height, String markup) {
    /** The end of every document. */
    static final String CLOSING = "</g>\n</svg>\n";

    private static final int MARGIN = 16;
    private static final int CAPTION_GAP = 8;

    /** Returns the start of a document that has room for a figure of this size. */
    static String opening(long width, long height) {
        return opening(
                width, height, "width=\"" + (width + 2 * MARGIN) + "\" height=\"" + (height + 2 * MARGIN) + "\"");
    }

    private static String opening(long width, long height, String size) {
        long outerWidth = width + 2 * MARGIN;
        long outerHeight = height + 2 * MARGIN;
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + outerWidth + " " + outerHeight
                + "\" font-family=\"Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n"
                + "<rect width=\"" + outerWidth + "\" height=\"" + outerHeight + "\" fill=\"#fff\"/>\n"
                + "<g transform=\"translate(" + MARGIN + " " + MARGIN + ")\">\n";
    }

    /** Returns a document of this figure alone. */
    String document() {
        return opening(width, height) + markup + CLOSING;
    }

    /** Returns a document that fits one sheet of paper, A4 or Letter, within a printer's margins. */
    String page() {
        return opening(width, height, "width=\"190mm\" height=\"255mm\" preserveAspectRatio=\"xMidYMin\"")
                + markup
                + CLOSING;
    }

    /** Returns the elements, moved. */
    String at(long x, long y) {
        return "<g transform=\"translate(" + x + " " + y + ")\">\n" + markup + "</g>\n";
    }

    /** Returns this figure with another below it, unless either is empty. */
    Figure above(Figure lower, int gap) {
        if (height == 0 || lower.height == 0) {
            return height == 0 ? lower : this;
        }
        return new Figure(
                Math.max(width, lower.width), height + gap + lower.height, markup + lower.at(0, (long) height + gap));
    }

    /** Returns this figure with a line of text below it, unless the text is empty. */
    Figure captioned(String caption) {
        return caption.isEmpty() ? this : above(TextStyle.CAPTION.line(caption), CAPTION_GAP);
    }
}
