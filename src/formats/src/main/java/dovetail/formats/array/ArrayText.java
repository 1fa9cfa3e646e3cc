package dovetail.formats.array;

import dovetail.formats.text.Lines;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Gives an array literal as JSON, line for line, inside one more pair of brackets. It takes out comments, an
 * assignment and calls such as {@code np.array}, and puts in square brackets and the commas that are left out.
 */
final class ArrayText extends Reader {
    /** The string that stands for a semicolon, with which MATLAB and Julia end a row. */
    static final String ROW_END = ";";

    /** The string that stands for a line end between two cells: a row's end to them, but nothing to numpy. */
    static final String LINE_END = "/";

    private static final Pattern COMMENT = Pattern.compile("(#|//|%|^```).*");
    private static final Pattern CONTINUED = Pattern.compile("(?<![.])\\.\\.\\. *$");
    private static final Pattern ELLIPSIS = Pattern.compile("(^ *|\\d, ?|\\d )\\.\\.\\.[ ,\\]]");
    private static final Pattern ARGUMENT = Pattern.compile("\\b(dtype|nrow|ncol|byrow) *= *([\\w.'\"]+) *,?");
    private static final Pattern ROW_CALL = Pattern.compile("\\b(c(?=\\()|vec!)");
    private static final Pattern MISSING = Pattern.compile("\\b(none|(np\\.)?nan|na)\\b");
    private static final Pattern TRANSPOSED =
            Pattern.compile("[\\])](\\.?'|\\.t\\b)|;;|\\b(t|transpose|permutedims|cbind|column_stack|data\\.frame)\\(");

    private final Lines lines;
    private final long firstLine;
    private final boolean braces;
    private final Map<String, String> arguments = new HashMap<>();
    private StringReader pending;
    private boolean ended;
    private char last = '[';
    private int openSquareBrackets;
    private boolean continued;

    /** Starts at the next line that opens an array. */
    ArrayText(Lines lines) {
        this.lines = lines;
        int start = -1;
        while (start < 0 && lines.nextFilled()) {
            start = ArrayStart.in(lines.text());
            if (start < 0 && !ArrayStart.mayPrecede(lines.text())) {
                break;
            }
        }
        if (start < 0) {
            throw lines.error("expected an array of rows, such as [[1, 0], [0, 1]]");
        }
        firstLine = lines.number();
        braces = lines.text().charAt(start) == '{';
        pending = new StringReader("[" + translated(start));
    }

    /** Returns the line of the file that is this line of the JSON. */
    long line(int jsonLine) {
        return Math.min(firstLine + jsonLine - 1, lines.number());
    }

    /** Returns whether all of the text has been given. */
    boolean hasEnded() {
        return ended;
    }

    /** Returns the value of an argument such as R's {@code nrow} in the text so far, in lower case, or nothing. */
    String argument(String name) {
        return arguments.getOrDefault(name, "");
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = pending.read(target, offset, length);
        if (count >= 0 || ended) {
            return count;
        }
        ended = !lines.next();
        pending = new StringReader(ended ? "]" : "\n" + translated(0));
        return pending.read(target, offset, length);
    }

    @Override
    public void close() {}

    private String translated(int start) {
        String line = COMMENT.matcher(lines.text()).replaceFirst("");
        if (TRANSPOSED.matcher(line.toLowerCase(Locale.ROOT)).find()) {
            throw lines.diagnosis("this array is transposed, or given column by column; write out its rows");
        }
        String code = line.substring(Math.min(start, line.length())).toLowerCase(Locale.ROOT);
        code = ARGUMENT.matcher(code).replaceAll(found -> {
            arguments.put(found.group(1), found.group(2));
            return "";
        });
        code = MISSING.matcher(ROW_CALL.matcher(code).replaceAll("")).replaceAll("null");
        if (code.indexOf(':') >= 0 || (!braces && code.indexOf('{') >= 0)) {
            String cause = "this is a JSON object or a set, whose keys have no agreed meaning; give an array of"
                    + " rows, such as [[1, 0], [0, 1]]";
            // A colon alone may as well be a colour in DLX.
            throw code.contains("\":") ? lines.diagnosis(cause) : lines.error(cause);
        }
        String whole = CONTINUED.matcher(code).replaceFirst("");
        String json = withCommas(whole, !continued);
        continued = whole.length() < code.length();
        // MATLAB continues a row with the same dots with which numpy shortens a large array.
        if (ELLIPSIS.matcher(whole).find() || (continued && (whole.isBlank() || openSquareBrackets != 1))) {
            throw lines.diagnosis("not a valid array: ... stands for cells that are left out; save all of them");
        }
        return json;
    }

    private String withCommas(String code, boolean afterLineEnd) {
        StringBuilder json = new StringBuilder();
        boolean gap = true;
        boolean quoted = false;
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            char mark = ArrayStart.OPENING.indexOf(c) >= 0 ? '[' : c == ')' || c == '}' ? ']' : c;
            boolean spacing = !quoted && (c == ' ' || (c == ';' && (last == '[' || last == ']')));
            if (quoted) {
                json.append(c);
            } else if (c == ';' && !spacing) {
                json.append(last == ',' ? "" : ",").append("'" + ROW_END + "',");
                last = ',';
            } else if (!spacing) {
                if (gap && last != '[' && last != ',' && mark != ']' && mark != ',') {
                    boolean betweenCells = last != ']' && mark != '[' && openSquareBrackets == 1;
                    json.append(afterLineEnd && json.isEmpty() && betweenCells ? ",'" + LINE_END + "'," : ",");
                }
                json.append(mark);
                last = mark;
                openSquareBrackets += c == '[' ? 1 : c == ']' ? -1 : 0;
            }
            quoted = quoted ? c != last : c == '"' || c == '\'';
            gap = spacing;
        }
        return json.toString();
    }
}
