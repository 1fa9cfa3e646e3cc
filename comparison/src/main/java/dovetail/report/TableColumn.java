package dovetail.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * One column of a table, which is a list of equally long ones.
 *
 * @param key its name for programs
 * @param title its name for people
 * @param essential whether it stays in a table that must fit on paper
 * @param values its cells from the top
 */
record TableColumn(String key, String title, boolean essential, List<TableCell> values) {
    boolean isNumeric() {
        return values.stream().anyMatch(value -> value.number() != null);
    }

    /** Returns whether it has cells and nothing in any of them. */
    boolean isBlank() {
        return !values.isEmpty()
                && values.stream().allMatch(value -> value.text().isEmpty());
    }

    /** Returns the table's rows, with each cell as {@code shown} writes it. */
    static <T> List<List<T>> rows(List<TableColumn> table, BiFunction<TableColumn, TableCell, T> shown) {
        return IntStream.range(0, table.get(0).values().size())
                .mapToObj(row -> table.stream()
                        .map(column -> shown.apply(column, column.values().get(row)))
                        .toList())
                .toList();
    }
}
