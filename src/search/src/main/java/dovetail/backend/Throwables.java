package dovetail.backend;

import org.jspecify.annotations.Nullable;

/** Brings a failure from a search's threads to the thread that waits for them. */
public final class Throwables {
    private Throwables() {}

    /**
     * Throws the failure as it is, if there is one. It may be a checked exception, since a sink that is written in Kotlin
     * or Scala throws those undeclared.
     */
    @SuppressWarnings("unchecked") // The cast is erased, and the compiler takes T for an unchecked exception.
    public static <T extends Throwable> void rethrow(@Nullable Throwable failure) throws T {
        if (failure != null) {
            throw (T) failure;
        }
    }
}
