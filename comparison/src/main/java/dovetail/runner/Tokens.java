package dovetail.runner;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON whose fields come in a known order, so that a large problem is never held as a tree. */
final class Tokens {
    private final JsonParser parser;

    Tokens(JsonParser parser) {
        this.parser = parser;
    }

    /** Passes the name of the next field, whose value can then be read. */
    Tokens field(String name) throws IOException {
        if (!name.equals(parser.nextFieldName())) {
            throw new JsonParseException(parser, "expected the field " + name);
        }
        return this;
    }

    void expect(JsonToken token) throws IOException {
        if (parser.nextToken() != token) {
            throw new JsonParseException(parser, "expected " + token);
        }
    }

    /** Passes the first token of an array's next element, or else the array's end. */
    boolean hasElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    String text() throws IOException {
        expect(JsonToken.VALUE_STRING);
        return parser.getText();
    }

    /** Reads strings up to the end of the array that is open. */
    List<String> remainingTexts() throws IOException {
        List<String> texts = new ArrayList<>();
        while (hasElement()) {
            texts.add(parser.getText());
        }
        return texts;
    }

    /** Reads numbers up to the end of the array that is open. */
    List<Integer> remainingIntegers() throws IOException {
        List<Integer> integers = new ArrayList<>();
        while (hasElement()) {
            integers.add(parser.getIntValue());
        }
        return integers;
    }

    byte[] bytes() throws IOException {
        expect(JsonToken.VALUE_STRING);
        return parser.getBinaryValue();
    }

    long whole() throws IOException {
        expect(JsonToken.VALUE_NUMBER_INT);
        return parser.getLongValue();
    }

    int integer() throws IOException {
        return Math.toIntExact(whole());
    }

    boolean flag() throws IOException {
        parser.nextToken();
        return parser.getBooleanValue();
    }
}
