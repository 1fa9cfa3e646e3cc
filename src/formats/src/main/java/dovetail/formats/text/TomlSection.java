package dovetail.formats.text;

import dovetail.catalog.Spelling;
import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of a TOML file. A missing or ill-typed value is an {@link InputException} that names its line. */
public final class TomlSection {
    private static final String TEXT = "text in quotes";
    private static final int DEEPEST = 8;
    private static final int MOST_LINES = 1_000_000;

    private final TomlTable table;
    private final String title;
    private final long line;
    private final Lines source;
    private final List<String> sourceLines;
    private final Map<Long, String> tabbed;

    private TomlSection(
            TomlTable table,
            String title,
            long line,
            Lines source,
            List<String> sourceLines,
            Map<Long, String> tabbed) {
        this.tabbed = tabbed;
        this.table = table;
        this.title = title;
        this.line = line;
        this.source = source;
        this.sourceLines = sourceLines;
    }

    /** Parses the remaining lines, and returns the top level. */
    public static TomlSection parse(Lines source) {
        return parse(source, lines -> {});
    }

    /** Parses the remaining lines, after a check has seen them and could refuse what is too large to parse. */
    public static TomlSection parse(Lines source, Consumer<List<String>> check) {
        source.limit(MOST_LINES);
        Map<Long, String> tabbed = new HashMap<>();
        // Blank lines stand in for those already passed, so that the parser's line numbers are the file's.
        String text = "\n".repeat((int) Math.min(source.number(), MOST_LINES)) + TextInput.rest(source, tabbed);
        List<String> sourceLines = Words.parts(text, '\n');
        check.accept(sourceLines);
        TomlParseResult result = Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(DEEPEST));
        if (result.hasErrors()) {
            TomlParseError first = result.errors().get(0);
            int line = Math.min(first.position().line(), sourceLines.size() - 1);
            throw source.error(
                    line, "not valid TOML: " + first.getMessage() + remedy(sourceLines.get(Math.max(0, line - 1))));
        }
        return new TomlSection(result, "the file", 0, source, sourceLines, tabbed);
    }

    private static String remedy(String line) {
        for (char curly : "“”‘’".toCharArray()) {
            if (line.indexOf(curly) >= 0) {
                return "; type straight quotes in place of " + curly;
            }
        }
        return "; text goes in quotes, and a drawing between lines of \"\"\"";
    }

    /** Refuses any other key, since a mistyped one would silently change the meaning. */
    public void allowOnly(String... keys) {
        allowOnly(List.of(keys), List.of());
    }

    /** Refuses any other key, and advises to move one of the top level's there. */
    public void allowOnly(List<String> keys, List<String> topKeys) {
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

    /** Returns the value as the TOML library gives it, or null if the key is absent. */
    public @Nullable Object value(String key) {
        return table.get(List.of(key));
    }

    /** Returns a text that must be given. */
    public String text(String key) {
        return optionalText(key).orElseThrow(() -> wrong(key, TEXT));
    }

    /** Returns a text that may be absent. */
    public Optional<String> optionalText(String key) {
        return typed(key, String.class, TEXT);
    }

    /** Returns true or false. */
    public boolean flag(String key, boolean otherwise) {
        return typed(key, Boolean.class, "true or false, without quotes").orElse(otherwise);
    }

    /** Returns a whole number. */
    public long number(String key, long otherwise) {
        return typed(key, Long.class, "a whole number").orElse(otherwise);
    }

    /** Returns a whole number that fits an int. */
    public int smallNumber(String key, int otherwise) {
        long number = number(key, otherwise);
        if (number != (int) number) {
            throw error(key, key + " is far too large");
        }
        return (int) number;
    }

    /** Returns a value that may be written with or without quotes, as the parser reads it. */
    public <T> Optional<T> parsed(String key, Function<String, T> parser) {
        return Optional.ofNullable(value(key))
                .map(value -> scalar(key, value))
                .map(text -> at(key, () -> parser.apply(text)));
    }

    /** Returns one value or a list of them, each as text. The list is empty only if the key is absent. */
    public List<String> list(String key) {
        Object value = value(key);
        if (!(value instanceof TomlArray array)) {
            return value == null ? List.of() : List.of(scalar(key, value));
        }
        if (array.isEmpty()) {
            throw error(key, key + " is empty; list something, or leave it out");
        }
        return array.toList().stream().map(each -> scalar(key, each)).toList();
    }

    /** Returns a table of single values, each as text. */
    public Map<String, String> map(String key) {
        Map<String, String> map = new HashMap<>();
        typed(key, TomlTable.class, "a table such as { symmetry = \"off\" }")
                .ifPresent(inner ->
                        inner.entrySet().forEach(entry -> map.put(entry.getKey(), scalar(key, entry.getValue()))));
        return map;
    }

    /** Returns the {@code [[key]]} tables, if any. */
    public List<TomlSection> tables(String key) {
        Object value = value(key);
        List<TomlSection> tables = new ArrayList<>();
        if (value instanceof TomlArray array) {
            for (int i = 0; i < array.size() && array.get(i) instanceof TomlTable each; i++) {
                tables.add(new TomlSection(
                        each, "[[" + key + "]]", array.inputPositionOf(i).line(), source, sourceLines, tabbed));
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

    /** Returns a text, or a list of texts as its lines. Any other value gives nothing. */
    public Optional<String> drawing(String key) {
        List<?> rows = value(key) instanceof TomlArray array ? array.toList() : Collections.singletonList(value(key));
        StringJoiner text = new StringJoiner("\n");
        for (Object row : rows) {
            if (!(row instanceof String line)) {
                return Optional.empty();
            }
            text.add(line);
        }
        return Optional.of(text.toString());
    }

    private String drawn(String key) {
        Optional<String> drawing = drawing(key);
        return drawing.isPresent() ? drawing.get() : text(key);
    }

    /** Returns the lines of a text that must be given, each with its place in the file. */
    public List<NumberedLine> lines(String key) {
        String opening = sourceLines.get((int) Math.max(0, line(key) - 1));
        boolean multiline = opening.contains("\"\"\"") || opening.contains("'''");
        // TOML drops a newline right after the opening quotes.
        long next = line(key) + (opening.endsWith("\"\"\"") || opening.endsWith("'''") ? 1 : 0);
        List<NumberedLine> rows = new ArrayList<>();
        for (String row : Words.parts(drawn(key).replace('\t', ' ').replace("\r\n", "\n"), '\n')) {
            rows.add(new NumberedLine(multiline ? next++ : line(key), row));
        }
        return rows;
    }

    /** Returns the {@link #lines} with the tabs that the file has in them. */
    public List<NumberedLine> linesWithTabs(String key) {
        List<NumberedLine> rows = new ArrayList<>();
        List<String> texts = Words.parts(drawn(key).replace("\r\n", "\n"), '\n');
        for (NumberedLine row : lines(key)) {
            String typed = tabbed.getOrDefault(row.line(), "");
            // A row starts its line, unless it follows the opening quotes.
            String spaced = typed.replace('\t', ' ');
            int at = row.line() == line(key)
                    ? spaced.indexOf(row.text(), spaced.indexOf('=') + 2)
                    : spaced.indexOf(row.text());
            rows.add(new NumberedLine(
                    row.line(),
                    at < 0
                            ? texts.get(rows.size())
                            : typed.substring(at, at + row.text().length())));
        }
        return rows;
    }

    /** Returns the input, for messages about other lines. */
    public Lines source() {
        return source;
    }

    /** Runs a step, and gives its error the key's line. */
    public <T> T at(String key, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw error(key, String.valueOf(e.getMessage()));
        }
    }

    /** Returns an error saying that the key is missing, or what its value should be. */
    public InputException wrong(String key, String wanted) {
        return error(
                key,
                value(key) == null ? title + " has no " + key + "; give it as " + wanted : key + " must be " + wanted);
    }

    /** Records a warning at the key's line. */
    public void warn(String key, String message) {
        source.warn(line(key), message);
    }

    /** Returns an error at the key's line. */
    public InputException error(String key, String message) {
        return source.error(line(key), message);
    }

    /** Returns the key's line, or the table's if the key is missing. */
    public long line(String key) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }

    private <T> Optional<T> typed(String key, Class<T> type, String wanted) {
        Object value = value(key);
        if (value != null && !type.isInstance(value)) {
            throw wrong(key, wanted);
        }
        return Optional.ofNullable(value).map(type::cast);
    }

    private String scalar(String key, Object value) {
        if (value instanceof TomlArray || value instanceof TomlTable) {
            throw error(key, key + " has a list or a table where a single value belongs");
        }
        return value.toString();
    }
}
