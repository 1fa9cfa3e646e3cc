package dovetail.operations.service;

import java.io.IOException;

/** Takes the answer to a request that a {@link ServicePool} runs. An exception from it cancels the request. */
public interface AnswerSink {
    /** Takes one JSON object, without a line end. */
    void record(String line) throws IOException;

    /** Hears that the answer has paused: that it is time to pass on what has been taken. */
    default void flush() throws IOException {}
}
