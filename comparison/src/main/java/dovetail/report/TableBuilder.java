package dovetail.report;

import dovetail.bench.RunRecord.ProcessUsage;
import dovetail.bench.RunRecord.SearchStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Builds the tables of a report, a column at a time. */
final class TableBuilder<T> {
    private static final double MEGABYTE = 0x1p20;

    /** The columns that a table for paper leaves out. */
    private static final Set<String> DETAILS =
            Set.of("runs", "cpu_seconds", "peak_mb", "build_seconds", "nodes", "answer", "notes");

    private final List<T> rows;
    private final List<TableColumn> columns = new ArrayList<>();

    private TableBuilder(List<T> rows) {
        this.rows = rows;
    }

    /** Returns a row for each pairing. Every figure but the least and the most time is a median. */
    static List<TableColumn> results(List<ResultRow> rows, Optional<Baseline> baseline) {
        TableBuilder<ResultRow> table = new TableBuilder<>(rows);
        table.text("problem", "Problem", row -> row.task().problem());
        table.text("goal", "Goal", row -> row.task().goal());
        table.text("backend", "Back end", ResultRow::backend);
        table.measured("wall_seconds", "Wall (s)", row -> row.seconds().or(() -> wall(row)));
        table.measured(
                "wall_min_seconds",
                "Min",
                row -> wall(row).map(any -> row.walls().getMin()));
        table.measured(
                "wall_max_seconds",
                "Max",
                row -> wall(row).map(any -> row.walls().getMax()));
        table.text("ending", "Ending", ResultRow::endings);
        table.text("check", "Check", TableBuilder::check);
        baseline.ifPresent(earlier -> table.text(
                "baseline",
                "Against baseline",
                row -> earlier.change(row).map(Baseline.Change::words).orElse("")));
        table.add("runs", "Runs", row -> TableCell.of(row.walls().getCount()));
        table.measured("cpu_seconds", "CPU (s)", row -> row.ofProcess(ProcessUsage::cpuSeconds));
        table.measured(
                "peak_mb",
                "Peak (MB)",
                row -> row.ofProcess(ProcessUsage::peakBytes).map(bytes -> bytes / MEGABYTE));
        table.measured("build_seconds", "Build (s)", row -> row.ofSearch(SearchStatistics::buildSeconds));
        table.measured("search_seconds", "Search (s)", row -> row.ofSearch(SearchStatistics::searchSeconds));
        table.measured("warm_search_seconds", "Warm search (s)", ResultRow::warmSearchSeconds);
        table.add("nodes", "Nodes", row -> TableCell.counted(row.ofSearch(SearchStatistics::nodes)));
        table.text("answer", "Answer", ResultRow::answer);
        table.text("notes", "Counters and notes", ResultRow::notes);
        return table.columns;
    }

    /** Returns a row for the virtual best solver, and one for each solver. */
    static List<TableColumn> scores(Ranking ranking) {
        List<Ranking.Score> all = new ArrayList<>(List.of(ranking.virtualBest()));
        all.addAll(ranking.scores());
        TableBuilder<Ranking.Score> table = new TableBuilder<>(all);
        table.add(
                "rank",
                "#",
                row -> all.indexOf(row) > 0 && row.isRanked() ? TableCell.of(all.indexOf(row)) : TableCell.of(""));
        table.text("backend", "Back end", Ranking.Score::backend);
        table.add("solved", "Solved", row -> TableCell.of(row.solved()));
        table.add("fastest", "Fastest", row -> TableCell.of(row.fastest()));
        table.measured("par2", "PAR-2 (s)", row -> Optional.of(row.par2()));
        table.text("bar", "Not ranked", Ranking.Score::exclusion);
        return table.columns;
    }

    private static Optional<Double> wall(ResultRow row) {
        return row.ofProcess(ProcessUsage::wallSeconds);
    }

    private static String check(ResultRow row) {
        return row.isAnswered() || row.isDisqualified()
                ? row.check().correctness().toString()
                : "";
    }

    private void text(String key, String title, Function<T, String> text) {
        add(key, title, text.andThen(TableCell::of));
    }

    private void measured(String key, String title, Function<T, Optional<Double>> amount) {
        add(key, title, amount.andThen(TableCell::measured));
    }

    private void add(String key, String title, Function<T, TableCell> cell) {
        columns.add(new TableColumn(
                key, title, !DETAILS.contains(key), rows.stream().map(cell).toList()));
    }
}
