package dovetail.auto;

import dovetail.backend.Throwables;
import dovetail.model.Solution;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Lets several searches pursue one run's goal, until one of them meets it.
 *
 * <p>The first member runs on the caller's thread, and each other gets a thread when its first turn comes. A member with
 * no turn waits where it reports its work, so it goes on from there later, and no more threads search at once than the
 * budget allows. Turns go by work and not by the clock: with one thread, a race always takes the same course.
 */
final class Race {
    private static final long SHORTEST_SLICE = 1_000_000;

    /** A slice is at least the work so far divided by this, so that members are not switched ever more often. */
    private static final int SLICE_DIVISOR = 32;

    final Run run;
    final SolutionMerger merger;
    private final List<Member> members = new ArrayList<>();

    /** The members that may still answer. The race is over when there is none. */
    private final List<Member> active = new ArrayList<>();

    private long total;
    private long sliceEnd = SHORTEST_SLICE;
    private boolean solvable;
    private boolean interrupted;
    private @Nullable Member winner;
    private @Nullable Throwable failure;
    private volatile double shown;

    Race(Run run) {
        this.run = run;
        merger = new SolutionMerger(run);
    }

    /** Enters a search. The first is the favourite. */
    void enter(Standing standing, MemberSearch search) {
        Member member = new Member(this, standing, search);
        members.add(member);
        active.add(member);
    }

    /** Runs the race, and returns the member whose answer the run was given. No member's thread outlives this call. */
    Member hold() {
        Member favourite = members.get(0);
        favourite.thread = Thread.currentThread();
        favourite.hasTurn = true;
        favourite.run();
        awaitEnd();
        Throwables.rethrow(failure);
        Member answering = winner == null ? furthest() : winner;
        deliver(answering);
        return answering;
    }

    /** Books a member's work, and returns when the member has a turn or is to stop. */
    synchronized void worked(Member member, long work, double solutions, double fraction) {
        if (!active.contains(member)) {
            return;
        }
        total += member.standing.book(work, solutions, fraction, member.search.prediction());
        solvable |= solutions > 0;
        if (run.shouldStop()) {
            end();
        } else if (total >= sliceEnd) {
            giveTurns();
        }
        await(member);
    }

    synchronized void finished(Member member, Outcome outcome) {
        member.outcome = outcome;
        if (!active.remove(member)) {
            return;
        }
        Status status = outcome.status();
        solvable |= outcome.count().signum() > 0;
        if (!status.isStopped() && (member.onlyRefutes ? status == Status.COMPLETE : merger.hasListed(outcome))) {
            winner = member;
            end();
        } else if (run.shouldStop()) {
            end();
        } else if (status == Status.INTERRUPT && merger.admits(member.standing.method)) {
            run.stop(status);
            end();
        } else {
            giveTurns();
        }
    }

    synchronized void fail(Throwable thrown) {
        failure = failure == null ? thrown : failure;
        end();
    }

    /** Shows the progress of whichever member claims the most. */
    void showProgress(double fraction) {
        if (fraction > shown) {
            shown = fraction;
            run.budget().progress().update(fraction);
        }
    }

    /** Turns are taken away before they are given, so a lack of memory in between would leave every member waiting. */
    private void giveTurns() {
        try {
            chooseTurns();
        } catch (OutOfMemoryError e) {
            run.stop(Status.MEMORY);
            end();
        }
    }

    private void chooseTurns() {
        sliceEnd = total + Math.max(SHORTEST_SLICE, total / SLICE_DIVISOR);
        List<Standing> standings = new ArrayList<>();
        boolean canAnswer = false;
        for (Member member : List.copyOf(active)) {
            member.hasTurn = false;
            if (member.onlyRefutes ? solvable : !merger.admits(member.standing.method)) {
                member.cancellation.cancel();
                active.remove(member);
            } else {
                standings.add(member.standing);
                canAnswer |= !member.onlyRefutes;
            }
        }
        if (!canAnswer) {
            run.stop(Status.MEMORY);
            end();
            return;
        }
        int free = run.budget().threads();
        for (Standing next : TurnOrder.of(run.goal(), standings, total)) {
            if (next.width() <= free) {
                free -= next.width();
                giveTurn(active.get(standings.indexOf(next)));
            }
        }
        notifyAll();
    }

    private void giveTurn(Member member) {
        member.hasTurn = true;
        if (member.thread == null) {
            total += member.standing.setUp;
            Thread thread = new Thread(member, "dovetail-auto-" + member.search.name());
            thread.setDaemon(true);
            thread.start();
            member.thread = thread;
        }
    }

    private void end() {
        for (Member member : active) {
            member.cancellation.cancel();
        }
        active.clear();
        notifyAll();
    }

    /** Waits until a member may go on, or for null until the race is over. */
    private synchronized void await(@Nullable Member member) {
        while (member == null ? !active.isEmpty() : mustWait(member)) {
            try {
                wait();
            } catch (InterruptedException e) {
                noteInterrupt();
            }
        }
    }

    /** A member that one of its threads has stopped needs no turn to end, and might never get one. */
    private boolean mustWait(Member member) {
        return !member.hasTurn && active.contains(member) && !member.search.isStopped();
    }

    private synchronized void noteInterrupt() {
        interrupted = true;
        run.stop(Status.INTERRUPT);
        end();
    }

    private void awaitEnd() {
        await(null);
        for (Member member : members.subList(1, members.size())) {
            while (member.thread != null && member.thread.isAlive()) {
                try {
                    member.thread.join();
                } catch (InterruptedException e) {
                    noteInterrupt();
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the member with the most solutions. Each has a true lower bound, so the greatest is one too. */
    private Member furthest() {
        Member furthest = members.get(0);
        for (Member member : members) {
            if (!member.onlyRefutes && count(member).compareTo(count(furthest)) > 0) {
                furthest = member;
            }
        }
        return furthest;
    }

    private static BigInteger count(Member member) {
        return member.outcome == null ? BigInteger.ZERO : member.outcome.count();
    }

    private void deliver(Member member) {
        run.addStatistics(Objects.requireNonNull(member.outcome));
        if (run.goal().mode() == Goal.Mode.COUNT) {
            run.add(count(member));
        }
        for (Solution solution : member.cheapest) {
            run.found(solution);
        }
        Optional<String> argument = member.search.argument();
        if (argument.isPresent()) {
            run.budget().progress().refuted(argument.get());
        }
    }
}
