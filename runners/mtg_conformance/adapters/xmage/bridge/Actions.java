package bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.common.PayMoreToCastAsThoughtItHadFlashAbility;
import mage.abilities.common.RoomUnlockAbility;
import mage.abilities.common.TurnFaceUpAbility;
import mage.abilities.costs.mana.AlternateManaPaymentAbility;
import mage.cards.Card;
import mage.cards.CardWithSpellOption;
import mage.cards.DoubleFacedCard;
import mage.constants.SpellAbilityCastMode;
import mage.constants.SpellAbilityType;
import mage.constants.Zone;
import mage.game.Game;
import mage.players.Player;

/** Takes an action as a person does: by picking among what XMage offers for an object. */
final class Actions {
    private static final List<String> KEYWORD_ACTIONS = Arrays.asList("foretell", "suspend", "plot", "companion");

    private final Table table;
    private final Game game;
    private final Seat seat;

    Actions(Table table, Seat withPriority) {
        this.table = table;
        this.game = table.game;
        this.seat = withPriority;
    }

    /** Returns false for a pass. After a refusal, the game is as it was. */
    boolean take(JsonObject action) {
        String kind = Json.text(action, "kind");
        Player actor = game.getPlayer(table.names.id(Json.text(action, "player")));
        if (actor == null || !actor.isInGame()) {
            throw new Stop.Refusal("no such player is in the game");
        } else if (kind.equals("concede")) {
            actor.concede(game);
            return true;
        } else if (actor != seat) {
            throw new Stop.Refusal("the player does not have priority");
        } else if (kind.equals("pass")) {
            seat.pass(game);
            return false;
        }
        Card object = table.names.object(Json.text(action, "object"));
        if (object == null) {
            throw new Stop.Refusal("there is no such object");
        }
        Announcement announcement = new Announcement(seat, action);
        table.helpers.setApart(announcement);
        announcement.ability = choose(kind, action, object, announcement.costs);
        perform(announcement);
        return true;
    }

    private void perform(Announcement announcement) {
        Runnable undo = table.undoing();
        table.announcement = announcement;
        try {
            if (!seat.activateAbility((ActivatedAbility) announcement.ability, game)) {
                throw new Stop.Refusal("XMage broke the action off");
            }
            announcement.checkUsedUp();
        } catch (Stop.Refusal refusal) {
            undo.run();
            throw refusal;
        } finally {
            table.announcement = null;
        }
    }

    private ActivatedAbility choose(String kind, JsonObject action, Card object, List<String> costs) {
        Zone zone = game.getState().getZone(object.getId());
        List<ActivatedAbility> offered =
                new ArrayList<>(seat.getPlayableActivatedAbilities(object, zone, game).values());
        if (kind.equals("activate")) {
            List<UUID> wanted = AbilityNumbers.parts(object, Math.max(1, Json.number(action, "ability")), game);
            offered.removeIf(ability -> !wanted.contains(ability.getId()));
            if (offered.size() > 1) {
                return table.choices.manaAbility(seat, offered);
            }
        } else if (kind.equals("turn_face_up")) {
            offered.removeIf(ability -> !(ability instanceof TurnFaceUpAbility));
            keepWayToTurnUp(offered, object, costs);
        } else if (kind.equals("special")) {
            game.getState().getSpecialActions().getControlledBy(seat.getId(), false).values().stream()
                    .filter(granted -> object.getId().equals(granted.getSourceId()))
                    .forEach(offered::add);
            offered.removeIf(ability -> !isSpecial(ability, action, object));
        } else if (kind.equals("play")) {
            offered.removeIf(ability -> !(ability instanceof PlayLandAbility));
            keepFace(offered, Json.text(action, "half"), null);
        } else if (kind.equals("cast")) {
            checkPayable(object, costs);
            offered.removeIf(ability -> !(ability instanceof SpellAbility));
            keepFace(offered, Json.text(action, "half"), front(object));
            keepWayToCast(offered, costs);
        } else {
            throw new Stop.Refusal("the game has begun");
        }
        if (offered.isEmpty()) {
            throw new Stop.Refusal("XMage does not offer it");
        }
        return offered.get(0);
    }

    /** XMage has a class for each special action that has a keyword. The others are the cards' own. */
    private boolean isSpecial(ActivatedAbility ability, JsonObject action, Card object) {
        String name = Json.text(action, "name");
        if (ability instanceof RoomUnlockAbility) {
            String door = Designations.door(object, ((RoomUnlockAbility) ability).isLeftHalf(), game);
            return name.equals("unlock") && door != null
                    && Spelling.key(door).equals(Spelling.key(String.valueOf(Json.text(action, "half"))));
        } else if (KEYWORD_ACTIONS.contains(name)) {
            return Keywords.is(ability, name);
        }
        return ability instanceof SpecialAction && !(ability instanceof TurnFaceUpAbility) && !name.equals("unlock")
                && KEYWORD_ACTIONS.stream().noneMatch(keyword -> Keywords.is(ability, keyword));
    }

    private void checkPayable(Card card, List<String> costs) {
        for (String cost : costs) {
            if (cost.equals("second kicker")) {
                throw new Stop.Unsupported("the bridge pays kicker costs only in their order", cost);
            }
            if (!cost.equals("offering") && card.getAbilities(game).stream()
                    .filter(ability -> ability instanceof AlternateManaPaymentAbility)
                    .anyMatch(ability -> Keywords.is(ability, cost))) {
                throw new Stop.Unsupported("the bridge pays with " + cost + " only by what `pay` names", cost);
            }
        }
    }

    /** The face that is cast when the action names none, or null if any will do. */
    private static UUID front(Card card) {
        if (card instanceof DoubleFacedCard) {
            return ((DoubleFacedCard) card).getLeftHalfCard().getId();
        }
        return card instanceof CardWithSpellOption ? card.getId() : null;
    }

    private void keepFace(Collection<ActivatedAbility> offered, String half, UUID front) {
        if (half != null) {
            offered.removeIf(ability ->
                    !Spelling.key(game.getCard(ability.getSourceId()).getName()).equals(Spelling.key(half)));
        } else if (front != null) {
            offered.removeIf(ability -> isPlain(ability) && !ability.getSourceId().equals(front));
        }
    }

    /** A manifested or cloaked card with morph or disguise has two: its mana cost, and the keyword's (701.40c). */
    private void keepWayToTurnUp(List<ActivatedAbility> offered, Card object, List<String> costs) {
        Card card = game.getCard(object.getId());
        if (card == null) {
            return;
        }
        boolean byKeyword = costs.removeIf(cost -> card.getAbilities().stream()
                .anyMatch(ability -> Keywords.is(ability, cost.equals("megamorph") ? "morph" : cost)));
        Predicate<Ability> isManaCost =
                ability -> ability.getManaCosts().getText().equals(card.getManaCost().getText());
        if (object.getAbilities(game).stream()
                .filter(TurnFaceUpAbility.class::isInstance).map(isManaCost::test).distinct().count() > 1) {
            offered.removeIf(ability -> isManaCost.test(ability) == byKeyword);
        }
    }

    /** Some alternative costs are abilities of their own in XMage; it asks about the others later. */
    private static void keepWayToCast(List<ActivatedAbility> offered, List<String> costs) {
        for (String cost : costs) {
            List<ActivatedAbility> named = offered.stream()
                    .filter(ability -> Keywords.is(ability, cost.equals("megamorph") ? "morph" : cost)
                            || ((SpellAbility) ability).getSpellAbilityCastMode().name().equalsIgnoreCase(cost)
                            || cost.equals("foretell") && ability.getClass().getName().contains("Foretell")
                            || cost.equals("fuse") && type(ability) == SpellAbilityType.SPLIT_FUSED)
                    .collect(Collectors.toList());
            if (!named.isEmpty()) {
                costs.remove(cost);
                offered.clear();
                offered.addAll(named);
                return;
            }
        }
        // Paying more for flash is no cost that an action names. It is paid when nothing else will do.
        boolean plain = offered.stream().anyMatch(Actions::isPlain);
        offered.removeIf(ability ->
                plain ? !isPlain(ability) : !(ability instanceof PayMoreToCastAsThoughtItHadFlashAbility));
    }

    private static boolean isPlain(ActivatedAbility ability) {
        return ((SpellAbility) ability).getSpellAbilityCastMode() == SpellAbilityCastMode.NORMAL
                && type(ability) != SpellAbilityType.BASE_ALTERNATE
                && type(ability) != SpellAbilityType.SPLIT_FUSED;
    }

    private static SpellAbilityType type(ActivatedAbility ability) {
        return ((SpellAbility) ability).getSpellAbilityType();
    }
}
