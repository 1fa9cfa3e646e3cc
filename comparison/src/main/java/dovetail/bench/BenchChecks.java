package dovetail.bench;

import dovetail.judge.Correctness;
import dovetail.runner.Ending;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Cross-checks the answers of a benchmark, number by number.
 *
 * <p>A checked solution outweighs any vote. Otherwise the truth is what most engines say, if they are at least two: the
 * repeats and labels of one engine are a single voice. A stopped run's lower bound must not exceed the truth.
 */
public final class BenchChecks {
    private final Map<Pairing, PairingCheck> checks = new LinkedHashMap<>();

    private BenchChecks() {}

    /** Returns the check of every pairing, in the suite's order. */
    public static Map<Pairing, PairingCheck> rule(BenchResults results) {
        BenchChecks judge = new BenchChecks();
        results.byPairing().forEach(judge::open);
        Map<List<Object>, List<StoredValue>> questions = results.runs().stream()
                .filter(run -> run.faults().isEmpty())
                .flatMap(run -> StoredValue.of(run).stream())
                .collect(Collectors.groupingBy(
                        claim -> List.of(claim.run().pairing().task(), claim.subject()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        questions.values().forEach(judge::weigh);
        return Collections.unmodifiableMap(judge.checks);
    }

    /** Starts from the best that the runs can earn. Everything that follows can only lower it. */
    private void open(Pairing pairing, List<RunRecord> runs) {
        boolean answered = runs.stream().anyMatch(run -> run.ending() == Ending.FINISHED);
        checks.put(pairing, new PairingCheck(pairing, answered ? Correctness.CONFIRMED : Correctness.UNCONFIRMED, ""));
        runs.forEach(run -> run.faults().forEach(fault -> lower(run, Correctness.WRONG, fault)));
    }

    private void weigh(List<StoredValue> claims) {
        List<StoredValue> standing = new ArrayList<>();
        for (StoredValue claim : claims) {
            claims.stream()
                    .filter(other -> other.refutes(claim))
                    .findFirst()
                    .ifPresentOrElse(
                            proof -> lower(claim, Correctness.WRONG, proof, ", with a checked solution"),
                            () -> standing.add(claim));
        }
        Optional<StoredValue> truth = standing.stream()
                .filter(claim -> claim.basis() == StoredValue.Basis.PROOF)
                .findFirst()
                .or(() -> majority(standing));
        for (StoredValue claim : standing) {
            if (truth.isEmpty()) {
                weighWithoutTruth(claim, standing);
            } else if (claim.contradicts(truth.get().value())) {
                lower(claim, Correctness.WRONG, truth.get(), ", as do most");
            }
        }
    }

    private void weighWithoutTruth(StoredValue claim, List<StoredValue> standing) {
        if (claim.isExact()) {
            lower(claim.run(), Correctness.UNCONFIRMED, "");
        }
        standing.stream()
                .filter(other -> (claim.isExact() && other.contradicts(claim.value()))
                        || (other.isExact() && claim.contradicts(other.value())))
                .findFirst()
                .ifPresent(other -> lower(claim, Correctness.DISPUTED, other, ""));
    }

    /** Returns a claim of the value that more engines give than any other, if they are at least two. */
    private static Optional<StoredValue> majority(List<StoredValue> claims) {
        Map<BigInteger, Set<String>> voices = claims.stream()
                .filter(StoredValue::isExact)
                .collect(Collectors.groupingBy(
                        StoredValue::value,
                        Collectors.mapping(claim -> claim.run().engine(), Collectors.toSet())));
        int most = voices.values().stream().mapToInt(Set::size).max().orElse(0);
        voices.values().removeIf(engines -> engines.size() < most);
        return claims.stream()
                .filter(claim -> most > 1 && voices.size() == 1 && claim.isExact() && voices.containsKey(claim.value()))
                .findFirst();
    }

    private void lower(StoredValue claim, Correctness correctness, StoredValue other, String support) {
        String reason = "for " + claim.subject() + " " + claim.words() + ", but " + other.words() + support;
        lower(claim.run(), correctness, reason);
    }

    private void lower(RunRecord run, Correctness correctness, String reason) {
        checks.merge(
                run.pairing(),
                new PairingCheck(run.pairing(), correctness, reason),
                (old, proposed) -> proposed.correctness().compareTo(old.correctness()) > 0 ? proposed : old);
    }
}
