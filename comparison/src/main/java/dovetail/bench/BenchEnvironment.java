package dovetail.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where and with what a benchmark was started or resumed. It holds for the runs that follow it in the results.
 *
 * @param started when, in UTC
 * @param software the versions of Dovetail, its libraries and Java, by name
 * @param machine the processor, the memory and the operating system, by name
 */
public record BenchEnvironment(String started, Map<String, String> software, Map<String, String> machine) {
    /** Copies the facts, in order of name. */
    public BenchEnvironment {
        software = Collections.unmodifiableMap(new TreeMap<>(software));
        machine = Collections.unmodifiableMap(new TreeMap<>(machine));
    }

    /** Describes this moment, this machine and this JVM, which runs the given software. */
    public static BenchEnvironment now(Map<String, String> versions) {
        Map<String, String> software = new HashMap<>(versions);
        software.put("java", System.getProperty("java.vm.name") + " " + Runtime.version());
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        Map<String, String> machine = Map.of(
                "processor",
                processor(),
                "cores",
                String.valueOf(Runtime.getRuntime().availableProcessors()),
                "memory",
                (memory >> 20) + " MB",
                "system",
                System.getProperty("os.name") + " " + System.getProperty("os.version"));
        return new BenchEnvironment(
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(), software, machine);
    }

    /** Returns whether times from the two can be mixed. */
    public boolean isLike(BenchEnvironment other) {
        return software.equals(other.software) && machine.equals(other.machine);
    }

    private static String processor() {
        String architecture = System.getProperty("os.arch");
        try {
            return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                    .filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip() + " (" + architecture + ")")
                    .findFirst()
                    .orElse(architecture);
        } catch (IOException notLinux) {
            return architecture;
        }
    }
}
