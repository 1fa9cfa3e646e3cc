package dovetail.shard;

import dovetail.model.InputException;

/** The ways of splitting a count. Each gives the same parts in every release, on every machine. */
public enum SplitVersion {
    /** That of {@link dovetail.split.Splitter}, which sizes parts by the options that they have left. */
    ONE,
    /** That of {@link dovetail.split.BalancedSplitter}, which sizes them by probes. */
    TWO;

    /**
     * Returns the version with this number.
     *
     * @throws InputException if there is none
     */
    public static SplitVersion of(int number) {
        return switch (number) {
            case 1 -> ONE;
            case 2 -> TWO;
            default -> throw new InputException("there is no split version " + number + "; give 1 or 2");
        };
    }

    /** Returns the number by which files and users know it. */
    public int number() {
        return this == ONE ? 1 : 2;
    }
}
