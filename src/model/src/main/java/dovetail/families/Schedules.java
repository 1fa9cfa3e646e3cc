package dovetail.families;

import static dovetail.families.OptionList.item;
import static dovetail.families.OptionList.require;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** People to be put into groups or given jobs. */
final class Schedules {
    private Schedules() {}

    /** Each of n workers takes one of n jobs, at a cost from 0 to 999. */
    static ExactCover assignment(int n, Random random) {
        OptionList list = new OptionList((double) n * n, 2);
        for (int i = 0; i < n; i++) {
            list.primary("w" + i, 1, 1);
            list.primary("j" + i, 1, 1);
        }
        for (int worker = 0; worker < n; worker++) {
            for (int job = 0; job < n; job++) {
                list.add(random.nextInt(1000), List.of("w" + worker, "j" + job));
            }
        }
        return list.build();
    }

    /** Set partitioning: a pairing flies 3 to 8 flights that lie close in time, and a flight on its own is dear. */
    static ExactCover crew(int flights, int pairings, Random random) {
        OptionList list = new OptionList((double) flights + pairings, 8);
        list.primaries("f", flights);
        for (int flight = 0; flight < flights; flight++) {
            list.add(3000 + random.nextInt(1001), List.of("f" + flight));
        }
        for (int pairing = 0; pairing < pairings; pairing++) {
            int legs = 3 + random.nextInt(6);
            Set<String> flown = new TreeSet<>();
            int flight = random.nextInt(flights);
            for (int leg = 0; leg < legs; leg++) {
                flown.add("f" + flight);
                flight = (flight + 1 + random.nextInt(Math.max(1, flights / 8))) % flights;
            }
            list.add(500 + 200L * legs + random.nextInt(900), List.copyOf(flown));
        }
        return list.build();
    }

    /** Triples that hold each pair of points once (CSPLib 44). */
    static ExactCover steiner(int points) {
        OptionList list = new OptionList(binomial(points, 3), 3);
        subsets(points, 2, new ArrayList<>(), pair -> list.primary(pairs(pair).get(0), 1, 1));
        subsets(points, 3, new ArrayList<>(), triple -> list.add(pairs(triple)));
        return list.build();
    }

    /** Everyone plays in one group each week, and no two meet twice (CSPLib 10). 5x3x7 is Kirkman's schoolgirls. */
    static ExactCover golfers(int groups, int size, int weeks) {
        OptionList list = new OptionList(weeks * binomial((double) groups * size, size), size * (size + 1.0) / 2);
        require(groups > 1, "there must be at least 2 groups");
        list.grid("w", weeks, groups * size, 1);
        subsets(groups * size, size, new ArrayList<>(), group -> {
            for (int week = 0; week < weeks; week++) {
                List<String> option = new ArrayList<>();
                for (int player : group) {
                    option.add(item("w", week, player));
                }
                option.addAll(pairs(group));
                list.add(option);
            }
        });
        return list.build();
    }

    private static List<String> pairs(List<Integer> members) {
        List<String> pairs = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            for (int other : members.subList(i + 1, members.size())) {
                pairs.add(item("", members.get(i), other));
            }
        }
        return pairs;
    }

    /** Visits each way to extend a rising list of numbers below n to this size. */
    private static void subsets(int n, int size, List<Integer> chosen, Consumer<List<Integer>> visitor) {
        if (chosen.size() == size) {
            visitor.accept(chosen);
            return;
        }
        for (int next = chosen.isEmpty() ? 0 : chosen.get(chosen.size() - 1) + 1; next < n; next++) {
            chosen.add(next);
            subsets(n, size, chosen, visitor);
            chosen.remove(chosen.size() - 1);
        }
    }

    private static double binomial(double n, int k) {
        double ways = 1;
        for (int i = 0; i < k; i++) {
            ways *= (n - i) / (i + 1);
        }
        return ways;
    }
}
