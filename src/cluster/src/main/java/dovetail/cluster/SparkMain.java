package dovetail.cluster;

import dovetail.bitset.BitsetSolver;
import dovetail.dlx.DlxSolver;
import dovetail.formats.problem.ProblemLoader;
import dovetail.model.InputException;
import dovetail.operations.DistinctBy;
import dovetail.operations.Query;
import dovetail.operations.ShareCount;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.console.InterruptHook;
import dovetail.operations.print.OutputFormat;
import dovetail.operations.print.Printer;
import dovetail.operations.print.ResultOutput;
import dovetail.shard.ShareRequest;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.split.Splittable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** The entry point for {@code spark-submit}. Its output and exit codes are those of {@code dovetail count}. */
@Command(
        name = "spark-submit dovetail-spark.jar",
        description = "Counts the solutions of a cover or tiling problem on Apache Spark.",
        footer = {
            "",
            "Example:",
            "  spark-submit --master spark://HOST:7077 dovetail-spark.jar pentominoes:3x4x5 --distinct"
        })
public final class SparkMain {
    private enum CountFormat {
        TEXT,
        JSON
    }

    private enum Backend {
        BITSET,
        DLX;

        Splittable create() {
            return this == DLX ? new DlxSolver() : new BitsetSolver();
        }
    }

    @Parameters(paramLabel = "PROBLEM", description = "A built-in, or a file that the driver can read.")
    String source = "";

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "The file's format, such as cover, tiling or matrix, if it does not tell.")
    @Nullable
    String kind;

    @Option(names = "--booklet-rules", description = "KATAMINO: the I may not stand upright.")
    boolean bookletRules;

    @Option(names = "--board", paramLabel = "BOARD", description = "A game in progress.")
    @Nullable
    String board;

    @Option(names = "--distinct", description = "Count tilings that a symmetry maps onto each other once.")
    boolean distinct;

    @Option(
            names = "--distinct-by",
            paramLabel = "WHICH",
            description = "rotations keeps mirror images apart; all is the same as --distinct.")
    @Nullable
    DistinctBy distinctBy;

    @Option(names = "--problem", paramLabel = "N", description = "BurrTools: which of the file's problems, from 1.")
    @Nullable
    Integer problemNumber;

    @Option(names = "--backend", paramLabel = "NAME", description = "bitset (the default) or dlx.")
    Backend backend = Backend.BITSET;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Record progress on the driver, and resume.")
    @Nullable
    Path checkpoint;

    @Option(names = "--shard", paramLabel = "I/N", description = "Count only share I of N.")
    @Nullable
    String shard;

    @Option(names = "--split-version", paramLabel = "1|2", description = "2 by default, and 1 with --shard.")
    @Nullable
    Integer splitVersion;

    @Option(names = "--tasks", paramLabel = "N", description = "Deal the parts out to this many tasks.")
    @Nullable
    Integer tasks;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
    CountFormat format = CountFormat.TEXT;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file on the driver.")
    @Nullable
    Path output;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Supplier<JavaSparkContext> spark;

    private SparkMain(Supplier<JavaSparkContext> spark) {
        this.spark = spark;
    }

    /** Runs the count. On success it returns, which is how a cluster manager learns that all went well. */
    public static void main(String[] args) {
        List<JavaSparkContext> started = new CopyOnWriteArrayList<>();
        Supplier<JavaSparkContext> spark = () -> {
            started.add(new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "dovetail count")));
            return started.get(0);
        };
        Console console = Console.system();
        InterruptHook hook = InterruptHook.install(console);
        Exit exit;
        try {
            exit = run(spark, console, args);
        } finally {
            hook.commandEnded();
            started.forEach(JavaSparkContext::stop);
        }
        if (exit != Exit.ANSWERED) {
            System.exit(exit.code());
        }
    }

    /** Runs the count. It asks for Spark at most once, when the input has proved sound. */
    static Exit run(Supplier<JavaSparkContext> spark, Console console, String... args) {
        SparkMain job = new SparkMain(spark);
        CommandLine line = new CommandLine(job).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            Exit exit = Exit.ANSWERED;
            if (line.parseArgs(args).isUsageHelpRequested()) {
                line.usage(console.out());
            } else {
                exit = Failures.after(job.count(console), console);
            }
            console.finish(exit);
            return exit;
        } catch (RuntimeException e) {
            console.abandon();
            return Failures.report(
                    e instanceof ParameterException ? new InputException(String.valueOf(e.getMessage())) : e, console);
        }
    }

    private Outcome count(Console console) {
        if (tasks != null && tasks < 1) {
            throw new InputException("--tasks is " + tasks + "; it must be at least 1");
        }
        Query query = Query.of(source)
                .loader(new ProblemLoader()
                        .withFormat(kind)
                        .withBookletRules(bookletRules)
                        .withProblem(problemNumber))
                .distinctBy(distinctBy)
                .board(board)
                .backend(backend.create())
                .budget(Budget.unlimited().withCancellation(console.cancellation()))
                .notes(console);
        console.reads(source, board);
        console.checkpoint(checkpoint);
        Printer out = output == null ? console.out() : console.file(output);
        return new ShareCount(
                        query, distinct || distinctBy != null, ShareRequest.parse(shard, splitVersion), checkpoint)
                .run(
                        new ResultOutput(out.stream(), OutputFormat.valueOf(format.name()), false),
                        new SparkPartCounter(spark, backend.create().name(), backend::create, tasks));
    }
}
