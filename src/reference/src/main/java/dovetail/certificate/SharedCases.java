package dovetail.certificate;

import static dovetail.certificate.CoverTable.colour;
import static dovetail.certificate.CoverTable.item;

import dovetail.solver.Status;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A case whose options are decided in order, with the counts of the cases settled so far.
 *
 * <p>If nothing from the first live option on has been decided, what is left depends only on that option, on what the
 * chosen ones have done to the items that are still to come, and on whether an earlier item is in need. So the case's
 * <em>key</em> is that option, a field of bits for each item to come, and the number of all items in need.
 */
final class SharedCases extends CaseState {
    private static final int BYTES_PER_CASE = 32;

    /** A case is kept if its proof takes so many steps after its own. */
    final long fewestSteps;

    private final StepReader steps;

    /** The first bit of each item's field. The fields lie in the order in which the items' options end. */
    private final int[] offsets;

    /** For each option, the first bit of the fields of the items that it or a later one holds. */
    private final int[] toCome;

    /** The most uses of each item that are worth telling apart. */
    private final int[] caps;

    // Places in the state: the option from which on nothing has been decided, and the words of the fields.
    private final int undecided = own;
    private final int fields = own + 1;
    private final int fieldWords;

    private final ByteBuffer key;

    /** The latest cases, each as its key and then its count. */
    private final List<byte[]> kept = new ArrayList<>();

    private long keptEver;
    private long keptBytes;

    SharedCases(CoverTable table, long fewestSteps, StepReader steps) {
        super(table, 0);
        this.fewestSteps = fewestSteps;
        this.steps = steps;
        int[] lastOption = new int[items];
        int[] degrees = new int[items];
        int[] colours = new int[items];
        for (int option = 0; option < options; option++) {
            for (long entry : table.entries[option]) {
                lastOption[item(entry)] = option;
                degrees[item(entry)]++;
                colours[item(entry)] = Math.max(colours[item(entry)], colour(entry));
            }
        }
        offsets = new int[items];
        caps = new int[items];
        toCome = new int[options + 1];
        for (int option = 0, bits = 0; option < options; toCome[++option] = bits) {
            for (long entry : table.entries[option]) {
                int item = item(entry);
                if (lastOption[item] == option) {
                    caps[item] = room(item) >= degrees[item] ? need(item) : room(item);
                    int width = Long.SIZE - Long.numberOfLeadingZeros(caps[item] | 2L * colours[item]);
                    offsets[item] = bits % Long.SIZE + width > Long.SIZE ? (bits | (Long.SIZE - 1)) + 1 : bits;
                    bits = offsets[item] + width;
                }
            }
        }
        fieldWords = toCome[options] / Long.SIZE + 1;
        reserve(1 + fieldWords);
        key = ByteBuffer.allocate((Integer.BYTES + Long.BYTES) * (fieldWords + 1));
    }

    @Override
    void exclude(int option) {
        super.exclude(option);
        set(undecided, Math.max(get(undecided), option + 1));
    }

    @Override
    void choose(int option) {
        for (long entry : table.entries[option]) {
            int item = item(entry);
            int word = fields + (offsets[item] >> 6);
            if (colour(entry) != 0) {
                set(word, get(word) | ((2L * colour(entry)) << offsets[item]));
            } else if (uses(item) < caps[item]) {
                set(word, get(word) + (1L << offsets[item]));
            }
        }
        super.choose(option);
    }

    /** Keeps the count of the case at hand. When memory is full, the older half goes. */
    void keep(BigInteger count) {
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

    /** Writes the key, and returns its length. A negative word ends it, so it is the start of no other. */
    private int writeKey() {
        int first = nextLive(0);
        steps.require(first >= get(undecided), "the options are not being decided in order");
        key.clear().putInt(first);
        for (int from = toCome[first], word = from >> 6; word < fieldWords; word++) {
            long bits = get(fields + word) & (word == from >> 6 ? -1L << from : -1L);
            if (bits != 0) {
                key.putInt(word).putLong(bits);
            }
        }
        return key.putInt(-1 - itemsInNeed()).position();
    }
}
