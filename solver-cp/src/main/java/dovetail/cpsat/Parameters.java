package dovetail.cpsat;

import com.google.ortools.sat.SatParameters;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dovetail.backend.Settings;
import dovetail.solver.Budget;
import java.util.Locale;

/** The best known parameters for each task, overridden by the user's settings. */
final class Parameters {
    private static final long QUICK_CONFLICTS = 10_000;

    /** Workers beyond the cores still add ways of searching, but each has its own copy of the model. */
    private static final int WORKERS_ON_ANY_MACHINE = 16;

    private final Settings settings;
    private final Budget budget;

    Parameters(Settings settings, Budget budget) {
        this.settings = settings;
        this.budget = budget;
    }

    SatParameters forEnumerating() {
        // Several workers lose and repeat solutions, and still report OPTIMAL.
        return finish(plainSearch()
                .setNumWorkers(1)
                .setEnumerateAllSolutions(true)
                .setKeepAllFeasibleSolutionsInPresolve(true));
    }

    /** The plain search, cut short: it finds most tilings at once, where the linear relaxation only gets in the way. */
    SatParameters forAQuickTry() {
        return finish(plainSearch().setNumWorkers(1).setMaxNumberOfConflicts(QUICK_CONFLICTS));
    }

    /** Leaves the search to CP-SAT, with every constraint in the linear relaxation. */
    SatParameters forTheBest() {
        int most = Math.max(WORKERS_ON_ANY_MACHINE, Runtime.getRuntime().availableProcessors());
        return finish(SatParameters.newBuilder()
                .setNumWorkers(Math.min(budget.threads(), most))
                .setLinearizationLevel(2));
    }

    /** Follows the variables' order, with no reasoning but propagation and clause learning. */
    private static SatParameters.Builder plainSearch() {
        return SatParameters.newBuilder()
                .setSearchBranching(SatParameters.SearchBranching.FIXED_SEARCH)
                .setLinearizationLevel(0)
                .setCpModelPresolve(false)
                .setCpModelProbingLevel(0)
                .setSymmetryLevel(0)
                .setUseSatInprocessing(false);
    }

    private SatParameters finish(SatParameters.Builder parameters) {
        settings.values().forEach((key, value) -> {
            if (!key.equals(Settings.SYMMETRY) && !value.equals(Settings.AUTO)) {
                FieldDescriptor field = SatParameters.getDescriptor().findFieldByName(key);
                parameters.setField(field, parse(field, value));
            }
        });
        // CP-SAT's own handler would abort the JVM at Ctrl-C, even after the search.
        return parameters
                .setCatchSigintSignal(false)
                .setRandomSeed(Long.hashCode(budget.seed()) & Integer.MAX_VALUE)
                .build();
    }

    private static Object parse(FieldDescriptor field, String value) {
        return switch (field.getJavaType()) {
            case BOOLEAN -> Boolean.valueOf(value);
            case ENUM -> field.getEnumType().findValueByName(value.toUpperCase(Locale.ROOT));
            default -> Integer.valueOf(value);
        };
    }
}
