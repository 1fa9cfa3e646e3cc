package dovetail.fuzz;

import dovetail.model.Curling;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The known mistake that best explains a program's answers.
 *
 * @param mistake the mistake
 * @param explained on how many boards it gives the program's wrong answer
 * @param wrong on how many boards the program is wrong
 */
public record Diagnosis(CurlingMistake mistake, int explained, int wrong) {
    /** A mistake must match the program on more than this share of the boards that either gets wrong. */
    private static final double LEAST_FIT = 0.6;

    /** Returns the mistake that fits the answers, one for each board, or nothing if none does. */
    public static Optional<Diagnosis> of(List<Curling> boards, List<Integer> answers) {
        int[] right = boards.stream().mapToInt(MistakenProgram.CORRECT::answer).toArray();
        int wrong = (int) IntStream.range(0, right.length)
                .filter(i -> answers.get(i) != right[i])
                .count();
        Optional<Diagnosis> best = Optional.empty();
        double bestFit = LEAST_FIT;
        for (CurlingMistake mistake : CurlingMistake.values()) {
            for (MistakenProgram program : MistakenProgram.making(mistake)) {
                int explained = 0;
                int misses = 0;
                // It ends early if even explaining every wrong answer could not make up for the misses.
                for (int i = 0; i < right.length && wrong > bestFit * (wrong + misses); i++) {
                    int answer = program.answer(boards.get(i));
                    misses += answer == answers.get(i) ? 0 : 1;
                    explained += answer == answers.get(i) && answer != right[i] ? 1 : 0;
                }
                if (explained > bestFit * (explained + misses)) {
                    bestFit = (double) explained / (explained + misses);
                    best = Optional.of(new Diagnosis(mistake, explained, wrong));
                }
            }
        }
        return best;
    }
}
