package dovetail.cluster;

import dovetail.bitset.BitsetSolver;
import dovetail.dlx.DlxSolver;
import dovetail.formats.checkpoint.ShardFiles;
import dovetail.formats.checkpoint.Share;
import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.OutputFile;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.split.Splittable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private static final int BAD_INPUT = 2;
    private static final int FAILED = 4;

    private enum Format {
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

    @Option(names = "--kind", paramLabel = "KIND", description = "cover or tiling, if the file does not tell.")
    @Nullable
    Kind kind;

    @Option(names = "--booklet-rules", description = "KATAMINO: the I may not stand upright.")
    boolean bookletRules;

    @Option(names = "--board", paramLabel = "BOARD", description = "A game in progress.")
    @Nullable
    String board;

    @Option(names = "--distinct", description = "Count tilings that a symmetry maps onto each other once.")
    boolean distinct;

    @Option(names = "--backend", paramLabel = "NAME", description = "bitset (the default) or dlx.")
    Backend backend = Backend.BITSET;

    @Option(names = "--checkpoint", paramLabel = "FILE", description = "Record progress on the driver, and resume.")
    @Nullable
    Path checkpoint;

    @Option(names = "--shard", paramLabel = "I/N", description = "Count only share I of N.")
    String shard = Shard.WHOLE.toString();

    @Option(names = "--tasks", paramLabel = "N", description = "Deal the parts out to this many tasks.")
    @Nullable
    Integer tasks;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text or json.")
    Format format = Format.TEXT;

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
    public static void main(String[] args) throws InterruptedException {
        List<JavaSparkContext> started = new ArrayList<>();
        Supplier<JavaSparkContext> spark = () -> {
            started.add(new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "dovetail count")));
            return started.get(0);
        };
        int exit;
        try {
            exit = run(spark, System.out, System.err, args);
        } finally {
            started.forEach(JavaSparkContext::stop);
        }
        if (exit != 0) {
            System.exit(exit);
        }
    }

    /** Runs the count and returns the exit code. It asks for Spark at most once, when the input has proved sound. */
    static int run(Supplier<JavaSparkContext> spark, PrintStream out, PrintStream err, String... args)
            throws InterruptedException {
        SparkMain job = new SparkMain(spark);
        CommandLine line = new CommandLine(job).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            if (line.parseArgs(args).isUsageHelpRequested()) {
                line.usage(out);
            } else {
                job.execute(out, err);
            }
            return 0;
        } catch (ParameterException | InputException | IOException | UncheckedIOException | BackendException e) {
            err.println("dovetail: " + Printable.of(String.valueOf(e.getMessage())));
            return e instanceof BackendException ? FAILED : BAD_INPUT;
        }
    }

    private void execute(PrintStream out, PrintStream err) throws IOException, InterruptedException {
        if (tasks != null && tasks < 1) {
            throw new InputException("--tasks is " + tasks + "; it must be at least 1");
        }
        LoadedProblem loaded = new ProblemLoader()
                .withKind(kind)
                .withBookletRules(bookletRules)
                .withBoard(board)
                .load(source);
        loaded.warnings().forEach(warning -> err.println("warning: " + Printable.of(warning)));
        CountingProblem question = new CountingProblem(loaded.first(), distinct);
        question.checkSupportedBy(backend.create());
        question.whyUnsolvable().ifPresent(reason -> err.println("no solution: " + Printable.of(reason)));
        if (output == null) {
            count(question, out);
            if (out.checkError()) {
                throw new IOException("cannot write to standard output");
            }
            return;
        }
        Share.checkApart(checkpoint, output);
        try (OutputFile file = OutputFile.open(output)) {
            count(question, file.stream());
            file.commit();
        }
    }

    private void count(CountingProblem question, OutputStream out) throws IOException, InterruptedException {
        try (Share share = Share.open(question, Shard.parse(shard), checkpoint)) {
            Outcome outcome = countRemaining(question, share);
            if (format == Format.JSON) {
                JsonSolutions json = new JsonSolutions(out);
                json.problem(question.problem(), 1);
                json.summary(outcome, ShardFiles.fields(share.counts().plan().label()));
                json.flush();
            } else {
                out.write((TextSolutions.count(outcome) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private Outcome countRemaining(CountingProblem question, Share share) throws InterruptedException {
        Backend chosen = backend;
        PartCounts ledger = share.counts();
        if (ledger.isComplete()) {
            return ledger.countRemaining(question, chosen.create(), Budget.unlimited(), share::save);
        }
        SparkCount count = new SparkCount(spark.get(), chosen.create().name(), chosen::create);
        int taskCount = tasks == null ? count.suggestedTasks(ledger) : tasks;
        return count.countRemaining(question, ledger, taskCount, Budget.unlimited(), share::save);
    }
}
