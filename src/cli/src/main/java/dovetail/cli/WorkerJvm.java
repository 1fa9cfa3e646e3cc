package dovetail.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The commands that start Dovetail again, in a JVM of its own. */
final class WorkerJvm {
    /** The same as in launch.sh, which gives the reasons. */
    private static final List<String> OPTIONS = List.of(
            "-XX:+UseG1GC",
            "-XX:-UseCountedLoopSafepoints",
            "-XX:LoopStripMiningIter=0",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Dsun.misc.unsafe.memory.access=allow");

    private WorkerJvm() {}

    /** Returns the command that runs Dovetail with these arguments, on this JVM's classes. */
    static List<String> dovetail(List<String> jvmOptions, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        String archive = System.getProperty("dovetail.archive");
        if (archive != null) {
            command.add("-XX:SharedArchiveFile=" + archive);
        }
        command.addAll(jvmOptions);
        String classes = System.getProperty("java.class.path");
        // The jar's manifest allows native access, without the slower start that the option causes on Java 17.
        command.addAll(
                classes.endsWith("dovetail.jar") && !classes.contains(File.pathSeparator)
                        ? List.of("-jar", classes)
                        : List.of("--enable-native-access=ALL-UNNAMED", "-cp", classes, Main.class.getName()));
        command.addAll(arguments);
        return command;
    }
}
