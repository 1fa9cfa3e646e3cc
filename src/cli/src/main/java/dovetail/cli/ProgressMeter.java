package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.solver.Progress;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar with the fraction done and the time left. Short work never shows it, nor loads its library. */
final class ProgressMeter implements Progress, AutoCloseable, Runnable {
    private static final int DELAY_MILLIS = 1_000;
    private static final int REFRESH_MILLIS = 250;
    private static final int STEPS = 1_000;
    private static final int WIDTH = 78;

    private final String task;
    private final Console console;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile double fraction;

    private ProgressMeter(String task, Console console) {
        this.task = task;
        this.console = console;
    }

    /** Returns a bar that shows only on a terminal, once the work has taken a while and until results come. */
    static ProgressMeter start(String task, Console console) {
        ProgressMeter meter = new ProgressMeter(task, console);
        if (console.allowStatus()) {
            Thread thread = new Thread(meter, "dovetail-progress");
            thread.setDaemon(true);
            thread.start();
        }
        return meter;
    }

    @Override
    public void update(double fraction) {
        this.fraction = fraction;
    }

    @Override
    public void run() {
        try {
            if (!closed.await(DELAY_MILLIS, TimeUnit.MILLISECONDS)) {
                new Bar().show();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        closed.countDown();
        console.status("");
    }

    /** Shares its lock with {@link #close}, so that no bar is drawn after the last has been erased. */
    private synchronized void draw(String line) {
        if (closed.getCount() > 0) {
            console.status(line);
        }
    }

    /** A class of its own, so that the library is loaded only when a bar is due. */
    private final class Bar {
        private void show() throws InterruptedException {
            ProgressBarBuilder builder = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .startsFrom(steps(), Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REFRESH_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new DelegatingProgressBarConsumer(ProgressMeter.this::draw, WIDTH));
            try (ProgressBar bar = builder.build()) {
                while (!closed.await(REFRESH_MILLIS, TimeUnit.MILLISECONDS)) {
                    bar.stepTo(steps());
                }
            }
        }

        private long steps() {
            return (long) (Math.max(0, Math.min(1, fraction)) * STEPS);
        }
    }
}
