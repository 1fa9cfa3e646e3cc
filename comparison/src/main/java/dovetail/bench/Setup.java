package dovetail.bench;

import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * All that decides what a benchmark runs. It is the first record of the results.
 *
 * @param suite the suite's name
 * @param conditions what all runs share
 * @param backends the solvers, with every setting in force
 * @param problems the problems
 * @param pairings who is entered for what
 */
public record Setup(
        String suite,
        Conditions conditions,
        List<SolverConfig> backends,
        List<Instance> problems,
        List<Pairing> pairings) {
    /** Copies the lists. */
    public Setup {
        backends = List.copyOf(backends);
        problems = List.copyOf(problems);
        pairings = List.copyOf(pairings);
    }

    /** Returns the problem of a task. */
    public Instance instance(Task task) {
        return problems.stream()
                .filter(problem -> problem.name().equals(task.problem()))
                .findFirst()
                .orElseThrow(() -> new InputException("the results do not describe the problem " + task.problem()));
    }

    Optional<SolverConfig> config(String label) {
        return backends.stream().filter(config -> config.label().equals(label)).findFirst();
    }

    /** Returns, in words, each difference from an earlier setup that makes their runs unfit to be mixed. */
    public List<String> changesSince(Setup earlier) {
        Map<String, String> before = earlier.facts();
        Map<String, String> now = facts();
        Set<String> subjects = new LinkedHashSet<>(now.keySet());
        subjects.addAll(before.keySet());
        List<String> changes = new ArrayList<>();
        for (String subject : subjects) {
            if (!before.containsKey(subject)) {
                changes.add(subject + " is new");
            } else if (!now.containsKey(subject)) {
                changes.add(subject + " is gone");
            } else if (!before.get(subject).equals(now.get(subject))) {
                changes.add(subject + " was " + before.get(subject) + " and is now " + now.get(subject));
            }
        }
        return changes;
    }

    private Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>(conditions.describe());
        backends.forEach(backend -> facts.put("the back end " + backend.label(), backend.describe()));
        problems.forEach(problem -> facts.put("the hash of " + problem.name(), problem.hash()));
        pairings.forEach(pairing -> facts.put(pairing.toString(), "entered"));
        return facts;
    }
}
