package dovetail.formats.array;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader.Match;

/** Finds where an array opens. Every file without a known extension is asked, so it uses no regular expression. */
public final class ArrayStart {
    static final String OPENING = "[({";

    private ArrayStart() {}

    /** Returns how clearly the text starts with an array, below any titles. */
    public static Match match(Head head) {
        for (String line : head.lines()) {
            int start = in(line);
            if (start >= 0) {
                // One bracket may well start the name of a DLX item.
                String rest = line.substring(start + 1).strip();
                boolean clear = rest.isEmpty() || "[({\"".indexOf(rest.charAt(0)) >= 0 || afterAssignment(line) > 0;
                return clear ? Match.PREFERRED : Match.POSSIBLE;
            }
            if (!mayPrecede(line)) {
                break;
            }
        }
        return Match.NO;
    }

    static boolean mayPrecede(String line) {
        return Head.isComment(line) || line.stripLeading().startsWith("%") || Head.isTitle(line);
    }

    /** Returns where the line opens an array, perhaps after {@code name =} and a function or a type, or else -1. */
    static int in(String line) {
        int at = afterAssignment(line);
        boolean assigned = at > 0;
        while (at < line.length() && line.charAt(at) <= ' ') {
            at++;
        }
        if (line.startsWith("new ", at)) {
            return line.indexOf('{', at);
        }
        int name = at;
        while (at < line.length()
                && (Character.isLetter(line.charAt(at)) || (at > name && isInName(line.charAt(at))))) {
            at++;
        }
        boolean opens = at < line.length() && OPENING.indexOf(line.charAt(at)) >= 0;
        return opens && (at == name || assigned || line.charAt(at) == '(' || line.indexOf(';') > at) ? at : -1;
    }

    private static boolean isInName(char c) {
        return Character.isDigit(c) || "._!".indexOf(c) >= 0;
    }

    /** Returns the place after {@code name =} or R's {@code name <-}, or else 0. */
    private static int afterAssignment(String line) {
        int end = line.contains("<-") ? line.indexOf("<-") + 1 : line.indexOf('=');
        return end > 0 && Character.isLetter(line.strip().charAt(0)) && line.lastIndexOf('(', end) < 0 ? end + 1 : 0;
    }
}
