package dovetail.runner;

/** How a run ended. That says nothing of whether its answer is right. */
public enum Ending {
    /** It answered every dataset. */
    FINISHED("finished"),
    /** It stopped itself at the time limit, and gave lower bounds. */
    TIMEOUT("timeout"),
    /** It was killed at the time limit. */
    HANG("hang"),
    /** It ran out of memory, or was killed at the limit on memory. */
    MEMORY("out of memory"),
    /** It threw an exception, or its process failed. */
    CRASH("crash"),
    /** What it wrote is not an answer. */
    UNREADABLE("unreadable"),
    /** It cannot be asked this. */
    UNSUPPORTED("skipped"),
    /** The run was cancelled. */
    INTERRUPTED("interrupted");

    private final String words;

    Ending(String words) {
        this.words = words;
    }

    /** Returns whether the solver broke down, as opposed to meeting a limit. */
    public boolean isFailure() {
        return this == CRASH || this == UNREADABLE;
    }

    /** Returns whether the solver broke down, or had to be killed at the time limit. */
    public boolean isFailureOrHang() {
        return isFailure() || this == HANG;
    }

    /** Returns whether the time limit ended the run, one way or the other. */
    public boolean isOutOfTime() {
        return this == TIMEOUT || this == HANG;
    }

    /** Returns the words that users see. */
    @Override
    public String toString() {
        return words;
    }
}
