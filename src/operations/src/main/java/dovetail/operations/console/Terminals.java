package dovetail.operations.console;

/**
 * Which streams a person is watching.
 *
 * @param out whether standard output is a terminal
 * @param err whether standard error is one
 * @param colour whether the user allows colour
 */
public record Terminals(boolean out, boolean err, boolean colour) {
    public static final Terminals NONE = new Terminals(false, false, false);

    /** Java cannot tell the two streams apart, so the Unix launcher says which file descriptors are terminals. */
    public static Terminals detect() {
        String descriptors = System.getProperty("dovetail.terminals");
        if (descriptors == null) {
            descriptors = hasConsole() ? "12" : "";
        }
        if (descriptors.isEmpty() || "dumb".equals(System.getenv("TERM"))) {
            return NONE;
        }
        String noColour = System.getenv("NO_COLOR");
        return new Terminals(
                descriptors.contains("1"), descriptors.contains("2"), noColour == null || noColour.isEmpty());
    }

    /** Java 22 to 24 give a console even to redirected streams. */
    @SuppressWarnings("SystemConsoleNull") // Those versions are ruled out first.
    private static boolean hasConsole() {
        int java = Runtime.version().feature();
        return (java < 22 || java > 24) && System.console() != null;
    }
}
