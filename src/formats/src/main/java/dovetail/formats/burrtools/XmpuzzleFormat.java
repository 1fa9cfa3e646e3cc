package dovetail.formats.burrtools;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;

/** The files of BurrTools. */
public final class XmpuzzleFormat implements ProblemReader {
    /** Asks whether the text starts as XML. */
    @Override
    public Match match(Head head) {
        String first = head.lines().isEmpty() ? "" : head.lines().get(0).stripLeading();
        boolean xml = first.startsWith("<?xml") || first.startsWith("<!--") || first.startsWith("<puzzle");
        return xml ? Match.CERTAIN : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        return new Reading(XmpuzzleReader.read(lines, options.problem()), "a BurrTools puzzle");
    }
}
