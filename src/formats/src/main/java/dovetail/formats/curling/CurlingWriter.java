package dovetail.formats.curling;

import dovetail.formats.output.TextOutput;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Problem;
import java.util.List;

/** Writes boards exactly as a judge gives them. The format has no place for a limit on throws. */
public final class CurlingWriter {
    private CurlingWriter() {}

    /** Writes the boards and the closing {@code 0 0}. It keeps none, so the list may make each as it is asked. */
    public static void write(List<? extends Problem<?>> boards, TextOutput out) {
        for (Problem<?> dataset : boards) {
            if (!(dataset instanceof Curling board)) {
                throw new InputException("a file holds only one " + dataset.kind() + " problem; write one each");
            }
            out.put(board.width()).put(' ').put(board.height()).put('\n');
            for (int position = 0; position < board.width() * board.height(); position++) {
                out.put(board.digit(position)).put((position + 1) % board.width() == 0 ? '\n' : ' ');
            }
        }
        out.line("0 0");
    }
}
