package dovetail.certificate;

import static dovetail.certificate.CaseState.NONE;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Counts the solutions of a case by following a tree of steps, root first. Each step settles the case at hand, or splits
 * it into cases that share no solution and miss none.
 */
final class CaseRules {
    /** The cost to beat in a plain count. */
    static final long ANY_COST = -1;

    private final CaseState state;
    private final StepReader steps;

    /** Unless it is {@link #ANY_COST}, a case may be counted as 0 because none of its solutions costs less than this. */
    private final long toBeat;

    private final Deque<Split> path = new ArrayDeque<>();
    private BigInteger total = BigInteger.ZERO;

    CaseRules(CaseState state, StepReader steps, long toBeat) {
        this.state = state;
        this.steps = steps;
        this.toBeat = toBeat;
    }

    BigInteger count() {
        do {
            apply(steps.next());
            while (!path.isEmpty() && !path.element().entersNextCase()) {
                Split done = path.pop();
                if (state instanceof SharedCases shared) {
                    shared.settled(steps.line() - done.line, done.sum);
                }
                settle(done.sum);
            }
        } while (!path.isEmpty());
        return total;
    }

    private void apply(String word) {
        switch (word) {
            case "s" -> open(new ItemSplit(steps.index(state.items)));
            case "b" -> splitOnOption(signed(state.options));
            case "*" -> {
                steps.require(state.needsNothing(), "this is no solution: an item needs more options");
                steps.require(state.nextLive(0) == state.options, "this is not one solution: an option is still live");
                settle(BigInteger.ONE);
            }
            case "w" -> weigh(new WeightRules(state, steps));
            default -> {
                if (state instanceof SharedCases shared && word.equals("=")) {
                    settle(shared.recall());
                } else if (state instanceof CostAllowance allowance && word.equals("c")) {
                    steps.require(allowance.isExceeded(), "the items that are left are within the allowance");
                    settle(BigInteger.ZERO);
                } else {
                    applyOutsideScope(word);
                }
            }
        }
    }

    private void applyOutsideScope(String word) {
        steps.require(state.entries == state.table.entries, "expected a step of this scope, and found " + word);
        switch (word) {
            case "p" -> splitOnPair(lastUseOf(steps.index(state.items)), signed(state.items));
            case "t" -> splitOnSet(lastUseOf(steps.index(state.items)));
            case "m" -> {
                new WeightRules(state, steps).refuteByRemainder();
                settle(BigInteger.ZERO);
            }
            case "order" -> settleScope(new CaseState(state, order()));
            case "sweep" -> {
                steps.require(toBeat == ANY_COST, "cases of different cost cannot share a proof");
                long fewestSteps = steps.number(0, Long.MAX_VALUE);
                settleScope(new SharedCases(state, order(), fewestSteps, steps));
            }
            case "allow" -> {
                WeightRules prices = new WeightRules(state, steps);
                BigInteger allowance = prices.allowance(toBeat);
                settleScope(new CostAllowance(state, order(), allowance, prices, steps));
            }
            case "clauses" -> settle(new ClauseRules(new CaseState(state, order()), steps).count());
            default -> throw steps.failure("a case is still open; expected a step for it, and found " + word);
        }
    }

    private void splitOnOption(int signed) {
        int option = Math.abs(signed) - 1;
        Runnable with = () -> state.choose(option);
        Runnable without = () -> state.exclude(option);
        open(state.isLive(option) ? ordered(signed, with, without) : new ListedSplit(List.of(without), 1));
    }

    /** The one further option that holds the item holds the other item too, or does not. */
    private void splitOnPair(int item, int signed) {
        int other = Math.abs(signed) - 1;
        steps.require(state.room(other) == 1, "the second item must have room for exactly one more option");
        Runnable together = () -> {
            state.excludeIf(item, option -> state.colourOn(option, other) != 0);
            state.excludeIf(other, option -> state.colourOn(option, item) == NONE);
        };
        open(ordered(signed, together, () -> state.excludeIf(item, option -> state.colourOn(option, other) == 0)));
    }

    /** The one further option that holds the item is in a set, or in a symmetric image of that set, or in neither. */
    private void splitOnSet(int item) {
        int images = (int) steps.number(0, state.options);
        steps.require(images == 0 || toBeat == ANY_COST, "cases of different cost cannot share a proof");
        SymmetryRule rule = new SymmetryRule(state, item, steps);
        for (int i = 0; i < images; i++) {
            rule.excludeImage();
        }
        open(new ListedSplit(List.of(rule::keepOnlySet, rule::excludeSet), 1 + images));
    }

    private void weigh(WeightRules weights) {
        steps.require(!(state instanceof SharedCases), "a sweep takes no weights");
        BigInteger allowance = weights.allowance(toBeat);
        int[] tooDear = steps.indices(state.options);
        if (tooDear.length == 0) {
            steps.require(allowance.signum() < 0, "the weights do not rule this case out");
            settle(BigInteger.ZERO);
            return;
        }
        for (int option : tooDear) {
            steps.require(state.isLive(option), "an option is out already");
            if (weights.reducedCost(option).compareTo(allowance) <= 0) {
                throw steps.failure("the weights do not rule out option " + (option + 1));
            }
            state.exclude(option);
        }
        open(new ListedSplit(List.of(() -> {}), 1));
    }

    /** Reads all the live options, each once. */
    private int[] order() {
        int[] order = steps.indices(state.options);
        int[] sorted = order.clone();
        Arrays.sort(sorted);
        steps.require(Arrays.equals(sorted, state.live()), "these are not the live options, each once");
        return order;
    }

    private int lastUseOf(int item) {
        steps.require(state.need(item) == 1 && state.room(item) == 1, "the item must take exactly one more option");
        return item;
    }

    private int signed(int count) {
        int number = (int) steps.number(-count, count);
        steps.require(number != 0, "numbers start at 1");
        return number;
    }

    private Split ordered(int sign, Runnable yes, Runnable no) {
        return new ListedSplit(sign > 0 ? List.of(yes, no) : List.of(no, yes), 1);
    }

    private void settleScope(CaseState scope) {
        settle(new CaseRules(scope, steps, toBeat).count());
    }

    private void open(Split split) {
        steps.require(path.size() <= 2L * (state.items + state.options), "the splits go on without deciding anything");
        path.push(split);
    }

    private void settle(BigInteger count) {
        Split parent = path.peek();
        if (parent == null) {
            total = count;
        } else {
            parent.sum = parent.sum.add(parent.times == 1 ? count : count.multiply(BigInteger.valueOf(parent.times)));
        }
    }

    private abstract class Split {
        final long line = steps.line();
        final int mark = state.mark();
        BigInteger sum = BigInteger.ZERO;

        /** How many cases the current one stands for. */
        int times = 1;

        /** Enters the next case. If there is none, it leaves the state as it found it, and returns false. */
        abstract boolean entersNextCase();
    }

    private final class ListedSplit extends Split {
        private final List<Runnable> cases;
        private final int firstTimes;
        private int entered;

        ListedSplit(List<Runnable> cases, int firstTimes) {
            this.cases = cases;
            this.firstTimes = firstTimes;
        }

        @Override
        boolean entersNextCase() {
            state.undo(mark);
            if (entered == cases.size()) {
                return false;
            }
            times = entered == 0 ? firstTimes : 1;
            cases.get(entered++).run();
            return true;
        }
    }

    /** One case for each option that can be the item's first, and one for none if it needs none. */
    private final class ItemSplit extends Split {
        private final int item;
        private int beforeChoice = mark;
        private int chosen = NONE;
        private boolean inLastCase;

        ItemSplit(int item) {
            this.item = item;
        }

        @Override
        boolean entersNextCase() {
            state.undo(beforeChoice);
            if (chosen != NONE) {
                state.exclude(chosen);
                beforeChoice = state.mark();
            }
            chosen = state.firstOf(item, state.need(item));
            if (chosen != NONE) {
                state.choose(chosen);
            } else if (state.need(item) == 0 && !inLastCase) {
                inLastCase = true;
            } else {
                state.undo(mark);
                return false;
            }
            return true;
        }
    }
}
