package dovetail.bitset.orbit;

import dovetail.solver.Run;

/** Counts the planner's work, in about nanoseconds, and reports it to the run. No clock is read, so a plan repeats. */
final class WorkMeter {
    /** One visit to an entry, on a virtual machine that has compiled the code only roughly. */
    private static final int NANOS_PER_STEP = 4;

    private static final long WORK_BETWEEN_REPORTS = 1_000_000;

    private final Run run;
    private final long most;
    private long spent;
    private long reported;
    private double limit;
    private boolean stopped;

    /** No allowance reaches beyond {@code most} in all. */
    WorkMeter(Run run, long most) {
        this.run = run;
        this.most = most;
    }

    /** Allows this much work from now on, in place of what was left. */
    void allow(double work) {
        limit = spent + work;
    }

    /** Returns what is left of the allowance. */
    double left() {
        return Math.max(0, limit - spent);
    }

    /** Returns how many more steps may be taken. */
    long stepsLeft() {
        return stopped ? 0 : (long) Math.max(0, Math.min(limit, (double) most) - spent) / NANOS_PER_STEP;
    }

    boolean isSpent() {
        return stepsLeft() == 0;
    }

    void add(long steps) {
        spent += NANOS_PER_STEP * steps;
        if (spent - reported >= WORK_BETWEEN_REPORTS) {
            run.budget().progress().worked(spent - reported);
            reported = spent;
            stopped = run.shouldStop();
        }
    }
}
