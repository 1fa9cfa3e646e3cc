package dovetail.disassembly;

import dovetail.backend.Settings;
import dovetail.backend.Throwables;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import dovetail.symmetry.Symmetries;
import dovetail.symmetry.Symmetry;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Has a back end list a puzzle's assemblies, and keeps those that come apart. */
public final class DisassemblySearch {
    /** The counter of the assemblies that were examined, counted as the goal counts solutions. */
    public static final String ASSEMBLIES = "assemblies";

    /** The counter of the positions that were met while taking them apart. */
    public static final String POSITIONS = "positions";

    private static final int QUEUED_PER_THREAD = 16;

    private final Tiling puzzle;
    private final Goal goal;
    private final Budget budget;
    private final BiConsumer<Layout, Disassembly> sink;
    private final Cancellation finished = new Cancellation();
    private final Map<Thread, Disassembler> disassemblers = new ConcurrentHashMap<>();

    /** The symmetries under which each assembly that the back end lists stands for its images; none if it lists all. */
    private List<Symmetry> symmetries = List.of();

    private long mostAssemblies = Goal.NO_LIMIT;
    private long assemblies;
    private long solutions;
    private Status status = Status.COMPLETE;
    private @Nullable Throwable failure;

    /**
     * Prepares one search.
     *
     * @param goal what is wanted of the assemblies that come apart
     * @param sink gets each of those with its moves, one call at a time, unless the goal is a count
     */
    public DisassemblySearch(Tiling puzzle, Goal goal, Budget budget, BiConsumer<Layout, Disassembly> sink) {
        Disassembler.checkStraight(puzzle.board());
        this.puzzle = puzzle;
        this.goal = goal;
        this.budget = budget.withCancellation(finished);
        this.sink = sink;
    }

    /** Makes the search end, as at a limit, when it finds more than so many assemblies. Returns it. */
    public DisassemblySearch withMostAssemblies(long most) {
        mostAssemblies = most;
        return this;
    }

    /** Searches, and returns the back end's outcome with the count of the assemblies that come apart. */
    public Outcome run(Solver solver) {
        long began = System.nanoTime();
        Goal listing = Goal.all().withDistinct(goal.distinct());
        if (!goal.distinct() && !goal.isLimited() && usesSymmetry(solver)) {
            symmetries = Symmetries.of(puzzle).all();
            listing = listing.withDistinct(true);
        }
        Outcome listed = budget.threads() == 1
                ? solver.solve(puzzle, listing, budget, this::examine)
                : listInParallel(solver, listing);
        return outcome(listed, Duration.ofNanos(System.nanoTime() - began));
    }

    private static boolean usesSymmetry(Solver solver) {
        return "on".equals(solver.settings().get(Settings.SYMMETRY));
    }

    /** The back end hands over one assembly at a time, so other threads take them from it while they keep up. */
    private Outcome listInParallel(Solver solver, Goal listing) {
        int helpers = budget.threads() - 1;
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                helpers,
                helpers,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(QUEUED_PER_THREAD * helpers),
                new ThreadPoolExecutor.CallerRunsPolicy());
        try {
            Outcome listed = solver.solve(puzzle, listing, budget, found -> pool.execute(() -> examine(found)));
            // Not after the shutdown: a thread that has seen a task in the queue would wait for it for ever.
            for (Runnable left = pool.getQueue().poll();
                    left != null;
                    left = pool.getQueue().poll()) {
                left.run();
            }
            pool.shutdown();
            pool.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
            return listed;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            stop(Status.INTERRUPT);
            return Disassembler.stopped(Status.INTERRUPT).outcome();
        } finally {
            finished.cancel();
            pool.shutdown();
        }
    }

    private void examine(Solution found) {
        try {
            Layout assembly = (Layout) found;
            Disassembler disassembler =
                    disassemblers.computeIfAbsent(Thread.currentThread(), thread -> new Disassembler(puzzle, share()));
            // What holds for one image holds for all, but each has moves of its own.
            boolean comesApart = goal.wantsSolutions() || disassembler.comesApart(assembly);
            for (Layout image : images(assembly)) {
                Disassembly moves = null;
                if (comesApart && goal.wantsSolutions()) {
                    moves = disassembler.disassemble(image).orElse(null);
                    comesApart = moves != null;
                }
                tally(image, comesApart, moves);
            }
        } catch (StoppedException e) {
            stop(e.outcome().status());
        } catch (OutOfMemoryError e) {
            stop(Status.MEMORY);
        } catch (Throwable e) {
            fail(e);
        }
    }

    private Budget share() {
        return budget.withMemory(budget.memory() / budget.threads());
    }

    private Collection<Layout> images(Layout assembly) {
        Set<Layout> images = new TreeSet<>(List.of(assembly));
        for (int i = 1; i < symmetries.size(); i++) {
            images.add(symmetries.get(i).apply(assembly));
        }
        return images;
    }

    private synchronized void tally(Layout assembly, boolean comesApart, @Nullable Disassembly moves) {
        if (assemblies == mostAssemblies) {
            stop(Status.LIMIT);
        }
        if (status != Status.COMPLETE) {
            return;
        }
        assemblies++;
        if (moves != null) {
            sink.accept(assembly, moves);
        }
        if (comesApart && ++solutions == goal.limit()) {
            stop(Status.LIMIT);
        }
    }

    /** Keeps the first reason to stop: the cancellation that follows would pass for an interrupt. */
    private synchronized void stop(Status reason) {
        status = status == Status.COMPLETE ? reason : status;
        finished.cancel();
    }

    private synchronized void fail(Throwable cause) {
        failure = failure == null ? cause : failure;
        stop(Status.INTERRUPT);
    }

    private synchronized Outcome outcome(Outcome listed, Duration took) {
        Throwables.rethrow(failure);
        Map<String, Long> counters = new HashMap<>(listed.counters());
        counters.put(ASSEMBLIES, assemblies);
        counters.put(
                POSITIONS,
                disassemblers.values().stream().mapToLong(Disassembler::states).sum());
        return new Outcome(
                listed.backend(),
                status == Status.COMPLETE ? listed.status() : status,
                BigInteger.valueOf(solutions),
                OptionalInt.empty(),
                listed.build(),
                took.minus(listed.build()),
                listed.nodes(),
                counters);
    }
}
