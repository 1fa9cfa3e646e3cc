package dovetail.operations;

import dovetail.formats.text.Words;
import dovetail.placement.Precheck;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sum of a search's outcomes over its datasets. */
final class SearchTotals {
    private final Set<String> backends = new LinkedHashSet<>();
    private int datasets;
    private @Nullable Outcome sum;

    void add(Outcome next) {
        backends.add(next.backend());
        datasets++;
        sum = sum == null
                ? next
                : new Outcome(
                        String.join(" and ", backends),
                        next.status().compareTo(sum.status()) > 0 ? next.status() : sum.status(),
                        sum.count().add(next.count()),
                        OptionalInt.empty(),
                        sum.build().plus(next.build()),
                        sum.search().plus(next.search()),
                        sum.nodes() + next.nodes(),
                        Map.of());
    }

    /** Makes the sum a lower bound, as datasets are left that were not searched. */
    void stop(Status reason) {
        Outcome part = Objects.requireNonNull(sum);
        sum = part.with(reason, part.count()).withCounters(Map.of());
    }

    /** Returns the sum, and notes its cost in one line unless no back end has anything to show. */
    Outcome report(String requested, Notes notes) {
        if (sum == null) {
            // A Curling file may have no boards.
            return Outcome.empty(requested, Status.COMPLETE);
        }
        Outcome all = sum;
        if (!backends.contains(Precheck.NAME) && !all.build().plus(all.search()).isZero()) {
            notes.note((backends.contains(requested) ? "" : requested + " picked ") + all.backend() + ": "
                    + (datasets > 1 ? datasets + " datasets, " : "")
                    + Words.counted(all.nodes(), "node") + ", "
                    + seconds(all.build()) + " to build, " + seconds(all.search()) + " to search");
        }
        return all;
    }

    private static String seconds(Duration time) {
        long millis = (time.toNanos() + 500_000) / 1_000_000;
        return millis / 1000 + "." + Long.toString(1000 + millis % 1000).substring(1) + " s";
    }
}
