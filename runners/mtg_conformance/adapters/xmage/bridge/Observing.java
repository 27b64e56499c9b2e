package bridge;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import mage.MageObject;
import mage.abilities.Ability;
import mage.cards.Card;
import mage.constants.PhaseStep;
import mage.constants.SubType;
import mage.counters.CounterType;
import mage.counters.Counters;
import mage.game.Game;
import mage.game.command.CommandObject;
import mage.game.command.Commander;
import mage.game.command.Emblem;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentToken;
import mage.game.stack.Spell;
import mage.game.stack.StackObject;
import mage.players.Player;

/** The game in the protocol's terms. */
final class Observing {
    private static final Map<PhaseStep, String> STEPS = new EnumMap<>(PhaseStep.class);

    static {
        STEPS.put(PhaseStep.UPKEEP, "upkeep");
        STEPS.put(PhaseStep.DRAW, "draw");
        STEPS.put(PhaseStep.PRECOMBAT_MAIN, "main1");
        STEPS.put(PhaseStep.BEGIN_COMBAT, "begin_combat");
        STEPS.put(PhaseStep.DECLARE_ATTACKERS, "declare_attackers");
        STEPS.put(PhaseStep.DECLARE_BLOCKERS, "declare_blockers");
        STEPS.put(PhaseStep.FIRST_COMBAT_DAMAGE, "first_strike_damage");
        STEPS.put(PhaseStep.COMBAT_DAMAGE, "combat_damage");
        STEPS.put(PhaseStep.END_COMBAT, "end_combat");
        STEPS.put(PhaseStep.POSTCOMBAT_MAIN, "main2");
        STEPS.put(PhaseStep.END_TURN, "end");
        STEPS.put(PhaseStep.CLEANUP, "cleanup");
    }

    /** XMage's number for the position's turn. */
    final int firstTurn;

    private final Game game;
    private final Names names;
    private final Designations designations;

    Observing(Game game, Names names, int firstTurn) {
        this.game = game;
        this.names = names;
        designations = new Designations(game);
        this.firstTurn = firstTurn;
    }

    /** Null in the untap step. */
    String step() {
        return STEPS.get(game.getTurnStepType());
    }

    JsonObject observe(UUID priority) {
        List<JsonObject> players = new ArrayList<>();
        game.getPlayers().values().forEach(player -> players.add(0, player(player)));
        List<JsonObject> objects = objects();
        List<JsonObject> stack = new ArrayList<>();
        game.getStack().forEach(entry -> stack.add(entry(entry)));
        JsonObject observation = Json.object(
                "turn", game.getTurnNum() - firstTurn, "active", names.of(game.getActivePlayerId()),
                "priority", names.of(priority), "result", result(),
                "time", !game.hasDayNight() ? "neither" : game.checkDayNight(true) ? "day" : "night",
                "players", players, "objects", objects, "stack", stack);
        return step() == null ? observation : Json.put(observation, "step", step());
    }

    private Object result() {
        if (!game.hasEnded()) {
            return "ongoing";
        }
        for (Player player : game.getPlayers().values()) {
            if (player.hasWon()) {
                return Json.object("winner", names.of(player.getId()));
            }
        }
        return "draw";
    }

    private JsonObject player(Player player) {
        boolean lost = player.hasLost() && !player.hasDrew(); // XMage sets that flag on all who leave
        StringBuilder mana = new StringBuilder(ManaLetters.of(player.getManaPool().getMana()::get));
        player.getManaPool().getConditionalMana().forEach(restricted -> mana.append(ManaLetters.of(restricted::get)));
        JsonObject counters = counters(player.getCountersAsCopy());
        counters.remove("poison");
        return Json.object(
                "id", names.of(player.getId()), "life", player.getLife(),
                "poison", player.getCountersCount(CounterType.POISON), "counters", counters, "mana", mana,
                "lost", lost, "drew", player.hasDrew(), "speed", player.getSpeed(),
                "designations", designations.of(player), "emblems", emblems(player));
    }

    /** XMage keeps some rules in emblems of its own, which no card has made. */
    private List<String> emblems(Player player) {
        List<String> makers = new ArrayList<>();
        for (CommandObject object : game.getState().getCommand()) {
            if (object instanceof Emblem && object.isControlledBy(player.getId()) && object.getSourceObject() != null) {
                makers.add(object.getSourceObject().getName());
            }
        }
        return makers;
    }

    private List<JsonObject> objects() {
        List<JsonObject> objects = new ArrayList<>();
        for (Permanent permanent : game.getBattlefield().getAllPermanents()) {
            objects.add(permanent(permanent));
        }
        for (StackObject entry : game.getStack()) {
            if (entry instanceof Spell && !entry.isCopy()) {
                JsonObject spell = card((Spell) entry, entry.getSourceId(), "stack");
                objects.add(Json.put(spell, "controller", names.of(entry.getControllerId())));
            }
        }
        for (Player player : game.getPlayers().values()) {
            addCards(objects, player.getHand(), "hand");
            addCards(objects, player.getGraveyard(), "graveyard");
            addCards(objects, player.getLibrary().getCardList(), "library");
        }
        game.getExile().getExileZones().forEach(zone -> addCards(objects, zone, "exile"));
        for (CommandObject object : game.getState().getCommand()) {
            if (object instanceof Commander) {
                objects.add(card(((Commander) object).getSourceObject(), object.getId(), "command"));
            }
        }
        for (Player player : game.getPlayers().values()) {
            for (Card card : player.getSideboard().getCards(game)) {
                boolean companion = game.getState().getCompanion().getCard(card.getId(), game) != null;
                JsonObject held = companion ? Json.object("companion", true) : new JsonObject();
                objects.add(Json.put(card(card, card.getId(), "sideboard"), "designations", held));
            }
        }
        // While a spell resolves, XMage may keep it on the stack after its card has arrived elsewhere.
        Set<String> seen = new HashSet<>();
        objects.removeIf(object -> !seen.add(Json.text(object, "id")));
        return objects;
    }

    private void addCards(List<JsonObject> objects, Iterable<UUID> ids, String zone) {
        for (UUID id : ids) {
            Card card = game.getCard(id);
            if (card != null) {
                objects.add(card(card, id, zone));
            }
        }
    }

    private JsonObject permanent(Permanent permanent) {
        return Json.put(card(permanent, permanent.getId(), "battlefield"),
                "controller", names.of(permanent.getControllerId()), "token", permanent instanceof PermanentToken,
                "damage", permanent.getDamage(), "tapped", permanent.isTapped(),
                "attached_to", names.of(permanent.getAttachedTo()), "protector", names.of(permanent.getProtectorId()),
                "attacking", permanent.isAttacking(), "blocking", permanent.getBlocking() > 0,
                "phased_out", !permanent.isPhasedIn(), "designations", designations.of(permanent));
    }

    private JsonObject card(Card card, UUID id, String zone) {
        String owner = names.of(card.getOwnerId());
        JsonObject counters = counters(card.getCounters(game));
        // Off the battlefield a Vehicle has its printed size (208.3).
        boolean sized = card.isCreature(game) || !zone.equals("battlefield") && card.hasSubtype(SubType.VEHICLE, game);
        JsonObject object = Json.object(
                "id", names.of(id), "zone", zone, "name", name(card), "owner", owner, "controller", owner,
                "token", false, "counters", counters, "face_up", !card.isFaceDown(game),
                "power", sized ? card.getPower().getValue() : null,
                "toughness", sized ? card.getToughness().getValue() : null,
                "supertypes", words(card.getSuperType(game)), "types", words(card.getCardType(game)),
                "colors", colors(card), "keywords", Keywords.among(card.getAbilities(game)),
                "damage", 0, "tapped", false, "attached_to", null, "protector", null,
                "attacking", false, "blocking", false, "phased_out", false);
        Set<String> subtypes = words(card.getSubtype(game));
        if (card.isAllNonbasicLandTypes(game)) { // which XMage keeps as a flag
            SubType.getLandTypes().stream()
                    .filter(type -> card.hasSubtype(type, game))
                    .forEach(type -> subtypes.add(type.toString()));
        }
        // Every creature type is a list that grows with each set.
        return card.isAllCreatureTypes(game) ? object : Json.put(object, "subtypes", subtypes);
    }

    private static JsonObject counters(Counters held) {
        JsonObject counters = new JsonObject();
        held.values().stream()
                .filter(counter -> counter.getCount() > 0)
                .forEach(counter -> counters.add(counter.getName(), counter.getCount()));
        return counters;
    }

    private static Set<String> words(Iterable<?> types) {
        Set<String> words = new TreeSet<>();
        types.forEach(type -> words.add(type.toString()));
        return words;
    }

    private static String name(MageObject object) {
        String name = object.getName();
        return name.endsWith(" Token") ? name.substring(0, name.length() - " Token".length()) : name;
    }

    private List<String> colors(Card card) {
        String letters = card.getColor(game).toString();
        List<String> colors = new ArrayList<>();
        for (char letter : ManaLetters.COLORED.toCharArray()) {
            if (letters.indexOf(letter) >= 0) {
                colors.add(ManaLetters.word(letter));
            }
        }
        return colors;
    }

    private JsonObject entry(StackObject entry) {
        boolean spell = entry instanceof Spell;
        List<Ability> parts = new ArrayList<>();
        if (spell) {
            parts.addAll(((Spell) entry).getSpellAbilities());
        } else {
            parts.add(entry.getStackAbility());
        }
        List<String> targets = new ArrayList<>();
        for (Ability part : parts) {
            Targeting.slotsOf(part).forEach(slot -> slot.getTargets().forEach(id -> targets.add(names.of(id))));
        }
        JsonObject observed = Json.object(
                "id", names.entry(entry), "kind", !spell ? "ability" : entry.isCopy() ? "copy" : "spell",
                "source", names.source(entry.getSourceId()), "controller", names.of(entry.getControllerId()),
                "targets", targets);
        MageObject source = spell ? entry : entry.getStackAbility().getSourceObject(game);
        return source == null ? observed : Json.put(observed, "name", name(source));
    }
}
