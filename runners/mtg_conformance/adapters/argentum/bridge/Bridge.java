package bridge;

import com.wingedsheep.engine.core.ActionProcessor;
import com.wingedsheep.engine.core.EngineServices;
import java.io.IOException;
import java.util.List;

/** Serves the wire protocol. */
public final class Bridge extends Server {
    private static final List<String> FEATURES = List.of(
            "pass", "cast", "activate", "play", "concede", "attack", "block", "turn-face-up", "choices",
            "tokens", "counters", "attachments", "timestamps", "mana-pool", "multiplayer", "battles", "speed",
            "commander", "bands", "day-and-night", "player-counters", "payment-help", "phyrexian-life",
            "special-actions", "naming-cards", "named-options", "sideboard", "library-order");

    /** It skips the declare attackers step if no creature can attack. */
    private static final JsonObject SHORTCUTS =
            Json.object("orders_triggers_itself", true, "no_priority_in", List.of("declare_attackers"));

    private final String version;
    private final Cards cards = new Cards();
    private final EngineServices services = new EngineServices(cards.registry, null, null);
    private final ActionProcessor processor = new ActionProcessor(services, false);

    private Bridge(String version) throws IOException {
        this.version = version;
    }

    public static void main(String[] arguments) throws IOException {
        new Bridge(arguments[0]).serve();
    }

    @Override
    JsonObject description() {
        return Json.object(
                "name", "argentum", "version", version, "protocol", PROTOCOL, "editions", List.of("2026"),
                "features", FEATURES, "keywords", Words.KEYWORDS, "cards", cards.names(),
                "shortcuts", SHORTCUTS);
    }

    @Override
    void play(JsonObject position) {
        cards.newGame();
        new Table(wire, new Game(services, processor, new Placing(cards, position).state())).play();
    }
}
