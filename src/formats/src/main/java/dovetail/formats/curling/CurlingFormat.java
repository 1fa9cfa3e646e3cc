package dovetail.formats.curling;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Problem;
import java.util.List;

/** The judges' format, which starts with a width and a height. */
public final class CurlingFormat implements ProblemReader {
    @Override
    public Match match(Head head) {
        for (String row : head.lines()) {
            String line = row.replace('\t', ' ');
            if (!CurlingFields.isBlank(line) && !CurlingFields.isTitle(line)) {
                return CurlingFields.isSize(CurlingFields.of(line)) ? Match.PREFERRED : Match.NO;
            }
        }
        return Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        List<Problem<?>> boards = List.copyOf(CurlingReader.read(lines, options.maxThrows()));
        return new Reading(boards, Words.counted(boards.size(), "Curling board"), Notation.STANDARD);
    }
}
