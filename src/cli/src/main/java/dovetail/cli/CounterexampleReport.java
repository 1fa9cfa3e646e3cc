package dovetail.cli;

import dovetail.formats.output.OutputFile;
import dovetail.formats.problem.ProblemWriter;
import dovetail.formats.text.Printable;
import dovetail.fuzz.Counterexample;
import dovetail.model.Curling;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.Printer;
import dovetail.process.CommandWords;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.solver.Goal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows a shrunk problem, writes it to {@code --output}, and gives the command that replays it. */
final class CounterexampleReport {
    private final ParticipantOptions participants;
    private final List<String> backendNames;
    private final Optional<Path> file;
    private final Console console;

    /** Fails at once if the file cannot be written, though it stays untouched until there is something to write. */
    CounterexampleReport(
            ParticipantOptions participants, List<String> backendNames, OutputOption output, Console console) {
        this.participants = participants;
        this.backendNames = backendNames;
        this.console = console;
        file = output.named();
        file.ifPresent(name -> OutputFile.open(name).close());
    }

    Exit print(Counterexample found) {
        Printer out = console.out();
        Job job = found.job();
        String problem = ProblemWriter.text(job.datasets());
        out.print((console.cancellation().isCancelled() ? "Shrunk so far" : "Shrunk") + " to:\n" + indented(problem));
        found.variant().ifPresent(variant -> out.print("\nIts variant:\n" + indented(ProblemWriter.text(variant))));
        out.print("\n" + found.explanation());
        if (found.blamed().size() > 1) {
            out.print(Printable.of("Wrong before shrinking: " + String.join(", ", new TreeSet<>(found.blamed())))
                    + ".\n");
        }
        if (job.datasets().size() > 1 && found.variant().isEmpty()) {
            out.print("It takes several datasets to show this: is some state not reset between them?\n");
        }
        found.diagnosis()
                .ifPresent(diagnosis -> out.print("Likely mistake: " + diagnosis.mistake() + " (this explains "
                        + diagnosis.explained() + " of " + diagnosis.wrong() + " wrong answers).\n"));
        out.print("\nReplay:\n" + indented(replay(found, problem, file)));
        found.variant()
                .ifPresent(
                        variant -> out.print(indented(replay(found, ProblemWriter.text(variant), Optional.empty()))));
        out.flush();
        file.ifPresent(name -> OutputFile.write(name, problem));
        return found.failure().ending() == Ending.FINISHED ? Exit.CHECK_FAILED : Exit.BACKEND_FAILED;
    }

    /** Without a file, the command brings the problem along on its standard input. */
    private String replay(Counterexample found, String problem, Optional<Path> source) {
        Job job = found.job();
        List<String> words = new ArrayList<>(
                List.of("dovetail", "compare", source.map(Path::toString).orElse("-")));
        if (!words.get(2).endsWith(ProblemWriter.extension(job.kind()))) {
            words.addAll(List.of("--kind", job.kind().toString()));
        }
        words.addAll(question(job));
        words.addAll(participants.arguments());
        Set<String> backends = new LinkedHashSet<>();
        Stream.concat(backendNames.stream(), found.participants().stream().filter(label -> !isProgram(label)))
                .forEach(name -> backends.add(name.toLowerCase(Locale.ROOT)));
        words.addAll(List.of("--backends", backends.isEmpty() ? "none" : String.join(",", backends)));
        Stream<String> printf = Stream.concat(Stream.of("printf", "%s\\n"), problem.lines());
        return (source.isPresent() ? "" : CommandWords.join(printf.toList()) + " | ") + CommandWords.join(words);
    }

    private boolean isProgram(String label) {
        return participants.toParticipants().commands().containsKey(label);
    }

    private static List<String> question(Job job) {
        List<String> words = new ArrayList<>();
        Goal goal = job.goal();
        if (goal.distinct()) {
            words.add("--distinct");
        }
        if (goal.isLimited()) {
            String option = switch (goal.mode()) {
                case CHEAPEST -> "--cheapest";
                case LIST -> "--limit";
                case COUNT -> "--count-limit";
            };
            words.addAll(List.of(option, "" + goal.limit()));
        }
        if (job.datasets().get(0) instanceof Curling board && board.maxThrows() != Curling.CONTEST_THROWS) {
            words.addAll(List.of("--max-throws", "" + board.maxThrows()));
        }
        if (job.variant().parts() > 0) {
            words.addAll(List.of("--parts", "" + job.variant().parts()));
        }
        if (job.variant().shards() > 0) {
            words.addAll(List.of("--shards", "" + job.variant().shards()));
        }
        job.variant().settings().forEach((key, value) -> words.addAll(List.of("--set", key + "=" + value)));
        words.addAll(List.of("--threads", "" + job.threads(), "--seed", "" + job.seed()));
        words.addAll(List.of("--timeout", job.limits().time().toMillis() + "ms"));
        return words;
    }

    private static String indented(String text) {
        return text.lines().map(line -> "    " + Printable.of(line) + "\n").collect(Collectors.joining());
    }
}
