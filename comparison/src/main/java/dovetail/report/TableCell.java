package dovetail.report;

import dovetail.formats.text.Printable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a table.
 *
 * @param text what people read, with no control characters
 * @param number what the text rounds, or null if it is not a number
 */
record TableCell(String text, @Nullable BigDecimal number) {
    private static final TableCell BLANK = new TableCell("", null);
    private static final MathContext SHOWN = new MathContext(3);
    private static final MathContext KEPT = new MathContext(7);

    static TableCell of(String text) {
        return new TableCell(Printable.of(text), null);
    }

    static TableCell of(long whole) {
        return new TableCell(String.valueOf(whole), BigDecimal.valueOf(whole));
    }

    static TableCell measured(Optional<Double> amount) {
        return amount.map(number -> new TableCell(rounded(number), new BigDecimal(number, KEPT)))
                .orElse(BLANK);
    }

    static TableCell counted(Optional<Double> amount) {
        return amount.map(number -> of(Math.round(number))).orElse(BLANK);
    }

    static String rounded(double amount) {
        return new BigDecimal(amount, SHOWN).toPlainString();
    }

    /** Returns the text with all the digits that were kept. */
    String precise() {
        return number == null ? text : number.stripTrailingZeros().toPlainString();
    }
}
