package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Lines;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Locale;

/**
 * Gives an array literal as JSON, line for line, inside one more pair of brackets. It takes out comments, an
 * assignment and a call such as {@code np.array}, and puts in square brackets and the commas that numpy leaves out.
 */
final class ArrayText extends Reader {
    private static final String OPENING = "[({";

    private final Lines lines;
    private final long firstLine;
    private final boolean braces;
    private StringReader pending;
    private boolean ended;
    private char last = '[';

    /** Starts at the next line that opens an array. */
    ArrayText(Lines lines) {
        this.lines = lines;
        int start = -1;
        while (start < 0 && lines.nextFilled()) {
            start = Head.isComment(lines.text()) ? -1 : start(lines.text());
            if (start < 0 && !Head.isComment(lines.text()) && !Head.isTitle(lines.text())) {
                break;
            }
        }
        if (start < 0) {
            throw lines.error("expected an array of rows, such as [[1, 0], [0, 1]]");
        }
        firstLine = lines.number();
        braces = lines.text().charAt(start) == '{';
        pending = new StringReader("[" + translated(lines.text().substring(start)));
    }

    /** Returns where the line opens an array, perhaps after {@code name =} and a function's name or Java's {@code new}, or else -1. */
    static int start(String line) {
        int equals = line.indexOf('=');
        boolean assigned =
                equals > 0 && Character.isLetter(line.strip().charAt(0)) && line.lastIndexOf('(', equals) < 0;
        int at = assigned ? equals + 1 : 0;
        while (at < line.length() && line.charAt(at) <= ' ') {
            at++;
        }
        if (line.startsWith("new ", at)) {
            return line.indexOf('{', at);
        }
        int name = at;
        while (at < line.length() && (Character.isLetter(line.charAt(at)) || line.charAt(at) == '.')) {
            at++;
        }
        boolean opens = at < line.length() && OPENING.indexOf(line.charAt(at)) >= 0;
        return opens && (at == name || line.charAt(at) == '(') ? at : -1;
    }

    /** Returns the line of the file that is this line of the JSON. */
    long line(int jsonLine) {
        return Math.min(firstLine + jsonLine - 1, lines.number());
    }

    /** Returns whether all of the text has been given. */
    boolean hasEnded() {
        return ended;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = pending.read(target, offset, length);
        if (count >= 0 || ended) {
            return count;
        }
        ended = !lines.next();
        pending = new StringReader(ended ? "]" : "\n" + translated(lines.text()));
        return pending.read(target, offset, length);
    }

    @Override
    public void close() {}

    private String translated(String line) {
        String code = line.replaceFirst("(#|//|^```).*", "")
                .replaceFirst("dtype *= *[\\w.'\"]+", "")
                .replaceFirst("; *$", "");
        if (code.indexOf(':') >= 0 || (!braces && code.indexOf('{') >= 0)) {
            throw lines.error("this is a JSON object or a set, whose keys have no agreed meaning; give an array of"
                    + " rows of 0 and 1, such as [[1, 0], [0, 1]]");
        }
        StringBuilder json = new StringBuilder();
        boolean gap = true;
        for (char c : code.toLowerCase(Locale.ROOT).toCharArray()) {
            char mark = OPENING.indexOf(c) >= 0 ? '[' : c == ')' || c == '}' ? ']' : c;
            if (mark != ' ') {
                boolean commaMissing = gap && last != '[' && last != ',' && mark != ']' && mark != ',';
                json.append(commaMissing ? "," : "").append(mark);
                last = mark;
            }
            gap = mark == ' ';
        }
        return json.toString();
    }
}
