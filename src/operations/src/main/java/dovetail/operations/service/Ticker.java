package dovetail.operations.service;

/** Runs an action ten times a second on a thread of its own, from its start until it is closed. */
final class Ticker implements AutoCloseable {
    private static final int MILLIS = 100;

    private final Runnable action;
    private boolean closed;

    Ticker(Runnable action) {
        this.action = action;
    }

    void start() {
        Thread thread = new Thread(this::tick, "dovetail-ticker");
        thread.setDaemon(true);
        thread.start();
    }

    /** Once this returns, the action is not running and never runs again. */
    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized void tick() {
        try {
            while (!closed) {
                wait(MILLIS);
                if (!closed) {
                    action.run();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
