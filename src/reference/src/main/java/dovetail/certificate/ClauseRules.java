package dovetail.certificate;

import dovetail.certificate.UnitPropagation.Constraint;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
    private final Map<Long, Constraint> clauses = new HashMap<>();

    /** The latest clause, and for each literal whether it is in there. */
    private int[] latest = {};

    private final boolean[] inLatest;

    private long added;
    private long bytes;

    ClauseRules(CoverTable table, StepReader steps) {
        this.steps = steps;
        List<List<Integer>> rivals = new ArrayList<>();
        Arrays.stream(table.least).forEach(least -> rivals.add(new ArrayList<>()));
        Map<Long, List<Integer>> coloured = new LinkedHashMap<>();
        for (int option = 0; option < table.entries.length; option++) {
            for (long entry : table.entries[option]) {
                (CoverTable.colour(entry) == 0
                                ? rivals.get(CoverTable.item(entry))
                                : coloured.computeIfAbsent(entry, key -> new ArrayList<>()))
                        .add(2 * option);
            }
        }
        units = new UnitPropagation(table.entries.length + coloured.size());
        inLatest = new boolean[2 * units.variables];
        int literal = 2 * table.entries.length;
        for (Map.Entry<Long, List<Integer>> colour : coloured.entrySet()) {
            for (int option : colour.getValue()) {
                units.require(1, new int[] {option ^ 1, literal});
            }
            colour.getValue().add(literal ^ 1);
            units.require(1, literals(colour.getValue(), 0));
            rivals.get(CoverTable.item(colour.getKey())).add(literal);
            literal += 2;
        }
        for (int item = 0; item < table.least.length; item++) {
            units.require(table.least[item], literals(rivals.get(item), 0));
            units.require(rivals.get(item).size() - table.most[item], literals(rivals.get(item), 1));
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
        readClause();
        boolean implied = units.isImplied(latest, inLatest);
        if (excludesSolution) {
            steps.require(!implied && units.isComplete(), "the clause does not exclude exactly one new solution");
        } else {
            steps.require(implied, "the clause does not follow by propagation");
        }
        Constraint clause = units.learn(latest);
        clause.blocks = excludesSolution;
        clauses.put(++added, clause);
        bytes += BYTES_PER_CLAUSE + (long) Integer.BYTES * latest.length;
        if (bytes > steps.memory()) {
            throw steps.stopped(Status.MEMORY);
        }
    }

    /** A blocking clause may go only if the latest one has no other literals, and so can take over its duty. */
    private void delete(long number) {
        Constraint clause = clauses.remove(number);
        if (clause == null) {
            throw steps.failure("that clause is deleted already");
        }
        if (clause.blocks) {
            Constraint heir = clauses.get(added);
            if (heir == null
                    || Arrays.stream(clause.literals)
                                    .filter(each -> inLatest[each])
                                    .count()
                            < latest.length) {
                throw steps.failure("without that clause, a solution could be counted twice");
            }
            heir.blocks = true;
        }
        units.forget(clause);
        bytes -= BYTES_PER_CLAUSE + (long) Integer.BYTES * clause.literals.length;
    }

    /** Reads how many literals the clause takes over from the start of the latest, and then its others. */
    private void readClause() {
        int size = (int) steps.number(0, latest.length);
        for (int i = size; i < latest.length; i++) {
            inLatest[latest[i]] = false;
        }
        while (steps.hasNumber()) {
            int signed = steps.signed(units.variables);
            int literal = signed > 0 ? 2 * signed - 2 : -2 * signed - 1;
            steps.require(!inLatest[literal], "a literal is twice in the clause");
            inLatest[literal] = true;
            latest = size < latest.length ? latest : Arrays.copyOf(latest, 2 * size + 8);
            latest[size++] = literal;
        }
        latest = Arrays.copyOf(latest, size);
    }

    private static int[] literals(List<Integer> list, int negation) {
        return list.stream().mapToInt(literal -> literal ^ negation).toArray();
    }
}
