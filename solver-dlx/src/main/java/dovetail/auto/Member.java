package dovetail.auto;

import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One search in a {@link Race}. It reports its work to the race, which keeps it waiting there while it has no turn. */
final class Member implements Runnable, Progress, Consumer<Solution> {
    final Standing standing;
    final MemberSearch search;
    final boolean onlyRefutes;

    /** The cheapest solutions, which are listed only if this member wins. */
    final List<Solution> cheapest = new ArrayList<>();

    final Cancellation cancellation = new Cancellation();

    // The race's lock guards these.
    boolean hasTurn;

    @Nullable
    Thread thread;

    @Nullable
    Outcome outcome;

    private final Race race;
    private volatile double fraction;

    Member(Race race, Standing standing, MemberSearch search) {
        this.race = race;
        this.standing = standing;
        this.search = search;
        onlyRefutes = standing.method.onlyRefutes(race.run.goal());
    }

    @Override
    public void run() {
        try {
            Budget budget = race.run.budget().withCancellation(cancellation).withProgress(this);
            race.finished(this, search.solve(onlyRefutes ? Goal.first() : race.run.goal(), budget, this));
        } catch (Throwable thrown) {
            race.fail(thrown);
        }
    }

    @Override
    public void accept(Solution solution) {
        if (onlyRefutes) {
            return;
        }
        if (race.run.goal().mode() == Goal.Mode.CHEAPEST) {
            cheapest.add(solution);
        } else if (!race.merger.offer(standing.method, solution)) {
            cancellation.cancel();
        }
    }

    @Override
    public void update(double done) {
        fraction = done;
        race.showProgress(done);
    }

    @Override
    public void counted(BigInteger atLeast) {
        race.run.budget().progress().counted(atLeast);
    }

    @Override
    public void worked(long work) {
        if (work > 0 && !search.isStopped()) {
            race.worked(this, work, search.solutions(), fraction);
        }
    }
}
