package dovetail.formats.tiling;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import java.util.Locale;

/** Dovetail's own tiling files. */
public final class TomlFormat implements ProblemReader {
    /** Asks whether the first line that is no comment starts a table or gives a key a value. */
    @Override
    public Match match(Head head) {
        for (String line : head.lines()) {
            String tight = line.replace(" ", "").replace("\t", "").toLowerCase(Locale.ROOT);
            if (!tight.startsWith("#")) {
                int equals = tight.indexOf('=');
                boolean toml = tight.startsWith("[[piece")
                        || tight.startsWith("[[placed")
                        || tight.startsWith("[piece")
                        || tight.equals("[board]")
                        || tight.startsWith("board=")
                        || tight.startsWith("pieces=")
                        || tight.startsWith("solid=")
                        || (equals > 0 && (tight.startsWith("\"", equals + 1) || tight.startsWith("'", equals + 1)));
                // Programs call the rows of a Sudoku a board too.
                Match match =
                        tight.startsWith("board=[") || tight.startsWith("board=np.") ? Match.PREFERRED : Match.CERTAIN;
                Match otherwise = head.lines().contains("[[piece]]") ? Match.PREFERRED : Match.NO;
                return toml && !tight.startsWith("|") ? match : otherwise;
            }
        }
        return Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        return new Reading(TomlReader.read(lines), "a tiling in TOML");
    }
}
