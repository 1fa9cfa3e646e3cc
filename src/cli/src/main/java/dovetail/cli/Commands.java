package dovetail.cli;

import java.util.List;
import java.util.Optional;

/** The table of commands. Only the class of the command that is run gets loaded. */
final class Commands {
    /** The commands that help lists, in its order. */
    static final List<String> NAMES = List.of(
            "solve",
            "count",
            "compare",
            "serve",
            "verify",
            "prove",
            "check",
            "export",
            "hint",
            "atlas",
            "ladder",
            "design",
            "pieces",
            "sample",
            "estimate",
            "merge",
            "scaling",
            "generate",
            "fuzz",
            "bench",
            "report",
            "backends");

    /** The command that the harness starts, which help does not list. */
    static final String WORKER = "worker";

    /** The command that {@code serve} starts, which help does not list. */
    static final String SERVE_WORKER = "serve-worker";

    private Commands() {}

    static Optional<Subcommand> create(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "solve" -> new SolveCommand();
                    case "count" -> new CountCommand();
                    case "compare" -> new CompareCommand();
                    case "serve" -> new ServeCommand();
                    case "verify" -> new VerifyCommand();
                    case "prove" -> new ProveCommand();
                    case "check" -> new CheckCommand();
                    case "export" -> new ExportCommand();
                    case "hint" -> new HintCommand();
                    case "atlas" -> new AtlasCommand();
                    case "ladder" -> new LadderCommand();
                    case "design" -> new DesignCommand();
                    case "pieces" -> new PiecesCommand();
                    case "sample" -> new SampleCommand();
                    case "estimate" -> new EstimateCommand();
                    case "merge" -> new MergeCommand();
                    case "scaling" -> new ScalingCommand();
                    case "generate" -> new GenerateCommand();
                    case "fuzz" -> new FuzzCommand();
                    case "bench" -> new BenchCommand();
                    case "report" -> new ReportCommand();
                    case "backends" -> new BackendsCommand();
                    case WORKER -> new WorkerCommand();
                    case SERVE_WORKER -> new ServeWorkerCommand();
                    default -> null;
                });
    }
}
