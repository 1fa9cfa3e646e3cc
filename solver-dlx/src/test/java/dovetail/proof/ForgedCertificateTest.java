package dovetail.proof;

import static dovetail.proof.Proofs.PROVERS;
import static dovetail.proof.Proofs.bruteForce;
import static dovetail.proof.Proofs.check;
import static dovetail.proof.Proofs.prove;
import static dovetail.proof.Proofs.unsealed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.auto.AutoSolver;
import dovetail.certificate.CertificateException;
import dovetail.certificate.CertifiedAnswer;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.testing.RandomProblems;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Plays a forger, who leaves out the fingerprint and the checksum, and claims whatever count the steps add up to. */
class ForgedCertificateTest {
    private static final String COUNTED = "the steps establish the count ";
    private static final List<String> WORDS = List.of("s", "b", "*", "=", "l", "a", "d", "c", "w", "m", "p", "t");

    private int accepted;
    private int rejected;

    @Test
    void noForgeryGivesACoverAWrongCount() {
        forge(RandomProblems::cover, false, 400);
    }

    @Test
    void noForgeryGivesACoverAWrongLeastCost() {
        forge(RandomProblems::cover, true, 400);
    }

    @Test
    void noForgeryGivesATilingAWrongCount() {
        forge(RandomProblems::tiling, false, 50);
    }

    @Test
    void noForgeryGivesACurlingBoardWrongThrows() {
        forge(RandomProblems::curling, false, 400);
    }

    @Test
    void noSeriesOfPassesStrikesOutARealRoute() {
        for (long seed = 0; seed < 400; seed++) {
            Curling board = RandomProblems.curling(seed);
            String passes =
                    board.blocks().stream().mapToObj(block -> " " + (block + 1)).collect(Collectors.joining());
            present(
                    board,
                    "dovetail certificate 1\ncurling\nthrows -1\npasses 0" + passes.repeat(2)
                            + "\nbounds 0\ntree 0\nend\n");
        }
        assertThat(accepted).isPositive();
        assertThat(rejected).isGreaterThan(200);
    }

    @Test
    void everyTruncationAndEveryChangedDigitOfASealedCertificateIsRejected() {
        for (long seed = 0; seed < 28; seed++) {
            Problem<?> problem = seed % 4 == 0 ? RandomProblems.curling(seed) : RandomProblems.cover(seed);
            String whole = certificate(problem, seed % 4 == 1, seed);
            for (int at = whole.indexOf('\n'); at < whole.length(); at++) {
                String cut = whole.substring(0, at);
                assertThatThrownBy(() -> check(problem, cut)).as(cut).isInstanceOf(CertificateException.class);
                if (Character.isDigit(whole.charAt(at))) {
                    String changed = cut + (whole.charAt(at) - '0' + 1) % 10 + whole.substring(at + 1);
                    assertThatThrownBy(() -> check(problem, changed))
                            .as(changed)
                            .isInstanceOf(CertificateException.class);
                }
            }
        }
    }

    private void forge(LongFunction<Problem<?>> problems, boolean cheapest, int seeds) {
        for (long seed = 0; seed < seeds; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Problem<?> problem = problems.apply(seed);
            // Small boards need no passes, so the forger adds some.
            String passes = "passes " + random.nextInt(6) + " " + random.nextInt(12) + " " + random.nextInt(30);
            String honest =
                    unsealed(certificate(problem, cheapest, seed)).replace("passes", seed % 2 == 0 ? passes : "passes");
            for (int attempt = 0; attempt < 20; attempt++) {
                String forged = mutated(honest, random);
                present(problem, random.nextInt(3) == 0 ? mutated(forged, random) : forged);
                present(mutated(problem, random), attempt % 4 == 0 ? forged : honest);
            }
        }
        assertThat(accepted).isGreaterThan(seeds);
        assertThat(rejected).isGreaterThan(seeds);
    }

    private static String certificate(Problem<?> problem, boolean cheapest, long seed) {
        boolean onlyAuto = cheapest || problem instanceof Curling;
        return prove(onlyAuto ? new AutoSolver() : PROVERS.get((int) (seed % PROVERS.size())), problem, cheapest);
    }

    private void present(Problem<?> problem, String certificate) {
        try {
            CertifiedAnswer answer = check(problem, certificate);
            assertThat(answer.value()).as(certificate).isEqualTo(bruteForce(problem, answer.question()));
            accepted++;
        } catch (CertificateException e) {
            rejected++;
            int at = e.getMessage().indexOf(COUNTED);
            if (at >= 0) {
                assertThat(bruteForce(problem, CertifiedAnswer.Question.COUNT))
                        .as(certificate)
                        .hasToString(e.getMessage().substring(at + COUNTED.length()));
            }
        }
    }

    private static String mutated(String certificate, SplittableRandom random) {
        List<String> lines = new ArrayList<>(certificate.lines().toList());
        int at = random.nextInt(1, lines.size());
        int other = random.nextInt(1, lines.size());
        switch (random.nextInt(8)) {
            case 0 ->
                lines.subList(at, Math.min(lines.size() - 1, at + random.nextInt(1, 5)))
                        .clear();
            case 1 -> lines.add(at, lines.get(other));
            case 2 -> lines.set(at, lines.get(other));
            case 3 -> Collections.swap(lines, at, other);
            default -> lines.set(at, mutatedStep(lines.get(at), random));
        }
        return String.join("\n", lines) + "\n";
    }

    private static String mutatedStep(String step, SplittableRandom random) {
        List<String> fields = new ArrayList<>(List.of(step.split(" ")));
        int at = random.nextInt(fields.size());
        if (at == 0) {
            fields.set(0, WORDS.get(random.nextInt(WORDS.size())));
        } else {
            long number = Long.parseLong(fields.get(at));
            switch (random.nextInt(5)) {
                case 0 -> fields.remove(at);
                case 1 -> fields.add(at, Integer.toString(random.nextInt(8)));
                case 2 -> fields.set(at, Long.toString(-number));
                default ->
                    fields.set(at, Long.toString(number + (random.nextBoolean() ? 1L : -1L) * random.nextInt(1, 4)));
            }
        }
        return String.join(" ", fields);
    }

    private static Problem<?> mutated(Problem<?> problem, SplittableRandom random) {
        try {
            if (problem instanceof Curling board) {
                BitSet blocks = board.blocks();
                blocks.flip(random.nextInt(board.width() * board.height()));
                return new Curling(
                        board.width(),
                        board.height(),
                        blocks,
                        board.start(),
                        board.goal(),
                        board.maxThrows() + random.nextInt(2));
            }
            return problem instanceof Tiling tiling ? mutated(tiling, random) : mutated((ExactCover) problem, random);
        } catch (InputException illFormed) {
            return problem;
        }
    }

    private static Tiling mutated(Tiling tiling, SplittableRandom random) {
        List<Piece> pieces = new ArrayList<>(tiling.pieces());
        int at = random.nextInt(pieces.size());
        Piece piece = pieces.get(at);
        Board board = tiling.board();
        Cell cell = board.cell(random.nextInt(board.volume()));
        switch (random.nextInt(4)) {
            case 0 -> pieces.set(at, piece.withFlip(!piece.flip()));
            case 1 -> pieces.set(at, piece.withCount(Math.max(0, piece.least() - 1), piece.most()));
            case 2 -> pieces.set(at, piece.withCount(piece.least(), Math.max(piece.most(), piece.most() + 1)));
            default ->
                board = board.with(each ->
                        each.equals(cell) ? Spot.OPTIONAL : tiling.board().spot(each));
        }
        return new Tiling(board, pieces, tiling.placed());
    }

    /** Changes each bound, entry and cost with a small chance. */
    private static ExactCover mutated(ExactCover cover, SplittableRandom random) {
        int odds = cover.entryCount() + cover.itemCount() + 1;
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < cover.itemCount(); item++) {
            if (cover.isPrimary(item)) {
                int least = Math.max(0, cover.least(item) - (random.nextInt(odds) < 2 ? 1 : 0));
                builder.primary(cover.name(item), least, cover.most(item) + (random.nextInt(odds) < 2 ? 1 : 0));
            } else {
                builder.secondary(cover.name(item));
            }
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                int item = cover.item(entry);
                if (random.nextInt(odds) > 0) {
                    if (cover.colour(entry) == ExactCover.NO_COLOUR) {
                        builder.entry(item);
                    } else {
                        builder.entry(item, cover.colourName(cover.colour(entry)));
                    }
                } else if (!cover.isPrimary(item)) {
                    builder.entry(item, "c0");
                }
            }
            builder.endOption(cover.cost(option) / (random.nextInt(odds) < 2 ? 2 : 1));
        }
        return builder.build();
    }
}
