package dovetail.formats.problem;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader.Match;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Finds the format of a text by reading it in each that matches its start. {@link Match} says which reading wins.
 *
 * <p>A reader that has gone further than a {@link Lines.Mark} holds is the last to be tried, so memory stays bounded.
 */
final class FormatChooser {
    private final Lines lines;
    private final ReadOptions options;
    private final Map<ProblemFormat, Reading> readings = new LinkedHashMap<>();
    private List<String> warnings = List.of();

    // The error that is a diagnosis, or else of the reader that got furthest, or of the first such in the table.
    private @Nullable InputException failure;
    private ProblemFormat failed = ProblemFormat.COVER;
    private long furthest = Long.MIN_VALUE;

    FormatChooser(Lines lines, ReadOptions options) {
        this.lines = lines;
        this.options = options;
    }

    /** Returns the one meaning that the text has in those of the formats that match it at least so well. */
    LoadedProblem read(List<ProblemFormat> formats, Match least) {
        lines.allowAnyBytes(true);
        if (!lines.nextFilled()) {
            throw lines.error(0, "the input is empty; give a cover, tiling or Curling problem");
        }
        lines.pushBack();
        Head head = new Head(lines);
        Map<ProblemFormat, Match> candidates = matches(head, formats, least);
        if (candidates.isEmpty() && options.guessed()) {
            throw lines.error(
                    0,
                    "it fits no format: exact cover has a line of items and then options, a matrix has rows of 0"
                            + " and 1, and a tiling starts with board = ; --kind names a format");
        }
        if (candidates.isEmpty()) {
            formats.forEach(format -> candidates.put(format, Match.POSSIBLE));
        }
        Reading reading = choose(candidates);
        String note = Printable.of(lines.name() + ": read as " + reading.description());
        return new LoadedProblem(lines.name(), reading.datasets(), warnings, note, reading.notation());
    }

    /** Returns the formats that match, the preferred ones first. */
    private static Map<ProblemFormat, Match> matches(Head head, List<ProblemFormat> formats, Match least) {
        Map<ProblemFormat, Match> preferred = new LinkedHashMap<>();
        Map<ProblemFormat, Match> possible = new LinkedHashMap<>();
        for (ProblemFormat format : formats) {
            Match match = format.reader().match(head);
            if (match.compareTo(least) >= 0) {
                (match.compareTo(Match.PREFERRED) >= 0 ? preferred : possible).put(format, match);
            }
            if (match == Match.CERTAIN) {
                return preferred;
            }
        }
        preferred.putAll(possible);
        return preferred;
    }

    private Reading choose(Map<ProblemFormat, Match> candidates) {
        try (Lines.Mark start = lines.mark()) {
            int left = candidates.size();
            for (Map.Entry<ProblemFormat, Match> candidate : candidates.entrySet()) {
                if (--left == 0) {
                    start.release();
                }
                boolean settled =
                        attempt(candidate.getKey()) && candidate.getValue().compareTo(Match.PREFERRED) >= 0;
                if (settled || !start.rewind()) {
                    break;
                }
            }
        }
        if (readings.isEmpty()) {
            throw Objects.requireNonNull(failure);
        }
        Reading first = readings.values().iterator().next();
        for (Reading other : readings.values()) {
            if (!other.datasets().equals(first.datasets())) {
                throw ambiguous();
            }
        }
        return first;
    }

    private boolean attempt(ProblemFormat format) {
        lines.allowAnyBytes(false);
        try {
            readings.put(format, format.reader().read(lines, options));
            warnings = readings.size() == 1 ? lines.warnings() : warnings;
            return true;
        } catch (InputException e) {
            // Nearly any line passes for DLX's items, so reaching the line after that shows nothing.
            long reached =
                    lines.isDiagnosis(e) ? Long.MAX_VALUE : lines.number() - (format == ProblemFormat.COVER ? 2 : 0);
            if (reached > furthest || (reached == furthest && format.compareTo(failed) < 0)) {
                failed = format;
                furthest = reached;
                failure = new InputException(e.getMessage() + " (read as " + format + "; --kind overrides that)", e);
            }
            return false;
        }
    }

    private InputException ambiguous() {
        StringJoiner meanings = new StringJoiner(", or ", "the text has more than one meaning: ", "; name one");
        readings.forEach((format, reading) -> meanings.add(reading.description() + " (--kind " + format + ")"));
        return lines.error(0, meanings.toString());
    }
}
