package dovetail.learn;

/**
 * The lists of {@link ItemConstraints} as sparse sets: each has a live part in front, which holds all its variables that
 * are not false. Dancing cells would move each variable out as it turns false. Here false ones stay until a subtree has
 * proved large enough to repay a pass over all the lists, so most are never moved at all.
 */
final class LiveLists {
    /** Lists that are no longer than this on average gain next to nothing by shrinking. */
    private static final int SHORT_LIST = 4;

    final int[] members;

    /** For each list, where its live part ends. */
    final int[] ends;

    private final int[] firstMember;
    private final Trail trail;

    /** Each change of an end, as the list and the end before it. */
    private final IntVector changes = new IntVector();

    /** For each pass in force, its level, and then the size of the changes and the two counts below before it. */
    private final IntVector passes = new IntVector();

    private int liveMembers;

    /** The variables that were open at the last pass. */
    private int openVariables;

    LiveLists(ItemConstraints problem, Trail trail) {
        this.trail = trail;
        firstMember = problem.firstMember;
        members = problem.members.clone();
        ends = new int[firstMember.length - 1];
        System.arraycopy(firstMember, 1, ends, 0, ends.length);
        liveMembers = members.length;
        openVariables = problem.variables;
    }

    /** Returns about the work of {@link #shrink}. */
    long shrinkWork() {
        return 3L * liveMembers + 6L * ends.length;
    }

    /** Returns whether the lists would shrink to about half or less, and are long enough for that to matter. */
    boolean areStale() {
        return trail.values.length - trail.size <= openVariables / 2 && liveMembers > (long) SHORT_LIST * ends.length;
    }

    /** Moves all false variables out of the live parts, until the present level is taken back. */
    void shrink() {
        passes.add(trail.level);
        passes.add(changes.size);
        passes.add(liveMembers);
        passes.add(openVariables);
        openVariables = trail.values.length - trail.size;
        for (int list = 0; list < ends.length; list++) {
            shrink(list);
        }
    }

    /** Undoes the passes of the levels above the target, and returns the work. */
    int backtrack(int target) {
        int before = changes.size;
        while (passes.size > 0 && passes.values[passes.size - 4] > target) {
            passes.size -= 4;
            for (int size = passes.values[passes.size + 1]; changes.size > size; changes.size -= 2) {
                ends[changes.values[changes.size - 2]] = changes.values[changes.size - 1];
            }
            liveMembers = passes.values[passes.size + 2];
            openVariables = passes.values[passes.size + 3];
        }
        return before - changes.size;
    }

    private void shrink(int list) {
        byte[] values = trail.values;
        int live = firstMember[list];
        int end = ends[list];
        for (int at = live; at < end; at++) {
            int variable = members[at];
            members[at] = members[live];
            members[live] = variable;
            live += -values[variable] >>> 31;
        }
        if (live < end) {
            changes.add(list);
            changes.add(end);
            ends[list] = live;
            liveMembers -= end - live;
        }
    }
}
