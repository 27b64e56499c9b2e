import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The wire of mtg-conformance: JSON lines on standard input and output. It needs no change. */
final class Wire {
    /** The adapter's calls. A reply is made of maps, lists, strings, numbers, booleans and null. */
    interface Calls {
        Object describe();

        Object place(Json position);

        Object act(Json action, Ask ask);
    }

    /** Puts a question to the runner, and returns the answer. */
    interface Ask {
        Json ask(Map<String, Object> question);
    }

    /** The engine lacks something. {@code missing} names the card or feature. */
    static final class Unsupported extends RuntimeException {
        private static final long serialVersionUID = 1;
        final String missing;

        Unsupported(String reason, String missing) {
            super(reason);
            this.missing = missing;
        }
    }

    /** The engine rejected an action, and the game is as it was. */
    static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refused(String reason) {
            super(reason);
        }
    }

    /** The runner has no answer to a question. This game is over; let the exception pass. */
    static final class Aborted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** A value that the runner sent. A key that is absent reads as null. */
    record Json(Object value) {
        Json get(String key) {
            return fields().getOrDefault(key, new Json(null));
        }

        boolean isNull() {
            return value == null;
        }

        String text() {
            return (String) value;
        }

        int number() {
            return value == null ? 0 : ((Number) value).intValue();
        }

        boolean flag() {
            return Boolean.TRUE.equals(value);
        }

        @SuppressWarnings("unchecked")
        List<Json> items() {
            return value == null ? List.of() : (List<Json>) value;
        }

        List<String> texts() {
            return items().stream().map(Json::text).toList();
        }

        @SuppressWarnings("unchecked")
        Map<String, Json> fields() {
            return value == null ? Map.of() : (Map<String, Json>) value;
        }
    }

    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private final PrintStream out = System.out;

    /** Make it before the engine: what the engine prints from then on goes to the log. */
    Wire() {
        System.setOut(System.err);
    }

    /** Like {@code Map.of}, but of any size, and a value may be null. */
    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    void serve(Calls adapter) {
        for (Json request = receive(); !request.isNull(); request = receive()) {
            send(request, reply(adapter, request));
            if ("close".equals(request.get("call").text())) {
                break;
            }
        }
        System.exit(0); // The engine may have threads of its own.
    }

    private Map<String, Object> reply(Calls adapter, Json request) {
        try {
            return object("result", switch (request.get("call").text()) {
                case "describe" -> adapter.describe();
                case "place" -> adapter.place(request.get("position"));
                case "act" -> adapter.act(request.get("action"), question -> ask(request, question));
                default -> null;
            });
        } catch (Unsupported lack) {
            return object("unsupported", lack.getMessage(), "missing", lack.missing);
        } catch (Refused refusal) {
            return object("refused", refusal.getMessage() == null ? "" : refusal.getMessage());
        } catch (Aborted abort) {
            return object("aborted", true);
        } catch (RuntimeException | Error error) {
            error.printStackTrace();
            return object("error", error.toString());
        }
    }

    private Json ask(Json request, Map<String, Object> question) {
        send(request, object("question", question));
        Json answer = receive().get("answer");
        if (answer.isNull()) {
            throw new Aborted();
        }
        return answer;
    }

    private Json receive() {
        try {
            String line = in.readLine();
            return line == null ? new Json(null) : new Parser(line).value();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private void send(Json request, Map<String, Object> reply) {
        reply.put("id", request.get("id"));
        out.print(written(reply) + "\n");
        out.flush();
    }

    private static String written(Object value) {
        if (value instanceof Json json) {
            return written(json.value());
        } else if (value instanceof Map<?, ?> map) {
            StringJoiner fields = new StringJoiner(",", "{", "}");
            map.forEach((key, each) -> fields.add(quoted(key.toString()) + ":" + written(each)));
            return fields.toString();
        } else if (value instanceof Iterable<?> list) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            list.forEach(each -> items.add(written(each)));
            return items.toString();
        }
        boolean isPlain = value == null || value instanceof Number || value instanceof Boolean;
        return isPlain ? String.valueOf(value) : quoted(value.toString());
    }

    /** In ASCII, whatever the encoding of standard output. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            boolean isPlain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
            quoted.append(isPlain ? String.valueOf(each) : String.format("\\u%04x", (int) each));
        }
        return quoted.append('"').toString();
    }

    /** Reads what the runner writes, which is always valid JSON. */
    private static final class Parser {
        private final String line;
        private int at;

        Parser(String line) {
            this.line = line;
        }

        Json value() {
            if (takes('{')) {
                Map<String, Json> fields = new LinkedHashMap<>();
                while (!takes('}')) {
                    fields.put(value().text(), value());
                }
                return new Json(fields);
            } else if (takes('[')) {
                List<Json> items = new ArrayList<>();
                while (!takes(']')) {
                    items.add(value());
                }
                return new Json(items);
            }
            return new Json(takes('"') ? text() : literal());
        }

        private boolean takes(char wanted) {
            while (" \t,:".indexOf(line.charAt(at)) >= 0) {
                at++;
            }
            boolean isThere = line.charAt(at) == wanted;
            at += isThere ? 1 : 0;
            return isThere;
        }

        private String text() {
            StringBuilder text = new StringBuilder();
            for (char each = line.charAt(at++); each != '"'; each = line.charAt(at++)) {
                text.append(each == '\\' ? escaped(line.charAt(at++)) : each);
            }
            return text.toString();
        }

        private char escaped(char letter) {
            if (letter == 'u') {
                at += 4;
                return (char) Integer.parseInt(line.substring(at - 4, at), 16);
            }
            int known = "bfnrt".indexOf(letter);
            return known < 0 ? letter : "\b\f\n\r\t".charAt(known);
        }

        private Object literal() {
            int start = at;
            while (" ,]}".indexOf(line.charAt(at)) < 0) {
                at++;
            }
            String word = line.substring(start, at);
            return switch (word) {
                case "null" -> null;
                case "true", "false" -> Boolean.valueOf(word);
                default -> new java.math.BigDecimal(word);
            };
        }
    }
}
