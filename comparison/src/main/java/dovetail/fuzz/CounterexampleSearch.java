package dovetail.fuzz;

import dovetail.compare.CompareVerdict;
import dovetail.compare.CrossCheck;
import dovetail.compare.VerdictText;
import dovetail.formats.text.Printable;
import dovetail.fuzz.shrink.Shrinker;
import dovetail.generate.ProblemGenerator;
import dovetail.judge.JudgeFinding;
import dovetail.judge.SolverResult;
import dovetail.model.Curling;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a cross-check that went wrong into a small counterexample. */
public final class CounterexampleSearch {
    /** A Curling board that shrinking leaves larger than this is worth a search among smaller ones. */
    private static final int SMALL_BOARD = 14;

    /** How many boards a Curling program is asked about at once, for a smaller board or a diagnosis. */
    private static final int PROBES = 300;

    private final CrossCheck check;
    private final Job original;
    private final FailureSignature failure;
    private final Set<String> blamed;

    /** The latest job that showed the failure, with its verdict. */
    private Job job;

    private CompareVerdict verdict;

    private CounterexampleSearch(CrossCheck whole, Job job, CompareVerdict verdict, FailureSignature failure) {
        check = failure.wrongSolver()
                .map(wrongSolver -> narrowed(whole, wrongSolver, verdict))
                .orElse(whole);
        original = job;
        this.job = job;
        this.verdict = verdict;
        this.failure = failure;
        blamed = verdict.wrongSolvers();
    }

    /**
     * Shrinks the job on which the cross-check gave this verdict, or returns nothing if the verdict shows no {@link FailureSignature}.
     * If the job is cancelled meanwhile, the result is the smallest so far.
     */
    public static Optional<Counterexample> of(CrossCheck check, Job job, CompareVerdict verdict) {
        return FailureSignature.in(verdict)
                .map(failure -> new CounterexampleSearch(check, job, verdict, failure).shrink());
    }

    /** Pairs the wrong solver with the quickest other that listed solutions and is not wrong, or else the references. */
    private static CrossCheck narrowed(CrossCheck whole, String wrongSolver, CompareVerdict verdict) {
        return verdict.entries().stream()
                .filter(entry -> entry.ending() == Ending.FINISHED && !entry.byCount())
                .filter(entry -> !entry.label().equals(wrongSolver)
                        && !verdict.wrongSolvers().contains(entry.label()))
                .min(Comparator.comparing(entry -> entry.reply().time()))
                .map(other -> whole.narrowedTo(List.of(wrongSolver, other.label())))
                .orElseGet(() -> whole.againstReferences(wrongSolver));
    }

    private Counterexample shrink() {
        if (job.datasets().size() > 1) {
            blamedDatasets(job, verdict).limit(1).forEach(alone -> shows(List.of(alone)));
        }
        Shrinker.shrink(job.datasets(), this::shows, job.cancellation());
        if (job.datasets().size() == 1 && job.datasets().get(0) instanceof Curling board) {
            seekSmallerBoard(board);
        }
        List<String> participants = verdict.entries().stream()
                .filter(entry -> entry.ending() != Ending.UNSUPPORTED)
                .map(SolverResult::label)
                .toList();
        return new Counterexample(job, failure, explanation(), blamed, participants, diagnosis(), Optional.empty());
    }

    private boolean shows(List<Problem<?>> datasets) {
        Job candidate = original.withDatasets(datasets);
        CompareVerdict judged = check.run(candidate);
        boolean shows = failure.showsIn(judged);
        if (shows) {
            job = candidate;
            verdict = judged;
        }
        return shows;
    }

    private Stream<JudgeFinding> findings(CompareVerdict judged) {
        return judged.findings().stream()
                .filter(finding ->
                        failure.wrongSolver().isEmpty() || finding.wrongSolver().equals(failure.wrongSolver()));
    }

    private Stream<Problem<?>> blamedDatasets(Job asked, CompareVerdict judged) {
        return findings(judged).map(finding -> asked.datasets().get(finding.dataset()));
    }

    /** No reduction may lead from a winding route to a short one with the same fault, but small random boards do. */
    private void seekSmallerBoard(Curling board) {
        if (board.width() * board.height() <= SMALL_BOARD || failure.ending() != Ending.FINISHED) {
            return;
        }
        for (int cells = 2; cells <= SMALL_BOARD && !job.cancellation().isCancelled(); cells++) {
            Job probes = original.withDatasets(boardsOf(cells, board.maxThrows()));
            if (blamedDatasets(probes, check.run(probes)).limit(1).anyMatch(small -> shows(List.of(small)))) {
                Shrinker.shrink(job.datasets(), this::shows, job.cancellation());
                return;
            }
        }
    }

    private static List<Curling> boardsOf(int cells, int maxThrows) {
        List<ProblemGenerator> generators = IntStream.rangeClosed(2, cells)
                .filter(width -> cells % width == 0)
                .mapToObj(width -> Optional.of(new ProblemGenerator.Size(width, cells / width)))
                .map(size -> new ProblemGenerator(Kind.CURLING, Set.of(), size, OptionalDouble.empty()))
                .toList();
        return IntStream.range(0, PROBES)
                .mapToObj(i ->
                        ((Curling) generators.get(i % generators.size()).problem(cells, i)).withMaxThrows(maxThrows))
                .distinct()
                .toList();
    }

    private String explanation() {
        if (failure.ending() == Ending.FINISHED) {
            return VerdictText.of(job, findings(verdict).findFirst().orElseThrow());
        }
        SolverResult broken = verdict.entries().stream()
                .filter(entry -> failure.wrongSolver().equals(Optional.of(entry.label())))
                .findFirst()
                .orElseThrow();
        return Printable.of(broken.label() + " fails (" + broken.ending() + "): " + broken.detail()) + "\n";
    }

    /** One small board fits several mistakes, so the wrong solver is asked about many. */
    private Optional<Diagnosis> diagnosis() {
        if (job.datasets().size() > 1
                || !(job.datasets().get(0) instanceof Curling board)
                || failure.wrongSolver().isEmpty()
                || failure.ending() != Ending.FINISHED) {
            return Optional.empty();
        }
        List<Curling> boards = new ArrayList<>();
        if (board.maxThrows() == Curling.CONTEST_THROWS) {
            boards.add(board);
        }
        for (int i = 0; i < PROBES; i++) {
            boards.add((Curling) ProblemGenerator.of(Kind.CURLING).problem(0, i));
        }
        Reply reply = check.named(failure.wrongSolver().get()).run(original.withDatasets(boards));
        List<Integer> answers = reply.answers().stream()
                .flatMap(answer -> answer.throwCount().stream().boxed())
                .toList();
        return reply.ending() == Ending.FINISHED && answers.size() == boards.size()
                ? Diagnosis.of(boards, answers)
                : Optional.empty();
    }
}
