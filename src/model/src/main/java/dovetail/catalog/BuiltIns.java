package dovetail.catalog;

import dovetail.families.Family;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The problems that have a name, such as {@code katamino:LYT} or {@code queens:8}. */
public final class BuiltIns {
    /** One example of each family of classic puzzles. The other {@link #families} come from generators. */
    public static final List<String> EXAMPLES = List.of(
            "katamino:LYT",
            "pentominoes:6x10",
            "one-sided-pentominoes:3x30",
            "dominoes:8x8",
            "tetrahexes:4x7",
            "hexiamonds:4x9",
            "soma",
            "calendar:10-06",
            "queens:8",
            "langford:11");

    private BuiltIns() {}

    /** Returns the names of the families: what stands before the colon. */
    public static List<String> families() {
        List<String> families = puzzles();
        for (Family family : Family.values()) {
            families.add(family.label());
        }
        return families;
    }

    /** Returns the name of one problem from one of the {@link #families}. */
    public static String example(String family) {
        int index = puzzles().indexOf(family);
        return index >= 0 ? EXAMPLES.get(index) : Family.labelled(family).example();
    }

    /** Returns what stands before the colon, or all of the name if it has none, in lower case. */
    public static String family(String name) {
        int colon = name.indexOf(':');
        return (colon < 0 ? name : name.substring(0, colon)).toLowerCase(Locale.ROOT);
    }

    /** Returns whether the name belongs to a family, whatever follows the colon. */
    public static boolean isBuiltIn(String name) {
        return puzzles().contains(family(name)) || families().contains(family(name));
    }

    /** Returns the problem with this name, under the ordinary rules. */
    public static Problem<?> named(String name) {
        return named(name, false);
    }

    /**
     * Returns the problem with this name, or the first of its {@link #datasets}.
     *
     * @throws InputException if there is none, or the booklet's rules are asked of anything but KATAMINO
     */
    public static Problem<?> named(String name, boolean bookletRules) {
        return datasets(name, bookletRules, Curling.CONTEST_THROWS).get(0);
    }

    /**
     * Returns all that a name stands for: one problem, or any number of Curling boards with this limit on throws.
     *
     * @throws InputException if there is none, or the booklet's rules are asked of anything but KATAMINO
     */
    public static List<Problem<?>> datasets(String name, boolean bookletRules, int maxThrows) {
        try {
            String family = family(name);
            if (!isBuiltIn(name)) {
                throw new InputException("unknown built-in problem; " + Spelling.advice(family, families()));
            }
            if (bookletRules && !family.equals("katamino")) {
                throw new InputException("--booklet-rules applies to katamino: problems only; leave it out");
            }
            String argument = name.indexOf(':') < 0 ? "" : name.substring(name.indexOf(':') + 1);
            if (argument.isBlank() != family.equals("soma")) {
                throw new InputException("write it like " + example(family));
            }
            return puzzles().contains(family)
                    ? List.of(create(family, argument, bookletRules))
                    : generate(Family.labelled(family), argument, maxThrows);
        } catch (InputException e) {
            throw e.at(name);
        }
    }

    /** Returns the families of the {@link #EXAMPLES}, which need no generator to be loaded. */
    private static List<String> puzzles() {
        List<String> families = new ArrayList<>();
        for (String example : EXAMPLES) {
            families.add(family(example));
        }
        return families;
    }

    private static List<Problem<?>> generate(Family family, String argument, int maxThrows) {
        int at = argument.indexOf('@');
        if (at < 0) {
            return family.datasets(Sizes.sides(argument), 1, maxThrows);
        }
        if (!family.isSeeded()) {
            throw new InputException("this family is not random; leave out the seed");
        }
        return family.datasets(
                Sizes.sides(argument.substring(0, at)), Sizes.number(argument.substring(at + 1)), maxThrows);
    }

    private static Problem<?> create(String family, String argument, boolean bookletRules) {
        return switch (family) {
            case "katamino" -> Katamino.puzzle(Katamino.pieces(argument), bookletRules);
            case "dominoes" -> Classics.dominoes(Sizes.board(argument));
            case "soma" -> Classics.soma();
            case "calendar" -> calendar(argument);
            case "queens" -> Classics.queens(Sizes.number(argument));
            case "langford" -> Classics.langford(Sizes.number(argument));
            default -> {
                Lattice lattice = PieceSets.named(family, false).get(0).shape().lattice();
                Board board = Sizes.board(argument, lattice);
                yield new Tiling(board, PieceSets.named(family, board.isSolid()));
            }
        };
    }

    private static Tiling calendar(String date) {
        if (date.strip().equalsIgnoreCase("today")) {
            LocalDate today = LocalDate.now(ZoneId.systemDefault());
            return Classics.calendar(today.getMonthValue(), today.getDayOfMonth());
        }
        String[] parts = date.replace('/', '-').split("-", -1);
        boolean full = parts.length == 3 && parts[0].strip().length() == 4;
        if (!full && (parts.length != 2 || date.indexOf('/') >= 0)) {
            throw new InputException("write the month and the day like calendar:10-06, a date like"
                    + " calendar:2027-10-06, or calendar:today");
        }
        int month = Sizes.number(parts[parts.length - 2]);
        int day = Sizes.number(parts[parts.length - 1]);
        if (full && (month > 12 || !YearMonth.of(Sizes.number(parts[0]), month).isValidDay(day))) {
            throw new InputException("there is no such date; write the year, the month and the day");
        }
        return Classics.calendar(month, day);
    }
}
