package dovetail.formats.tiling;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;

/** Recognises a drawing of a board and nothing else, only to refuse it: it would pass for exact cover. */
public final class BareBoardReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        boolean drawn = false;
        for (String line : head.lines()) {
            // 81 dots are a Sudoku without givens.
            boolean row = Words.consistsOf(line, ".#? \t/") && !line.strip().equals(".".repeat(81));
            if (!row && !Head.isComment(line)) {
                return Match.NO;
            }
            drawn |= row;
        }
        return drawn ? Match.CERTAIN : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        // Of the readers that fail, the one that has read furthest is heard.
        boolean more = true;
        while (more) {
            more = lines.next();
        }
        throw lines.error(
                0,
                "it draws a board, but has no pieces; put the drawing between board = \"\"\" and \"\"\", and add a line"
                        + " such as pieces = \"pentominoes\"");
    }
}
