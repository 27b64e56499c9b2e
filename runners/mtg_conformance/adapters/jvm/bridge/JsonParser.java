package bridge;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Reads a line of JSON that the runner wrote. */
final class JsonParser {
    private final String text;
    private int at;

    private JsonParser(String text) {
        this.text = text;
    }

    static JsonElement parse(String text) {
        return new JsonParser(text).value();
    }

    private JsonElement value() {
        if (takes('{')) {
            JsonObject object = new JsonObject();
            for (; !takes('}'); takes(',')) {
                String key = value().getAsString();
                takes(':');
                object.add(key, value());
            }
            return object;
        } else if (takes('[')) {
            List<JsonElement> items = new ArrayList<>();
            for (; !takes(']'); takes(',')) {
                items.add(value());
            }
            return new JsonElement(items);
        }
        return new JsonElement(takes('"') ? restOfString() : word());
    }

    private boolean takes(char mark) {
        while (text.charAt(at) <= ' ') {
            at++;
        }
        boolean found = text.charAt(at) == mark;
        at += found ? 1 : 0;
        return found;
    }

    private String restOfString() {
        StringBuilder string = new StringBuilder();
        for (char letter = text.charAt(at++); letter != '"'; letter = text.charAt(at++)) {
            string.append(letter == '\\' ? escaped() : letter);
        }
        return string.toString();
    }

    private char escaped() {
        char letter = text.charAt(at++);
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(text.substring(at - 4, at), 16);
        }
        int control = "bfnrt".indexOf(letter);
        return control < 0 ? letter : "\b\f\n\r\t".charAt(control);
    }

    private Object word() {
        int start = at;
        while (at < text.length() && ",]} \t".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("true") || word.equals("false")) {
            return Boolean.valueOf(word);
        }
        return word.equals("null") ? null : new BigDecimal(word);
    }
}
