package dovetail.operations.print;

import java.util.Locale;

/** The values of {@code --format}. */
public enum OutputFormat {
    TEXT,
    JSON,
    SVG;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
