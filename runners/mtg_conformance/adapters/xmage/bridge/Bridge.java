package bridge;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Arrays;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** Serves the wire protocol. XMage insists on a few thread names, so games run on the main thread. */
public final class Bridge {
    private static final int PROTOCOL = 1;
    private static final String[] FEATURES = {
        "pass", "cast", "activate", "play", "concede", "attack", "block", "turn-face-up", "choices",
        "tokens", "counters", "attachments", "timestamps", "simultaneous-timestamps", "mana-pool",
        "multiplayer", "battles", "speed", "commander", "bands", "day-and-night", "range-of-influence",
        "player-counters", "trigger-order", "payment-help", "phyrexian-life", "special-actions", "chance",
        "named-options", "designations", "emblems", "sideboard", "library-order", "first-turn",
    };

    private Bridge() {}

    public static void main(String[] arguments) throws IOException {
        Wire wire = new Wire(System.in, System.out);
        System.setOut(System.err);
        Logger.getRootLogger().setLevel(Level.OFF);
        CardIndex cards = CardIndex.read();
        while (true) {
            JsonObject request = wire.request();
            String call = Json.text(request, "call");
            if ("close".equals(call)) {
                wire.reply("result", null);
                System.exit(0);
            } else if ("describe".equals(call)) {
                wire.reply("result", description(arguments[0], cards));
            } else if ("place".equals(call)) {
                play(wire, cards, request.getAsJsonObject("position"));
            } else {
                wire.reply("error", "there is no game for the call " + call);
            }
        }
    }

    private static JsonObject description(String version, CardIndex cards) {
        return Json.object(
                "name", "xmage", "version", version, "protocol", PROTOCOL, "cards", cards.names(),
                "editions", Arrays.asList("2026"), "features", Arrays.asList(FEATURES),
                "designations", Designations.REPORTED);
    }

    private static void play(Wire wire, CardIndex cards, JsonObject position) {
        try {
            new Table(wire, cards, position).play();
        } catch (Stop.Abandoned expected) {
            // The runner has moved on, and is owed no reply.
        } catch (Stop.Unsupported lack) {
            wire.unsupported(lack.getMessage(), lack.missing);
        } catch (RuntimeException | Error fault) {
            Throwable cause = fault instanceof Stop.Crash ? fault.getCause() : fault;
            if (needsDatabase(cause)) {
                wire.unsupported("XMage needs its card database for this", "card database");
            } else {
                cause.printStackTrace();
                StackTraceElement[] frames = cause.getStackTrace();
                wire.reply("error", cause + (frames.length > 0 ? " at " + frames[0] : ""));
            }
        }
    }

    private static boolean needsDatabase(Throwable fault) {
        String missing = String.valueOf(fault.getMessage()).replace('/', '.');
        return fault instanceof NoClassDefFoundError
                && (missing.contains("ormlite") || missing.contains("mage.cards.repository"));
    }
}
