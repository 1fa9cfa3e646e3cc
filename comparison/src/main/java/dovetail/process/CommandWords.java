package dovetail.process;

import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Turns a command into words and back. Only quotes are understood: nothing is expanded, piped or redirected. */
public final class CommandWords {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_@%+=:,./-]+");

    private CommandWords() {}

    /**
     * Splits a command at white space outside quotes. Outside single quotes a backslash protects a quote or, outside
     * all quotes, a space; any other backslash is itself, as paths on Windows need.
     *
     * @throws InputException if a quote is not closed
     */
    public static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (c == '\\' && i + 1 < command.length() && isEscapable(command.charAt(i + 1), quote)) {
                word.append(command.charAt(++i));
            } else if (quote == 0 && (c == '"' || c == '\'')) {
                quote = c;
            } else if (quote != 0 && c == quote) {
                quote = 0;
            } else {
                word.append(c);
            }
        }
        if (quote != 0) {
            throw new InputException("the command " + command + " has an unclosed " + quote + "; close it");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }

    /** Returns a command that a POSIX shell, and {@link #split}, read as exactly these words. */
    public static String join(List<String> words) {
        StringJoiner command = new StringJoiner(" ");
        for (String word : words) {
            command.add(PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'");
        }
        return command.toString();
    }

    private static boolean isEscapable(char next, char quote) {
        return quote == 0 ? next == '"' || next == '\'' || next == ' ' : quote == '"' && next == '"';
    }
}
