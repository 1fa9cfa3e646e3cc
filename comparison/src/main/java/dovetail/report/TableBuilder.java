package dovetail.report;

import dovetail.bench.RunRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Builds the tables of a report, a column at a time. */
final class TableBuilder<T> {
    private static final double MEGABYTE = 0x1p20;

    private final List<T> rows;
    private final List<TableColumn> columns = new ArrayList<>();

    private TableBuilder(List<T> rows) {
        this.rows = rows;
    }

    /** Returns a row for each pairing. Every figure but the least and the most time is a median. */
    static List<TableColumn> results(List<ResultRow> rows, Optional<Baseline> baseline) {
        TableBuilder<ResultRow> table = new TableBuilder<>(rows);
        table.add("problem", "Problem", row -> TableCell.of(row.task().problem()));
        table.add("goal", "Goal", row -> TableCell.of(row.task().goal()));
        table.add("backend", "Back end", row -> TableCell.of(row.backend()));
        table.add(
                "wall_seconds",
                "Wall (s)",
                row -> TableCell.measured(row.seconds().or(() -> wall(row))));
        table.add(
                "wall_min_seconds",
                "Min",
                row -> TableCell.measured(wall(row).map(any -> row.walls().getMin())));
        table.add(
                "wall_max_seconds",
                "Max",
                row -> TableCell.measured(wall(row).map(any -> row.walls().getMax())));
        table.add("ending", "Ending", row -> TableCell.of(row.endings()));
        table.add("check", "Check", row -> TableCell.of(check(row)));
        baseline.ifPresent(earlier -> table.add(
                "baseline",
                "Against baseline",
                row -> TableCell.of(
                        earlier.change(row).map(Baseline.Change::words).orElse(""))));
        table.addDetail("runs", "Runs", row -> TableCell.of(row.walls().getCount()));
        table.addDetail(
                "cpu_seconds", "CPU (s)", row -> TableCell.measured(row.ofProcess(RunRecord.ProcessUsage::cpuSeconds)));
        table.addDetail(
                "peak_mb",
                "Peak (MB)",
                row -> TableCell.measured(
                        row.ofProcess(RunRecord.ProcessUsage::peakBytes).map(bytes -> bytes / MEGABYTE)));
        table.addDetail(
                "build_seconds",
                "Build (s)",
                row -> TableCell.measured(row.ofSearch(RunRecord.SearchStatistics::buildSeconds)));
        table.add(
                "search_seconds",
                "Search (s)",
                row -> TableCell.measured(row.ofSearch(RunRecord.SearchStatistics::searchSeconds)));
        table.add("warm_search_seconds", "Warm search (s)", row -> TableCell.measured(row.warmSearchSeconds()));
        table.addDetail("nodes", "Nodes", row -> TableCell.counted(row.ofSearch(RunRecord.SearchStatistics::nodes)));
        table.addDetail("answer", "Answer", row -> TableCell.of(row.answer()));
        table.addDetail("notes", "Counters and notes", row -> TableCell.of(row.notes()));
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
        table.add("backend", "Back end", row -> TableCell.of(row.backend()));
        table.add("solved", "Solved", row -> TableCell.of(row.solved()));
        table.add("fastest", "Fastest", row -> TableCell.of(row.fastest()));
        table.add("par2", "PAR-2 (s)", row -> TableCell.measured(Optional.of(row.par2())));
        table.add("bar", "Not ranked", row -> TableCell.of(row.exclusion()));
        return table.columns;
    }

    private static Optional<Double> wall(ResultRow row) {
        return row.ofProcess(RunRecord.ProcessUsage::wallSeconds);
    }

    private static String check(ResultRow row) {
        return row.isAnswered() || row.isDisqualified()
                ? row.check().correctness().toString()
                : "";
    }

    private void add(String key, String title, Function<T, TableCell> cell) {
        columns.add(new TableColumn(key, title, true, rows.stream().map(cell).toList()));
    }

    private void addDetail(String key, String title, Function<T, TableCell> cell) {
        columns.add(new TableColumn(key, title, false, rows.stream().map(cell).toList()));
    }
}
