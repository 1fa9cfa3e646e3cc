package dovetail.cli;

import dovetail.operations.Backends;
import dovetail.solver.Solver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose one back end and tune it. */
final class BackendOptions {
    @Option(
            names = "--backend",
            paramLabel = "NAME",
            description = "The back end; 'dovetail backends' lists them. By default, auto.")
    @Nullable
    String backend;

    @Mixin
    SettingOptions settings = new SettingOptions();

    /** Returns whether the user named a back end. */
    boolean isGiven() {
        return backend != null;
    }

    /** Returns the back end with its settings; {@code auto} unless the user named another. */
    Solver solver() {
        return solver(Backends.AUTO);
    }

    Solver solver(String byDefault) {
        return settings.apply(Installed.BACKENDS.named(backend == null ? byDefault : backend));
    }
}
