package dovetail.process;

import dovetail.solver.Cancellation;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A running program. A monitor thread measures its process tree, and kills all of it when it passes a limit, when
 * it is closed, and when this JVM shuts down.
 */
public final class ChildProcess implements AutoCloseable {
    /** Why the monitor killed a program. */
    public enum Kill {
        /** It passed the limit on time. */
        TIME,
        /** It passed the limit on memory. */
        MEMORY,
        /** It wrote more than will be read. */
        OUTPUT,
        /** The run was cancelled, or this JVM is shutting down. */
        INTERRUPT
    }

    private static final String MARK = "DOVETAIL_RUN";
    private static final long SHORTEST_PAUSE_NANOS = 2_000_000;
    private static final long LONGEST_PAUSE_NANOS = 20_000_000;

    /** A tree that is forking as it dies, or stuck in the kernel, is given up after this long. */
    private static final long KILL_NANOS = 5_000_000_000L;

    /** The status of a program that SIGINT ended. */
    private static final int INTERRUPTED_STATUS = 130;

    private static final Set<ChildProcess> OPEN = ConcurrentHashMap.newKeySet();
    private static final AtomicLong STARTED = new AtomicLong();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(child -> child.kill(Kill.INTERRUPT))));
        } catch (IllegalStateException shuttingDown) {
            // Ctrl-C came before the first program, which its cancellation will end.
        }
    }

    private final long number = STARTED.incrementAndGet();
    private final List<ChildProcess> earlierChildren =
            OPEN.stream().filter(child -> child.process.isAlive()).collect(Collectors.toList());
    private final long collectedBefore = collectedNanos();
    private final long began;
    private final Process process;
    private final ProcessTree tree;
    private @Nullable ActiveLimits watch;
    private @Nullable Kill killed;

    private record ActiveLimits(long deadline, long memory, Cancellation cancellation, Thread caller) {}

    private ChildProcess(ProcessBuilder builder) throws IOException {
        String mark = new UUID(ProcessHandle.current().pid(), System.nanoTime()).toString();
        builder.environment().put(MARK, mark);
        Set<Long> unrelated = Procfs.AVAILABLE ? Procfs.pids() : Set.of();
        began = System.nanoTime();
        process = builder.start();
        tree = Procfs.AVAILABLE
                ? new LinuxTree(process.toHandle(), MARK + "=" + mark, unrelated)
                : new PortableTree(process.toHandle());
    }

    /**
     * Starts a program, with no limits until {@link #watch} sets some.
     *
     * @throws IOException if the system cannot run it
     */
    public static ChildProcess start(ProcessBuilder builder) throws IOException {
        ChildProcess child = new ChildProcess(builder);
        OPEN.add(child);
        Thread monitor = new Thread(child::monitor, "dovetail-guard");
        monitor.setDaemon(true);
        monitor.start();
        return child;
    }

    /** Returns the program's process, for its streams. */
    public Process process() {
        return process;
    }

    /** Enforces these limits from now on. Cancelling, or interrupting the calling thread, kills too. */
    public synchronized void watch(ResourceLimits limits, Cancellation cancellation) {
        long deadline = System.nanoTime() + limits.time().toNanos();
        watch = new ActiveLimits(deadline, limits.memory(), cancellation, Thread.currentThread());
    }

    /** Lifts the limits, for a program that waits for more work. */
    public synchronized void liftLimits() {
        watch = null;
    }

    /** Waits for the program to end or be killed, and returns its exit status. What it started may still run. */
    public int await() {
        try {
            int status = process.waitFor();
            if (status == INTERRUPTED_STATUS) {
                // Ctrl-C reaches the program and this JVM together. Let it take effect here, or it looks like a crash.
                Thread.sleep(500);
                enforce();
            }
            return status;
        } catch (InterruptedException e) {
            kill(Kill.INTERRUPT);
            Thread.currentThread().interrupt();
            return INTERRUPTED_STATUS;
        }
    }

    /** Returns why the monitor killed the program, or nothing if it did not. */
    public synchronized Optional<Kill> killed() {
        return Optional.ofNullable(killed);
    }

    /** Returns what the tree has used from its start until now. */
    public ResourceUsage usage() {
        Duration wall = Duration.ofNanos(System.nanoTime() - began);
        synchronized (this) {
            tree.look();
            Duration collected = collectedCpu();
            Optional<Duration> cpu = tree.cpu().map(seen -> seen.compareTo(collected) > 0 ? seen : collected);
            return new ResourceUsage(wall, cpu, tree.peakMemory());
        }
    }

    /** Kills the whole tree, and keeps the reason if it is the first. */
    public synchronized void kill(Kill reason) {
        if (killed == null) {
            killed = reason;
        }
        killTree();
    }

    /** Kills whatever is left of the tree. */
    @Override
    public synchronized void close() {
        watch = null;
        killTree();
        OPEN.remove(this);
        earlierChildren.clear();
    }

    private void monitor() {
        while (OPEN.contains(this)) {
            enforce();
            // A young program gets more looks, or it would end with its memory unmeasured.
            long pause = (System.nanoTime() - began) / 5;
            LockSupport.parkNanos(Math.max(SHORTEST_PAUSE_NANOS, Math.min(pause, LONGEST_PAUSE_NANOS)));
        }
    }

    private synchronized void enforce() {
        ActiveLimits limits = watch;
        if (limits == null || killed != null) {
            return;
        }
        tree.look();
        if (limits.cancellation().isCancelled() || limits.caller().isInterrupted()) {
            kill(Kill.INTERRUPT);
        } else if (tree.peakMemory().orElse(0) > limits.memory()) {
            kill(Kill.MEMORY);
        } else if (System.nanoTime() - limits.deadline() > 0 && !tree.running().isEmpty()) {
            kill(Kill.TIME);
        }
    }

    /**
     * Looks again after each round, since a process may start another before the signal reaches it. It also waits until
     * this JVM has collected the program, whose CPU time would otherwise pass for the next one's.
     */
    private void killTree() {
        long deadline = System.nanoTime() + KILL_NANOS;
        int emptyLooks = 0;
        while (emptyLooks < 2 && System.nanoTime() - deadline < 0) {
            tree.look();
            List<ProcessHandle> running = tree.running();
            running.forEach(ProcessHandle::destroyForcibly);
            if (running.isEmpty() && !process.isAlive()) {
                emptyLooks++;
            } else {
                emptyLooks = 0;
                LockSupport.parkNanos(1_000_000);
            }
        }
    }

    /**
     * Returns the kernel's own total for a program that has ended, which includes what it did after the last look. The
     * kernel keeps one total for all children of this JVM, so it is of use only if no other has ended meanwhile.
     */
    private Duration collectedCpu() {
        boolean alone =
                STARTED.get() == number && earlierChildren.stream().allMatch(earlier -> earlier.process.isAlive());
        return Duration.ofNanos(alone && !process.isAlive() ? collectedNanos() - collectedBefore : 0);
    }

    private static long collectedNanos() {
        return Procfs.stat(ProcessHandle.current().pid())
                .map(Procfs.Stat::collectedNanos)
                .orElse(0L);
    }
}
