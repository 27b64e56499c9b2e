package bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.Collectors;
import mage.abilities.Ability;
import mage.abilities.SpellAbility;
import mage.cards.Card;

/** What an action says beforehand, and XMage asks for bit by bit. Each part is used up when asked for. */
final class Announcement {
    final Seat actor;
    final TargetList targets;
    final boolean namesTargets;
    final JsonObject division;
    final List<String> costs;
    LinkedList<Integer> modes;
    /** XMage then chooses all the modes itself. */
    final boolean entwines;
    Integer x;
    List<String> pay;
    final boolean namesPayment;
    /** The keywords among the costs that let something help to pay, and what is yet to help. */
    final List<String> aids;
    final List<Card> helpers = new ArrayList<>();
    /** What was picked to pay a cost. */
    final List<Card> picked = new ArrayList<>();
    Ability ability;

    Announcement(Seat actor, JsonObject action) {
        this.actor = actor;
        targets = Json.has(action, "slots")
                ? TargetList.grouped(action.get("slots"))
                : TargetList.flat(Json.texts(action.get("targets")));
        namesTargets = Json.has(action, "targets");
        division = Json.mapping(action, "divide");
        costs = Json.texts(action.get("costs"));
        aids = costs.stream().filter(Helpers::isKeyword).collect(Collectors.toList());
        entwines = costs.contains("entwine");
        x = Json.has(action, "x") ? action.get("x").getAsInt() : null;
        namesPayment = Json.has(action, "pay");
        pay = Json.texts(action.get("pay"));
        if (Json.has(action, "modes")) {
            modes = new LinkedList<>(Json.numbers(action.get("modes")));
            Collections.sort(modes);
        }
    }

    /** Whether a prompt is about this action, and not a mana ability or trigger in the midst of it. */
    boolean covers(Ability source) {
        if (source == null || ability == null) {
            return false;
        }
        return source.getOriginalId().equals(ability.getOriginalId())
                || ability instanceof SpellAbility && source instanceof SpellAbility;
    }

    /** What XMage never asked for, it has not allowed. */
    void checkUsedUp() {
        if (!targets.isEmpty()) {
            throw new Stop.Refusal("XMage does not take all of these targets");
        } else if (!costs.isEmpty()) {
            throw new Stop.Refusal("XMage does not offer " + costs.get(0));
        } else if (x != null && x != 0 && picked.isEmpty()) {
            throw new Stop.Refusal("XMage asks for no X");
        } else if (modes != null && !modes.isEmpty() && !entwines
                && ability.getModes().size() > ability.getModes().getMinModes()) {
            throw new Stop.Refusal("XMage does not take all of these modes");
        } else if (!helpers.isEmpty()) {
            throw new Stop.Refusal("XMage has nothing left for " + helpers.get(0).getName() + " to pay");
        } else if (!pay.isEmpty()) {
            throw new Stop.Unsupported("XMage asks for no mana, though sources are named", "needless payment");
        } else if (x != null && x != 0 && x != picked.size() && x != picked.get(0).getManaValue()) {
            throw new Stop.Unsupported("XMage takes X from what is paid, and cannot be told another", "x");
        }
    }
}
