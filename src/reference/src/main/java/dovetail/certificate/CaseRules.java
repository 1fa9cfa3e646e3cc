package dovetail.certificate;

import static dovetail.certificate.CaseState.NONE;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/**
 * Counts the solutions of a case by following a tree of steps, root first. Each step settles the case at hand, or splits
 * it into cases that share no solution and miss none. A step that adds neither a count nor a case settles its own with 0.
 *
 * <p>Where options have costs, one that costs too much may be counted too. So only a total of 0 is of use there.
 */
final class CaseRules {
    private final CaseState state;
    private final StepReader steps;
    private final boolean inScope;

    /** What is left to do, with the next task on top. So a split adds its last case first. */
    private final Deque<Task> agenda = new ArrayDeque<>();

    /** The sum over the cases that are settled. */
    private BigInteger total = ZERO;

    private int depth;

    /** Goes on from the state at a mark, and says whether that leads to a case, which the next step is then for. */
    private record Task(int mark, int depth, BooleanSupplier opensCase) {}

    private CaseRules(CaseState state, StepReader steps, boolean inScope) {
        this.state = state;
        this.steps = steps;
        this.inScope = inScope;
    }

    static BigInteger count(CoverTable table, long mostCost, StepReader steps) {
        return new CaseRules(new CaseState(table, mostCost), steps, false).count();
    }

    private BigInteger count() {
        addCase(() -> {});
        while (!agenda.isEmpty()) {
            Task task = agenda.pop();
            state.undo(task.mark);
            depth = task.depth;
            if (task.opensCase.getAsBoolean()) {
                String word = steps.next();
                steps.require(
                        depth++ <= 2L * (state.items + state.options), "the splits go on without deciding anything");
                apply(word);
            }
        }
        return total;
    }

    private void apply(String word) {
        if (word.equals("s")) {
            keepAfterwards();
            splitOnItem(steps.index(state.items), NONE);
        } else if (word.equals("b")) {
            keepAfterwards();
            splitOnOption(steps.signed(state.options));
        } else if (word.equals("*")) {
            steps.require(state.itemsInNeed() == 0, "this is no solution: an item needs more options");
            steps.require(state.nextLive(0) == state.options, "this is not one solution: an option is still live");
            settle(ONE);
        } else if (word.equals("w") && !(state instanceof SharedCases)) {
            weigh(new WeightRules(state, steps));
        } else if (word.equals("=") && state instanceof SharedCases shared) {
            settle(shared.recall());
        } else if (word.equals("c") && state instanceof CostAllowance allowance) {
            steps.require(allowance.isExceeded(), "the items that are left are within the allowance");
        } else {
            applyOutsideScope(word);
        }
    }

    private void applyOutsideScope(String word) {
        steps.require(!inScope, "expected a step of this scope, and found " + word);
        switch (word) {
            case "p" -> splitOnPair(itemForOneMore(), steps.signed(state.items));
            case "t" -> splitOnSet(itemForOneMore());
            case "m" -> new WeightRules(state, steps).refuteByRemainder();
            case "order" -> settleScope(new CaseState(state.remainder(order()), state.mostCost()));
            case "sweep" -> {
                requireNoCosts();
                long fewestSteps = steps.number(0, Long.MAX_VALUE);
                settleScope(new SharedCases(state.remainder(order()), fewestSteps, steps));
            }
            case "allow" -> settleScope(new WeightRules(state, steps).underAllowance(order()));
            case "clauses" -> settle(new ClauseRules(state.remainder(order()), steps).count());
            default -> throw steps.failure("a case is still open; expected a step for it, and found " + word);
        }
    }

    /** Each live option in turn is chosen, and is then out. With none left, there is a case only if there is no need. */
    private void splitOnItem(int item, int tried) {
        add(() -> {
            if (tried != NONE) {
                state.exclude(tried);
            }
            int option = state.firstOf(item, state.need(item));
            if (option == NONE) {
                return state.need(item) == 0;
            }
            splitOnItem(item, option);
            state.choose(option);
            return true;
        });
    }

    private void splitOnOption(int signed) {
        int option = Math.abs(signed) - 1;
        if (state.isLive(option)) {
            split(signed, () -> state.choose(option), () -> state.exclude(option));
        } else {
            addCase(() -> {});
        }
    }

    /** The one further option that holds the item holds the other item too, or does not. */
    private void splitOnPair(int item, int signed) {
        int other = Math.abs(signed) - 1;
        steps.require(state.room(other) == 1, "the second item must have room for exactly one more option");
        Runnable together = () -> {
            state.excludeIf(item, option -> state.colourOn(option, other) != 0);
            state.excludeIf(other, option -> state.colourOn(option, item) == NONE);
        };
        split(signed, together, () -> state.excludeIf(item, option -> state.colourOn(option, other) == 0));
    }

    /** The one further option that holds the item is in a set, or in a symmetric image of that set, or in neither. */
    private void splitOnSet(int item) {
        long images = steps.number(0, state.options);
        BitSet set = steps.set(state.options);
        for (int i = 0; i < images; i++) {
            requireNoCosts();
            state.excludeIf(item, SymmetryRule.readImage(state, item, set, steps)::get);
        }
        BigInteger before = total;
        addCase(() -> {
            total = total.add(total.subtract(before).multiply(BigInteger.valueOf(images)));
            state.excludeIf(item, set::get);
        });
        addCase(() -> state.excludeIf(item, option -> !set.get(option)));
    }

    private void weigh(WeightRules weights) {
        if (steps.hasNumber()) {
            weights.excludeTooDear(steps.indices(state.options));
            addCase(() -> {});
        } else {
            steps.require(weights.allowance().signum() < 0, "the weights do not rule this case out");
        }
    }

    /** In a sweep, offers the count of the case at hand for sharing, when its proof has ended. */
    private void keepAfterwards() {
        if (state instanceof SharedCases shared) {
            long line = steps.line();
            BigInteger before = total;
            add(() -> {
                if (steps.line() - line >= shared.fewestSteps) {
                    shared.keep(total.subtract(before));
                }
                return false;
            });
        }
    }

    /** Reads all the live options, each once. */
    private int[] order() {
        int[] order = steps.indices(state.options);
        int[] sorted = order.clone();
        Arrays.sort(sorted);
        steps.require(Arrays.equals(sorted, state.live()), "these are not the live options, each once");
        return order;
    }

    private int itemForOneMore() {
        int item = steps.index(state.items);
        steps.require(state.need(item) == 1 && state.room(item) == 1, "the item must take exactly one more option");
        return item;
    }

    private void requireNoCosts() {
        steps.require(!state.table.hasCosts(), "cases of different cost cannot share a proof");
    }

    private void split(int sign, Runnable yes, Runnable no) {
        addCase(sign > 0 ? no : yes);
        addCase(sign > 0 ? yes : no);
    }

    private void addCase(Runnable narrowing) {
        add(() -> {
            narrowing.run();
            return true;
        });
    }

    private void add(BooleanSupplier opensCase) {
        agenda.push(new Task(state.mark(), depth, opensCase));
    }

    private void settleScope(CaseState scope) {
        settle(new CaseRules(scope, steps, true).count());
    }

    private void settle(BigInteger count) {
        total = total.add(count);
    }
}
