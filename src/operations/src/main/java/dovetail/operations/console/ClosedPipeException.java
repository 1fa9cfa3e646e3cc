package dovetail.operations.console;

import java.io.IOException;

/** Whoever read standard output has gone, as {@code head} does. That ends the command, and is no error. */
final class ClosedPipeException extends RuntimeException {
    ClosedPipeException(IOException cause) {
        super(cause);
    }
}
