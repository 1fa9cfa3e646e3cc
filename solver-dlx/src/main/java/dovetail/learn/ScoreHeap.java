package dovetail.learn;

/** A set of the numbers below some bound, each with a score, that knows which has the highest. */
final class ScoreHeap {
    /** The score of each number, in the set or not. Scaling all by one factor keeps the order. */
    final float[] scores;

    long work;

    /** A binary heap from place 1 on. */
    private final int[] heap;

    /** The place of each number, or 0. */
    private final int[] places;

    private int size;

    ScoreHeap(int bound) {
        scores = new float[bound];
        heap = new int[bound + 1];
        places = new int[bound];
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean contains(int number) {
        return places[number] > 0;
    }

    int top() {
        return heap[1];
    }

    /** Puts the number in the set, with a score that is no lower than before if it is there already. */
    void raise(int number, float score) {
        scores[number] = score;
        int place = places[number] > 0 ? places[number] : ++size;
        for (; place > 1 && scores[heap[place >> 1]] < score; place >>= 1) {
            put(heap[place >> 1], place);
        }
        put(number, place);
    }

    void lowerTop(float score) {
        scores[heap[1]] = score;
        sink(heap[1]);
    }

    void removeTop() {
        places[heap[1]] = 0;
        int last = heap[size--];
        if (size > 0) {
            sink(last);
        }
    }

    private void sink(int number) {
        int place = 1;
        for (int child = 2; child <= size; child = 2 * place) {
            if (child < size && scores[heap[child + 1]] > scores[heap[child]]) {
                child++;
            }
            if (scores[heap[child]] <= scores[number]) {
                break;
            }
            put(heap[child], place);
            place = child;
        }
        put(number, place);
    }

    private void put(int number, int place) {
        heap[place] = number;
        places[number] = place;
        work += 7;
    }
}
