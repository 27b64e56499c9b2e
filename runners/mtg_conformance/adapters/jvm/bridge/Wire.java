package bridge;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The lines of the wire protocol. */
final class Wire {
    private final BufferedReader input;
    private final PrintStream output;
    private JsonElement number;
    private JsonObject held;

    Wire(InputStream input, PrintStream output) {
        this.input = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        this.output = output;
    }

    JsonObject request() {
        JsonObject request = held == null ? read() : held;
        held = null;
        number = request.get("id");
        return request;
    }

    /** The next action. Any other call ends the game, and is kept for the next {@link #request}. */
    JsonObject action() {
        JsonObject request = request();
        if (!"act".equals(Json.text(request, "call"))) {
            held = request;
            throw new Stop.Abandoned();
        }
        return request.getAsJsonObject("action");
    }

    JsonElement ask(JsonObject question) {
        reply("question", question);
        JsonObject message = read();
        if (Json.flag(message, "abort")) {
            reply("aborted", true);
            throw new Stop.Abandoned();
        }
        return message.get("answer");
    }

    void reply(String kind, Object value) {
        write(Json.object("id", number, kind, value));
    }

    void unsupported(String reason, String missing) {
        write(Json.object("id", number, "unsupported", reason, "missing", missing));
    }

    private JsonObject read() {
        try {
            String line = input.readLine();
            if (line == null) {
                System.exit(0);
            }
            return JsonParser.parse(line).getAsJsonObject();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private void write(JsonObject message) {
        byte[] line = (message + "\n").getBytes(StandardCharsets.UTF_8);
        output.write(line, 0, line.length);
        output.flush();
    }
}
