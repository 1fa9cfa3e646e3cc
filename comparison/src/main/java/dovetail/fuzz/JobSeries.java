package dovetail.fuzz;

import dovetail.generate.Feature;
import dovetail.generate.ProblemGenerator;
import dovetail.generate.SeededRandom;
import dovetail.generate.TilingCorners;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The jobs of a campaign. Each depends on the seed and its own number alone, so threads may take them in any order. */
final class JobSeries {
    /** Curling boards come in files of this many, which shows state that is not reset, and saves starting programs. */
    private static final int BOARDS = 20;

    /** Few parts leave each a search of its own; with many, the splitter itself reaches the solutions. */
    private static final List<Integer> PARTS = List.of(2, 2, 3, 5, 8, 24, 100);

    /** Under a high limit the back ends break symmetry and split, which they do not for a few solutions. */
    private static final List<Integer> LIMITS = List.of(1, 1, 2, 5, 1_000_000);

    private final Campaign campaign;
    private final ProblemGenerator generator;
    private final Campaign.Questions questions;

    JobSeries(Campaign campaign, Campaign.Questions questions) {
        this.campaign = campaign;
        this.questions = questions;
        generator = campaign.generator()
                .leavingOut(questions.countsOnly() ? Set.of(Feature.COSTS, Feature.LIMITS) : Set.of());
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
            Problem<?> problem = questions.countsOnly()
                    ? generator.problem(campaign.seed(), index)
                    : generator.problemWithRules(campaign.seed(), index);
            if (problem instanceof Tiling tiling && !questions.countsOnly()) {
                problem = TilingCorners.sometimes(tiling, generator, random);
            }
            datasets.add(problem instanceof Curling board ? board.withMaxThrows(maxThrows) : problem);
        }
        Goal goal = questions.countsOnly() ? Goal.count() : goal(datasets.get(0), random);
        int threads = random.chance(0.1) ? 2 : 1;
        int seed = random.between(0, 999);
        boolean splits = generator.kind() != Kind.CURLING && !goal.isLimited() && random.chance(0.35);
        int shards = splits && random.chance(0.25) ? random.between(1, 3) : 0;
        // A stored split takes a small search apart to its leaves, so half of the shards get a coarser one.
        int parts = splits && (shards == 0 || seed % 2 == 0) ? random.pick(PARTS) : 0;
        SearchVariant variant = new SearchVariant(parts, shards, settings(random));
        return new Job(
                datasets,
                goal,
                campaign.limits(),
                splits ? random.between(1, 3) : threads,
                seed,
                variant,
                cancellation);
    }

    /** Half the jobs leave every back end its usual settings. */
    private Map<String, String> settings(SeededRandom random) {
        Map<String, String> chosen = new HashMap<>();
        if (random.chance(0.5)) {
            new TreeMap<>(questions.settings()).forEach((key, values) -> chosen.put(key, random.pick(values)));
        }
        return chosen;
    }

    private static Goal goal(Problem<?> problem, SeededRandom random) {
        if (problem instanceof ExactCover cover && cover.hasCosts() && random.chance(0.5)) {
            return Goal.cheapest(random.between(1, 6));
        }
        Goal goal = Goal.count();
        if (random.chance(0.15)) {
            goal = (random.chance(0.25) ? goal : Goal.all()).withLimit(random.pick(LIMITS));
        }
        return goal.withDistinct(problem.kind() == Kind.TILING && random.chance(0.5));
    }

    private int casesPerRound() {
        return generator.kind() == Kind.CURLING ? BOARDS : 1;
    }
}
