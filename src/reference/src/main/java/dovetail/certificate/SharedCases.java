package dovetail.certificate;

import static dovetail.certificate.CoverTable.colour;
import static dovetail.certificate.CoverTable.item;

import dovetail.solver.Status;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A case whose options are decided in order, with the counts of the cases settled so far.
 *
 * <p>If nothing from the first live option on has been decided, what is left depends only on that option, and on what
 * the chosen ones have done to the items that are still to come. Those make up the case's <em>key</em>. Each item has a
 * field of bits for it, and the fields lie in the order in which the items' options end.
 */
final class SharedCases extends CaseState {
    private static final int BYTES_PER_CASE = 32;

    private final StepReader steps;
    private final long fewestSteps;
    private final int[] lastOption;
    private final int[] byLastOption;
    private final int[] offsets;

    /** The most uses of each item that are worth telling apart. */
    private final int[] caps;

    // Places in the state. The second holds how many of byLastOption are known to be past and to need nothing.
    private final int undecided = own;
    private final int past = own + 1;
    private final int fields = own + 2;
    private final int fieldWords;

    private final ByteBuffer key;

    /** The latest cases, each as its key and then its count. */
    private final List<byte[]> kept = new ArrayList<>();

    private long keptEver;
    private long keptBytes;

    SharedCases(CaseState parent, int[] order, long fewestSteps, StepReader steps) {
        super(parent, order);
        this.steps = steps;
        this.fewestSteps = fewestSteps;
        lastOption = new int[items];
        Arrays.fill(lastOption, NONE);
        int[] degrees = new int[items];
        int[] colours = new int[items];
        for (int option = 0; option < options; option++) {
            for (long entry : entries[option]) {
                lastOption[item(entry)] = option;
                degrees[item(entry)]++;
                colours[item(entry)] = Math.max(colours[item(entry)], colour(entry));
            }
        }
        byLastOption = IntStream.range(0, items)
                .boxed()
                .sorted(Comparator.comparingInt(item -> lastOption[item]))
                .mapToInt(Integer::intValue)
                .toArray();
        offsets = new int[items];
        caps = new int[items];
        int bits = 0;
        for (int item : byLastOption) {
            caps[item] = room(item) >= degrees[item] ? need(item) : room(item);
            int width = Long.SIZE - Long.numberOfLeadingZeros(caps[item] | 2L * colours[item]);
            offsets[item] = bits % Long.SIZE + width > Long.SIZE ? (bits | (Long.SIZE - 1)) + 1 : bits;
            bits = offsets[item] + width;
        }
        fieldWords = bits / Long.SIZE + 1;
        reserve(2 + fieldWords);
        key = ByteBuffer.allocate((Integer.BYTES + Long.BYTES) * (fieldWords + 1));
    }

    @Override
    void exclude(int option) {
        super.exclude(option);
        set(undecided, Math.max(get(undecided), option + 1));
    }

    @Override
    void choose(int option) {
        for (long entry : entries[option]) {
            int item = item(entry);
            int word = fields + (offsets[item] >> 6);
            long capMask = 2L * Integer.highestOneBit(caps[item]) - 1;
            if (colour(entry) != 0) {
                set(word, get(word) | ((2L * colour(entry)) << offsets[item]));
            } else if (caps[item] > 0 && (get(word) >>> offsets[item] & capMask) < caps[item]) {
                set(word, get(word) + (1L << offsets[item]));
            }
        }
        super.choose(option);
        int rank = (int) get(past);
        while (rank < items && lastOption[byLastOption[rank]] <= option && need(byLastOption[rank]) == 0) {
            rank++;
        }
        set(past, rank);
    }

    /** Keeps the count of the case at hand, if it took enough steps after its own. When memory is full, half goes. */
    void settled(long stepsTaken, BigInteger count) {
        if (stepsTaken < fewestSteps) {
            return;
        }
        int length = writeKey();
        byte[] digits = count.toByteArray();
        byte[] record = Arrays.copyOf(key.array(), length + digits.length);
        System.arraycopy(digits, 0, record, length, digits.length);
        kept.add(record);
        keptEver++;
        keptBytes += BYTES_PER_CASE + record.length;
        if (keptBytes > steps.memory()) {
            List<byte[]> oldest = kept.subList(0, (kept.size() + 1) / 2);
            oldest.forEach(forgotten -> keptBytes -= BYTES_PER_CASE + forgotten.length);
            oldest.clear();
        }
    }

    /** Reads how many kept cases back the case at hand was settled, and returns its count. */
    BigInteger recall() {
        long distance = steps.number(1, keptEver);
        if (distance > kept.size()) {
            throw steps.stopped(Status.MEMORY);
        }
        byte[] record = kept.get(kept.size() - (int) distance);
        int length = writeKey();
        steps.require(
                record.length > length && Arrays.equals(record, 0, length, key.array(), 0, length),
                "this case is not the same as that one");
        return new BigInteger(record, length, record.length - length);
    }

    /** Writes the key, which is the start of no other, and returns its length. Cases that must fail share one. */
    private int writeKey() {
        int first = nextLive((int) get(undecided));
        steps.require(nextLive(0) == first, "the options are not being decided in order");
        int rank = (int) get(past);
        for (; rank < items && lastOption[byLastOption[rank]] < first; rank++) {
            if (need(byLastOption[rank]) > 0) {
                return key.clear().putInt(NONE).position();
            }
        }
        key.clear().putInt(first);
        int from = rank < items ? offsets[byLastOption[rank]] : Long.SIZE * fieldWords;
        for (int word = from >> 6; word < fieldWords; word++) {
            long bits = get(fields + word) & (word == from >> 6 ? -1L << from : -1L);
            if (bits != 0) {
                key.putInt(word).putLong(bits);
            }
        }
        return key.putInt(NONE).position();
    }
}
