package bridge;

import java.io.IOException;
import java.util.Arrays;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** Serves the wire protocol. XMage insists on a few thread names, so games run on the main thread. */
public final class Bridge extends Server {
    private static final String[] FEATURES = {
        "pass", "cast", "activate", "play", "concede", "attack", "block", "turn-face-up", "choices",
        "tokens", "counters", "attachments", "timestamps", "simultaneous-timestamps", "mana-pool",
        "multiplayer", "battles", "speed", "commander", "bands", "day-and-night", "range-of-influence",
        "player-counters", "trigger-order", "payment-help", "phyrexian-life", "special-actions", "chance",
        "named-options", "designations", "emblems", "sideboard", "library-order", "first-turn",
    };

    private final String version;
    private final CardIndex cards = CardIndex.read();

    private Bridge(String version) throws IOException {
        this.version = version;
    }

    public static void main(String[] arguments) throws IOException {
        Logger.getRootLogger().setLevel(Level.OFF);
        new Bridge(arguments[0]).serve();
    }

    @Override
    JsonObject description() {
        return Json.object(
                "name", "xmage", "version", version, "protocol", PROTOCOL, "cards", cards.names(),
                "editions", Arrays.asList("2026"), "features", Arrays.asList(FEATURES),
                "designations", Designations.REPORTED);
    }

    @Override
    void play(JsonObject position) {
        new Table(wire, cards, position).play();
    }

    @Override
    void report(Throwable fault) {
        if (needsDatabase(fault)) {
            wire.unsupported("XMage needs its card database for this", "card database");
        } else {
            super.report(fault);
        }
    }

    private static boolean needsDatabase(Throwable fault) {
        String missing = String.valueOf(fault.getMessage()).replace('/', '.');
        return fault instanceof NoClassDefFoundError
                && (missing.contains("ormlite") || missing.contains("mage.cards.repository"));
    }
}
