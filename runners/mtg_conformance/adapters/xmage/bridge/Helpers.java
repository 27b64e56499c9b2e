package bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.abilities.SpecialAction;
import mage.abilities.SpecialActions;
import mage.cards.Card;
import mage.constants.Zone;
import mage.game.permanent.Permanent;

/** What helps to pay by convoke, improvise or delve. To XMage each use is a special action. */
final class Helpers {
    private static final String[] KEYWORDS = {"convoke", "improvise", "delve"};

    private final Table table;
    /** What the special action under way is to take, or null. */
    Card inUse;

    Helpers(Table table) {
        this.table = table;
    }

    static boolean isKeyword(String cost) {
        return Arrays.asList(KEYWORDS).contains(cost);
    }

    /** Moves the helpers out of the sources that an action names. Those with fewer colours go first. */
    void setApart(Announcement announced) {
        for (String name : new ArrayList<>(announced.pay)) {
            Card helper = table.names.object(name);
            if (helper != null && keyword(helper, announced.aids) != null) {
                announced.pay.remove(name);
                announced.helpers.add(helper);
            }
        }
        announced.helpers.sort(Comparator.comparingInt(helper -> helper.getColor(table.game).getColorCount()));
        if (!announced.helpers.isEmpty()) {
            announced.costs.removeAll(announced.aids);
        }
    }

    private String keyword(Card helper, List<String> aids) {
        boolean permanent = helper instanceof Permanent;
        boolean[] fits = {
            permanent && helper.isCreature(table.game), permanent && helper.isArtifact(table.game),
            table.game.getState().getZone(helper.getId()) == Zone.GRAVEYARD,
        };
        for (int i = 0; i < KEYWORDS.length; i++) {
            if (fits[i] && aids.contains(KEYWORDS[i])) {
                return KEYWORDS[i];
            }
        }
        return null;
    }

    /** What they will pay, as mana, for planning the rest. */
    String worth(Announcement announced) {
        StringBuilder letters = new StringBuilder();
        for (Card helper : announced.helpers) {
            boolean convokes = "convoke".equals(keyword(helper, announced.aids));
            letters.append(((convokes ? helper.getColor(table.game).toString() : "") + "C").charAt(0));
        }
        return letters.toString();
    }

    /** XMage asks at once for all that waterbending taps: those named to pay that are no lands. */
    List<UUID> waterbenders(Announcement announced, Map<String, UUID> options, int most, String cost) {
        if (!announced.namesPayment && !options.isEmpty() && !table.payment.canPay(announced.actor, cost)) {
            throw new Stop.Unsupported("the bridge waterbends only by what `pay` names", "waterbend");
        }
        List<UUID> chosen = new ArrayList<>();
        for (String name : new ArrayList<>(announced.pay)) {
            if (chosen.size() < most && options.containsKey(name) && !table.names.object(name).isLand(table.game)) {
                announced.pay.remove(name);
                chosen.add(options.get(name));
            }
        }
        return chosen;
    }

    boolean useNext(Seat seat, Announcement announced) {
        inUse = announced.helpers.remove(0);
        try {
            String keyword = keyword(inUse, announced.aids);
            SpecialActions offered = table.game.getState().getSpecialActions();
            for (SpecialAction action : offered.getControlledBy(seat.getId(), true).values()) {
                if (action.getClass().getSimpleName().equalsIgnoreCase(keyword + "SpecialAction")) {
                    return seat.activateAbility(action, table.game);
                }
            }
            throw new Stop.Refusal("XMage does not offer " + keyword + " for what is left to pay");
        } finally {
            inUse = null;
        }
    }
}
