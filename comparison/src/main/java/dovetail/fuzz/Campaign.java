package dovetail.fuzz;

import dovetail.generate.ProblemGenerator;
import dovetail.model.InputException;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Progress;
import java.util.function.Supplier;

/**
 * A plan to cross-check generated problems until one shows a failure.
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
     * Runs the campaign. What it finds does not depend on the number of threads.
     *
     * @param panels gives each thread a panel of its own, which is closed afterwards
     * @param plain whether to ask only what an external program can be asked: whole counts, under the contest's limit
     */
    public CampaignResult run(
            Supplier<Panel> panels, boolean plain, int threads, Cancellation cancellation, Progress progress)
            throws InterruptedException {
        if (threads < 1) {
            throw new InputException("the number of threads is " + threads + "; it must be at least 1");
        }
        return new CampaignThreads(new JobSeries(this, plain), cancellation, progress).run(panels, threads);
    }
}
