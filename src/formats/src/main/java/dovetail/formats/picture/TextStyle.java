package dovetail.formats.picture;

import dovetail.formats.text.Printable;

/** The styles of text. All text enters a picture here, and is escaped here. */
enum TextStyle {
    TITLE(26, true, Palette.DARK),
    HEADING(16, true, Palette.DARK),
    LABEL(15, true, Palette.DARK),
    SMALL_LABEL(10, true, Palette.DARK),
    BADGE(10, true, Palette.PAPER),
    CAPTION(13, false, Palette.MUTED);

    private final int size;
    private final boolean bold;
    private final String colour;

    TextStyle(int size, boolean bold, String colour) {
        this.size = size;
        this.bold = bold;
        this.colour = colour;
    }

    /** Returns a line of text. No font is at hand to measure it, so its width is a generous guess. */
    Figure line(String text) {
        int fifths =
                Printable.of(text).codePoints().map(TextStyle::fifthsOfSize).sum();
        return new Figure(fifths * size / (bold ? 9 : 10) * 2, size * 5 / 4, element(text, 0, size, ""));
    }

    /** Returns the element for text whose middle is at this point. */
    String centred(String text, int x, int y) {
        return element(text, x, y + size * 3 / 8, " text-anchor=\"middle\"");
    }

    private static int fifthsOfSize(int character) {
        if (character > 0x2FF || "MWmw@%".indexOf(character) >= 0) {
            return 5;
        }
        if (" .,:;'iljtfr".indexOf(character) >= 0) {
            return 2;
        }
        return Character.isUpperCase(character) ? 4 : 3;
    }

    private String element(String text, int x, int baseline, String anchor) {
        return "<text x=\"" + x + "\" y=\"" + baseline + "\" font-size=\"" + size + "\" fill=\"" + colour + "\""
                + (bold ? " font-weight=\"bold\"" : "") + anchor + ">" + escaped(text) + "</text>\n";
    }

    private static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        Printable.of(text).codePoints().forEach(character -> {
            switch (character) {
                case '&' -> safe.append("&amp;");
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                default -> safe.appendCodePoint(isAllowedInXml(character) ? character : 0xFFFD);
            }
        });
        return safe.toString();
    }

    private static boolean isAllowedInXml(int character) {
        return (character >= ' ' && character < Character.MIN_SURROGATE)
                || (character > Character.MAX_SURROGATE && character != 0xFFFE && character != 0xFFFF);
    }
}
