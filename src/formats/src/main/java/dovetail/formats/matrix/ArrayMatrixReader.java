package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;

/** Reads a matrix as an array of rows: JSON, or pasted from a program in Python, Java or C. */
public final class ArrayMatrixReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        for (String line : head.lines()) {
            int start = Head.isComment(line) ? -1 : ArrayText.start(line);
            if (start >= 0) {
                // One bracket may well start the name of a DLX item.
                String rest = line.substring(start + 1).strip();
                return rest.isEmpty() || "[({\"".indexOf(rest.charAt(0)) >= 0 ? Match.PREFERRED : Match.POSSIBLE;
            }
            if (!Head.isComment(line) && !Head.isTitle(line)) {
                break;
            }
        }
        return Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        return new ArrayRows(lines).read();
    }
}
