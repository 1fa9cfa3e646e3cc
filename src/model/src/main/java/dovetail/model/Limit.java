package dovetail.model;

import java.util.Locale;

/** The largest problems accepted. Anything larger is refused before memory is spent on it. */
public enum Limit {
    /** Items of an exact cover problem. */
    ITEMS(1_000_000, "items"),
    /** Options of an exact cover problem, and placements of a tiling. */
    OPTIONS(10_000_000, "options"),
    /** Items of all options together. */
    ENTRIES(200_000_000, "items in all options together"),
    /** Cells of the box around a tiling's board or piece. */
    BOARD_CELLS(250_000, "cells"),
    /** Differently named pieces of a tiling. */
    PIECES(100_000, "pieces"),
    /** Width or height of a Curling board. */
    CURLING_SIDE(2_000, "cells along a side"),
    /** Throws allowed on a Curling board. */
    THROWS(1_000, "throws");

    private static final String TOO_LARGE = "too large: ";

    private final int most;
    private final String unit;

    Limit(int most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    /** Returns the largest size accepted. */
    public int most() {
        return most;
    }

    /**
     * Returns {@code size} if it is within this limit.
     *
     * @throws InputException if it is not
     */
    public int check(long size) {
        if (size > most) {
            throw new InputException(
                    String.format(Locale.ROOT, TOO_LARGE + "%,d %s, and the limit is %,d", size, unit, most));
        }
        return (int) size;
    }

    /** Returns whether the error is that of {@link #check}. */
    public static boolean isExceeded(InputException error) {
        return String.valueOf(error.getMessage()).contains(TOO_LARGE);
    }
}
