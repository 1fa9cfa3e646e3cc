package dovetail.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The runs that a benchmark still has to make. Their order is shuffled, so that a busy period favours nobody. */
final class Schedule {
    private final BenchResults earlier;
    private final Map<Pairing, List<RunRecord>> ended;
    private final Deque<Slot> slots;
    private double secondsSpent;
    private int runsMade;

    /** One run: a pairing, and which of its repeats it is, from 1. */
    record Slot(Pairing pairing, int repeat) {}

    /** The pairings that are {@code last} run after all others. */
    Schedule(BenchResults earlier, Predicate<Pairing> last) {
        this.earlier = earlier;
        ended = earlier.byPairing();
        Conditions conditions = earlier.setup().conditions();
        List<Slot> all = new ArrayList<>();
        for (Pairing pairing : earlier.setup().pairings()) {
            IntStream.rangeClosed(1, conditions.repeats()).forEach(repeat -> all.add(new Slot(pairing, repeat)));
        }
        Collections.shuffle(all, new Random(conditions.seed()));
        all.sort(Comparator.comparing(slot -> last.test(slot.pairing())));
        slots = new ArrayDeque<>(all);
    }

    Optional<Slot> next() {
        while (!slots.isEmpty()) {
            Slot slot = slots.remove();
            List<RunRecord> runs = runs(slot.pairing());
            if (earlier.runsLeft(runs) > 0 && runs.stream().noneMatch(run -> run.repeat() == slot.repeat())) {
                return Optional.of(slot);
            }
        }
        return Optional.empty();
    }

    void record(RunRecord run) {
        runs(run.pairing()).add(run);
        secondsSpent += seconds(run);
        runsMade++;
    }

    List<RunRecord> runsOn(Task task) {
        return ended.entrySet().stream()
                .filter(pairing -> pairing.getKey().task().equals(task))
                .flatMap(pairing -> pairing.getValue().stream())
                .toList();
    }

    int runsLeft() {
        return ended.values().stream().mapToInt(earlier::runsLeft).sum();
    }

    /** Expects each run to take as long as its pairing's others, or, if there are none yet, as the average run. */
    double fractionDone() {
        double average = secondsSpent / Math.max(1, runsMade);
        double secondsLeft = ended.values().stream()
                .mapToDouble(runs -> earlier.runsLeft(runs)
                        * runs.stream().mapToDouble(Schedule::seconds).average().orElse(average))
                .sum();
        return secondsSpent == 0 ? 0 : secondsSpent / (secondsSpent + secondsLeft);
    }

    private List<RunRecord> runs(Pairing pairing) {
        return Objects.requireNonNull(ended.get(pairing));
    }

    private static double seconds(RunRecord run) {
        return run.process().wallSeconds()
                + run.warm().stream()
                        .mapToDouble(effort -> effort.buildSeconds() + effort.searchSeconds())
                        .sum();
    }
}
