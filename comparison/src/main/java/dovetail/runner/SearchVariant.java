package dovetail.runner;

import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.split.EncodedSolver;
import dovetail.split.Splittable;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Another way to search for the same answer, which takes small problems through code that they would not reach.
 *
 * @param parts how many subproblems each back end that splits must aim for, or 0 to leave that to it
 * @param shards in how many shards each back end that can must do a whole count, or 0 for none
 * @param settings settings for one job, each keyed {@code BACKEND.KEY}
 */
public record SearchVariant(int parts, int shards, Map<String, String> settings) {
    /** Each back end searches as it would for a user. */
    public static final SearchVariant USUAL = new SearchVariant(0, 0, Map.of());

    /** Copies the settings, in order of key. */
    public SearchVariant {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Returns this variant with these settings too, each keyed {@code KEY}, for one back end. */
    SearchVariant with(String backend, Map<String, String> own) {
        Map<String, String> all = new TreeMap<>(settings);
        own.forEach((key, value) -> all.put(backend + "." + key, value));
        return new SearchVariant(parts, shards, all);
    }

    /** Has a back end solve one problem in this way, as far as it can. */
    Outcome solve(Solver solver, Problem<?> problem, Goal goal, Budget budget, Consumer<Solution> sink) {
        boolean divisible = problem.kind() != Kind.CURLING && !goal.isLimited();
        if (divisible && shards > 0 && !goal.wantsSolutions() && solver instanceof Splittable splittable) {
            return Run.execute(
                    solver, problem, goal, budget, sink, new ShardedCount(splittable, problem, parts, shards)::run);
        }
        return divisible && parts > 0 && solver instanceof EncodedSolver encoded
                ? encoded.solveInParts(problem, goal, parts, budget, sink)
                : solver.solve(problem, goal, budget, sink);
    }

    /** Returns the back end with the settings that are addressed to it. */
    public Solver configure(Solver solver) {
        String prefix = solver.name() + ".";
        Solver configured = solver;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (setting.getKey().startsWith(prefix)) {
                configured = configured.withSetting(setting.getKey().substring(prefix.length()), setting.getValue());
            }
        }
        return configured;
    }
}
