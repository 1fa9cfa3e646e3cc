package dovetail.learn;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Replays a log by the rules that {@link ProofLog} states, passing over all constraints until nothing changes. */
final class NaiveProofChecker implements ProofLog {
    /** From {@code least} to {@code most} of the literals hold. */
    private static final class Bound {
        final int[] literals;
        final int least;
        final int most;

        Bound(int[] literals, int least, int most) {
            this.literals = literals;
            this.least = least;
            this.most = most;
        }
    }

    private static final class Clause {
        final Bound bound;
        boolean excludesSolutions;

        Clause(int[] literals, boolean excludesSolutions) {
            bound = new Bound(IntStream.of(literals).sorted().toArray(), 1, literals.length);
            this.excludesSolutions = excludesSolutions;
        }
    }

    final List<Selection> solutions = new ArrayList<>();
    int deletions;
    int mostClauses;

    private final ExactCover cover;
    private final Map<List<Integer>, Integer> pairs = new HashMap<>();
    private final List<Clause> clauses = new ArrayList<>();
    private List<Bound> rules;
    private Clause last;

    NaiveProofChecker(ExactCover cover) {
        this.cover = cover;
    }

    boolean isComplete() {
        return last != null && last.bound.literals.length == 0;
    }

    @Override
    public void pair(int variable, int item, int colour) {
        require(rules == null && variable == cover.optionCount() + pairs.size() + 1, "a pair is out of order");
        require(pairs.put(List.of(item, colour), variable) == null, "a pair is declared twice");
    }

    @Override
    public void learned(int[] clause) {
        require(propagateNegation(clause) == null, "a clause does not follow");
        add(new Clause(clause, false));
    }

    @Override
    public void solution(int[] clause) {
        int[] signs = propagateNegation(clause);
        require(signs != null, "a solution fails");
        require(IntStream.of(signs).skip(1).noneMatch(sign -> sign == 0), "a solution is not determined");
        solutions.add(Selection.of(IntStream.range(0, cover.optionCount())
                .filter(option -> signs[option + 1] > 0)
                .toArray()));
        add(new Clause(clause, true));
    }

    @Override
    public void subsumed(int[] clause) {
        Clause removed = remove(clause);
        require(
                removed != last
                        && IntStream.of(last.bound.literals)
                                .allMatch(literal -> Arrays.binarySearch(removed.bound.literals, literal) >= 0),
                "a clause is not subsumed");
        last.excludesSolutions |= removed.excludesSolutions;
    }

    @Override
    public void deleted(int[] clause) {
        deletions++;
        require(!remove(clause).excludesSolutions, "a solution could come again");
    }

    private void add(Clause clause) {
        require(!isComplete(), "the log goes on after the empty clause");
        clauses.add(clause);
        last = clause;
        mostClauses = Math.max(mostClauses, clauses.size());
    }

    /** Removes the oldest copy of a clause. */
    private Clause remove(int[] literals) {
        int[] sorted = IntStream.of(literals).sorted().toArray();
        Clause found = clauses.stream()
                .filter(clause -> Arrays.equals(clause.bound.literals, sorted))
                .findFirst()
                .orElseThrow(() -> new AssertionError("a removed clause is not there"));
        clauses.remove(found);
        return found;
    }

    /** Returns the sign of each variable, 0 where it is open, or null if propagation fails. */
    private int[] propagateNegation(int[] clause) {
        if (rules == null) {
            rules = rules();
        }
        List<Bound> bounds = new ArrayList<>(rules);
        bounds.add(new Bound(clause, 0, 0));
        clauses.forEach(each -> bounds.add(each.bound));
        int[] signs = new int[cover.optionCount() + pairs.size() + 1];
        for (int[] before = null; !Arrays.equals(before, signs); ) {
            before = signs.clone();
            for (Bound bound : bounds) {
                if (!apply(bound, signs)) {
                    return null;
                }
            }
        }
        return signs;
    }

    private static boolean apply(Bound bound, int[] signs) {
        int holding = 0;
        int possible = 0;
        for (int literal : bound.literals) {
            holding += literal * signs[Math.abs(literal)] > 0 ? 1 : 0;
            possible += literal * signs[Math.abs(literal)] >= 0 ? 1 : 0;
        }
        int forced = holding == bound.most ? -1 : possible == bound.least ? 1 : 0;
        for (int literal : bound.literals) {
            if (signs[Math.abs(literal)] == 0) {
                signs[Math.abs(literal)] = forced * Integer.signum(literal);
            }
        }
        return holding <= bound.most && possible >= bound.least;
    }

    private List<Bound> rules() {
        List<Bound> bounds = new ArrayList<>();
        Map<Integer, List<Integer>> ofItem = new HashMap<>();
        Map<Integer, List<Integer>> ofPair = new HashMap<>();
        IntStream.range(0, cover.itemCount()).forEach(item -> ofItem.put(item, new ArrayList<>()));
        pairs.forEach((pair, variable) -> {
            ofItem.get(pair.get(0)).add(variable);
            ofPair.put(variable, new ArrayList<>(List.of(-variable)));
        });
        for (int option = 0; option < cover.optionCount(); option++) {
            if (!cover.isUsable(option)) {
                bounds.add(new Bound(new int[] {option + 1}, 0, 0));
                continue;
            }
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                Integer pair = pairs.get(List.of(cover.item(entry), cover.colour(entry)));
                if (pair == null) {
                    ofItem.get(cover.item(entry)).add(option + 1);
                } else {
                    ofPair.get(pair).add(option + 1);
                    bounds.add(new Bound(new int[] {-(option + 1), pair}, 1, 2));
                }
            }
        }
        ofItem.forEach((item, list) -> bounds.add(new Bound(unboxed(list), cover.least(item), cover.most(item))));
        ofPair.values().forEach(list -> bounds.add(new Bound(unboxed(list), 1, list.size())));
        return bounds;
    }

    private static int[] unboxed(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    private static void require(boolean condition, String fault) {
        if (!condition) {
            throw new AssertionError(fault);
        }
    }
}
