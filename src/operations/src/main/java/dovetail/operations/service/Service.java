package dovetail.operations.service;

import static java.util.Objects.requireNonNullElse;

import dovetail.catalog.Spelling;
import dovetail.check.Checker;
import dovetail.check.DisassemblyChecker;
import dovetail.compare.CompareVerdict;
import dovetail.compare.CrossCheck;
import dovetail.compare.VerdictJson;
import dovetail.disassembly.Disassembler;
import dovetail.formats.picture.Svg;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Curling;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Route;
import dovetail.model.Tiling;
import dovetail.operations.Backends;
import dovetail.operations.InvalidSolutionException;
import dovetail.operations.harness.Harness;
import dovetail.operations.harness.Participants;
import dovetail.operations.print.HintReport;
import dovetail.operations.print.LadderReport;
import dovetail.operations.print.OutputFormat;
import dovetail.process.ResourceLimits;
import dovetail.puzzles.Hint;
import dovetail.puzzles.Ladder;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Answers the requests of docs/web.md in this JVM. Threads may share it. */
public final class Service {
    /** What can be asked. */
    public static final List<String> ROUTES = List.of(
            "catalog", "open", "solve", "count", "disassemble", "hint", "ladder", "compare", "export", "picture");

    private static final int SHORTEST_LADDER = 3;
    private static final int USUAL_LADDER = 8;

    private final Backends backends;
    private final Harness harness;
    private final Solver solver;

    /** Creates a service that searches with the list's {@code auto}, and has the harness compare the others. */
    public Service(Backends backends, Harness harness) {
        this.backends = backends;
        this.harness = harness;
        solver = backends.named(Backends.AUTO);
    }

    /**
     * Writes the records of the answer as they become known. A failure ends them with a {@link ServiceError}.
     *
     * @param body one JSON object
     * @return whether this JVM is as it was. After a lack of time or memory, it may have a search that will not stop
     */
    public boolean answer(String route, byte[] body, Budget budget, OutputStream stream) {
        RecordStream out = new RecordStream(stream);
        Budget allowed = budget;
        try {
            ServiceRequest request = ServiceRequest.parse(body);
            // A comparison's seconds are for each run.
            allowed = route.equals("compare") ? budget : budget.withTimeout(request.time(budget.timeLeft()));
            dispatch(route, request, allowed, out);
        } catch (RuntimeException | Error e) {
            out.error(ServiceError.of(e));
        }
        return !out.isOutOfMemory() && !allowed.isOverdue();
    }

    private void dispatch(String route, ServiceRequest request, Budget budget, RecordStream out) {
        switch (route) {
            case "catalog" -> out.record("catalog", Catalog.fields());
            case "open" -> open(request.load(), out);
            case "solve" -> new ServedSearch(request, solver, budget, out).solve();
            case "count" -> new ServedSearch(request, solver, budget, out).count();
            case "disassemble" -> disassemble(request, budget, out);
            case "hint" -> hint(request, budget, out);
            case "ladder" -> ladder(request, budget, out);
            case "compare" -> compare(request, budget, out);
            case "export" -> export(request.load(), out);
            case "picture" -> picture(request, budget, out);
            default -> throw new InputException("unknown route " + route + "; " + Spelling.advice(route, ROUTES));
        }
    }

    private void open(ChosenDataset chosen, RecordStream out) {
        out.problem(chosen, chosen.description());
        for (String name : harness.comparedBackends(Participants.of())) {
            Solver backend = backends.named(name);
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("name", name);
            fields.put("description", backend.description());
            fields.put("reference", backend.isReference());
            backend.refusal(chosen.problem, Goal.count()).ifPresent(reason -> fields.put("refusal", reason));
            out.record("backend", fields);
        }
    }

    private static void disassemble(ServiceRequest request, Budget budget, RecordStream out) {
        ChosenDataset chosen = request.load();
        Tiling puzzle = chosen.tiling();
        Layout assembly = new Layout(request.withPlacements(puzzle).placed());
        Checker.of(puzzle).fault(assembly).ifPresent(fault -> {
            throw new InputException("the placements are no solution: " + fault);
        });
        out.problem(chosen, chosen.heading());
        Optional<Disassembly> moves = new Disassembler(puzzle, budget).disassemble(assembly);
        if (moves.isEmpty()) {
            out.record("locked", Map.of());
            return;
        }
        DisassemblyChecker.fault(puzzle, assembly, moves.get()).ifPresent(fault -> {
            throw new InvalidSolutionException(fault);
        });
        out.write(json -> json.solution(assembly, moves.get()));
    }

    private void hint(ServiceRequest request, Budget budget, RecordStream out) {
        ChosenDataset chosen = request.load();
        List<Placement> fixed = chosen.tiling().placed();
        Set<Placement> onBoard = new HashSet<>(fixed);
        onBoard.addAll(request.withPlacements(chosen.tiling()).placed());
        Tiling game = chosen.tiling().withPlaced(List.copyOf(onBoard));
        out.problem(chosen, chosen.heading());
        out.report(new HintReport(game, Hint.of(game, fixed, solver, budget)));
    }

    private void ladder(ServiceRequest request, Budget budget, RecordStream out) {
        int from = requireNonNullElse(request.from(), SHORTEST_LADDER);
        int to = requireNonNullElse(request.to(), Math.max(from, USUAL_LADDER));
        out.report(
                new LadderReport(Ladder.of(from, to, solver, budget.withSeed(request.seed())), request.seed(), false));
    }

    private void compare(ServiceRequest request, Budget budget, RecordStream out) {
        ChosenDataset chosen = request.load();
        Goal goal = chosen.checked(Goal.count().withDistinct(request.distinct()));
        Participants participants = Participants.of(
                requireNonNullElse(request.backends(), List.<String>of()).toArray(String[]::new));
        ResourceLimits eachRun = ResourceLimits.of(request.time(budget.timeLeft()));
        Cancellation cancellation = new Cancellation();
        Job job =
                new Job(List.of(chosen.problem), goal, eachRun, budget.threads(), 0, SearchVariant.USUAL, cancellation);
        String name = chosen.loaded.name();
        try (CrossCheck check = harness.crossCheck(participants);
                Ticker watch = new Ticker(() -> {
                    if (budget.isCancelled() || budget.isOverdue()) {
                        cancellation.cancel();
                    }
                })) {
            out.problem(chosen, chosen.heading());
            watch.start();
            CompareVerdict verdict = check.runIsolated(
                    job, result -> out.write(json -> VerdictJson.writeEntrant(name, job, result, json)));
            out.write(json -> VerdictJson.writeConclusion(name, job, verdict, json));
        }
    }

    private static void export(ChosenDataset chosen, RecordStream out) {
        file(ProblemWriter.extension(chosen.problem.kind()), ProblemWriter.text(chosen.problem), out);
    }

    private void picture(ServiceRequest request, Budget budget, RecordStream out) {
        ChosenDataset chosen = request.load();
        if (request.explain()) {
            ByteArrayOutputStream svg = new ByteArrayOutputStream();
            chosen.query()
                    .backend(solver)
                    .budget(budget)
                    .print(Goal.first(), OutputFormat.SVG, svg)
                    .orThrow();
            file(".svg", svg.toString(StandardCharsets.UTF_8), out);
        } else if (request.placements() != null) {
            Tiling puzzle = chosen.tiling();
            file(
                    ".svg",
                    Svg.of(puzzle, new Layout(request.withPlacements(puzzle).placed())),
                    out);
        } else if (request.route() != null && chosen.problem instanceof Curling board) {
            file(".svg", Svg.of(board, Route.of(request.route())), out);
        } else {
            file(".svg", Svg.of(chosen.problem), out);
        }
    }

    private static void file(String extension, String text, RecordStream out) {
        out.record("file", new TreeMap<>(Map.of("extension", extension, "text", text)));
    }
}
