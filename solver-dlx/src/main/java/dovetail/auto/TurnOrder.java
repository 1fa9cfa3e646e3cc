package dovetail.auto;

import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides who is next among the members of a portfolio. Each gets work in proportion to its share, so the best of them
 * is slowed by a small factor at most. Two kinds of progress then shift the work towards the likely winner:
 *
 * <ul>
 *   <li>A member that finds solutions more slowly than another has its share cut in that ratio.
 *   <li>When one member can forecast its end, each of the others gets only a small part of that work in all, unless it
 *       is the quickest to find solutions. They get it early, when a win saves the most.
 * </ul>
 */
final class TurnOrder {
    /** Fewer solutions than this say nothing of a rate. */
    private static final int ENOUGH_SOLUTIONS = 8;

    /** A share is cut only after this much searching. */
    private static final long TRIAL = 10_000_000;

    private static final double DEEPEST_CUT = 1.0 / 16;

    /** Where the bit matrix is in use, the same search on linked lists is seldom the quicker. */
    private static final double DLX_BESIDE_BITSET = 0.25;

    // The parts of a forecast that a rival may spend.
    private static final double FOR_ONE_SOLUTION = 0.5;
    private static final double WHILE_NONE_FOUND = 0.05;
    private static final double OF_A_SHORT_SEARCH = 0.2;
    private static final double SHORT_SEARCH = 750_000_000;
    private static final double WHILE_FINDING = 0.015;

    /** {@code memo} finds solutions ever faster as its table fills, so it is given longer to show that. */
    private static final double MEMO_WHILE_FINDING = 0.03;

    private final Goal goal;
    private double bestRate;
    private double forecast = Double.POSITIVE_INFINITY;
    private boolean bitsetSearches;

    private TurnOrder(Goal goal, List<Standing> members) {
        this.goal = goal;
        for (Standing member : members) {
            bestRate = Math.max(bestRate, member.solutions() >= ENOUGH_SOLUTIONS ? member.rate() : 0);
            forecast = Math.min(forecast, member.forecast());
            bitsetSearches |= member.method == Method.BITSET && member.searched() > 0;
        }
    }

    /**
     * Returns the members that deserve a turn, the most deserving first. There is always one.
     *
     * @param total the work so far; no member starts before that has reached the cost of its set-up
     */
    static List<Standing> of(Goal goal, List<Standing> members, long total) {
        TurnOrder order = new TurnOrder(goal, members);
        List<Standing> due = new ArrayList<>();
        for (Standing member : members) {
            if (member.setUp <= total && order.isWithinAllowance(member)) {
                order.insert(member, due);
            }
        }
        if (due.isEmpty()) {
            due.add(members.get(0));
        }
        return due;
    }

    private void insert(Standing member, List<Standing> due) {
        int place = due.size();
        while (place > 0 && usage(due.get(place - 1)) > usage(member)) {
            place--;
        }
        due.add(place, member);
    }

    private double usage(Standing member) {
        double share = member.share * (member.method == Method.DLX && bitsetSearches ? DLX_BESIDE_BITSET : 1);
        if (bestRate > 0 && member.method != Method.MEMO && member.searched() > TRIAL) {
            share *= Math.max(DEEPEST_CUT, Math.min(1, member.rate() / bestRate));
        }
        return member.spent() / share;
    }

    private boolean isWithinAllowance(Standing member) {
        if (member.forecast() == forecast || (bestRate > 0 && member.rate() >= bestRate)) {
            return true;
        }
        return member.spent() <= allowance(member);
    }

    private double allowance(Standing rival) {
        if (goal.limit() == 1 || rival.method == Method.BITSET) {
            return FOR_ONE_SOLUTION * forecast * rival.share;
        }
        if (bestRate > 0) {
            return (rival.method == Method.MEMO ? MEMO_WHILE_FINDING : WHILE_FINDING) * forecast;
        }
        return (WHILE_NONE_FOUND * forecast + OF_A_SHORT_SEARCH * Math.min(forecast, SHORT_SEARCH)) * rival.share;
    }
}
