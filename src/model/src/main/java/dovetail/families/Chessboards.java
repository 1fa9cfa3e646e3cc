package dovetail.families;

import static dovetail.families.OptionList.item;
import static dovetail.families.OptionList.require;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;

/** Chessmen that must not attack one another, or must attack every cell. */
final class Chessboards {
    private Chessboards() {}

    /** Queens whose diagonals wrap round. Pólya showed that there are solutions just when n is prime to 6. */
    static ExactCover toroidalQueens(int n) {
        OptionList list = new OptionList((double) n * n, 4);
        for (String line : List.of("r", "c", "a", "b")) {
            list.primaries(line, n);
        }
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                list.add("r" + row, "c" + column, "a" + (row + column) % n, "b" + (n + row - column) % n);
            }
        }
        return list.build();
    }

    /** One king in every aligned block of 2 by 2 (Wilf, 1995). Two kings attack just when they share a corner. */
    static ExactCover kings(int n) {
        OptionList list = new OptionList((double) n * n, 5);
        list.grid("b", (n + 1) / 2, (n + 1) / 2, 1);
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                list.add(
                        item("b", r / 2, c / 2),
                        item("", r, c),
                        item("", r, c + 1),
                        item("", r + 1, c),
                        item("", r + 1, c + 1));
            }
        }
        return list.build();
    }

    static ExactCover queenDomination(int n, int queens) {
        OptionList list = new OptionList((double) n * n, 4.0 * n);
        require(queens <= n * n, "the board has too few cells for so many queens");
        list.grid("", n, n, queens);
        list.primary("Q", queens, queens);
        for (int cell = 0; cell < n * n; cell++) {
            List<String> option = new ArrayList<>(List.of("Q"));
            for (int other = 0; other < n * n; other++) {
                int down = Math.abs(other / n - cell / n);
                int across = Math.abs(other % n - cell % n);
                if (down == 0 || across == 0 || down == across) {
                    option.add(item("", other / n, other % n));
                }
            }
            list.add(option);
        }
        return list.build();
    }

    /** Set covering: the cheapest solution has the fewest knights. */
    static ExactCover knightDomination(int n) {
        OptionList list = new OptionList((double) n * n, 9);
        list.grid("", n, n, 9);
        for (int cell = 0; cell < n * n; cell++) {
            int row = cell / n;
            int column = cell % n;
            List<String> option = new ArrayList<>(List.of(item("", row, column)));
            for (int r = Math.max(0, row - 2); r < Math.min(n, row + 3); r++) {
                for (int c = Math.max(0, column - 2); c < Math.min(n, column + 3); c++) {
                    if (Math.abs((r - row) * (c - column)) == 2) {
                        option.add(item("", r, c));
                    }
                }
            }
            list.add(1, option);
        }
        return list.build();
    }
}
