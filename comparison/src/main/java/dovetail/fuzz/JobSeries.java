package dovetail.fuzz;

import dovetail.generate.Feature;
import dovetail.generate.ProblemGenerator;
import dovetail.generate.SeededRandom;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.runner.Job;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The jobs of a campaign. Each depends on the seed and its own number alone, so threads may take them in any order. */
final class JobSeries {
    /** Curling boards come in files of this many, which shows state that is not reset, and saves starting programs. */
    private static final int BOARDS = 20;

    private final Campaign campaign;
    private final ProblemGenerator generator;
    private final boolean plain;

    /** If {@code plain}, every job is one that an external program can be given. */
    JobSeries(Campaign campaign, boolean plain) {
        this.campaign = campaign;
        this.plain = plain;
        generator = campaign.generator().leavingOut(plain ? Set.of(Feature.COSTS, Feature.LIMITS) : Set.of());
    }

    long count() {
        return (campaign.cases() - 1) / casesPerRound() + 1;
    }

    /** Returns the number of cases in the rounds before this one. */
    long casesBefore(long round) {
        return round < count() ? round * casesPerRound() : campaign.cases();
    }

    Job job(long round, Cancellation cancellation) {
        SeededRandom random = new SeededRandom(~campaign.seed(), round);
        boolean otherLimit = random.chance(0.15) && !generator.without().contains(Feature.LIMITS);
        int maxThrows = otherLimit ? random.between(0, Curling.CONTEST_THROWS + 2) : Curling.CONTEST_THROWS;
        List<Problem<?>> datasets = new ArrayList<>();
        for (long index = casesBefore(round); index < casesBefore(round + 1); index++) {
            Problem<?> problem = generator.problem(campaign.seed(), index);
            datasets.add(problem instanceof Curling board ? board.withMaxThrows(maxThrows) : problem);
        }
        Goal goal = plain ? Goal.count() : goal(datasets.get(0), random);
        int threads = random.chance(0.1) ? 2 : 1;
        return new Job(datasets, goal, campaign.limits(), threads, random.between(0, 999), cancellation);
    }

    private static Goal goal(Problem<?> problem, SeededRandom random) {
        if (problem instanceof ExactCover cover && cover.hasCosts() && random.chance(0.5)) {
            return Goal.cheapest(random.between(1, 6));
        }
        Goal goal = random.chance(0.12) ? Goal.all().withLimit(random.pick(List.of(1, 1, 2, 5))) : Goal.count();
        return goal.withDistinct(problem.kind() == Kind.TILING && random.chance(0.5));
    }

    private int casesPerRound() {
        return generator.kind() == Kind.CURLING ? BOARDS : 1;
    }
}
