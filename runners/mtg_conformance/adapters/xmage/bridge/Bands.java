package bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import mage.cards.Card;
import mage.game.permanent.Permanent;
import mage.target.Target;

/**
 * Attacking bands. XMage asks about one creature after another, so all the bands are asked for at its first
 * prompt. A band stands if some way through those prompts makes XMage record it.
 */
final class Bands {
    private final Table table;
    private boolean asked;
    /** While a band is tried: those yet to join its leader. */
    private LinkedList<UUID> joining;
    private boolean byPlainBanding;

    Bands(Table table) {
        this.table = table;
    }

    void newAttack() {
        asked = false;
    }

    boolean isUnderWay() {
        return joining != null;
    }

    boolean may(Seat seat, String yes) {
        if (isUnderWay()) {
            return "Banding".equals(yes) ? byPlainBanding : !joining.isEmpty();
        }
        if (!asked) {
            asked = true;
            Set<UUID> attackers = table.game.getCombat().getAttackers();
            JsonObject question = table.question("bands", seat, null,
                    "options", table.names.options(attackers).keySet(), "default", Collections.emptyList());
            table.ask(question, answer -> {
                boolean formed = Json.list(answer).stream().allMatch(this::forms);
                if (!formed) {
                    attackers.forEach(id -> table.game.getPermanent(id).clearBandedCards());
                }
                return formed;
            });
        }
        return false;
    }

    boolean choose(Seat seat, Target target) {
        UUID next = joining.poll();
        if (!target.possibleTargets(seat.getId(), null, table.game).contains(next)) {
            joining.clear();
            return false;
        }
        target.add(next, table.game);
        return true;
    }

    private boolean forms(JsonElement names) {
        List<Permanent> band = new ArrayList<>();
        for (String name : Json.texts(names)) {
            Card named = table.names.object(name);
            Permanent member = named == null ? null : table.game.getPermanent(named.getId());
            if (member == null || band.contains(member) || !member.getBandedCards().isEmpty()) {
                return false;
            }
            band.add(member);
        }
        for (Permanent leader : band) {
            for (boolean plain : new boolean[] {true, false}) {
                if (forms(band, leader, plain)) {
                    return true;
                }
                band.forEach(Permanent::clearBandedCards);
            }
        }
        return false;
    }

    private boolean forms(List<Permanent> band, Permanent leader, boolean plain) {
        joining = new LinkedList<>();
        band.stream().filter(member -> member != leader).forEach(member -> joining.add(member.getId()));
        Set<UUID> others = new HashSet<>(joining);
        byPlainBanding = plain;
        Hidden.call(Hidden.FORM_BAND, table.game.getCombat(), leader.getId(), table.game);
        joining = null;
        return !others.isEmpty() && others.equals(new HashSet<>(leader.getBandedCards()));
    }
}
