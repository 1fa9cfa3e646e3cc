package dovetail.learn;

/**
 * The sizes at which a search changes its ways. None affects an answer; tests shrink them so that small problems meet
 * every case.
 *
 * @param turn the work of a plain turn in the first round of the modes; round n takes n times as much
 * @param restartConflicts the conflicts between restarts, before the Luby sequence multiplies them
 * @param learnedClauses how many learned clauses bring on the first deletion
 * @param longestJump how many levels a conflict may take back; past that, it takes back one
 * @param copiedLevels at how many levels the items' counts are kept as copies
 * @param scannedItems up to how many primary items are scanned at each decision, and not kept in a heap
 */
record SearchThresholds(
        long turn, int restartConflicts, int learnedClauses, int longestJump, int copiedLevels, int scannedItems) {
    static final SearchThresholds DEFAULT = new SearchThresholds(2_000_000, 50, 2000, 100, 256, 2000);
}
