package dovetail.judge;

import dovetail.model.Solution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides which solvers are wrong on one dataset.
 *
 * <p>A value overrules every value of a weaker {@link Basis} that contradicts it, and a solver that contradicts itself
 * is wrong. The answers of a solver that is found wrong are not believed again. Values of the same basis that contradict
 * each other are a dispute, which blames no one: solvers that share code can be wrong together, so there is no vote.
 */
public final class AnswerComparison {
    private final int dataset;
    private final Map<ReportedValue.Quantity, List<ReportedValue>> values = new TreeMap<>(ReportedValue.Quantity.ORDER);
    private final Map<String, JudgeFinding> wrong = new LinkedHashMap<>();
    private final List<JudgeFinding> disputes = new ArrayList<>();
    private final Map<String, JudgeFinding> disputed = new HashMap<>();
    private final Set<String> unconfirmed = new HashSet<>();

    /** Starts on the dataset with this index, from 0. */
    public AnswerComparison(int dataset) {
        this.dataset = dataset;
    }

    /** Adds a value. A proof at once overrules those that were added before it. */
    public void add(ReportedValue value) {
        List<ReportedValue> sameQuantity = values.computeIfAbsent(value.quantity(), unused -> new ArrayList<>());
        sameQuantity.add(value);
        if (value.source().basis().isProof()) {
            overrule(value, sameQuantity);
        }
    }

    /** Records that a solver is proved wrong. The first finding against each solver is kept. */
    public void reject(JudgeFinding finding) {
        wrong.putIfAbsent(finding.wrongSolver().orElseThrow(), finding);
    }

    /** Weighs all values, and returns a finding for each solver that is wrong, and then the first dispute if any. */
    public List<JudgeFinding> conclude() {
        for (Basis basis : Basis.values()) {
            if (!basis.isProof()) {
                values.values().forEach(this::rejectSelfContradictions);
            }
            values.values().forEach(sameQuantity -> overruleBy(basis, sameQuantity));
        }
        values.values().forEach(sameQuantity -> classify(believed(sameQuantity)));
        return Stream.concat(wrong.values().stream(), disputes.stream().limit(1))
                .toList();
    }

    /** Returns what {@link #conclude} made of a solver's answers. */
    public Correctness correctness(String solver) {
        if (isWrong(solver)) {
            return Correctness.WRONG;
        }
        if (disputed.containsKey(solver)) {
            return Correctness.DISPUTED;
        }
        return unconfirmed.contains(solver) ? Correctness.UNCONFIRMED : Correctness.CONFIRMED;
    }

    /** Returns why a solver is wrong or disputed, if it is. */
    public Optional<JudgeFinding> finding(String solver) {
        return Optional.ofNullable(wrong.getOrDefault(solver, disputed.get(solver)));
    }

    boolean isWrong(String solver) {
        return wrong.containsKey(solver);
    }

    private void rejectSelfContradictions(List<ReportedValue> sameQuantity) {
        for (ReportedValue value : believed(sameQuantity)) {
            for (ReportedValue other : sameQuantity) {
                boolean sameSolver =
                        value.source().solver().equals(other.source().solver());
                if (sameSolver && !value.source().basis().isProof() && value.contradicts(other)) {
                    reject(value, other.source().run() + " it " + other.statement(), other);
                }
            }
        }
    }

    /** A value that its equals dispute overrules nothing. */
    private void overruleBy(Basis basis, List<ReportedValue> sameQuantity) {
        List<ReportedValue> equals = believed(sameQuantity).stream()
                .filter(value -> value.source().basis() == basis)
                .toList();
        for (ReportedValue value : equals) {
            if (equals.stream().noneMatch(value::contradicts)) {
                overrule(value, sameQuantity);
            }
        }
    }

    private void overrule(ReportedValue stronger, List<ReportedValue> sameQuantity) {
        ReportedValue.Source source = stronger.source();
        String speaker = switch (source.basis()) {
            case CERTIFIED -> "a checked certificate ";
            case CHECKED -> "";
            case REFERENCE, REPORTED -> "the plain reference " + source.solver() + " ";
        };
        for (ReportedValue value : sameQuantity) {
            if (value.source().basis().compareTo(source.basis()) > 0 && value.contradicts(stronger)) {
                reject(value, speaker + stronger.statement(), stronger);
            }
        }
    }

    private void reject(ReportedValue value, String reason, ReportedValue other) {
        String description = value.statement() + ", but " + reason;
        Solution witness = other.witness().orElse(null);
        reject(JudgeFinding.against(
                value.source().solver(), dataset, value.quantity().fault(), description, witness));
    }

    /** Marks the solvers whose values of one quantity are disputed, or have no second source. */
    private void classify(List<ReportedValue> believed) {
        List<ReportedValue> answers = believed.stream()
                .filter(value -> !value.source().basis().isProof())
                .toList();
        for (ReportedValue value : answers) {
            if (value.bound() == ReportedValue.Bound.EXACTLY
                    && believed.stream().noneMatch(other -> other.confirms(value))) {
                unconfirmed.add(value.source().solver());
            }
        }
        List<ReportedValue> contradicted = answers.stream()
                .filter(value -> answers.stream().anyMatch(value::contradicts))
                .toList();
        if (!contradicted.isEmpty()) {
            String sides = answers.stream()
                    .map(value -> value.source().solver() + " " + value.statement())
                    .distinct()
                    .sorted()
                    .collect(Collectors.joining(", "));
            Fault fault = answers.get(0).quantity().fault();
            JudgeFinding dispute =
                    JudgeFinding.undecided(dataset, fault, sides + "; no plain reference could tell who is right");
            disputes.add(dispute);
            contradicted.forEach(value -> disputed.putIfAbsent(value.source().solver(), dispute));
        }
    }

    private List<ReportedValue> believed(List<ReportedValue> sameQuantity) {
        return sameQuantity.stream()
                .filter(value -> value.source().basis().isProof()
                        || !isWrong(value.source().solver()))
                .toList();
    }
}
