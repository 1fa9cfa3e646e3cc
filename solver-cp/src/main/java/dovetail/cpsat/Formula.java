package dovetail.cpsat;

import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.DecisionStrategyProto;
import com.google.ortools.sat.IntegerVariableProto;
import dovetail.cp.BuildStoppedException;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A CP-SAT model over Booleans, which are numbered from 0. It is written straight into the protocol buffer, because the
 * library's modelling classes make a native object for each variable.
 */
final class Formula {
    private static final IntegerVariableProto BOOLEAN =
            IntegerVariableProto.newBuilder().addDomain(0).addDomain(1).build();

    private final CpModelProto.Builder model = CpModelProto.newBuilder();
    private final Collector collector;
    private final int decisions;
    private long buildingSince = System.nanoTime();

    /** Starts with the Booleans that make up a solution. The fixed search sets the first open one to true. */
    Formula(int decisions, Collector collector) {
        this.collector = collector;
        this.decisions = decisions;
        DecisionStrategyProto.Builder strategy = model.addSearchStrategyBuilder()
                .setVariableSelectionStrategy(DecisionStrategyProto.VariableSelectionStrategy.CHOOSE_FIRST)
                .setDomainReductionStrategy(DecisionStrategyProto.DomainReductionStrategy.SELECT_MAX_VALUE);
        for (int i = 0; i < decisions; i++) {
            strategy.addVariables(newBoolean());
        }
    }

    static int not(int literal) {
        return -literal - 1;
    }

    int decisions() {
        return decisions;
    }

    /** Requires from {@code least} to {@code most} of the Booleans to be true. */
    void between(List<Integer> booleans, int least, int most) {
        if (least > booleans.size()) {
            someOf(List.of());
        } else if (most == 1) {
            ConstraintProto.Builder constraint = ConstraintProto.newBuilder();
            (least == 1 ? constraint.getExactlyOneBuilder() : constraint.getAtMostOneBuilder())
                    .addAllLiterals(booleans);
            add(constraint);
        } else {
            ConstraintProto.Builder constraint = ConstraintProto.newBuilder();
            constraint
                    .getLinearBuilder()
                    .addAllVars(booleans)
                    .addAllCoeffs(Collections.nCopies(booleans.size(), 1L))
                    .addDomain(least)
                    .addDomain(most);
            add(constraint);
        }
    }

    /** Requires at least one of the literals to be true. */
    void someOf(List<Integer> literals) {
        ConstraintProto.Builder constraint = ConstraintProto.newBuilder();
        constraint.getBoolOrBuilder().addAllLiterals(literals);
        add(constraint);
    }

    /** Returns a Boolean equal to the disjunction. Were it free when all are false, it would multiply the count. */
    int anyOf(List<Integer> booleans) {
        int any = newBoolean();
        booleans.forEach(one -> someOf(List.of(not(one), any)));
        someOf(with(booleans, not(any)));
        return any;
    }

    /** Returns a Boolean equal to the sum, which therefore cannot exceed 1. */
    int sumOf(List<Integer> booleans) {
        int sum = newBoolean();
        requireSum(booleans, sum);
        return sum;
    }

    void requireSum(List<Integer> booleans, int sum) {
        between(with(booleans, not(sum)), 1, 1);
    }

    /** Adds a term to what is minimised. A model with an objective cannot be enumerated. */
    void addCost(int variable, long cost) {
        model.getObjectiveBuilder().addVars(variable).addCoeffs(cost);
    }

    /** Returns the model as it stands, and records the time that it took. */
    CpModelProto build() {
        CpModelProto built = model.build();
        collector.addBuildTime(System.nanoTime() - buildingSince);
        return built;
    }

    /** Notes that building goes on after a search. */
    void resume() {
        buildingSince = System.nanoTime();
    }

    private int newBoolean() {
        BuildStoppedException.check(collector);
        model.addVariables(BOOLEAN);
        return model.getVariablesCount() - 1;
    }

    private void add(ConstraintProto.Builder constraint) {
        BuildStoppedException.check(collector);
        model.addConstraints(constraint);
    }

    private static List<Integer> with(List<Integer> literals, int another) {
        List<Integer> all = new ArrayList<>(literals);
        all.add(another);
        return all;
    }
}
