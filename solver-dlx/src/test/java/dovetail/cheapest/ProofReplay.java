package dovetail.cheapest;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.ExactCover;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;

/** Checks each step of a proof by the rules that {@link BoundLog} states, slowly and in integers of any size. */
final class ProofReplay implements BoundLog {
    private final ExactCover cover;
    private final BigInteger highest;
    private final Deque<Node> open = new ArrayDeque<>();

    private record Node(BitSet chosen, BitSet live) {}

    ProofReplay(ExactCover cover, long highest) {
        this.cover = cover;
        this.highest = BigInteger.valueOf(highest);
        open.push(new Node(new BitSet(), new BitSet()));
        IntStream.range(0, cover.optionCount()).filter(cover::isUsable).forEach(live()::set);
    }

    boolean isComplete() {
        return open.isEmpty();
    }

    @Override
    public void split(Split split, boolean first) {
        Node parent = open.pop();
        for (boolean answer : new boolean[] {!first, first}) {
            open.push(new Node(
                    (BitSet) parent.chosen().clone(), (BitSet) parent.live().clone()));
            if (split instanceof Split.OnPair pair) {
                assertThat(new int[] {need(pair.item()), room(pair.item()), room(pair.other())})
                        .containsOnly(1);
                parent.live().stream()
                        .filter(option -> answer
                                ? holds(option, pair.item()) != holds(option, pair.other())
                                : holds(option, pair.item()) && holds(option, pair.other()))
                        .forEach(live()::clear);
            } else if (answer) {
                choose(((Split.OnOption) split).option());
            } else {
                live().clear(((Split.OnOption) split).option());
            }
        }
    }

    @Override
    public void forced(int item, boolean clash) {
        assertThat(liveIn(item)).hasSize(need(item));
        IntStream.of(liveIn(item)).filter(live()::get).forEach(this::choose);
        if (clash) {
            starved(item);
        }
    }

    @Override
    public void fixed(int[] options, long[] prices, long denominator) {
        BigInteger excess = excess(prices, denominator);
        for (int option : options) {
            assertThat(excess.add(reducedCost(option, prices, denominator))).isPositive();
            live().clear(option);
        }
    }

    @Override
    public void closed(long[] prices, long denominator) {
        assertThat(excess(prices, denominator)).isPositive();
        open.pop();
    }

    @Override
    public void starved(int item) {
        assertThat(liveIn(item).length).isLessThan(need(item));
        open.pop();
    }

    private BigInteger excess(long[] prices, long denominator) {
        long spent = open.element().chosen().stream().mapToLong(cover::cost).sum();
        BigInteger sum = BigInteger.valueOf(spent).subtract(highest).multiply(BigInteger.valueOf(denominator));
        for (int item = 0; item < prices.length; item++) {
            sum = sum.add(product(prices[item], prices[item] > 0 ? need(item) : room(item)));
        }
        return live().stream()
                .mapToObj(option -> reducedCost(option, prices, denominator).min(BigInteger.ZERO))
                .reduce(sum, BigInteger::add);
    }

    private BigInteger reducedCost(int option, long[] prices, long denominator) {
        return IntStream.range(cover.start(option), cover.end(option))
                .filter(entry -> prices[cover.item(entry)] != 0 && counts(entry))
                .mapToObj(entry -> BigInteger.valueOf(prices[cover.item(entry)]))
                .reduce(product(cover.cost(option), denominator), BigInteger::subtract);
    }

    private boolean counts(int entry) {
        return cover.colour(entry) == ExactCover.NO_COLOUR
                || IntStream.range(0, cover.primaryCount())
                        .anyMatch(item -> cover.most(item) == 1
                                && IntStream.range(0, cover.optionCount())
                                        .filter(option -> colour(option, cover.item(entry)) == cover.colour(entry))
                                        .allMatch(option -> holds(option, item)));
    }

    private void choose(int option) {
        assertThat(live().get(option)).isTrue();
        live().clear(option);
        open.element().chosen().set(option);
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            int colour = cover.colour(entry);
            IntStream.of(liveIn(item))
                    .filter(other -> colour == ExactCover.NO_COLOUR ? room(item) == 0 : colour != colour(other, item))
                    .forEach(live()::clear);
        }
    }

    private BitSet live() {
        return open.element().live();
    }

    private int[] liveIn(int item) {
        return live().stream().filter(option -> holds(option, item)).toArray();
    }

    private int need(int item) {
        return Math.max(0, cover.least(item) - uses(item));
    }

    private int room(int item) {
        return Math.max(0, cover.most(item) - uses(item));
    }

    private int uses(int item) {
        return (int) open.element().chosen().stream()
                .filter(option -> holds(option, item))
                .count();
    }

    private boolean holds(int option, int item) {
        return colour(option, item) >= 0;
    }

    /** Returns the colour that the option gives the item, or -1 if it does not hold it. */
    private int colour(int option, int item) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            if (cover.item(entry) == item) {
                return cover.colour(entry);
            }
        }
        return -1;
    }

    private static BigInteger product(long a, long b) {
        return BigInteger.valueOf(a).multiply(BigInteger.valueOf(b));
    }
}
