package dovetail.bitset.orbit;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.solver.Run;
import dovetail.split.Subproblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Plans a count by orbits. It branches on a few items, keeps one branch of each orbit, and looks at what is left of each
 * afresh, so a group of any size is used a step at a time, and so are symmetries that only a subproblem has.
 *
 * <p>A node hands what is left of its allowance to its branches, so all the planning takes at most the root's.
 */
public final class OrbitPlanner {
    /** The share of a search's predicted time that planning may take. */
    private static final double SHARE = 0.1;

    private static final long MOST_WORK = 2_000_000_000;
    private static final int MOST_NODES = 1 << 13;
    private static final int MOST_BRANCHES = 1 << 10;

    /** A problem without symmetry is divided into at most so many branches, in case they have some. */
    private static final int MOST_PLAIN_BRANCHES = 64;

    // What it costs to look at a subproblem, and to set up its search, in steps for each entry of the whole problem.
    private static final int STEPS_TO_EXAMINE = 10;
    private static final int STEPS_TO_SET_UP = 3;

    // A plan is dropped if probes of a few parts, and then of many, show it to be this much longer than the whole.
    private static final double CLEAR_LOSS = 1.5;
    private static final int FEW_PARTS = 5;
    private static final int MANY_PARTS = 25;
    private static final int PROBES_PER_PART = 4;

    private final ExactCover cover;
    private final SearchModel model;
    private final WorkMeter meter;

    private OrbitPlanner(ExactCover cover, SearchModel model, Run run) {
        this.cover = cover;
        this.model = model;
        meter = new WorkMeter(run, MOST_WORK);
    }

    /**
     * Returns parts whose counts, each times its copies, add up to the problem's; or none if that would gain nothing.
     *
     * @param nanos the predicted time of the whole search
     */
    public static List<Subproblem> ifWorthwhile(ExactCover cover, SearchModel model, double nanos, Run run) {
        OrbitPlanner planner = new OrbitPlanner(cover, model, run);
        List<Subproblem> parts = planner.plan(SHARE * nanos);
        return planner.isClearLoss(parts) ? List.of() : parts;
    }

    /** Returns such parts wherever a symmetry is found, however short the search. */
    public static List<Subproblem> always(ExactCover cover, SearchModel model, Run run) {
        return new OrbitPlanner(cover, model, run).plan(Double.POSITIVE_INFINITY);
    }

    private List<Subproblem> plan(double allowance) {
        List<PlanNode> nodes = new ArrayList<>(List.of(PlanNode.root(allowance)));
        for (int next = 0; next < nodes.size() && nodes.size() < MOST_NODES; next++) {
            PlanNode node = nodes.get(next);
            meter.allow(node.allowance);
            if (meter.stepsLeft() >= STEPS_TO_EXAMINE * size()) {
                examine(node);
                nodes.addAll(node.children);
            }
        }
        List<Subproblem> parts = new ArrayList<>();
        for (PlanNode node : nodes) {
            node.addParts(parts);
        }
        return parts;
    }

    private void examine(PlanNode node) {
        Residual residual = node.part.residual(cover);
        meter.add(STEPS_TO_SET_UP * size());
        int[] places = new int[residual.cover().itemCount()];
        for (int item = 0; item < places.length; item++) {
            places[item] = model.place(residual.originalItem(item));
        }
        int affordable = (int) Math.min(MOST_BRANCHES, meter.stepsLeft() / (STEPS_TO_SET_UP * size()));
        Optional<Division> division = Division.bySymmetry(residual.cover(), places, affordable, meter);
        if (division.isEmpty() && node.isTop) {
            division = Division.plain(residual.cover(), places, MOST_PLAIN_BRANCHES, meter);
        }
        if (division.isPresent()) {
            node.divide(residual, division.get(), meter.left());
        }
    }

    /** Each part may repeat work that the whole does once, such as the start of a sweep or a refutation elsewhere. */
    private boolean isClearLoss(List<Subproblem> parts) {
        return parts.size() > 1 && looksLonger(parts, FEW_PARTS) && looksLonger(parts, MANY_PARTS);
    }

    private boolean looksLonger(List<Subproblem> parts, int sample) {
        double[] nodes = new double[Math.min(sample, parts.size())];
        for (int i = 0; i < nodes.length; i++) {
            Subproblem probed = parts.get(i * parts.size() / nodes.length);
            nodes[i] = model.nodes(probed.residual(cover), PROBES_PER_PART);
        }
        Arrays.sort(nodes);
        double whole = model.nodes(Residual.of(cover), sample * PROBES_PER_PART);
        return nodes[(nodes.length - 1) / 2] * parts.size() > CLEAR_LOSS * whole;
    }

    private long size() {
        return 1L + cover.entryCount() + cover.itemCount();
    }
}
