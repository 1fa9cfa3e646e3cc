package dovetail.cli;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The commands that start Dovetail again, in a JVM of its own. */
final class WorkerJvm {
    // The same as in launch.sh, which gives the reasons.
    private static final List<String> USUAL_COLLECTOR =
            List.of("-XX:+UseG1GC", "-XX:-UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=0");
    private static final List<String> OPTIONS = List.of(
            "-XX:FreqInlineSize=60",
            "-XX:InlineSmallCode=500",
            "-XX:-UsePerfData",
            "-Xlog:disable",
            "-Dsun.misc.unsafe.memory.access=allow");

    private WorkerJvm() {}

    /** Returns the command that runs Dovetail with these arguments, on this JVM's classes. */
    static List<String> dovetail(List<String> jvmOptions, List<String> arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(collector());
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

    /** Returns the command of a worker, which has this JVM's heap, stack size and properties. */
    static List<String> worker(String command) {
        return dovetail(ownOptions("-(Xmx|Xss|XX:MaxRAM|D).*"), List.of(command));
    }

    /** The user's choice of collector may reach the new JVM through a variable too, and a JVM refuses to have two. */
    private static List<String> collector() {
        List<String> chosen =
                ownOptions("-XX:(\\+UnlockExperimentalVMOptions|[+-]Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC)");
        boolean usual = chosen.stream().noneMatch(option -> option.endsWith("GC") && !USUAL_COLLECTOR.contains(option));
        return usual ? USUAL_COLLECTOR : chosen;
    }

    /** Returns the options of this JVM that match, whether they came from its command or from a variable. */
    private static List<String> ownOptions(String regex) {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(Pattern.compile(regex, Pattern.DOTALL).asMatchPredicate())
                .toList();
    }
}
