package dovetail.operations;

/** Takes what the user should hear beside the results, such as a warning on a file or why there is no solution. */
public interface Notes {
    void note(String message);

    default void warn(String message) {
        note("warning: " + message);
    }
}
