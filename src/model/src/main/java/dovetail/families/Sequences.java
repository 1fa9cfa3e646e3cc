package dovetail.families;

import static dovetail.families.OptionList.item;
import static dovetail.families.OptionList.require;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Rows of numbers, letters and truth values. Most are secondary items that take their values as colours. */
final class Sequences {
    private static final int LETTERS = 26;

    private Sequences() {}

    /** Permutation matrices in which no two pairs of dots have the same displacement (CSPLib 76). */
    static ExactCover costas(int n) {
        OptionList list = new OptionList(Math.pow(n, 4) / 2, 4);
        list.primaries("r", n);
        list.primaries("c", n);
        declarePairs(list, n);
        for (int i = 0; i < n; i++) {
            for (int a = 0; a < n; a++) {
                list.add("r" + i, "c" + a, "x" + i + ":" + a);
                for (int j = i + 1; j < n; j++) {
                    for (int b = 0; b < n; b++) {
                        if (b != a) {
                            list.add(item("p", i, j), "x" + i + ":" + a, "x" + j + ":" + b, item("d", j - i, b - a));
                        }
                    }
                }
            }
        }
        return list.build();
    }

    /** Rulers with a mark at 0, none beyond the length, and all distances between marks different (CSPLib 6). */
    static ExactCover golomb(int marks, int length) {
        OptionList list = new OptionList(Math.pow((double) marks * length, 2) / 4, 4);
        require(marks > 1, "a ruler has at least 2 marks");
        declarePairs(list, marks);
        for (int i = 0; i < marks; i++) {
            for (int j = i + 1; j < marks; j++) {
                for (int a = shortest(i); a <= (i == 0 ? 0 : length); a++) {
                    for (int b = a + shortest(j - i); b + shortest(marks - 1 - j) <= length; b++) {
                        list.add(item("p", i, j), "x" + i + ":" + a, "x" + j + ":" + b, "d" + (b - a));
                    }
                }
            }
        }
        return list.build();
    }

    /** Each progression has an item for each colour, which not all of its terms may take (van der Waerden, 1927). */
    static ExactCover waerden(int n, int colours, int terms) {
        OptionList list = new OptionList((double) n * colours, n);
        require(terms > 1, "a progression has at least 2 terms");
        list.primaries("n", n);
        List<List<String>> progressions = new ArrayList<>();
        for (int number = 0; number < n; number++) {
            progressions.add(new ArrayList<>());
        }
        for (int start = 0; start < n; start++) {
            for (int step = 1; start + (terms - 1L) * step < n; step++) {
                for (int colour = 0; colour < colours; colour++) {
                    list.primary(item("", start, step) + "." + colour, 0, terms - 1);
                }
                for (int term = 0; term < terms; term++) {
                    progressions.get(start + term * step).add(item("", start, step));
                }
            }
        }
        for (int number = 0; number < n; number++) {
            for (int colour = 0; colour < colours; colour++) {
                List<String> option = new ArrayList<>(List.of("n" + number));
                for (String progression : progressions.get(number)) {
                    option.add(progression + "." + colour);
                }
                list.add(option);
            }
        }
        return list.build();
    }

    /** A clause is covered by the option that makes one of its literals the first true one. */
    static ExactCover threeSat(int variables, int clauses, Random random) {
        OptionList list = new OptionList(3.0 * clauses, 3);
        require(variables >= 3, "a clause needs 3 variables");
        list.primaries("c", clauses);
        for (int clause = 0; clause < clauses; clause++) {
            Set<Integer> chosen = new LinkedHashSet<>();
            while (chosen.size() < 3) {
                chosen.add(random.nextInt(variables));
            }
            List<String> noneYet = new ArrayList<>(List.of("c" + clause));
            for (int variable : chosen) {
                int value = random.nextBoolean() ? 1 : 0;
                List<String> option = new ArrayList<>(noneYet);
                option.add("x" + variable + ":" + value);
                list.add(option);
                noneYet.add("x" + variable + ":" + (1 - value));
            }
        }
        return list.build();
    }

    /** The rows and columns of a square are different words. */
    static ExactCover wordSquare(int side, int words, Random random) {
        OptionList list = new OptionList(2.0 * side * words, side + 2.0);
        require(2.0 * words <= Math.pow(LETTERS, side), "there are too few words of this length");
        Set<String> lexicon = new TreeSet<>();
        while (lexicon.size() < words) {
            StringBuilder word = new StringBuilder();
            while (word.length() < side) {
                word.append(letter(random));
            }
            lexicon.add(word.toString());
        }
        list.primaries("A", side);
        list.primaries("D", side);
        for (String word : lexicon) {
            for (int line = 0; line < side; line++) {
                List<String> across = new ArrayList<>(List.of("A" + line, word));
                List<String> down = new ArrayList<>(List.of("D" + line, word));
                for (int i = 0; i < side; i++) {
                    across.add(item("", line, i) + ":" + word.charAt(i));
                    down.add(item("", i, line) + ":" + word.charAt(i));
                }
                list.add(across);
                list.add(down);
            }
        }
        return list.build();
    }

    /** Draws letter k with a chance in proportion to 1 / (k + 1.5), which is about as skewed as English. */
    private static char letter(Random random) {
        while (true) {
            int k = random.nextInt(LETTERS);
            if (random.nextInt(2 * k + 3) < 3) {
                return (char) ('a' + k);
            }
        }
    }

    /** Returns the least sum of so many different gaps. */
    private static int shortest(int gaps) {
        return gaps * (gaps + 1) / 2;
    }

    private static void declarePairs(OptionList list, int n) {
        for (int i = 0; i < n; i++) {
            for (int j = i + 1; j < n; j++) {
                list.primary(item("p", i, j), 1, 1);
            }
        }
    }
}
