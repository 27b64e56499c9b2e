package bridge;

import com.wingedsheep.engine.core.CastSpell;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.components.player.ManaPoolComponent;
import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.model.CardDefinition;
import java.util.List;
import java.util.Map;

/**
 * The protocol's action as one of Argentum's. Its action processor alone accepts or refuses. What it offers a
 * client only tells which choices go into the action.
 */
final class Actions {
    private static final Map<String, String> OF_CARDS =
            Map.of("foretell", "ForetellCard", "plot", "PlotCard", "suspend", "SuspendCardFromHand");

    private final Table table;
    private final Game game;
    private final JsonObject given;
    private final String player;
    private final String object;

    Actions(Table table, JsonObject given) {
        this.table = table;
        this.given = given;
        game = table.game;
        player = Json.text(given, "player");
        object = table.names.entity(Json.text(given, "object"));
    }

    void take() {
        switch (Json.text(given, "kind")) {
            case "pass" -> game.process(action("PassPriority"));
            case "concede" -> game.process(action("Concede"));
            case "play" -> play();
            case "cast" -> cast();
            case "activate" -> activate();
            case "turn_face_up" -> turnFaceUp();
            default -> special(String.valueOf(Json.text(given, "name")));
        }
    }

    private JsonObject action(String type, Object... details) {
        return Json.put(Json.object("type", type, "playerId", player), details);
    }

    private void play() {
        String half = Json.text(given, "half");
        if (half != null && game.definition(object) instanceof CardDefinition card
                && !Casting.isNamed(card.getName(), half)) {
            throw new Stop.Unsupported("Argentum plays a land only by its front face", "back face");
        }
        game.process(action("PlayLand", "cardId", object));
    }

    private void cast() {
        Casting casting = new Casting(table, given, action("CastSpell", "cardId", object));
        JsonObject action = casting.action();
        aim(action, casting.offer);
        casting.groupTargetsByMode(action);
        new Costs(table, player, object, given).choose(action, "additionalCostPayment", casting.offer);
        try {
            pay(action, casting.offer);
        } catch (Stop.Refusal refusal) {
            boolean offered = casting.offer != null && casting.offer.getAffordable();
            if (offered && !Json.has(action, "additionalCostPayment") && refusal.getMessage().startsWith("You must ")) {
                throw new Stop.Unsupported("Argentum lists nothing that pays: " + refusal.getMessage(), "cost");
            }
            throw refusal;
        }
    }

    private void activate() {
        if (Json.has(given, "modes")) {
            throw new Stop.Unsupported("Argentum takes no modes with an activation", "modes of an ability");
        }
        int number = Json.has(given, "ability") ? Json.number(given, "ability") : 1;
        JsonObject action = new AbilityNumbers(table, player, object).action(number);
        LegalAction offer = offerOf(action);
        switch (Json.text(action, "type")) {
            case "CrewVehicle" -> game.process(Json.put(action, "crewCreatures", crew(offer)));
            case "SaddleMount" -> game.process(Json.put(action, "saddleCreatures", crew(offer)));
            case "ActivateAbility" -> {
                aim(action, offer);
                new Costs(table, player, object, given).choose(action, "costPayment", offer);
                chooseColor(action, offer);
                pay(action, offer);
            }
            default -> pay(withX(action), offer);
        }
    }

    private List<String> crew(LegalAction offer) {
        if (offer == null) {
            return List.of();
        }
        List<String> able = offer.getTapForPowerCreatures().stream().map(each -> Kotlin.id(each, "entityId")).toList();
        return table.pick(player, object, able, 1, able.size());
    }

    /** Argentum has its client name a colour even where none makes any mana. */
    private void chooseColor(JsonObject action, LegalAction offer) {
        if (offer == null || !offer.getRequiresManaColorChoice()) {
            return;
        }
        List<Color> colors = Payment.colorsOf(offer);
        if (colors.stream().anyMatch(color -> mayChangePool(Json.put(action, "manaColorChoice", color.name())))) {
            action.add("manaColorChoice",
                    Words.constant(table.word("color", player, object, colors.stream().map(Words::of).toList())));
        }
    }

    private boolean mayChangePool(JsonObject action) {
        GameState before = game.state;
        ManaPoolComponent pool = game.component(player, ManaPoolComponent.class);
        boolean same = Table.succeeds(() -> game.process(action)) && !game.state.isPaused()
                && game.state.getStack().equals(before.getStack())
                && pool.equals(game.component(player, ManaPoolComponent.class));
        game.state = before;
        return !same;
    }

    private void turnFaceUp() {
        JsonObject action = action("TurnFaceUp", "sourceId", object);
        pay(withX(action), offerOf(action));
    }

    private void special(String name) {
        if (OF_CARDS.containsKey(name) && !Json.has(given, "x")) {
            pay(action(OF_CARDS.get(name), "cardId", object), null);
        } else if (name.equals("unlock")) {
            pay(action("UnlockRoomDoor", "roomId", object, "faceId", String.valueOf(Json.text(given, "half"))), null);
        } else {
            throw new Stop.Unsupported("Argentum lacks the special action " + name, name);
        }
    }

    /** Null if there is none. */
    private LegalAction offerOf(JsonObject action) {
        return game.offers(player).stream().filter(offer -> {
            JsonObject offered = Game.actionOf(offer);
            return action.keySet().stream().allMatch(key -> Json.text(action, key).equals(Json.text(offered, key)));
        }).findFirst().orElse(null);
    }

    private JsonObject withX(JsonObject action) {
        boolean takesX = Json.has(given, "x") && !"TypecycleCard".equals(Json.text(action, "type"));
        return takesX ? Json.put(action, "xValue", Json.number(given, "x")) : action;
    }

    private void aim(JsonObject action, LegalAction offer) {
        List<JsonElement> slots = Json.list(given.get("slots"));
        for (int i = 1; i < slots.size(); i++) {
            if (Json.list(slots.get(i - 1)).isEmpty() && !Json.list(slots.get(i)).isEmpty()) {
                throw new Stop.Unsupported("Argentum takes targets as one list, without gaps", "a target left out");
            }
        }
        List<String> targets = table.names.entities(given.get("targets"));
        withX(action).add("targets", Targets.chosen(game, targets));
        if (!Json.has(given, "divide")) {
            return;
        }
        if (offer == null || offer.getAction() instanceof CastSpell || offer.getRequiresDamageDistribution()) {
            action.add("damageDistribution", table.names.shares(Json.mapping(given, "divide")));
        } else if (targets.size() > 1) {
            throw new Stop.Unsupported("Argentum takes no division with this action", "division");
        }
    }

    private void pay(JsonObject action, LegalAction offer) {
        new Payment(table, player, given).take(action, offer);
    }
}
