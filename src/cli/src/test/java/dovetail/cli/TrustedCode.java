package dovetail.cli;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.Disassembly;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Lattice;
import dovetail.model.Layout;
import dovetail.model.Limit;
import dovetail.model.Periods;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Slide;
import dovetail.model.SlideDirection;
import dovetail.model.Solution;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a reference or a checker may share with the code that it checks, and follows every call to find more. */
final class TrustedCode {
    /** Values and the contract of a back end. Any method may be called, as long as it leads to nothing else. */
    private static final List<Class<?>> VALUES = List.of(
            Problem.class,
            Kind.class,
            Cell.class,
            Shape.class,
            Spot.class,
            Limit.class,
            InputException.class,
            Solution.class,
            Selection.class,
            Layout.class,
            Placement.class,
            Route.class,
            Slide.class,
            SlideDirection.class,
            Solver.class,
            Goal.class,
            Goal.Mode.class,
            Budget.class,
            Cancellation.class,
            Progress.class,
            Outcome.class,
            Status.class,
            StoppedException.class);

    /** The methods that return a problem as it was given. Whatever else these types offer is derived from it. */
    private static final Map<Class<?>, String> ACCESSORS = Map.ofEntries(
            Map.entry(
                    ExactCover.class,
                    "kind itemCount primaryCount isPrimary name least most optionCount entryCount start end item colour"
                            + " colourCount colourName cost(int)"),
            Map.entry(Tiling.class, "kind board pieces placed rules"),
            Map.entry(Board.class, "isSolid layers rows columns volume index cell spot describe lattice periods"),
            Map.entry(Periods.class, "<init> rows columns skew"),
            Map.entry(Lattice.class, "values $values <init> isCell isEven isStaggered pointsDown corner allowsStep"),
            Map.entry(Piece.class, "name shape least most flip rotate colours colouredShape region groups"),
            Map.entry(PieceRegion.class, "<init> avoiding cells inside"),
            Map.entry(TilingRules.class, "<init> colouring mostEmpty rotationsOnly leastPieces mostPieces"),
            Map.entry(Colouring.class, "<init> cells pairs checked check inReadingOrder"),
            Map.entry(ColouredShape.class, "<init> of shape colours"),
            Map.entry(Disassembly.class, "moves"),
            Map.entry(Curling.class, "kind width height start goal maxThrows isBlock blocks digit"),
            Map.entry(Direction.class, "values $values <init> ordinal name letter"));

    /** What the JVM and the collections call unseen. */
    private static final Set<String> IMPLICIT = Set.of("<clinit>", "equals", "hashCode", "compareTo", "toString");

    private final Set<JavaClass> own;
    private final Set<String> breaches = new TreeSet<>();

    /** Each method reached, with the chain of calls that leads to it. */
    private final Map<JavaCodeUnit, String> reached = new HashMap<>();

    private final Deque<JavaCodeUnit> unread = new ArrayDeque<>();

    private TrustedCode(Collection<JavaClass> own) {
        this.own = Set.copyOf(own);
    }

    /** Returns each way in which these classes reach code that is neither theirs, the JDK's nor trusted. */
    static Set<String> breaches(Collection<JavaClass> own) {
        return new TrustedCode(own).walk();
    }

    private Set<String> walk() {
        for (JavaClass type : own) {
            type.getCodeUnits().forEach(unit -> reach(unit, label(unit)));
            type.getDirectDependenciesFromSelf()
                    .forEach(dependency -> useType(dependency.getTargetClass(), type.getSimpleName()));
        }
        while (!unread.isEmpty()) {
            JavaCodeUnit unit = unread.remove();
            unit.getAccessesFromSelf().forEach(access -> follow(access, reached.get(unit)));
        }
        return breaches;
    }

    private void follow(JavaAccess<?> access, String chain) {
        useType(access.getTargetOwner(), chain);
        if (access.getTarget().resolveMember().orElse(null) instanceof JavaCodeUnit target) {
            call(target, chain);
            // A call on a problem or a solution may run any of its sealed implementations.
            if (target.getOwner().isEquivalentTo(Problem.class)
                    || target.getOwner().isEquivalentTo(Solution.class)) {
                target.getOwner().getAllSubclasses().stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> signature(method).equals(signature(target)))
                        .forEach(method -> call(method, chain));
            }
        }
    }

    private void useType(JavaClass used, String chain) {
        JavaClass type = used.getBaseComponentType();
        if (!isShared(type)) {
            return;
        }
        if (!type.isFullyImported()) {
            breaches.add(chain + " -> " + type.getName());
        } else if (isValue(type) || !accessors(type).isEmpty()) {
            type.getCodeUnits().stream()
                    .filter(unit -> IMPLICIT.contains(unit.getName()))
                    .forEach(unit -> reach(unit, chain + " -> " + label(unit)));
        } else {
            breaches.add(chain + " -> " + type.getSimpleName());
        }
    }

    private void call(JavaCodeUnit target, String chain) {
        JavaClass type = target.getOwner();
        if (!isShared(type)) {
            return;
        }
        String longer = chain + " -> " + label(target);
        if (isValue(type)
                || IMPLICIT.contains(target.getName())
                || accessors(type).contains(target.getName())
                || accessors(type).contains(signature(target))) {
            reach(target, longer);
        } else {
            breaches.add(longer);
        }
    }

    private void reach(JavaCodeUnit unit, String chain) {
        if (reached.putIfAbsent(unit, chain) == null) {
            unread.add(unit);
        }
    }

    private boolean isShared(JavaClass type) {
        return type.getName().startsWith("dovetail.") && !own.contains(type);
    }

    /** An anonymous class, such as the table of a switch, is part of the class that holds it. */
    private static boolean isValue(JavaClass type) {
        return VALUES.stream()
                .anyMatch(value -> type.getName().replaceAll("\\$\\d+$", "").equals(value.getName()));
    }

    private static List<String> accessors(JavaClass type) {
        return ACCESSORS.entrySet().stream()
                .filter(entry -> type.getName()
                        .replaceAll("\\$\\d+$", "")
                        .equals(entry.getKey().getName()))
                .flatMap(entry -> Stream.of(entry.getValue().split(" ")))
                .toList();
    }

    private static String label(JavaMember member) {
        return member.getOwner().getSimpleName() + "." + member.getName();
    }

    private static String signature(JavaCodeUnit unit) {
        return unit.getRawParameterTypes().stream()
                .map(JavaClass::getSimpleName)
                .collect(Collectors.joining(",", unit.getName() + "(", ")"));
    }
}
