package dovetail.cli;

import dovetail.model.InputException;
import dovetail.operations.harness.Participants;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which back ends and external programs take part in a cross-check. */
final class ParticipantOptions {
    @Option(
            names = "--backends",
            split = ",",
            paramLabel = "NAME",
            description = "The back ends that take part, or none for external programs alone.")
    List<String> backends = new ArrayList<>();

    @Option(
            names = "--external",
            paramLabel = "NAME=COMMAND",
            description = "A program that takes part. It gets the problem on standard input, or as a file where the"
                    + " command has {}.")
    List<String> externals = new ArrayList<>();

    @Option(
            names = "--pattern",
            paramLabel = "NAME=REGEX",
            description = "Where the answer is in that program's output: the first group of the expression.")
    List<String> patterns = new ArrayList<>();

    @Mixin
    SettingOptions settings = new SettingOptions();

    Participants toParticipants() {
        return new Participants(
                backends,
                byName("--external", "NAME=COMMAND", externals),
                byName("--pattern", "NAME=REGEX", patterns),
                settings.all());
    }

    /** Returns these options, but for the back ends, as words of a command line. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();

        externals.forEach(external -> words.addAll(List.of("--external", external)));
        patterns.forEach(pattern -> words.addAll(List.of("--pattern", pattern)));
        settings.all().forEach((key, value) -> words.addAll(List.of("--set", key + "=" + value)));
        return words;
    }

    private static Map<String, String> byName(String option, String form, List<String> assignments) {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            String name = assignment.substring(0, Math.max(0, equals)).strip();
            if (name.isEmpty()) {
                throw new InputException(option + " " + assignment + " has no name; write " + option + " " + form);
            }
            if (byName.put(name, assignment.substring(equals + 1)) != null) {
                throw new InputException(option + " names " + name + " twice; give each program a name of its own");
            }
        }
        return byName;
    }
}
