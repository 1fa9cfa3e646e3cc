package dovetail.formats.array;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dovetail.formats.json.JsonRecords;
import dovetail.formats.text.Lines;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Parses an array literal into rows: the innermost arrays, or the parts of one as MATLAB, Julia and R divide it. */
public final class ArrayRows {
    /** Takes the rows in order. */
    public interface Receiver {
        /** Takes a row and its line. It is {@code first} if it starts an array of rows, of which there may be several. */
        void row(List<String> cells, long line, boolean first);
    }

    private record Part(List<String> cells, long line) {}

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private final Lines lines;
    private final ArrayText text;
    private final Receiver receiver;
    private boolean first = true;
    private boolean bare = true;

    private ArrayRows(Lines lines, Receiver receiver) {
        this.lines = lines;
        this.receiver = receiver;
        text = new ArrayText(lines);
    }

    /** Reads the remaining lines, and returns whether the rows are in an array, unlike those that a loop prints. */
    public static boolean read(Lines lines, Receiver receiver) {
        ArrayRows rows = new ArrayRows(lines, receiver);
        try (JsonParser json = JSON.createParser(rows.text)) {
            rows.readAll(json);
            return !rows.bare;
        } catch (JsonProcessingException e) {
            throw !rows.text.hasEnded()
                    ? lines.error("not a valid array: " + JsonRecords.cause(e))
                    : lines.error("the array's brackets do not match; is it cut off?");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the error for arrays that are nested in another way. */
    public static InputException notRows(Lines lines, long line) {
        return lines.error(line, "expected one array of rows, such as [[1, 0], [0, 1]]");
    }

    private void readAll(JsonParser json) throws IOException {
        json.nextToken();
        json.nextToken();
        while (json.currentToken() != null) {
            if (json.currentToken() == JsonToken.END_ARRAY) {
                first = true;
                json.nextToken();
            } else if (json.currentToken() != JsonToken.START_ARRAY) {
                throw notRows(lines, line(json));
            } else if (json.nextToken() == JsonToken.START_ARRAY) {
                first = true;
                bare = false;
            } else {
                readInnermost(json);
            }
        }
    }

    /** Reads from an array's first cell to the token after its end. Line ends divide it only if it stands alone. */
    private void readInnermost(JsonParser json) throws IOException {
        List<Part> parts = new ArrayList<>();
        boolean divided = false;
        int cells = 0;
        while (json.currentToken() != JsonToken.END_ARRAY) {
            Part part = readPart(json);
            if (!part.cells().isEmpty()) {
                parts.add(part);
            }
            cells += part.cells().size();
            if (!divided && (json.getText().equals(ArrayText.ROW_END) || cells > Limit.ITEMS.most())) {
                divided = true;
                first = true;
            }
            if (divided) {
                passEach(parts);
            }
            if (json.currentToken() != JsonToken.END_ARRAY) {
                json.nextToken();
            }
        }
        long line = parts.isEmpty() ? line(json) : parts.get(0).line();
        boolean alone = json.nextToken() == JsonToken.END_ARRAY && first;
        if (divided || (alone && parts.size() > 1)) {
            passEach(parts);
            first = true;
            return;
        }
        List<String> all = new ArrayList<>();
        for (Part part : parts) {
            all.addAll(part.cells());
        }
        if (alone && !(text.argument("nrow") + text.argument("ncol")).isEmpty()) {
            passEach(shaped(all, line));
        } else {
            pass(new Part(all, line));
        }
    }

    private Part readPart(JsonParser json) throws IOException {
        Part part = new Part(new ArrayList<>(), line(json));
        for (JsonToken token = json.currentToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            String cell = json.getText();
            if (cell.equals(ArrayText.ROW_END) || cell.equals(ArrayText.LINE_END)) {
                break;
            }
            if (token == JsonToken.START_ARRAY) {
                throw notRows(lines, line(json));
            }
            if (part.cells().size() == Limit.ITEMS.most()) {
                throw lines.error("too large: a matrix may have " + Limit.ITEMS.most() + " columns");
            }
            boolean whole =
                    token == JsonToken.VALUE_NUMBER_FLOAT && json.getDoubleValue() == (int) json.getDoubleValue();
            part.cells().add(whole ? Integer.toString((int) json.getDoubleValue()) : cell);
        }
        return part;
    }

    /** Returns the rows of R's {@code matrix(c(...), nrow = 2)}, which is filled by columns unless {@code byrow} is true. */
    private List<Part> shaped(List<String> cells, long line) {
        int rows = size("nrow", "ncol", cells.size());
        int columns = size("ncol", "nrow", cells.size());
        if (cells.isEmpty() || (long) rows * columns != cells.size()) {
            throw lines.error("the " + cells.size() + " cells do not fill the matrix that nrow or ncol describes");
        }
        boolean byRow = List.of("true", "t", "1").contains(text.argument("byrow"));
        List<Part> parts = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            parts.add(new Part(new ArrayList<>(), line));
            for (int column = 0; column < columns; column++) {
                parts.get(row).cells().add(cells.get(byRow ? row * columns + column : column * rows + row));
            }
        }
        return parts;
    }

    private int size(String name, String other, int cells) {
        return text.argument(name).isEmpty()
                ? cells / Math.max(1, size(other, name, cells))
                : lines.wholeNumber(text.argument(name), name, Limit.ITEMS.most());
    }

    private void passEach(List<Part> parts) {
        for (Part part : parts) {
            pass(part);
        }
        parts.clear();
        bare = false;
    }

    private void pass(Part row) {
        receiver.row(row.cells(), row.line(), first);
        first = false;
    }

    private long line(JsonParser json) {
        return text.line(json.currentTokenLocation().getLineNr());
    }
}
