package bridge;

import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.stack.TargetsComponent;
import com.wingedsheep.sdk.core.Zone;
import java.util.List;

/** Argentum's targets, which say what kind of thing each is. */
final class Targets {
    private Targets() {}

    /** Those of a stack entry. */
    static List<String> of(Game game, String entry) {
        TargetsComponent held = game.component(entry, TargetsComponent.class);
        return held == null
                ? List.of()
                : held.getTargets().stream().map(target -> Kotlin.<String>call(target, "component1")).toList();
    }

    static List<JsonObject> chosen(Game game, List<String> entities) {
        return entities.stream().map(entity -> chosen(game, entity)).toList();
    }

    private static JsonObject chosen(Game game, String entity) {
        ZoneKey zone = game.zoneOf(entity);
        if (game.players().contains(entity)) {
            return Json.object("type", "Player", "playerId", entity);
        } else if (game.stack().contains(entity)) {
            return Json.object("type", "Spell", "spellEntityId", entity);
        } else if (zone == null || zone.getZoneType() == Zone.BATTLEFIELD) {
            return Json.object("type", "Permanent", "entityId", entity);
        }
        return Json.object("type", "Card", "cardId", entity,
                "ownerId", Kotlin.id(zone, "ownerId"), "zone", Words.capitalised(zone.getZoneType()));
    }
}
