package dovetail.cp;

import dovetail.split.Collector;

/** Unwinds the building of a model once the search has been told to stop. */
public final class BuildStoppedException extends RuntimeException {
    private BuildStoppedException() {
        super(null, null, false, false);
    }

    /** Throws if the search must give up now. */
    public static void check(Collector collector) {
        if (collector.shouldStop()) {
            throw new BuildStoppedException();
        }
    }

    /** Does the work, or as much of it as comes before a {@link #check} that fails. */
    static void runUntilStopped(Runnable work) {
        try {
            work.run();
        } catch (BuildStoppedException stopped) {
            // The run already holds the reason for stopping.
        }
    }
}
