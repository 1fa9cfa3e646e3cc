package dovetail.process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads Linux's {@code /proc}, as proc(5) describes it. A process may vanish at any moment, and then has no data. */
final class Procfs {
    static final boolean AVAILABLE = new File("/proc/self/stat").canRead();

    /** Linux reports times to programs in hundredths of a second, whatever its own clock. */
    private static final long NANOS_PER_TICK = 10_000_000;

    /** The number of the first field after the program's name in {@code stat}. */
    private static final int STATE = 3;

    private Procfs() {}

    /**
     * A process's parent and CPU times.
     *
     * @param running false once it has ended and only waits to be collected
     * @param ownNanos the time of its own threads
     * @param collectedNanos the time of the descendants that have ended and been waited for
     */
    record Stat(long parent, boolean running, long ownNanos, long collectedNanos) {}

    /** A process's resident memory in bytes: now, and the most that it has had. */
    record ResidentMemory(long now, long peak) {}

    static Set<Long> pids() {
        Set<Long> pids = new HashSet<>();
        for (String name : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
            if (Character.isDigit(name.charAt(0))) {
                pids.add(Long.valueOf(name));
            }
        }
        return pids;
    }

    static Optional<Stat> stat(long pid) {
        String line = read(pid, "stat");
        int nameEnd = line.lastIndexOf(") ");
        if (nameEnd < 0) {
            return Optional.empty();
        }
        String[] fields = line.substring(nameEnd + 2).split(" ", -1);
        // The first thread may end before the others, and the process then looks like a zombie.
        boolean running = !fields[0].equals("Z") || field(fields, 20) > 1;
        return Optional.of(new Stat(
                field(fields, 4),
                running,
                (field(fields, 14) + field(fields, 15)) * NANOS_PER_TICK,
                (field(fields, 16) + field(fields, 17)) * NANOS_PER_TICK));
    }

    static ResidentMemory memory(long pid) {
        String status = read(pid, "status");
        return new ResidentMemory(bytes(status, "\nVmRSS:"), bytes(status, "\nVmHWM:"));
    }

    /** Returns whether the process started with this {@code NAME=value}, or nothing if that cannot be read now. */
    static Optional<Boolean> hasVariable(long pid, String assignment) {
        String variables = read(pid, "environ");
        return variables.isEmpty() ? Optional.empty() : Optional.of(variables.contains(assignment + '\0'));
    }

    private static long field(String[] fields, int number) {
        return Long.parseLong(fields[number - STATE]);
    }

    private static long bytes(String status, String key) {
        int at = status.indexOf(key);
        return at < 0
                ? 0
                : 1024
                        * Long.parseLong(status.substring(at + key.length(), status.indexOf("kB", at))
                                .trim());
    }

    private static String read(long pid, String file) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
