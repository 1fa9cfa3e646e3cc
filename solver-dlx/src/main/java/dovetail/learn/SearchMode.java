package dovetail.learn;

/** A way to branch, to answer a conflict and to restart. Each is far ahead of the others on some kind of problem. */
enum SearchMode {
    /** Takes the item with fewest options, learns nothing, and soon starts afresh: for large, loose problems. */
    DIVE(false),

    /** Takes the item with fewest options, learns nothing, and never restarts: for small, dense problems and for counts. */
    BACKTRACK(false),

    /** Takes items by their part in recent conflicts, learns, and restarts: for problems with a hard core. */
    WEIGHTED(true),

    /** Takes variables by their part in recent conflicts, learns, and restarts: for problems that are like clauses. */
    ACTIVITY(true);

    final boolean learns;

    SearchMode(boolean learns) {
        this.learns = learns;
    }
}
