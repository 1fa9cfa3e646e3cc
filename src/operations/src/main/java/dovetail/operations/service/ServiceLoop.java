package dovetail.operations.service;

import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The main loop of a {@link ServicePool}'s worker. Standard input brings requests, each as its route, its time limit in
 * milliseconds and its body; an empty route cancels the last. Standard output has the records of each answer, and then
 * {@link #READY} or {@link #SPENT}.
 */
public final class ServiceLoop {
    static final String READY = "{\"type\":\"ready\"}";

    /** Ends an answer after which the worker should be replaced. */
    static final String SPENT = "{\"type\":\"spent\"}";

    /** These run while there is nothing to do, so that the first request finds the code loaded and compiled. */
    private static final int WARM_UP_ROUNDS = 12;

    private static final byte[] WARM_UP = "{\"builtIn\":\"pentominoes:5x12\"}".getBytes(StandardCharsets.UTF_8);

    /** An idle worker with a larger heap than this collects its garbage, which gives the memory back to the system. */
    private static final long IDLE_HEAP = 512 << 20;

    private final BlockingQueue<Pending> requests = new LinkedBlockingQueue<>();

    @SuppressWarnings("ArrayRecordComponent") // It is only carried from one thread to the other.
    private record Pending(String route, byte[] body, Budget budget) {}

    private ServiceLoop() {}

    /** Turns this process into a worker, which halts when its standard input ends. {@link System#out} then leads to standard error. */
    public static void serve(Service service) throws IOException, InterruptedException {
        System.setOut(System.err);
        ServiceLoop loop = new ServiceLoop();
        Thread reader = new Thread(loop::read, "dovetail-requests");
        reader.setDaemon(true);
        reader.start();
        try {
            loop.answer(service, new FileOutputStream(FileDescriptor.out));
        } catch (OutOfMemoryError noRoomToSaySo) {
            Runtime.getRuntime().halt(ServiceProcess.OUT_OF_MEMORY);
        }
    }

    private void answer(Service service, OutputStream out) throws IOException, InterruptedException {
        int round = 0;
        while (true) {
            for (; round < WARM_UP_ROUNDS && requests.isEmpty(); round++) {
                service.answer("solve", WARM_UP, Budget.unlimited(), OutputStream.nullOutputStream());
            }
            Pending request = requests.take();
            boolean fit = service.answer(request.route, request.body, request.budget, out);
            // The first line end closes any record that a failure has cut short.
            out.write(("\n" + (fit ? READY : SPENT) + "\n").getBytes(StandardCharsets.UTF_8));
            if (fit && requests.isEmpty() && Runtime.getRuntime().totalMemory() > IDLE_HEAP) {
                System.gc();
            }
        }
    }

    /** Halting does not wait for a search that is stuck. */
    private void read() {
        try (DataInputStream in = new DataInputStream(System.in)) {
            Cancellation last = new Cancellation();
            while (true) {
                String route = in.readUTF();
                if (route.isEmpty()) {
                    last.cancel();
                } else {
                    last = new Cancellation();
                    Budget budget =
                            Budget.unlimited().withCancellation(last).withTimeout(Duration.ofMillis(in.readLong()));
                    requests.add(new Pending(route, in.readNBytes(in.readInt()), budget));
                }
            }
        } catch (IOException | OutOfMemoryError e) {
            Runtime.getRuntime().halt(e instanceof IOException ? 0 : ServiceProcess.OUT_OF_MEMORY);
        }
    }
}
