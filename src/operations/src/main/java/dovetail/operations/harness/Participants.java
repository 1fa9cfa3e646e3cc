package dovetail.operations.harness;

import dovetail.model.InputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Who takes part in a comparison, a fuzzing campaign or a benchmark.
 *
 * @param backends names of back ends; empty for the usual ones, or {@code none} for external programs alone
 * @param commands the commands of external programs, by name, in the order in which they run
 * @param patterns where the answer is in the output of those programs that need one, by name
 * @param settings for every back end that takes the key or, keyed {@code BACKEND.KEY}, for one
 * @param certify whether a checked certificate settles what the references leave disputed, and in fuzzing every case
 */
public record Participants(
        List<String> backends,
        Map<String, String> commands,
        Map<String, String> patterns,
        Map<String, String> settings,
        boolean certify) {
    /** Copies the collections, and checks that each pattern has its program. */
    public Participants {
        backends = backends.stream().map(String::strip).toList();
        commands = Collections.unmodifiableMap(new LinkedHashMap<>(commands));
        patterns = Map.copyOf(patterns);
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        for (String name : patterns.keySet()) {
            if (!commands.containsKey(name)) {
                throw new InputException(
                        "--pattern names " + name + ", but no --external does; write --pattern NAME=REGEX");
            }
        }
    }

    /** Names participants that are not asked for a certificate. */
    public Participants(
            List<String> backends,
            Map<String, String> commands,
            Map<String, String> patterns,
            Map<String, String> settings) {
        this(backends, commands, patterns, settings, false);
    }

    /** Returns these participants with certificates, or without. */
    public Participants withCertify(boolean certify) {
        return new Participants(backends, commands, patterns, settings, certify);
    }

    /** Returns these back ends with their default settings, or the usual ones if none is named. */
    public static Participants of(String... backends) {
        return new Participants(List.of(backends), Map.of(), Map.of(), Map.of());
    }
}
