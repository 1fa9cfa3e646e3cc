package dovetail.learn;

/** Finds the open variable that took part most in recent conflicts, as VSIDS does. The others are not ranked at all. */
final class VariableActivity {
    static final int NONE = -1;

    private static final float GROWTH = 1 / 0.95f;
    private static final float TOO_HIGH = 1e20f;

    private final Trail trail;
    private final ScoreHeap heap;
    private float increment = 1;

    VariableActivity(Trail trail) {
        this.trail = trail;
        heap = new ScoreHeap(trail.values.length);
    }

    long work() {
        return heap.work;
    }

    /** Returns the most active open variable, or {@link #NONE}. */
    int best() {
        while (!heap.isEmpty() && trail.values[heap.top()] != Trail.OPEN) {
            heap.removeTop();
        }
        return heap.isEmpty() ? NONE : heap.top();
    }

    void addConflict(IntVector variables) {
        for (int i = 0; i < variables.size; i++) {
            heap.raise(variables.values[i], heap.scores[variables.values[i]] + increment);
        }
        increment *= GROWTH;
        if (increment > TOO_HIGH) {
            increment /= TOO_HIGH;
            for (int variable = 0; variable < heap.scores.length; variable++) {
                heap.scores[variable] /= TOO_HIGH;
            }
            heap.work += heap.scores.length;
        }
    }

    /** Hears that the trail is about to be cut to this size. */
    void beforeBacktrack(int end) {
        for (int i = end; i < trail.size; i++) {
            int variable = trail.literals[i] >> 1;
            if (heap.scores[variable] > 0 && !heap.contains(variable)) {
                heap.raise(variable, heap.scores[variable]);
            }
        }
        heap.work += 2L * (trail.size - end);
    }
}
