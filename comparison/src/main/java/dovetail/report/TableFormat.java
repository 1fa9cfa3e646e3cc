package dovetail.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;

/** The ways to print a report's table. In each, names from users stay text. */
public enum TableFormat {
    /** Every column, with more digits, for spreadsheets and scripts. */
    CSV,
    /** GitHub's Markdown. */
    MARKDOWN,
    /** A {@code tabular} of the main columns, which needs no package. */
    LATEX;

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠].*");
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$@]|:(?=//)|(?<=www)\\.");
    private static final String CAVEAT =
            "Medians. Wall time is the whole process; nodes do not compare across back ends.";

    String render(List<TableColumn> table) {
        List<TableColumn> filled =
                table.stream().filter(column -> !column.isBlank()).toList();
        List<String> lines = switch (this) {
            case CSV -> csv(table);
            case MARKDOWN -> markdown(filled);
            case LATEX -> latex(filled.stream().filter(TableColumn::essential).toList());
        };
        return String.join("\n", lines) + "\n";
    }

    private static List<String> csv(List<TableColumn> table) {
        List<List<String>> rows =
                new ArrayList<>(List.of(table.stream().map(TableColumn::key).toList()));
        rows.addAll(TableColumn.rows(table, (column, value) -> asText(value.precise())));
        return rows.stream().map(row -> CSVFormat.DEFAULT.format(row.toArray())).toList();
    }

    /** A leading apostrophe makes a spreadsheet take a cell as text. */
    private static String asText(String text) {
        return FORMULA.matcher(text).matches() && !text.equals("-1") ? "'" + text : text;
    }

    private static List<String> markdown(List<TableColumn> table) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.stream().map(TableColumn::title).toList());
        rows.add(
                table.stream().map(column -> column.isNumeric() ? "--:" : "---").toList());
        rows.addAll(TableColumn.rows(
                table, (column, value) -> MARKUP.matcher(value.text()).replaceAll("\\\\$0")));
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add("| " + String.join(" | ", row) + " |"));
        lines.addAll(List.of("", CAVEAT));
        return lines;
    }

    private static List<String> latex(List<TableColumn> table) {
        String alignment =
                table.stream().map(column -> column.isNumeric() ? "r" : "l").collect(Collectors.joining());
        List<String> lines = new ArrayList<>(List.of("\\begin{tabular}{" + alignment + "}", "\\hline"));
        lines.add(latexRow(table.stream().map(TableColumn::title).toList()));
        lines.add("\\hline");
        TableColumn.rows(table, (column, value) -> value.text()).forEach(row -> lines.add(latexRow(row)));
        lines.addAll(List.of("\\hline", "\\end{tabular}"));
        return lines;
    }

    private static String latexRow(List<String> cells) {
        return cells.stream()
                .map(cell -> cell.codePoints().mapToObj(TableFormat::latex).collect(Collectors.joining()))
                .collect(Collectors.joining(" & ", "", " \\\\"));
    }

    private static String latex(int character) {
        String text = Character.toString(character);
        return switch (character) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + text;
            // At the start of a row these would be read as arguments of the line break before.
            case '[', '*' -> "{" + text + "}";
            case '\\' -> "\\textbackslash{}";
            case '~' -> "\\textasciitilde{}";
            case '^' -> "\\textasciicircum{}";
            case '<' -> "\\textless{}";
            case '>' -> "\\textgreater{}";
            case '|' -> "\\textbar{}";
            default -> text;
        };
    }
}
