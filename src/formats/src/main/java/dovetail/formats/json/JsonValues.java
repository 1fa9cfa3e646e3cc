package dovetail.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dovetail.model.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values that {@link JsonRecord} describes, and checks their types. Jackson's streaming parser is enough
 * for that, and its {@code ObjectMapper} takes longer to start than most commands take to run.
 */
final class JsonValues {
    private JsonValues() {}

    /** Reads the object that the parser has just entered. */
    static Map<String, Object> object(JsonParser json) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            Object value = json.nextToken() == JsonToken.VALUE_NULL ? null : value(json);
            if (value != null && fields.put(name, value) != null) {
                throw new InputException("the field " + name + " is given twice; keep one");
            }
        }
        return fields;
    }

    static long whole(@Nullable Object value, String name) {
        if (value instanceof Long number) {
            return number;
        }
        throw new InputException("expected a whole number for " + name + ", but found " + value);
    }

    /** Returns a number far enough within an int that small sums of such cannot overflow. */
    static int small(@Nullable Object value, String name) {
        long number = whole(value, name);
        if (number < -(1 << 30) || number > 1 << 30) {
            throw new InputException("too large: " + number + " for " + name);
        }
        return (int) number;
    }

    static List<?> list(@Nullable Object value, String name) {
        if (value instanceof List<?> list) {
            return list;
        }
        throw new InputException("expected a list for " + name + ", but found " + value);
    }

    static String text(@Nullable Object value, String name) {
        if (value instanceof String text) {
            return text;
        }
        throw new InputException("expected text for " + name + ", but found " + value);
    }

    private static Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> object(json);
            case START_ARRAY -> array(json);
            case VALUE_NUMBER_INT ->
                json.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? (Object) json.getBigIntegerValue()
                        : (Object) json.getLongValue();
            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> json.getText();
        };
    }

    private static List<Object> array(JsonParser json) throws IOException {
        List<Object> values = new ArrayList<>(5);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            values.add(value(json));
        }
        return values;
    }
}
