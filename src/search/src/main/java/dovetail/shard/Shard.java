package dovetail.shard;

import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * One of several shares of a count. The parts of the split go to the shares in turn.
 *
 * @param number which share this is, from 1
 * @param total how many shares there are
 */
public record Shard(int number, int total) {
    /** The whole count as its own only share. */
    public static final Shard WHOLE = new Shard(1, 1);

    /** Checks that the number is from 1 to the total. */
    public Shard {
        if (number < 1 || number > total) {
            throw new InputException("there is no shard " + number + "/" + total + "; in I/N, I counts from 1 to N");
        }
    }

    /**
     * Reads {@code I/N}.
     *
     * @throws InputException if the text is not a shard
     */
    public static Shard parse(String text) {
        int slash = text.indexOf('/');
        try {
            return new Shard(
                    Integer.parseInt(text.substring(0, Math.max(0, slash)).strip()),
                    Integer.parseInt(text.substring(slash + 1).strip()));
        } catch (NumberFormatException e) {
            throw new InputException("'" + text + "' is not a shard; write it like 3/8, for the third of eight", e);
        }
    }

    /** Returns this shard's share of a list. */
    public <T> List<T> of(List<T> all) {
        List<T> share = new ArrayList<>();
        for (long i = number - 1L; i < all.size(); i += total) {
            share.add(all.get((int) i));
        }
        return share;
    }

    /** Returns {@code I/N}. */
    @Override
    public String toString() {
        return number + "/" + total;
    }
}
