package dovetail.learn;

import dovetail.learn.LearningSearch.Stop;
import dovetail.model.ExactCover;
import dovetail.proof.ProofScope;
import dovetail.proof.ProofSearch;
import dovetail.proof.StepWriter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the clauses of a {@link LearningSearch}, and which of them it deletes. */
final class ClauseProof implements ProofSearch, ProofLog {
    private static final long SLICE = 1 << 20;

    private final StepWriter out;
    private final int options;
    private final LearningSearch search;

    /** The certificate's variable for each item and colour, and for each of the search's pairs in turn. */
    private final Map<List<Integer>, Integer> colourVariables = new HashMap<>();

    private final IntVector pairVariables = new IntVector();

    /** The clauses that have not been deleted, by a hash of their literals. */
    private final Map<Long, Numbered> clauses = new HashMap<>();

    private int[] latest = {};
    private long added;
    private long solutions;
    private boolean ended;

    /** A clause's number, and the earlier ones with the same literals: several trees may learn the same clause. */
    private record Numbered(long number, @Nullable Numbered earlier) {}

    ClauseProof(ProofScope scope, long seed, List<SearchMode> modes) {
        out = scope.out();
        ExactCover cover = scope.cover();
        options = cover.optionCount();
        out.step("clauses");
        scope.listOptions(IntStream.range(0, options).toArray());
        for (int entry = 0; entry < cover.entryCount(); entry++) {
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                colourVariables.putIfAbsent(
                        List.of(cover.item(entry), cover.colour(entry)), options + colourVariables.size() + 1);
            }
        }
        search = new LearningSearch(cover, seed, this, modes, SearchThresholds.DEFAULT);
    }

    @Override
    public boolean advance() {
        long end = search.work() + SLICE;
        Stop stop = Stop.SOLUTION;
        while (!ended && stop == Stop.SOLUTION && search.work() < end) {
            stop = search.advance(end - search.work());
        }
        return ended;
    }

    @Override
    public BigInteger count() {
        return BigInteger.valueOf(solutions);
    }

    @Override
    public long work() {
        return search.work();
    }

    @Override
    public long nodes() {
        return search.decisions();
    }

    @Override
    public void pair(int variable, int item, int colour) {
        pairVariables.add(Objects.requireNonNull(colourVariables.get(List.of(item, colour))));
    }

    @Override
    public void learned(int[] clause) {
        add("l", clause);
    }

    @Override
    public void solution(int[] clause) {
        solutions++;
        add("a", clause);
    }

    @Override
    public void subsumed(int[] clause) {
        deleted(clause);
    }

    @Override
    public void deleted(int[] clause) {
        Long hash = hash(clause);
        Numbered gone = Objects.requireNonNull(clauses.remove(hash));
        if (gone.earlier() != null) {
            clauses.put(hash, gone.earlier());
        }
        out.step("d").number(added + 1 - gone.number());
    }

    private void add(String word, int[] clause) {
        int mismatch = Arrays.mismatch(latest, clause);
        int shared = mismatch < 0 ? clause.length : mismatch;
        out.step(word).number(shared);
        for (int i = shared; i < clause.length; i++) {
            int variable = Math.abs(clause[i]);
            long renamed = variable <= options ? variable : pairVariables.values[variable - options - 1];
            out.number(Integer.signum(clause[i]) * renamed);
        }
        Long hash = hash(clause);
        clauses.put(hash, new Numbered(++added, clauses.get(hash)));
        latest = clause;
        ended = clause.length == 0;
    }

    /** The order of the literals does not matter. A collision would make a certificate that fails, not a wrong one. */
    private static long hash(int[] clause) {
        long sum = 0;
        for (int literal : clause) {
            long mixed = literal * 0x9E3779B97F4A7C15L;
            mixed = (mixed ^ mixed >>> 32) * 0xBF58476D1CE4E5B9L;
            sum += mixed ^ mixed >>> 29;
        }
        return sum;
    }
}
