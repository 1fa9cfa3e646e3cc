package dovetail.report;

import dovetail.bench.BenchEnvironment;
import dovetail.bench.BenchResults;
import dovetail.bench.Conditions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Earlier results to compare with. Rows match by label, goal and the problem's content, whatever its name.
 *
 * <p>A change counts only beyond the noise: each side needs two runs, their ranges must not overlap, and the medians
 * must differ both by a factor and by an amount.
 */
final class Baseline {
    private static final double LEAST_FACTOR = 1.1;
    private static final double LEAST_SECONDS = 0.02;

    private final Map<List<String>, ResultRow> earlier = new HashMap<>();
    private final boolean sameCircumstances;

    /** What became of one row, and whether that is beyond the noise. */
    record Change(String words, boolean notable) {}

    Baseline(BenchResults earlier, BenchResults now) {
        ResultRow.all(earlier).stream().filter(ResultRow::wasTried).forEach(row -> this.earlier.put(key(row), row));
        sameCircumstances = circumstances(earlier).equals(circumstances(now));
    }

    Optional<Change> change(ResultRow row) {
        return Optional.ofNullable(earlier.get(key(row)))
                .filter(before -> row.wasTried())
                .map(before -> change(before, row));
    }

    /** Returns a line that sums up the comparison, and one for each change. */
    List<String> findings(List<ResultRow> rows) {
        long compared = rows.stream().flatMap(row -> change(row).stream()).count();
        if (compared == 0) {
            return List.of("The baseline has no runs of the same back ends on the same tasks.");
        }
        List<String> lines = new ArrayList<>();
        for (ResultRow row : rows) {
            change(row)
                    .filter(Change::notable)
                    .ifPresent(change -> lines.add(row.check().pairing() + ": " + change.words()));
        }
        lines.add(
                0, "Against the baseline, " + lines.size() + " of " + compared + " results changed beyond the noise.");
        if (!sameCircumstances) {
            lines.add(1, "The baseline had another machine, other limits or another number of threads.");
        }
        return lines;
    }

    private static Change change(ResultRow before, ResultRow now) {
        if (before.seconds().isPresent() != now.seconds().isPresent()) {
            return new Change(now.seconds().isPresent() ? "newly solved" : "no longer solved", true);
        }
        if (now.seconds().isEmpty()) {
            return new Change("still unsolved", false);
        }
        if (before.runs().size() < 2 || now.runs().size() < 2) {
            return new Change("too few runs to tell", false);
        }
        boolean faster = now.penalised() < before.penalised();
        ResultRow quick = faster ? now : before;
        ResultRow slow = faster ? before : now;
        double factor = slow.penalised() / quick.penalised();
        boolean beyondNoise = quick.walls().getMax() < slow.walls().getMin()
                && factor >= LEAST_FACTOR
                && slow.penalised() - quick.penalised() >= LEAST_SECONDS;
        return beyondNoise
                ? new Change(TableCell.rounded(factor) + " times " + (faster ? "faster" : "slower"), true)
                : new Change("within the noise", false);
    }

    private static List<String> key(ResultRow row) {
        return List.of(row.instance().hash(), row.task().goal(), row.backend());
    }

    private static List<Object> circumstances(BenchResults results) {
        Conditions conditions = results.setup().conditions();
        return List.of(
                conditions.limits(),
                conditions.threads(),
                results.environments().stream().map(BenchEnvironment::machine).collect(Collectors.toSet()));
    }
}
