package dovetail.formats.tiling;

import dovetail.catalog.Spelling;
import dovetail.formats.text.Lines;
import dovetail.formats.text.TextInput;
import dovetail.formats.text.Words;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of a TOML file, whose errors name their line. */
final class Section {
    private static final int DEEPEST = 8;
    private static final int MOST_LINES = 1_000_000;

    private final TomlTable table;
    private final String title;
    private final long line;
    private final Lines source;
    private final List<String> sourceLines;

    private Section(TomlTable table, String title, long line, Lines source, List<String> sourceLines) {
        this.table = table;
        this.title = title;
        this.line = line;
        this.source = source;
        this.sourceLines = sourceLines;
    }

    /** Parses the remaining lines, and returns the top level. */
    static Section parse(Lines source) {
        source.limit(MOST_LINES);
        // Blank lines stand in for those already passed, so that the parser's line numbers are the file's.
        String text = "\n".repeat((int) Math.min(source.number(), MOST_LINES)) + TextInput.rest(source);
        List<String> sourceLines = Words.parts(text, '\n');
        checkSize(source, sourceLines);
        TomlParseResult result = Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(DEEPEST));
        if (result.hasErrors()) {
            TomlParseError first = result.errors().get(0);
            int line = Math.min(first.position().line(), sourceLines.size() - 1);
            throw source.error(
                    line, "not valid TOML: " + first.getMessage() + remedy(sourceLines.get(Math.max(0, line - 1))));
        }
        return new Section(result, "the file", 0, source, sourceLines);
    }

    /** Refuses too many pieces or too large a drawing, which would fill a small heap before the model saw them. */
    private static void checkSize(Lines source, List<String> lines) {
        int pieces = 0;
        long cells = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            pieces += line.startsWith("[[piece]]") ? 1 : 0;
            boolean isRow = line.chars().allMatch(mark -> ".?# ".indexOf(mark) >= 0);
            cells = isRow ? cells + line.chars().filter(mark -> mark != ' ').count() : 0;
            if (pieces > Limit.PIECES.most()) {
                throw source.error(i + 1L, "too large: a puzzle may have " + Limit.PIECES.most() + " pieces");
            }
            if (cells > Limit.BOARD_CELLS.most()) {
                throw source.error(i + 1L, "too large: a drawing may have " + Limit.BOARD_CELLS.most() + " cells");
            }
        }
    }

    private static String remedy(String line) {
        for (char curly : "“”‘’".toCharArray()) {
            if (line.indexOf(curly) >= 0) {
                return "; type straight quotes in place of " + curly;
            }
        }
        return "; text goes in quotes, and a drawing between lines of \"\"\"";
    }

    /** Refuses any other key, since a mistyped one would silently change the puzzle. */
    void allowOnly(List<String> keys, List<String> topKeys) {
        for (String key : table.keySet()) {
            if (!keys.contains(key)) {
                throw error(
                        key,
                        "unknown key '" + key + "' in " + title + "; "
                                + (topKeys.contains(key)
                                        ? "move it above the first [[table]]"
                                        : Spelling.advice(key, keys)));
            }
        }
    }

    @Nullable
    Object value(String key) {
        return table.get(List.of(key));
    }

    String text(String key) {
        if (value(key) instanceof String text) {
            return text;
        }
        throw wrong(key, "text in quotes");
    }

    boolean flag(String key, boolean otherwise) {
        Object value = value(key);
        if (value instanceof Boolean flag) {
            return flag;
        }
        if (value != null) {
            throw wrong(key, "true or false, without quotes");
        }
        return otherwise;
    }

    /** Returns the {@code [[key]]} tables, if any. */
    List<Section> tables(String key) {
        Object value = value(key);
        List<Section> tables = new ArrayList<>();
        if (value instanceof TomlArray array) {
            for (int i = 0; i < array.size() && array.get(i) instanceof TomlTable each; i++) {
                tables.add(new Section(
                        each, "[[" + key + "]]", array.inputPositionOf(i).line(), source, sourceLines));
            }
            if (tables.size() == array.size()) {
                return tables;
            }
        }
        if (value != null) {
            throw wrong(key, "a table under [[" + key + "]], with double brackets");
        }
        return tables;
    }

    Drawing drawing(String key) {
        String opening = sourceLines.get((int) Math.max(0, line(key) - 1));
        boolean multiline = opening.contains("\"\"\"") || opening.contains("'''");
        // TOML drops a newline right after the opening quotes.
        long next = line(key) + (opening.endsWith("\"\"\"") || opening.endsWith("'''") ? 1 : 0);
        List<DrawingRow> rows = new ArrayList<>();
        for (String row : Words.parts(text(key).replace('\t', ' ').replace("\r\n", "\n"), '\n')) {
            rows.add(new DrawingRow(multiline ? next++ : line(key), row));
        }
        return Drawing.of(rows, source);
    }

    /** Runs a step of the model, and gives any complaint of it the key's line. */
    <T> T at(String key, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw error(key, String.valueOf(e.getMessage()));
        }
    }

    /** Returns an error saying that the key is missing, or what its value should be. */
    InputException wrong(String key, String wanted) {
        return error(
                key,
                value(key) == null ? title + " has no " + key + "; give it as " + wanted : key + " must be " + wanted);
    }

    void warn(String key, String message) {
        source.warn(line(key), message);
    }

    InputException error(String key, String message) {
        return source.error(line(key), message);
    }

    /** Returns the key's line, or the table's if the key is missing. */
    long line(String key) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }
}
