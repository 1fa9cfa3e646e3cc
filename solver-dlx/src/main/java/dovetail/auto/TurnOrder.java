package dovetail.auto;

import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides who is next among the members of a portfolio. Each gets work in proportion to its share, so the best of them
 * is slowed by a small factor at most. Two kinds of progress then shift the work towards the likely winner:
 *
 * <ul>
 *   <li>A member that finds solutions more slowly than another has its share cut in that ratio.
 *   <li>When one member can forecast its end, each of the others gets only a small part of that work in all, unless it
 *       finds solutions much faster. They get it early, when a win saves the most.
 * </ul>
 *
 * <p>A member that has listed a great many solutions has every turn for as long as it finds more, since a rival would
 * first have to find all those again.
 */
final class TurnOrder {
    /** Fewer solutions than this say nothing of a rate. */
    private static final int ENOUGH_SOLUTIONS = 8;

    private static final int LONG_LISTING = 20_000;

    /** A share is cut only after this much searching. */
    private static final long TRIAL = 10_000_000;

    private static final double DEEPEST_CUT = 1.0 / 16;

    // Until its trial, a search that visits each solution is taken to find them at the best rate that it ever does.
    private static final double BEST_RATE_OF_VISITING = 1.0 / 20;
    private static final double BEST_RATE_OF_LEARN = 1.0 / 5000;

    /** Where the bit matrix is in use, the same search on linked lists is seldom the quicker. */
    private static final double DLX_BESIDE_BITSET = 0.1;

    /** A full search that is forecast to take longer than this is in no hurry, and lets the others start sooner. */
    private static final double LONG_SEARCH = 3e10;

    private static final double IN_NO_HURRY = 0.25;

    /** Where such a search is finding solutions, only {@code memo} can count them soon, and it starts this much earlier. */
    private static final double MEMO_WHERE_TOO_MANY = 8;

    // The parts of the leader's forecast that a rival may spend.
    private static final double FOR_ONE_SOLUTION = 0.5;
    private static final double WHILE_NONE_FOUND = 0.05;
    private static final double WHILE_RIVAL_ALONE_FINDS = 0.25;
    private static final double WHILE_FINDING = 0.005;

    /** {@code memo} finds solutions ever faster as its table fills, so it is given longer to show that. */
    private static final double MEMO_WHILE_FINDING = 0.015;

    private static final double MEMO_ON_TRIAL = 0.06;

    /** Where nearly every branch of a search ends in solutions, subproblems tend to recur, and {@code memo} gets more. */
    private static final double DENSE_RATE = 1.0 / 1000;

    private static final double MEMO_WHERE_DENSE = 0.2;

    /** A rival that finds solutions this many times faster than the leader may go on. */
    private static final double OUTPACING = 2;

    private final Goal goal;
    private double bestRate;

    /** The member with the least forecast. */
    private Standing leader;

    /** The member that finds solutions the fastest, of those that have enough and still find more. */
    private @Nullable Standing fastest;

    private boolean hasBitset;
    private boolean bitsetSearches;

    private TurnOrder(Goal goal, List<Standing> members) {
        this.goal = goal;
        leader = members.get(0);
        for (Standing member : members) {
            if (member.solutions() >= ENOUGH_SOLUTIONS && member.isFinding() && member.rate() > bestRate) {
                bestRate = member.rate();
                fastest = member;
            }
            leader = member.forecast() < leader.forecast() ? member : leader;
            hasBitset |= member.method == Method.BITSET;
            bitsetSearches |= member.method == Method.BITSET && member.searched() > 0;
        }
    }

    /**
     * Returns the members that deserve a turn, the most deserving first. There is always one.
     *
     * @param total the work so far; a spare thread is no reason to start a member whose set-up costs more than that
     */
    static List<Standing> of(Goal goal, List<Standing> members, long total) {
        TurnOrder order = new TurnOrder(goal, members);
        if (goal.mode() == Goal.Mode.LIST && order.fastest != null && order.fastest.solutions() >= LONG_LISTING) {
            return List.of(order.fastest);
        }
        List<Standing> due = new ArrayList<>();
        for (Standing member : members) {
            if (order.mayGoOn(member)) {
                order.insert(member, due);
            }
        }
        for (int place = due.size() - 1; place > 0; place--) {
            if (due.get(place).setUp > total) {
                due.remove(place);
            }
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
        double share = member.share * Math.max(DEEPEST_CUT, Math.min(1, rateAgainstBest(member)));
        if (member.method == Method.DLX && bitsetSearches) {
            share *= DLX_BESIDE_BITSET;
        }
        boolean visitsAll = member.method == Method.BITSET || member.method == Method.DLX;
        if (visitsAll
                && goal.mode() != Goal.Mode.CHEAPEST
                && goal.limit() > 1
                && member.searched() > 0
                && member.forecast() > LONG_SEARCH) {
            share *= IN_NO_HURRY;
        }
        if (member.method == Method.MEMO && member.searched() == 0 && hasTooManyToVisit()) {
            share *= MEMO_WHERE_TOO_MANY;
        }
        return member.spent() / share;
    }

    private boolean hasTooManyToVisit() {
        return goal.mode() == Goal.Mode.COUNT
                && !goal.isLimited()
                && fastest != null
                && (fastest.method != Method.LEARN || bitsetSearches)
                && leader.forecast() > LONG_SEARCH;
    }

    private double rateAgainstBest(Standing member) {
        if (bestRate == 0 || (member.method == Method.MEMO && member.solutions() > 0)) {
            return 1;
        }
        if (member.searched() > TRIAL) {
            return member.rate() / bestRate;
        }
        return (member.method == Method.LEARN ? BEST_RATE_OF_LEARN : BEST_RATE_OF_VISITING) / bestRate;
    }

    private boolean mayGoOn(Standing member) {
        if (member.equals(leader)) {
            return true;
        }
        if (member.method == Method.DLX && hasBitset && member.searched() == 0) {
            return false;
        }
        return member.spent() <= partOfForecast(member) * leader.forecast();
    }

    private double partOfForecast(Standing rival) {
        if (goal.limit() == 1 || rival.method == Method.BITSET) {
            return FOR_ONE_SOLUTION * rival.share;
        }
        if (leader.solutions() < ENOUGH_SOLUTIONS) {
            return rival.solutions() < ENOUGH_SOLUTIONS ? WHILE_NONE_FOUND * rival.share : WHILE_RIVAL_ALONE_FINDS;
        }
        if (rival.rate() > OUTPACING * leader.rate()) {
            return Double.POSITIVE_INFINITY;
        }
        if (rival.method != Method.MEMO) {
            return WHILE_FINDING;
        }
        if (rival.searched() > TRIAL) {
            return MEMO_WHILE_FINDING;
        }
        return leader.rate() > DENSE_RATE ? MEMO_WHERE_DENSE : MEMO_ON_TRIAL;
    }
}
