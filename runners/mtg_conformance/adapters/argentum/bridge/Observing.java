package bridge;

import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.components.battlefield.AttachedToComponent;
import com.wingedsheep.engine.state.components.battlefield.CountersComponent;
import com.wingedsheep.engine.state.components.battlefield.DamageComponent;
import com.wingedsheep.engine.state.components.battlefield.PhasedOutComponent;
import com.wingedsheep.engine.state.components.battlefield.ProtectorComponent;
import com.wingedsheep.engine.state.components.battlefield.TappedComponent;
import com.wingedsheep.engine.state.components.combat.AttackingComponent;
import com.wingedsheep.engine.state.components.combat.BlockingComponent;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.state.components.identity.FaceDownComponent;
import com.wingedsheep.engine.state.components.identity.LifeTotalComponent;
import com.wingedsheep.engine.state.components.identity.ProtectionComponent;
import com.wingedsheep.engine.state.components.identity.TokenComponent;
import com.wingedsheep.engine.state.components.player.ManaPoolComponent;
import com.wingedsheep.engine.state.components.player.PlayerLostComponent;
import com.wingedsheep.engine.state.components.stack.ActivatedAbilityOnStackComponent;
import com.wingedsheep.engine.state.components.stack.SpellOnStackComponent;
import com.wingedsheep.engine.state.components.stack.TriggeredAbilityOnStackComponent;
import com.wingedsheep.sdk.core.CardType;
import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.core.Subtype;
import com.wingedsheep.sdk.core.Supertype;
import com.wingedsheep.sdk.core.TypeLine;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CreatureStats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The game in the protocol's terms. */
final class Observing {
    private final Game game;
    private final Names names;
    private final int firstTurn;

    Observing(Game game, Names names) {
        this.game = game;
        this.names = names;
        firstTurn = game.state.getTurnNumber();
    }

    JsonObject observe() {
        GameState state = game.state;
        boolean stopped = state.getGameOver() || state.isPaused();
        String winner = Kotlin.id(state, "winnerId");
        return Json.object(
                "turn", state.getTurnNumber() - firstTurn, "step", Words.step(state.getStep()),
                "active", game.active(), "priority", stopped ? null : game.priority(),
                "time", state.getDayNight() == null ? "neither" : Words.of(state.getDayNight()),
                "result", !state.getGameOver() ? "ongoing" : winner == null ? "draw" : Json.object("winner", winner),
                "players", game.players().stream().map(this::player).toList(), "objects", objects(),
                "stack", game.stack().stream().map(this::entry).toList().reversed());
    }

    private JsonObject player(String id) {
        JsonObject counters = counters(id);
        int poison = Json.number(counters, "poison");
        counters.remove("poison");
        return Json.object(
                "id", id, "life", game.component(id, LifeTotalComponent.class).getLife(), "poison", poison,
                "counters", counters, "mana", mana(game.component(id, ManaPoolComponent.class)),
                "lost", game.has(id, PlayerLostComponent.class), "speed", Kotlin.call(game.state, "speed", id));
    }

    private static String mana(ManaPoolComponent pool) {
        StringBuilder letters = new StringBuilder();
        for (Color color : Color.values()) {
            letters.repeat(color.getSymbol(), pool.getAmount(color));
        }
        letters.repeat('C', pool.getColorless());
        pool.getRestrictedMana().forEach(
                each -> letters.append(each.getColor() == null ? 'C' : each.getColor().getSymbol()));
        return letters.toString();
    }

    private Collection<JsonObject> objects() {
        Map<String, JsonObject> objects = new LinkedHashMap<>();
        game.state.getZones().forEach((zone, ids) -> Kotlin.ids(ids).stream()
                .filter(id -> game.has(id, CardComponent.class))
                .forEach(id -> objects.putIfAbsent(id, object(id, zone.getZoneType()))));
        // A spell that is resolving is no longer in Argentum's stack.
        for (String id : game.state.isPaused() ? Kotlin.ids(game.state.getEntities().keySet()) : game.stack()) {
            if (!objects.containsKey(id) && game.has(id, SpellOnStackComponent.class) && !names.isCopy(id)) {
                objects.put(id, object(id, Zone.STACK));
            }
        }
        return objects.values();
    }

    private JsonObject object(String id, Zone zone) {
        CardComponent card = game.component(id, CardComponent.class);
        SpellOnStackComponent spell = zone == Zone.STACK ? game.component(id, SpellOnStackComponent.class) : null;
        String owner = Kotlin.id(card, "ownerId");
        boolean faceDown = game.has(id, FaceDownComponent.class) || spell != null && spell.getCastFaceDown();
        DamageComponent damage = game.component(id, DamageComponent.class);
        JsonObject object = Json.object(
                "id", names.object(id), "zone", Words.of(zone), "name", name(id), "owner", owner,
                "controller", spell == null ? owner : Kotlin.id(spell, "casterId"),
                "token", game.has(id, TokenComponent.class), "counters", counters(id), "face_up", !faceDown,
                "damage", damage == null ? 0 : damage.getAmount(), "tapped", game.has(id, TappedComponent.class),
                "attached_to", names.object(game.idIn(id, AttachedToComponent.class, "targetId")),
                "protector", game.idIn(id, ProtectorComponent.class, "playerId"),
                "attacking", game.has(id, AttackingComponent.class), "blocking", game.has(id, BlockingComponent.class),
                "phased_out", game.has(id, PhasedOutComponent.class));
        if (zone == Zone.BATTLEFIELD) {
            addPermanent(object, id);
        } else if (!faceDown && (spell == null || spell.getFaceIndex() == null)) {
            addPrinted(object, id, card);
        }
        return object;
    }

    private void addPermanent(JsonObject object, String id) {
        ProjectedValues now = game.projected(id);
        if (now == null) {
            object.add("controller", game.idIn(id, PhasedOutComponent.class, "phasedOutByController"));
            return;
        }
        boolean creature = now.getTypes().contains("CREATURE");
        Json.put(object, "controller", Kotlin.id(now, "controllerId"),
                "power", creature ? now.getPower() : null, "toughness", creature ? now.getToughness() : null);
        if (now.isFaceDown() || now.getName() != null) {
            object.add("name", now.isFaceDown() ? "" : now.getName());
        }
        addQualities(object, now.getTypes(), now.getSubtypes(), now.getColors(), now.getKeywords());
    }

    /** Argentum applies no layers off the battlefield, and does not work out a size there that a rule defines. */
    private void addPrinted(JsonObject object, String id, CardComponent card) {
        CreatureStats size = card.getBaseStats();
        if (size == null || size.getBasePower() != null && size.getBaseToughness() != null) {
            Json.put(object, "power", size == null ? null : size.getBasePower(), "toughness",
                    size == null ? null : size.getBaseToughness());
        }
        TypeLine line = card.getTypeLine();
        List<String> types =
                Stream.concat(line.getSupertypes().stream(), line.getCardTypes().stream()).map(Enum::name).toList();
        List<Object> keywords = new ArrayList<>(card.getBaseKeywords());
        if (game.component(id, ProtectionComponent.class) instanceof ProtectionComponent protection) {
            protection.getColors().forEach(color -> keywords.add("protection from " + Words.of(color)));
        }
        addQualities(object, types, line.getSubtypes(), card.getColors(), keywords);
    }

    private static void addQualities(JsonObject object, Collection<String> types, Collection<?> subtypes,
            Collection<?> colors, Collection<?> keywords) {
        List<String> words = keywords.stream().map(Words::of).filter(Words.KEYWORDS::contains).distinct().toList();
        Json.put(object, "supertypes", among(Supertype.values(), types), "types", among(CardType.values(), types),
                "colors", colors.stream().map(Words::of).toList(), "keywords", words);
        // Every creature type is a list that grows with each set.
        if (!words.contains("changeling") && subtypes.size() < Subtype.Companion.getALL_CREATURE_TYPES().size()) {
            object.add("subtypes", subtypes);
        }
    }

    private static List<String> among(Enum<?>[] constants, Collection<String> held) {
        return Arrays.stream(constants).filter(each -> held.contains(each.name())).map(Words::capitalised).toList();
    }

    private String name(String id) {
        CardComponent card = game.component(id, CardComponent.class);
        if (game.component(id, SpellOnStackComponent.class) instanceof SpellOnStackComponent spell
                && game.zoneOf(id) == null) {
            if (spell.getCastFaceDown() || spell.getFaceIndex() != null) {
                return spell.getCastFaceDown()
                        ? ""
                        : game.definition(id).getCardFaces().get(spell.getFaceIndex()).getName();
            }
        }
        return plain(card.getName());
    }

    private static String plain(String name) {
        return name.replaceFirst(" Token$", "");
    }

    private JsonObject counters(String id) {
        JsonObject counters = new JsonObject();
        if (game.component(id, CountersComponent.class) instanceof CountersComponent held) {
            held.getCounters().entrySet().stream().filter(each -> each.getValue() > 0)
                    .forEach(each -> counters.add(Words.counter(each.getKey()), each.getValue()));
        }
        return counters;
    }

    private JsonObject entry(String id) {
        JsonObject entry = Json.object("id", names.entry(id), "targets", names.of(Targets.of(game, id)));
        if (game.has(id, SpellOnStackComponent.class)) {
            return Json.put(entry, "kind", names.isCopy(id) ? "copy" : "spell", "source", names.source(id),
                    "controller", game.idIn(id, SpellOnStackComponent.class, "casterId"), "name", name(id));
        }
        Component ability = game.has(id, TriggeredAbilityOnStackComponent.class)
                ? game.component(id, TriggeredAbilityOnStackComponent.class)
                : game.component(id, ActivatedAbilityOnStackComponent.class);
        if (ability == null) {
            throw new Stop.Unsupported("Argentum has something on the stack of no known kind", "stack entry");
        }
        return Json.put(entry, "kind", "ability", "source", names.source(Kotlin.id(ability, "sourceId")),
                "controller", Kotlin.id(ability, "controllerId"), "name", plain(Kotlin.call(ability, "getSourceName")));
    }
}
