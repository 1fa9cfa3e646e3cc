package dovetail.formats.verify;

/**
 * How many verdicts of each sort a file got.
 *
 * @param valid those that keep every rule and are new
 * @param invalid those that break a rule
 * @param repeated those that came before
 */
public record VerdictCounts(long valid, long invalid, long repeated) {
    /** Returns the number of verdicts. */
    public long total() {
        return valid + invalid + repeated;
    }

    /** Returns whether nothing is invalid or repeated. */
    public boolean isClean() {
        return valid == total();
    }

    VerdictCounts with(SolutionVerdict.Finding finding) {
        return switch (finding) {
            case VALID -> new VerdictCounts(valid + 1, invalid, repeated);
            case INVALID -> new VerdictCounts(valid, invalid + 1, repeated);
            case REPEATED -> new VerdictCounts(valid, invalid, repeated + 1);
        };
    }
}
