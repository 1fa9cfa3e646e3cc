package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.solver.Budget;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a search may use. */
final class BudgetOptions {
    @Option(names = "--threads", paramLabel = "N", description = "The most threads that search at once.")
    @Nullable
    Integer threads;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Give up after this long: 500ms, 30s, 5m, 2h.")
    @Nullable
    Duration timeout;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for random choices.")
    @Nullable
    Long seed;

    /** Returns the budget for a whole command, which Ctrl-C cancels. The clock starts now, so call this first. */
    Budget start(Console console) {
        Budget budget = untimed(console);
        return timeout == null ? budget : budget.withTimeout(timeout);
    }

    /** Returns the budget without its deadline, for the harness, where the timeout applies to each run. */
    Budget untimed(Console console) {
        Budget budget = Budget.unlimited().withCancellation(console.cancellation());
        return budget.withThreads(threads(budget.threads())).withSeed(seed(0));
    }

    int threads(int byDefault) {
        return threads == null ? byDefault : threads;
    }

    Duration timeout(Duration byDefault) {
        return timeout == null ? byDefault : timeout;
    }

    long seed(long byDefault) {
        return seed == null ? byDefault : seed;
    }
}
