package dovetail.formats.matrix;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dovetail.formats.json.JsonRecords;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Parses an {@link ArrayText}. The rows are the innermost arrays, and must all be in one array. */
final class ArrayRows {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private final Lines lines;
    private final ArrayText text;

    ArrayRows(Lines lines) {
        this.lines = lines;
        text = new ArrayText(lines);
    }

    Reading read() {
        try (JsonParser json = JSON.createParser(text)) {
            return rows(json);
        } catch (JsonProcessingException e) {
            throw !text.hasEnded()
                    ? lines.error("not a valid array: " + JsonRecords.cause(e))
                    : lines.error("the array's brackets do not match; is it cut off?");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Reading rows(JsonParser json) throws IOException {
        int depth = 0;
        while (json.nextToken() == JsonToken.START_ARRAY) {
            depth++;
        }
        List<String> cells = cells(json);
        MatrixBuilder matrix = new MatrixBuilder(lines, MatrixBuilder.numbered(lines, cells.size(), 1), 0);
        matrix.addCells(cells, line(json));
        while (json.nextToken() == JsonToken.START_ARRAY) {
            json.nextToken();
            matrix.addCells(cells(json), line(json));
        }
        while (json.currentToken() == JsonToken.END_ARRAY) {
            json.nextToken();
        }
        // Rows without brackets around them all, as a loop prints them, are at depth 2.
        if (json.currentToken() != null || (depth == 2 && matrix.rows() == 1)) {
            throw notRows(json);
        }
        return matrix.build(", as an array of rows", Notation.STANDARD);
    }

    /** Reads a row from its first cell, which is the current token, to its end. */
    private List<String> cells(JsonParser json) throws IOException {
        List<String> cells = new ArrayList<>();
        for (JsonToken token = json.currentToken(); token != JsonToken.END_ARRAY; token = json.nextToken()) {
            if (token == JsonToken.START_ARRAY) {
                throw notRows(json);
            }
            if (cells.size() == Limit.ITEMS.most()) {
                throw lines.error("too large: a matrix may have " + Limit.ITEMS.most() + " columns");
            }
            cells.add(json.getText());
        }
        return cells;
    }

    private InputException notRows(JsonParser json) {
        return lines.error(line(json), "expected one array of rows, such as [[1, 0], [0, 1]]");
    }

    private long line(JsonParser json) {
        return text.line(json.currentTokenLocation().getLineNr());
    }
}
