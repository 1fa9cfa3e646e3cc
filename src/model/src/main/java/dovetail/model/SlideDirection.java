package dovetail.model;

import java.util.Locale;

/** The six directions in which pieces slide, named as the layers are printed. The first layer is the front one. */
public enum SlideDirection {
    /** Towards the first layer. */
    FORWARD,
    /** Towards the last layer. */
    BACK,
    /** Towards the first row. */
    UP,
    /** Towards the last row. */
    DOWN,
    /** Towards the first column. */
    LEFT,
    /** Towards the last column. */
    RIGHT;

    /** Returns the direction along an axis, 0 for layers, 1 for rows and 2 for columns, in which numbers rise or fall. */
    public static SlideDirection of(int axis, boolean rising) {
        return values()[2 * axis + (rising ? 1 : 0)];
    }

    /**
     * Returns the direction of this name, ignoring case.
     *
     * @throws InputException if there is none
     */
    public static SlideDirection named(String name) {
        for (SlideDirection direction : values()) {
            if (direction.name().equalsIgnoreCase(name)) {
                return direction;
            }
        }
        throw new InputException("'" + name + "' is no direction; use left, right, up, down, forward or back");
    }

    /** Returns what one step adds to a cell. */
    public Cell step() {
        return switch (this) {
            case FORWARD -> new Cell(-1, 0, 0);
            case BACK -> new Cell(1, 0, 0);
            case UP -> new Cell(0, -1, 0);
            case DOWN -> new Cell(0, 1, 0);
            case LEFT -> new Cell(0, 0, -1);
            case RIGHT -> new Cell(0, 0, 1);
        };
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
