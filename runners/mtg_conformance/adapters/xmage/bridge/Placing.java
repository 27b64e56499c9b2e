package bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.Mana;
import mage.abilities.Ability;
import mage.abilities.common.SimpleStaticAbility;
import mage.abilities.effects.common.GetEmblemEffect;
import mage.abilities.effects.common.InfoEffect;
import mage.abilities.keyword.CompanionAbility;
import mage.abilities.keyword.EchoAbility;
import mage.cards.Card;
import mage.cards.CardsImpl;
import mage.constants.Zone;
import mage.counters.Counter;
import mage.counters.CounterType;
import mage.game.Game;
import mage.game.GameCommanderImpl;
import mage.game.command.Commander;
import mage.game.command.Emblem;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentCard;
import mage.game.permanent.PermanentToken;
import mage.players.Player;
import mage.util.CardUtil;
import mage.watchers.common.CommanderInfoWatcher;

/** Puts a position into a game without an event, so that nothing triggers and nothing is replaced. */
final class Placing {
    private final Game game;
    private final Names names;
    private final List<JsonObject> players;
    private final List<JsonObject> objects;
    private final String time;
    private final CardIndex index;
    private final Designations designations;
    private final Map<String, Card> cards = new HashMap<>();

    Placing(Game game, Names names, CardIndex index, JsonObject position) {
        this.game = game;
        this.names = names;
        this.index = index;
        designations = new Designations(game);
        time = Json.text(position, "time");
        players = Json.objects(position.get("players"));
        objects = Json.objects(position.get("objects"));
        // XMage gives effects that it first sees together their timestamps in the order of loading.
        objects.sort(Comparator.comparingInt(Placing::timestamp));
        for (JsonObject object : objects) {
            if (!Json.flag(object, "token")) {
                load(object, index.create(object.getAsJsonObject("card")));
            } else if (!"battlefield".equals(Json.text(object, "zone"))) {
                throw new Stop.Unsupported("XMage has tokens only on the battlefield", "token elsewhere");
            }
        }
    }

    void place() {
        designations.watchDungeons();
        players.forEach(this::placePlayer);
        if (time != null) {
            game.setDaytime(time.equals("day")); // the first time, that is no event
        }
        List<JsonObject> permanents = new ArrayList<>();
        for (JsonObject object : objects) {
            if (Json.flag(object, "commander")) {
                makeCommander(object);
            }
            if ("battlefield".equals(Json.text(object, "zone"))) {
                permanents.add(object);
            } else {
                placeCard(object);
            }
        }
        int previous = 0;
        int order = 0;
        for (JsonObject object : permanents) {
            int timestamp = timestamp(object);
            if (timestamp == 0 || timestamp != previous) {
                order = game.getState().getNextPermanentOrderNumber();
            }
            previous = timestamp;
            placePermanent(object, order);
        }
        permanents.forEach(this::attach);
        players.forEach(this::placeCommanderDamage);
        game.applyEffects();
        // To XMage, control that an effect gives has changed just now.
        game.getState().clearTriggeredAbilities();
        for (JsonObject object : permanents) {
            Card permanent = names.object(Json.text(object, "id"));
            Hidden.set(Hidden.CONTROLLED_SINCE_TURN_BEGAN, permanent, !Json.flag(object, "summoning_sick"));
        }
    }

    private static int timestamp(JsonObject object) {
        return "battlefield".equals(Json.text(object, "zone")) ? Json.number(object, "timestamp") : 0;
    }

    private void placePlayer(JsonObject placed) {
        Seat seat = (Seat) player(placed, "id");
        seat.initLife(Json.number(placed, "life"));
        List<Counter> counters = counters(placed);
        if (Json.number(placed, "poison") > 0) {
            counters.add(CounterType.POISON.createInstance(Json.number(placed, "poison")));
        }
        seat.place(counters, Json.number(placed, "speed"), game);
        designations.place(seat, Json.mapping(placed, "designations"));
        Json.objects(placed.get("emblems")).forEach(maker -> placeEmblem(index.create(maker), seat));
        Ability source = new SimpleStaticAbility(Zone.OUTSIDE, new InfoEffect(""));
        source.setControllerId(seat.getId());
        source.setSourceId(UUID.randomUUID());
        for (char letter : Json.text(placed, "mana").toCharArray()) {
            Mana mana = new Mana();
            mana.increase(ManaLetters.type(letter));
            seat.getManaPool().addMana(mana, game, source);
        }
    }

    private void placeEmblem(Card maker, Player player) {
        List<Emblem> made = new ArrayList<>();
        for (Ability ability : maker.getAbilities()) {
            ability.getAllEffects().stream()
                    .filter(effect -> effect instanceof GetEmblemEffect)
                    .forEach(effect -> made.add((Emblem) Hidden.get(Hidden.EMBLEM, effect)));
        }
        if (made.size() != 1) {
            throw new Stop.Unsupported("the bridge cannot tell which emblem " + maker.getName() + " makes", "emblem");
        }
        game.addEmblem(made.get(0), maker, player.getId());
    }

    /** Cards wait outside the game from its start, so that they see the earlier phases of the turn go by. */
    private void load(JsonObject object, Card card) {
        cards.put(Json.text(object, "id"), card);
        if ("battlefield".equals(Json.text(object, "zone")) && !Json.flag(object, "summoning_sick")) {
            for (Ability ability : card.getAbilities()) {
                if (ability instanceof EchoAbility) {
                    Hidden.set(Hidden.ECHO_PAID, ability, true);
                    Hidden.set(Hidden.ECHO_CONTROLLER, ability, player(object, "controller").getId());
                }
            }
        }
        game.loadCards(Collections.singleton(card), player(object, "owner").getId());
        names.give(Json.text(object, "id"), card);
    }

    private void makeCommander(JsonObject object) {
        Card card = cards.get(Json.text(object, "id"));
        GameCommanderImpl variant = (GameCommanderImpl) game;
        variant.addCommander(card, player(object, "owner"));
        card.setZone(Zone.EXILED, game); // from anywhere else, XMage would move it to the command zone
        variant.initCommander(card, player(object, "owner"));
    }

    private void placeCard(JsonObject object) {
        Card card = cards.get(Json.text(object, "id"));
        Player owner = player(object, "owner");
        String zone = Json.text(object, "zone");
        if (zone.equals("library")) {
            owner.getLibrary().putOnBottom(card, game);
        } else if (zone.equals("hand")) {
            card.setZone(Zone.HAND, game);
            owner.getHand().add(card);
        } else if (zone.equals("graveyard")) {
            card.setZone(Zone.GRAVEYARD, game);
            owner.getGraveyard().add(card);
        } else if (zone.equals("exile")) {
            card.setZone(Zone.EXILED, game);
            game.getExile().add(card);
        } else if (zone.equals("sideboard")) {
            if (game instanceof GameCommanderImpl && !card.getAbilities().containsClass(CompanionAbility.class)) {
                throw new Stop.Unsupported("XMage's Commander decks have no sideboard but a companion", "sideboard");
            }
            owner.getSideboard().add(card);
            if (Json.flag(Json.mapping(object, "designations"), "companion")) {
                game.getState().getCompanion().update("Companion of " + owner.getName(), new CardsImpl(card));
            }
        } else if (zone.equals("command") && Json.flag(object, "commander")) {
            game.addCommander(new Commander(card));
            card.setZone(Zone.COMMAND, game);
        } else {
            throw new Stop.Unsupported("XMage cannot start with this card in the " + zone + " zone", zone);
        }
        placeCounters(object, card);
    }

    private void placePermanent(JsonObject object, int order) {
        UUID controller = player(object, "controller").getId();
        Permanent permanent;
        if (Json.flag(object, "token")) {
            permanent = new PermanentToken(new PlacedToken(object), player(object, "owner").getId(), game);
            permanent.setOriginalControllerId(controller);
            permanent.setControllerId(controller);
            game.getState().addCard(permanent);
            names.give(Json.text(object, "id"), permanent.getId());
            permanent.setZone(Zone.BATTLEFIELD, game);
        } else {
            Card face = CardUtil.getDefaultCardSideForBattlefield(game, cards.get(Json.text(object, "id")));
            face.setZone(Zone.BATTLEFIELD, game);
            permanent = new PermanentCard(face, controller, game);
        }
        game.getContinuousEffects().setController(permanent.getId(), controller);
        game.addPermanent(permanent, order);
        permanent.setCreateOrder(order); // adding takes 0 to mean the next number
        permanent.setTapped(Json.flag(object, "tapped"));
        permanent.setProtectorId(names.id(Json.text(object, "protector")));
        Hidden.set(Hidden.DAMAGE, permanent, Json.number(object, "damage"));
        Hidden.set(Hidden.TURNS_ON_BATTLEFIELD, permanent, 1);
        placeCounters(object, permanent);
        designations.place(permanent, Json.mapping(object, "designations"));
        placePrintedCounters(object, permanent);
    }

    private void placeCounters(JsonObject object, Card card) {
        counters(object).forEach(card.getCounters(game)::addCounter);
    }

    private static List<Counter> counters(JsonObject holder) {
        List<Counter> counters = new ArrayList<>();
        for (Map.Entry<String, JsonElement> entry : Json.mapping(holder, "counters").entrySet()) {
            CounterType type = CounterType.findByName(entry.getKey());
            if (type == null) {
                String kind = entry.getKey() + " counter";
                throw new Stop.Unsupported("XMage has no " + kind, kind);
            }
            counters.add(type.createInstance(entry.getValue().getAsInt()));
        }
        return counters;
    }

    /** Only the engine knows the loyalty or defense of a card that the runner knows by name. */
    private void placePrintedCounters(JsonObject object, Permanent permanent) {
        boolean byName = Json.list(object.getAsJsonObject("card").get("faces")).isEmpty();
        if (!byName || Json.mapping(object, "counters").size() > 0) {
            return;
        }
        if (permanent.getStartingLoyalty() > 0) {
            permanent.getCounters(game).addCounter(CounterType.LOYALTY.createInstance(permanent.getStartingLoyalty()));
        }
        if (permanent.getStartingDefense() > 0) {
            permanent.getCounters(game).addCounter(CounterType.DEFENSE.createInstance(permanent.getStartingDefense()));
        }
    }

    /** XMage's own way would check that the attachment is legal, and give it a new timestamp. */
    private void attach(JsonObject object) {
        String name = Json.text(object, "attached_to");
        if (name == null) {
            return;
        }
        UUID attachment = names.object(Json.text(object, "id")).getId();
        Player player = game.getPlayer(names.id(name));
        UUID host = player == null ? names.object(name).getId() : player.getId();
        (player == null ? names.object(name).getAttachments() : player.getAttachments()).add(attachment);
        Hidden.set(Hidden.ATTACHED_TO, game.getPermanent(attachment), host);
        Hidden.set(Hidden.HOST_ZONE_CHANGES, game.getPermanent(attachment), game.getState().getZoneChangeCounter(host));
    }

    private void placeCommanderDamage(JsonObject placed) {
        for (Map.Entry<String, JsonElement> entry : Json.mapping(placed, "commander_damage").entrySet()) {
            game.getState().getWatcher(CommanderInfoWatcher.class, names.id(entry.getKey()))
                    .getDamageToPlayer()
                    .put(player(placed, "id").getId(), entry.getValue().getAsInt());
        }
    }

    private Player player(JsonObject holder, String key) {
        return game.getPlayer(names.id(Json.text(holder, key)));
    }
}
