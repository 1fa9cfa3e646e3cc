package dovetail.process;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Looks at other processes for tests. */
public final class Processes {
    private Processes() {}

    /** Returns whether the process has ended, even if nothing has collected it yet. */
    public static boolean hasEnded(long pid) {
        return Procfs.AVAILABLE
                ? Procfs.stat(pid).filter(Procfs.Stat::running).isEmpty()
                : ProcessHandle.of(pid).filter(ProcessHandle::isAlive).isEmpty();
    }

    /** Returns whether the process ends within twenty seconds. */
    public static boolean ends(long pid) throws InterruptedException {
        for (int tries = 0; tries < 1000 && !hasEnded(pid); tries++) {
            Thread.sleep(20);
        }
        return hasEnded(pid);
    }

    /** Returns the command that runs a main class with this JVM's Java and class path, and these JVM options. */
    public static List<String> javaCommand(Class<?> main, String... options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // A JVM that is killed would leave its file of performance counters behind.
        command.add("-XX:-UsePerfData");
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        return command;
    }
}
