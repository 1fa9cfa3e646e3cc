package dovetail.formats.tiling;

import dovetail.formats.text.Words;
import dovetail.model.InputException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Reads the line {@code colours: a=bw c=wb} under a game or a solution. */
public final class LabelColours {
    /** How the line starts. */
    public static final String HEAD = "colours:";

    private LabelColours() {}

    /** Returns whether the line is one of colours. */
    public static boolean starts(String line) {
        return line.stripLeading().regionMatches(true, 0, HEAD, 0, HEAD.length());
    }

    /**
     * Returns each label's colours, in lower case.
     *
     * @throws InputException if a word of the line names no label of the grid
     */
    public static Map<String, String> read(String line, Predicate<String> isLabel) {
        Map<String, String> colours = new LinkedHashMap<>();
        for (String word : Words.of(line.strip().substring(HEAD.length()))) {
            int equals = word.indexOf('=');
            if (equals < 0 || !isLabel.test(word.substring(0, equals))) {
                throw new InputException("expected a label of the grid and its colours, like a=bw, but found " + word);
            }
            colours.put(word.substring(0, equals), word.substring(equals + 1).toLowerCase(Locale.ROOT));
        }
        return colours;
    }
}
