package dovetail.formats.picture;

/** The colours of everything but the pieces. */
final class Palette {
    static final String NONE = "none";
    static final String PAPER = "#fff";
    static final String DARK = "#23272f";
    static final String MUTED = "#5b6472";
    static final String RULE = "#c9cdd4";
    static final String BOARD = "#f4f1ea";
    static final String ICE = "#eef6fb";
    static final String ROUTE = "#c8372d";
    static final String GOAL = "#2f6fbd";

    private Palette() {}
}
