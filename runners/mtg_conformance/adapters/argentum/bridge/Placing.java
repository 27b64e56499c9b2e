package bridge;

import com.wingedsheep.engine.core.CardEntityFactory;
import com.wingedsheep.engine.mechanics.layers.StaticAbilityHandler;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.ComponentContainer;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.components.battlefield.AttachedToComponent;
import com.wingedsheep.engine.state.components.battlefield.AttachmentsComponent;
import com.wingedsheep.engine.state.components.battlefield.BattlefieldEntryTimestampComponent;
import com.wingedsheep.engine.state.components.battlefield.ClassLevelComponent;
import com.wingedsheep.engine.state.components.battlefield.CountersComponent;
import com.wingedsheep.engine.state.components.battlefield.DamageComponent;
import com.wingedsheep.engine.state.components.battlefield.ProtectorComponent;
import com.wingedsheep.engine.state.components.battlefield.SagaComponent;
import com.wingedsheep.engine.state.components.battlefield.SummoningSicknessComponent;
import com.wingedsheep.engine.state.components.battlefield.TappedComponent;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.state.components.identity.CommanderComponent;
import com.wingedsheep.engine.state.components.identity.CommanderRegistryComponent;
import com.wingedsheep.engine.state.components.identity.ControllerComponent;
import com.wingedsheep.engine.state.components.identity.DoubleFacedComponent;
import com.wingedsheep.engine.state.components.identity.LifeTotalComponent;
import com.wingedsheep.engine.state.components.identity.PlayerComponent;
import com.wingedsheep.engine.state.components.identity.RoomComponent;
import com.wingedsheep.engine.state.components.identity.TokenComponent;
import com.wingedsheep.engine.state.components.player.LandDropsComponent;
import com.wingedsheep.engine.state.components.player.ManaPoolComponent;
import com.wingedsheep.engine.state.components.player.MulliganStateComponent;
import com.wingedsheep.engine.state.components.player.PlayerSpeedComponent;
import com.wingedsheep.engine.state.components.player.PlayerTurnsTakenComponent;
import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.core.CounterType;
import com.wingedsheep.sdk.core.Format;
import com.wingedsheep.sdk.core.Step;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.CardLayout;
import com.wingedsheep.sdk.model.CreatureStats;
import com.wingedsheep.sdk.model.EntityId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position as a state of Argentum's, with what each object would have got on its way there. */
final class Placing {
    /** So that no rule or card about a game's first turns applies. */
    private static final int TURNS_TAKEN = 5;

    private final Cards cards;
    private final JsonObject position;
    private final List<JsonObject> players;
    private final List<JsonObject> objects;

    Placing(Cards cards, JsonObject position) {
        this.cards = cards;
        this.position = position;
        players = Json.objects(position.get("players"));
        objects = Json.objects(position.get("objects"));
        // A permanent's age is its place in its zone. Argentum would read a TimestampComponent, but writes none
        // in play: with one, a placed permanent would follow 613.7 where one that was cast does not.
        objects.sort(Comparator.comparingInt(each -> isPermanent(each) ? Json.number(each, "timestamp") : 0));
    }

    GameState state() {
        Step step = Words.step(Json.text(position, "step"));
        GameState state = Kotlin.make(GameState.class,
                "turnNumber", TURNS_TAKEN * players.size(), "phase", step.getPhase().name(), "step", step.name(),
                "activePlayerId", position.get("active"), "timestamp", objects.size(), "zones", zones(),
                "turnOrder", players.stream().map(player -> player.get("id")).toList(),
                "dayNight", Json.has(position, "time") ? Words.constant(Json.text(position, "time")) : null,
                "commanderDamage", commanderDamage());
        if ("commander".equals(Json.text(position, "variant"))) {
            state = Kotlin.copy(state, "format", new Format.Commander());
        }
        Map<EntityId, ComponentContainer> entities = new LinkedHashMap<>();
        players.forEach(player -> entities.put(Kotlin.boxed(Json.text(player, "id")), player(player)));
        objects.forEach(object -> entities.put(Kotlin.boxed(Json.text(object, "id")), object(object)));
        return Kotlin.copy(state, "entities", entities);
    }

    /** Keys and values in turn. Each player has a battlefield of their own, for what entered under their control. */
    private List<Object> zones() {
        List<Object> zones = new ArrayList<>();
        for (JsonObject player : players) {
            String id = Json.text(player, "id");
            for (Zone zone : EnumSet.complementOf(EnumSet.of(Zone.STACK))) {
                zones.add(Json.object("ownerId", id, "zoneType", Words.capitalised(zone)));
                zones.add(idsOf(each -> Words.of(zone).equals(Json.text(each, "zone"))
                        && id.equals(Json.text(each, "controller"))));
            }
        }
        return zones;
    }

    private List<JsonObject> commanderDamage() {
        List<JsonObject> entries = new ArrayList<>();
        for (JsonObject player : players) {
            Json.mapping(player, "commander_damage").entrySet().forEach(dealt -> entries.add(Json.object(
                    "commanderId", dealt.getKey(), "defendingPlayerId", player.get("id"), "amount", dealt.getValue())));
        }
        return entries;
    }

    private ComponentContainer player(JsonObject player) {
        String id = Json.text(player, "id");
        JsonObject pool = new JsonObject();
        for (char letter : Json.text(player, "mana").toCharArray()) {
            String kind = letter == 'C' ? "colorless" : Words.of(Color.Companion.fromSymbol(letter));
            pool.add(kind, Json.number(pool, kind) + 1);
        }
        List<Component> parts = new ArrayList<>(List.of(
                Kotlin.make(PlayerComponent.class, "name", player.get("name"),
                        "startingLifeTotal", Json.has(position, "variant") ? 40 : 20),
                new LifeTotalComponent(Json.number(player, "life")), Kotlin.fromJson(ManaPoolComponent.class, pool),
                new LandDropsComponent(), new PlayerTurnsTakenComponent(TURNS_TAKEN),
                Kotlin.make(MulliganStateComponent.class, "hasKept", true),
                counters(Json.put(Json.mapping(player, "counters"), "poison", player.get("poison")))));
        if (Json.number(player, "speed") > 0) {
            parts.add(new PlayerSpeedComponent(Json.number(player, "speed")));
        }
        List<String> commanders = idsOf(each -> Json.flag(each, "commander") && id.equals(Json.text(each, "owner")));
        if (!commanders.isEmpty()) {
            parts.add(Kotlin.make(CommanderRegistryComponent.class, "commanderIds", commanders));
        }
        addAttachments(id, parts);
        return with(ComponentContainer.Companion.getEMPTY(), parts);
    }

    private ComponentContainer object(JsonObject object) {
        String owner = Json.text(object, "owner");
        CardDefinition card = Json.flag(object, "token") ? null : cards.register(object.getAsJsonObject("card"));
        ComponentContainer made = card == null
                ? token(object)
                : Kotlin.call(CardEntityFactory.INSTANCE, "create", card, owner, null, null);
        List<Component> parts = new ArrayList<>();
        if (Json.mapping(object, "counters").size() > 0) {
            parts.add(counters(Json.mapping(object, "counters")));
        }
        if (Json.flag(object, "commander")) {
            parts.add(Kotlin.make(CommanderComponent.class, "ownerId", owner));
        }
        if (!isPermanent(object)) {
            return with(made, parts);
        }
        addStatus(object, parts);
        if (card == null) {
            return with(made, parts);
        }
        addLayout(object, card, parts);
        StaticAbilityHandler statics = new StaticAbilityHandler(cards.registry);
        return statics.addReplacementEffectComponent(statics.addContinuousEffectComponent(with(made, parts)));
    }

    private ComponentContainer token(JsonObject object) {
        JsonObject face = Json.objects(object.getAsJsonObject("card").get("faces")).get(0);
        List<String> keywords = Json.texts(face.get("keywords"));
        for (String keyword : keywords) {
            if (!Words.PLAIN_KEYWORDS.contains(keyword)) {
                throw new Stop.Unsupported("the bridge cannot give a token " + keyword, keyword);
            }
        }
        String types = Stream.of("supertypes", "types")
                .flatMap(key -> Json.texts(face.get(key)).stream())
                .collect(Collectors.joining(" "));
        String subtypes = String.join(" ", Json.texts(face.get("subtypes")));
        CardComponent card = Kotlin.make(CardComponent.class,
                "cardDefinitionId", "token:" + Json.text(face, "name"), "name", face.get("name"), "manaCost", "",
                "typeLine", subtypes.isEmpty() ? types : types + " — " + subtypes, "ownerId", object.get("owner"),
                "baseKeywords", keywords.stream().map(Words::constant).toList(),
                "colors", Json.texts(face.get("colors")).stream().map(Words::constant).toList());
        if (Json.has(face, "power")) {
            int power = Integer.parseInt(Json.text(face, "power"));
            int toughness = Integer.parseInt(Json.text(face, "toughness"));
            if (power < 0 || toughness < 0) {
                throw new Stop.Unsupported("Argentum has no token of a size below 0", "negative size");
            }
            card = Kotlin.copy(card, "baseStats", new CreatureStats(power, toughness));
        }
        return ComponentContainer.Companion.of(card, TokenComponent.INSTANCE);
    }

    private void addStatus(JsonObject object, List<Component> parts) {
        parts.add(Kotlin.make(ControllerComponent.class, "playerId", object.get("controller")));
        parts.add(new BattlefieldEntryTimestampComponent(objects.indexOf(object)));
        if (Json.flag(object, "tapped")) {
            parts.add(TappedComponent.INSTANCE);
        }
        if (Json.flag(object, "summoning_sick")) {
            parts.add(SummoningSicknessComponent.INSTANCE);
        }
        if (Json.number(object, "damage") > 0) {
            parts.add(Kotlin.make(DamageComponent.class, "amount", object.get("damage")));
        }
        if (Json.has(object, "attached_to")) {
            parts.add(Kotlin.make(AttachedToComponent.class, "targetId", object.get("attached_to")));
        }
        if (Json.has(object, "protector")) {
            parts.add(Kotlin.make(ProtectorComponent.class, "playerId", object.get("protector")));
        }
        addAttachments(Json.text(object, "id"), parts);
    }

    private void addAttachments(String host, List<Component> parts) {
        List<String> attached = idsOf(each -> host.equals(Json.text(each, "attached_to")));
        if (!attached.isEmpty()) {
            parts.add(Kotlin.make(AttachmentsComponent.class, "attachedIds", attached));
        }
    }

    private void addLayout(JsonObject object, CardDefinition card, List<Component> parts) {
        JsonObject counters = Json.mapping(object, "counters");
        if (Json.list(object.getAsJsonObject("card").get("faces")).isEmpty() && counters.size() == 0) {
            // The runner knows the card only by name.
            parts.add(
                    counters(Json.object("loyalty", card.getStartingLoyalty(), "defense", card.getStartingDefense())));
        }
        if (card.getBackFace() != null) {
            parts.add(Kotlin.make(DoubleFacedComponent.class,
                    "frontCardDefinitionId", card.getName(), "backCardDefinitionId", card.getBackFace().getName()));
        }
        if (card.isSaga()) {
            parts.add(new SagaComponent(
                    IntStream.rangeClosed(1, Json.number(counters, "lore")).boxed().collect(Collectors.toSet())));
        }
        if (card.isClass()) {
            parts.add(new ClassLevelComponent(1));
        }
        if (card.getLayout() == CardLayout.SPLIT) {
            List<JsonObject> doors = card.getCardFaces().stream()
                    .map(door -> Json.object(
                            "id", door.getName(), "name", door.getName(), "manaCost", door.getManaCost()))
                    .toList();
            parts.add(Kotlin.make(RoomComponent.class, "faces", doors, "unlocked", List.of()));
        }
    }

    private static CountersComponent counters(JsonObject counts) {
        Map<CounterType, Integer> counters = new LinkedHashMap<>();
        for (String kind : counts.keySet()) {
            if (Json.number(counts, kind) > 0) {
                counters.put(Words.counter(kind), Json.number(counts, kind));
            }
        }
        return new CountersComponent(counters);
    }

    private List<String> idsOf(Predicate<JsonObject> fits) {
        return objects.stream().filter(fits).map(each -> Json.text(each, "id")).toList();
    }

    private static boolean isPermanent(JsonObject object) {
        return "battlefield".equals(Json.text(object, "zone"));
    }

    private static ComponentContainer with(ComponentContainer container, List<Component> parts) {
        for (Component part : parts) {
            container = container.withComponent(part);
        }
        return container;
    }
}
