package dovetail.cli;

import dovetail.model.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a count that certificates do not cover. They are known, so that each is refused with its reason. */
final class UncertifiedOptions {
    @Option(names = "--distinct", hidden = true)
    boolean distinct;

    @Option(names = "--distinct-by", hidden = true)
    @Nullable
    String distinctBy;

    @Option(names = "--disassemble", hidden = true)
    boolean disassemble;

    @Option(
            names = {"--most-pieces", "--fewest"},
            hidden = true)
    boolean objective;

    @Option(names = "--limit", hidden = true)
    @Nullable
    String limit;

    void refuse() {
        if (distinct || distinctBy != null) {
            throw new InputException(
                    "certificates do not cover --distinct; leave it out to certify the count of all tilings");
        }
        if (disassemble) {
            throw new InputException(
                    "certificates do not cover --disassemble; leave it out to certify the count of all assemblies");
        }
        if (objective) {
            throw new InputException(
                    "certificates do not cover --most-pieces and --fewest; bound the total of pieces in the"
                            + " file, or give a cover costs and use --cheapest");
        }
        if (limit != null) {
            throw new InputException("a certificate is for the whole count; leave out --limit");
        }
    }
}
