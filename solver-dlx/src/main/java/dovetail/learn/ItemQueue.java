package dovetail.learn;

/**
 * Keeps the items in a heap, for problems with too many to scan at each decision. A score in the heap is never too low.
 * It may be too high, and is corrected when it comes to the top.
 */
final class ItemQueue extends ItemChooser {
    private final ItemConstraints problem;
    private final Trail trail;
    private final ScoreHeap heap;

    /** How much of the trail the scores allow for. */
    private int head;

    ItemQueue(ItemConstraints problem, Trail trail, Propagator propagator) {
        super(problem.primaries, propagator);
        this.problem = problem;
        this.trail = trail;
        heap = new ScoreHeap(problem.primaries);
    }

    @Override
    int best() {
        for (; head < trail.size; head++) {
            if ((trail.literals[head] & 1) == Trail.FALSE) {
                raiseItemsOf(trail.literals[head] >> 1);
            }
        }
        int best = NONE;
        while (best == NONE && !heap.isEmpty()) {
            int item = heap.top();
            if (spare[item] >= SATISFIED) {
                heap.removeTop();
            } else if (score(item) < heap.scores[item]) {
                heap.lowerTop(score(item));
            } else {
                best = item;
            }
        }
        work += heap.work;
        heap.work = 0;
        return best;
    }

    @Override
    void beforeBacktrack(int target) {
        int end = trail.end(target);
        for (int i = end; i < head; i++) {
            if ((trail.literals[i] & 1) == Trail.TRUE) {
                restoreItemsOf(trail.literals[i] >> 1);
            }
        }
        head = Math.min(head, end);
    }

    @Override
    void reweighed(int item) {
        // An item that is to be branched on has two ways or more.
        heap.raise(item, Math.max(heap.scores[item], weights[item] / 2));
    }

    private void restoreItemsOf(int variable) {
        for (int at = problem.firstList[2 * variable]; at < problem.firstList[2 * variable + 1]; at++) {
            reweighed(problem.lists[at]);
        }
    }

    private void raiseItemsOf(int variable) {
        for (int at = problem.firstList[2 * variable]; at < problem.firstList[2 * variable + 1]; at++) {
            int item = problem.lists[at];
            if (spare[item] < SATISFIED && score(item) > heap.scores[item]) {
                heap.raise(item, score(item));
            }
            work += 4;
        }
    }

    private float score(int item) {
        return weights[item] / (spare[item] + 1);
    }
}
