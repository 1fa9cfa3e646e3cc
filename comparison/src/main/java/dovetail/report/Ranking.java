package dovetail.report;

import dovetail.judge.Correctness;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The tasks of one kind of problem and one goal, on which solvers are ranked against each other.
 *
 * @param name such as "tiling, count"
 * @param tasks how many tasks it has
 * @param scores the ranked solvers from the best, and then the others
 * @param virtualBest what picking the fastest right solver for each task would achieve
 */
record Ranking(String name, int tasks, List<Score> scores, Score virtualBest) {
    /**
     * How one solver did.
     *
     * @param backend its label
     * @param solved on how many tasks its median run finished in time, with no answer wrong or disputed
     * @param fastest on how many no other had a lower median
     * @param par2 its mean time on the tasks that it ran, an unsolved task counting as twice the limit
     * @param exclusion why it is not ranked, or the empty string
     */
    record Score(String backend, long solved, long fastest, double par2, String exclusion) {
        boolean isRanked() {
            return exclusion.isEmpty();
        }
    }

    static List<Ranking> all(List<ResultRow> rows) {
        return group(rows, ResultRow::ranking).entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(ResultRow::wasTried))
                .map(entry -> of(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Returns who won, in a sentence. */
    String outcome() {
        List<Score> ranked = scores.stream().filter(Score::isRanked).toList();
        if (ranked.isEmpty()) {
            return "nobody is ranked, as nobody has sound runs on every task.";
        }
        Score winner = ranked.get(0);
        if (winner.solved() == 0) {
            return "no ranked back end solved anything.";
        }
        String runnerUp =
                ranked.size() == 1 ? "" : "; next is " + ranked.get(1).backend() + " with " + describe(ranked.get(1));
        return winner.backend() + " leads with " + describe(winner) + runnerUp + ".";
    }

    private String describe(Score score) {
        return score.solved() + " of " + tasks + " solved and PAR-2 " + TableCell.rounded(score.par2()) + " s";
    }

    private static Ranking of(String name, List<ResultRow> rows) {
        List<ResultRow> best = group(rows, ResultRow::task).values().stream()
                .map(sameTask -> Collections.min(sameTask, Comparator.comparingDouble(ResultRow::penalised)))
                .toList();
        List<Score> scores = group(rows, ResultRow::backend).entrySet().stream()
                .filter(entry -> entry.getValue().stream().anyMatch(ResultRow::wasTried))
                .map(entry -> score(entry.getKey(), entry.getValue(), best))
                .sorted(Comparator.comparing((Score score) -> !score.isRanked()).thenComparingDouble(Score::par2))
                .toList();
        return new Ranking(name, best.size(), scores, total("virtual best", best, best, ""));
    }

    private static Score score(String backend, List<ResultRow> rows, List<ResultRow> best) {
        List<ResultRow> run = rows.stream().filter(row -> !row.runs().isEmpty()).toList();
        Correctness worst = Collections.max(
                run.stream().map(row -> row.check().correctness()).toList());
        String exclusion = "";
        if (worst.disqualifies()) {
            exclusion = "a " + worst + " answer";
        } else if (run.stream().anyMatch(ResultRow::wasStoppedEarly)) {
            exclusion = "stopped before the timeout";
        } else if (run.size() < best.size()) {
            exclusion = "ran " + run.size() + " of " + best.size() + " tasks";
        }
        return total(backend, run, best, exclusion);
    }

    private static Score total(String backend, List<ResultRow> rows, List<ResultRow> best, String exclusion) {
        List<ResultRow> solved =
                rows.stream().filter(row -> row.seconds().isPresent()).toList();
        double par2 = rows.stream().mapToDouble(ResultRow::penalised).average().orElseThrow();
        return new Score(
                backend, solved.size(), solved.stream().filter(best::contains).count(), par2, exclusion);
    }

    private static <K> Map<K, List<ResultRow>> group(List<ResultRow> rows, Function<ResultRow, K> key) {
        return rows.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
