package dovetail.fuzz;

import dovetail.compare.CrossCheck;
import dovetail.generate.ProblemGenerator;
import dovetail.model.InputException;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Progress;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A plan to cross-check generated problems until one shows a wrong answer or a failure.
 *
 * @param generator the problems
 * @param cases how many; each Curling board is one
 * @param seed which ones
 * @param limits what each run of a back end may use
 */
public record Campaign(ProblemGenerator generator, long cases, long seed, ResourceLimits limits) {
    /** Checks the number of cases. */
    public Campaign {
        ProblemGenerator.checkCases(cases);
    }

    /**
     * What the participants can be asked.
     *
     * @param countsOnly whether to ask only what an external program can be asked: whole counts, under the contest's limit
     * @param settings the values among which the cases vary each setting, keyed {@code BACKEND.KEY}
     */
    public record Questions(boolean countsOnly, Map<String, List<String>> settings) {}

    /**
     * Runs the campaign. What it finds does not depend on the number of threads.
     *
     * @param checks gives each thread a cross-check of its own, which is closed afterwards
     */
    public CampaignResult run(
            Supplier<CrossCheck> checks, Questions questions, int threads, Cancellation cancellation, Progress progress)
            throws InterruptedException {
        if (threads < 1) {
            throw new InputException("the number of threads is " + threads + "; it must be at least 1");
        }
        return new CampaignThreads(new JobSeries(this, questions), cancellation, progress).run(checks, threads);
    }
}
