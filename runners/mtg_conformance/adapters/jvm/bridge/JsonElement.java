package bridge;

import java.util.List;
import java.util.Map;

/** A JSON value. The JDK has no type for one, and the engines have no library in common. */
class JsonElement {
    /** Null, a boolean, a number, a string, a list of elements, or a map of them. */
    final Object value;

    JsonElement(Object value) {
        this.value = value;
    }

    boolean isNumber() {
        return value instanceof Number;
    }

    boolean getAsBoolean() {
        return (Boolean) value;
    }

    long getAsLong() {
        return ((Number) value).longValue();
    }

    /** The nearest int. */
    int getAsInt() {
        return (int) Double.parseDouble(value.toString());
    }

    String getAsString() {
        return value.toString();
    }

    JsonObject getAsJsonObject() {
        return (JsonObject) this;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        write(text);
        return text.toString();
    }

    private void write(StringBuilder text) {
        String separator = "";
        if (value instanceof List) {
            text.append('[');
            for (Object item : (List<?>) value) {
                ((JsonElement) item).write(text.append(separator));
                separator = ",";
            }
            text.append(']');
        } else if (value instanceof Map) {
            text.append('{');
            for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
                quote((String) member.getKey(), text.append(separator));
                ((JsonElement) member.getValue()).write(text.append(':'));
                separator = ",";
            }
            text.append('}');
        } else if (value instanceof String) {
            quote((String) value, text);
        } else {
            text.append(value);
        }
    }

    private static void quote(String string, StringBuilder text) {
        text.append('"');
        for (char letter : string.toCharArray()) {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                text.append(String.format("\\u%04x", (int) letter));
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }
}
