package dovetail.operations.console;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a cancellation, and holds up the JVM's exit while the command reports what it has so far. */
public final class InterruptHook extends Thread {
    private static final int PATIENCE_SECONDS = 5;

    private final Console console;
    private final CountDownLatch ended = new CountDownLatch(1);

    private InterruptHook(Console console) {
        super("dovetail-interrupt");
        this.console = console;
    }

    public static InterruptHook install(Console console) {
        InterruptHook hook = new InterruptHook(console);
        Runtime.getRuntime().addShutdownHook(hook);
        return hook;
    }

    public void commandEnded() {
        ended.countDown();
    }

    @Override
    public void run() {
        console.cancellation().cancel();
        try {
            if (!ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                console.discardFiles();
            }
        } catch (InterruptedException e) {
            interrupt();
        }
    }
}
