package dovetail.cli;

import dovetail.operations.DistinctBy;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that merge tilings by symmetry. */
final class DistinctOptions {
    /** The help for {@code --distinct-by}. */
    static final String BY = "rotations keeps mirror images apart; all is the same as --distinct.";

    @Option(names = "--distinct", description = "Take tilings that differ only by a symmetry of the puzzle as one.")
    boolean distinct;

    @Option(names = "--distinct-by", paramLabel = "WHICH", description = BY)
    @Nullable
    DistinctBy by;

    boolean isOn() {
        return distinct || by != null;
    }
}
