package dovetail.operations.console;

import dovetail.solver.Status;

/** How a command ends, from the mildest way to the gravest. Where several apply, the gravest is reported. */
public enum Exit {
    ANSWERED(0),
    STOPPED(3),
    BACKEND_FAILED(4),
    CHECK_FAILED(1),
    BAD_INPUT(2),
    INTERRUPTED(130);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public static Exit of(Status status) {
        if (status == Status.INTERRUPT) {
            return INTERRUPTED;
        }
        return status.isStopped() ? STOPPED : ANSWERED;
    }

    public int code() {
        return code;
    }

    /** Returns the graver of the two. */
    public Exit and(Exit other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
