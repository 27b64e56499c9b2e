package bridge;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import mage.choices.Choice;

/** XMage's offers of additional and alternative costs, which are answered from the `costs` of the action. */
final class OptionalCosts {
    private static final String[] KEYWORD_ACTIONS = {"behold", "blight", "waterbend", "collect evidence"};

    private final Table table;

    OptionalCosts(Table table) {
        this.table = table;
    }

    /** Whether the yes or no under way offers the cost of a keyword ability. Any other cost is a `may`. */
    static boolean isOffer(String message) {
        String maker = Hidden.classRunning("addOptionalAdditionalCosts");
        if (maker != null) {
            return maker.startsWith(Keywords.PACKAGE)
                    && Stream.of(KEYWORD_ACTIONS).map(Keywords::className).noneMatch(maker::equals);
        }
        return Hidden.within("applySpliceEffects") || message.startsWith("Offer a ");
    }

    /** A prompt need not name its keyword, as that of casualty does not, but the class that makes it does. */
    boolean accepts(String message) {
        String maker = Hidden.classRunning("addOptionalAdditionalCosts");
        List<String> costs = table.announcement.costs;
        if (message.startsWith("Offer a ")) {
            return costs.remove("offering");
        }
        return take(message) || costs.stream().filter(cost -> Keywords.className(cost).equals(maker))
                .findFirst().map(costs::remove).orElse(false);
    }

    boolean chooseAlternative(Choice choice) {
        String plain = null;
        for (Map.Entry<String, String> offer : choice.getKeyChoices().entrySet()) {
            if (offer.getValue().startsWith("Cast with no alternative cost")) {
                plain = offer.getKey();
            } else if (table.announcement != null && take("alternative " + offer.getValue())) {
                choice.setChoiceByKey(offer.getKey());
                return true;
            }
        }
        if (plain != null) {
            choice.setChoiceByKey(plain);
        }
        return plain != null;
    }

    private boolean take(String offer) {
        String words = offer.toLowerCase(Locale.ROOT);
        List<String> costs = table.announcement.costs;
        return costs.stream().filter(words::contains).findFirst().map(costs::remove).orElse(false);
    }
}
