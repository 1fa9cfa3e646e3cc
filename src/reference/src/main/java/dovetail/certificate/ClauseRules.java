package dovetail.certificate;

import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Counts the solutions of a case from a list of clauses that ends with the empty one. Each clause holds in every solution
 * that has not been counted yet.
 *
 * <p>There is a variable for each option, and then one for each item and colour, in order of first appearance.
 */
final class ClauseRules {
    private static final int BYTES_PER_CLAUSE = 160;

    private final StepReader steps;
    private final UnitPropagation units;
    private final Map<Long, UnitPropagation.Constraint> clauses = new HashMap<>();

    /** The clauses that keep a counted solution from being counted again. */
    private final Set<Long> blocking = new HashSet<>();

    private int[] latest = {};
    private long added;
    private long bytes;

    ClauseRules(CaseState state, StepReader steps) {
        this.steps = steps;
        List<List<Integer>> rivals = new ArrayList<>();
        Arrays.stream(state.table.least).forEach(least -> rivals.add(new ArrayList<>()));
        Map<Long, List<Integer>> coloured = new LinkedHashMap<>();
        for (int option = 0; option < state.options; option++) {
            for (long entry : state.entries[option]) {
                (CoverTable.colour(entry) == 0
                                ? rivals.get(CoverTable.item(entry))
                                : coloured.computeIfAbsent(entry, key -> new ArrayList<>()))
                        .add(2 * option);
            }
        }
        units = new UnitPropagation(state.options + coloured.size());
        int literal = 2 * state.options;
        for (Map.Entry<Long, List<Integer>> colour : coloured.entrySet()) {
            for (int option : colour.getValue()) {
                units.require(1, new int[] {option ^ 1, literal});
            }
            colour.getValue().add(literal ^ 1);
            units.require(1, literals(colour.getValue(), 0));
            rivals.get(CoverTable.item(colour.getKey())).add(literal);
            literal += 2;
        }
        for (int item = 0; item < state.items; item++) {
            units.require(state.need(item), literals(rivals.get(item), 0));
            units.require(rivals.get(item).size() - state.room(item), literals(rivals.get(item), 1));
        }
    }

    BigInteger count() {
        long solutions = 0;
        do {
            String word = steps.next();
            if (word.equals("d")) {
                delete(added + 1 - steps.number(1, added));
            } else {
                steps.require(word.equals("l") || word.equals("a"), "the empty clause is still to come, not " + word);
                add(word.equals("a"));
                solutions += word.equals("a") ? 1 : 0;
            }
        } while (latest.length > 0);
        return BigInteger.valueOf(solutions);
    }

    private void add(boolean excludesSolution) {
        latest = readClause();
        boolean implied = units.isImplied(latest);
        if (excludesSolution) {
            steps.require(!implied && units.isComplete(), "the clause does not exclude exactly one new solution");
            blocking.add(added + 1);
        } else {
            steps.require(implied, "the clause does not follow by propagation");
        }
        clauses.put(++added, units.learn(latest));
        bytes += BYTES_PER_CLAUSE + (long) Integer.BYTES * latest.length;
        if (bytes > steps.memory()) {
            throw steps.stopped(Status.MEMORY);
        }
    }

    /** A blocking clause may go only if the latest one has no other literals, and so can take over its duty. */
    private void delete(long number) {
        UnitPropagation.Constraint clause = clauses.remove(number);
        if (clause == null) {
            throw steps.failure("that clause is deleted already");
        }
        if (blocking.remove(number)) {
            steps.require(
                    clauses.containsKey(added) && units.includes(clause.literals, latest),
                    "without that clause, a solution could be counted twice");
            blocking.add(added);
        }
        units.forget(clause);
        bytes -= BYTES_PER_CLAUSE + (long) Integer.BYTES * clause.literals.length;
    }

    /** Reads how many literals the clause takes over from the start of the latest, and then its others. */
    private int[] readClause() {
        int size = (int) steps.number(0, latest.length);
        int[] clause = Arrays.copyOf(latest, size + 8);
        while (steps.hasNumber()) {
            int literal = (int) steps.number(-units.variables, units.variables);
            steps.require(literal != 0 && size < units.variables, "expected different variables, from 1");
            clause = size < clause.length ? clause : Arrays.copyOf(clause, 2 * size);
            clause[size++] = literal > 0 ? 2 * literal - 2 : -2 * literal - 1;
        }
        clause = Arrays.copyOf(clause, size);
        steps.require(units.mark(clause), "a literal is twice in the clause");
        return clause;
    }

    private static int[] literals(List<Integer> list, int negation) {
        return list.stream().mapToInt(literal -> literal ^ negation).toArray();
    }
}
