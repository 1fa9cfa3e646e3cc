package dovetail.operations.print;

import dovetail.model.InputException;
import java.util.Locale;

/** The forms that results are printed in: text, JSON Lines, or a sheet of pictures. */
public enum OutputFormat {
    TEXT,
    JSON,
    SVG;

    /** For results with nothing to draw: returns this format, or throws an {@link InputException} if it is SVG. */
    public OutputFormat refuseSvg() {
        if (this == SVG) {
            throw new InputException("this command cannot write --format svg; use text or json");
        }
        return this;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
