package dovetail.cli;

import dovetail.operations.Backends;
import dovetail.solver.Solver;
import java.util.Optional;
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
        return backend == null ? settings.apply(LateCpSat.auto()) : solver(backend);
    }

    /** Tries the handwritten back ends first, so that a small solve does not load the others. */
    Solver solver(String byDefault) {
        String name = backend == null ? byDefault : backend;
        Optional<Solver> handwritten =
                Backends.handwritten().withLateMember(new LateCpSat()).find(name);
        return settings.apply(handwritten.isPresent() ? handwritten.get() : Installed.BACKENDS.named(name));
    }
}
