package bridge;

import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.components.battlefield.TappedComponent;
import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Taking an action that costs mana. Argentum finds the payment, among the sources that the action names. */
final class Payment {
    static final Set<String> HELPING = Set.of("convoke", "improvise", "delve");

    private static final int MOST_ACTIVATIONS = 200;
    private static final Pattern PHYREXIAN = Pattern.compile("\\{([WUBRG])/P}");

    private final Game game;
    private final String player;
    private final boolean named;
    private final List<String> sources;
    private final List<String> costs;
    private int activations;

    Payment(Table table, String player, JsonObject given) {
        this.player = player;
        game = table.game;
        named = Json.has(given, "pay");
        sources = new ArrayList<>(table.names.entities(given.get("pay")));
        costs = Json.texts(given.get("costs"));
    }

    void take(JsonObject action, LegalAction offer) {
        String cost = manaCost(action, offer);
        if (costs.stream().anyMatch(HELPING::contains)) {
            action.add("alternativePayment", help(cost));
        } else if (offer != null && offer.getHasTapForGeneric() && !"improvise".equals(offer.getTapForGenericLabel())) {
            List<String> benders = withdraw(each -> hasType(each, "ARTIFACT") || hasType(each, "CREATURE"));
            action.add("alternativePayment", Json.object("tapForGenericPermanents", benders));
        }
        if (named) {
            action.add("paymentStrategy", strategy(sources, List.of()));
        }
        try {
            game.process(action);
        } catch (Stop.Refusal refusal) {
            boolean lacksMana = refusal.getMessage().matches("(?i).*\\b(mana|pay)\\b.*");
            if (!lacksMana || !paysWithLife(action, cost) && !paysFromPool(action)) {
                if (lacksMana && hasSourceToUseByHand()) {
                    throw new Stop.Unsupported(
                            "Argentum does not use every kind of mana source by itself", "mana payment");
                }
                throw refusal;
            }
        }
        if (!game.state.isPaused() && sources.stream().anyMatch(this::isUnused)) {
            throw new Stop.Unsupported("Argentum does not use all of the sources that are named", "needless payment");
        }
    }

    private String manaCost(JsonObject action, LegalAction offer) {
        if (offer != null && offer.getManaCostString() != null) {
            return offer.getManaCostString();
        }
        return Json.has(action, "cardId") && game.definition(Json.text(action, "cardId")) instanceof CardDefinition card
                ? card.getManaCost().toString() : "";
    }

    private static JsonObject strategy(List<String> sources, List<Color> byLife) {
        return Json.object("type", "Explicit", "manaAbilitiesToActivate", sources,
                "phyrexianLifePayments", byLife.stream().map(Color::name).toList());
    }

    /** Life pays for as few Phyrexian symbols as it must. */
    private boolean paysWithLife(JsonObject action, String cost) {
        List<Color> symbols = PHYREXIAN.matcher(cost).results()
                .map(each -> Color.Companion.fromSymbol(each.group(1).charAt(0)))
                .toList();
        List<String> controlled = Kotlin.ids(Kotlin.call(game.state, "controlledBattlefield", player));
        List<String> usable = named ? sources : controlled.stream().filter(this::isUnused).toList();
        return IntStream.rangeClosed(1, symbols.size()).anyMatch(count -> Table.succeeds(
                () -> game.process(Json.put(action, "paymentStrategy", strategy(usable, symbols.subList(0, count))))));
    }

    /** Argentum's payment leaves some sources out, so its players activate those beforehand. */
    private boolean paysFromPool(JsonObject action) {
        if (sources.isEmpty()) {
            return false;
        }
        Json.put(action, "paymentStrategy", strategy(List.of(), List.of()));
        return activatesThenPays(sources, action);
    }

    private boolean activatesThenPays(List<String> left, JsonObject action) {
        if (left.isEmpty()) {
            return Table.succeeds(() -> game.process(action));
        }
        GameState before = game.state;
        for (JsonObject activation : waysToActivate(left.getFirst())) {
            if (++activations > MOST_ACTIVATIONS) {
                throw new Stop.Unsupported("there are too many ways to make mana with these sources", "mana payment");
            }
            boolean quiet = Table.succeeds(() -> game.process(activation))
                    && !game.state.isPaused() && game.state.getStack().equals(before.getStack());
            if (quiet && activatesThenPays(left.subList(1, left.size()), action)) {
                return true;
            }
            game.state = before;
        }
        return false;
    }

    /** Those that leave no choice but a colour. */
    private List<JsonObject> waysToActivate(String source) {
        List<JsonObject> ways = new ArrayList<>();
        for (LegalAction offer : game.manaOffers(player)) {
            boolean plain =
                    offer.getAdditionalCostType() == null || offer.getAdditionalCostType().equals("SacrificeSelf");
            if (!plain || !source.equals(Kotlin.id(offer.getAction(), "sourceId"))) {
                continue;
            }
            if (offer.getRequiresManaColorChoice()) {
                colorsOf(offer).forEach(
                        color -> ways.add(Json.put(Game.actionOf(offer), "manaColorChoice", color.name())));
            } else {
                ways.add(Game.actionOf(offer));
            }
        }
        return ways;
    }

    static List<Color> colorsOf(LegalAction offer) {
        return Objects.requireNonNullElse(offer.getAvailableManaColors(), List.of(Color.values()));
    }

    /** A mana ability that costs more than tapping is one that a player of Argentum's may activate beforehand. */
    private boolean hasSourceToUseByHand() {
        return game.manaOffers(player).stream().anyMatch(offer -> offer.getAffordable()
                && !offer.getDescription().startsWith("{T}:")
                && (!named || sources.contains(Kotlin.id(offer.getAction(), "sourceId"))));
    }

    private boolean isUnused(String source) {
        return game.isIn(source, Zone.BATTLEFIELD) && !game.has(source, TappedComponent.class);
    }

    /** Takes what helps to pay out of the sources. */
    private JsonObject help(String cost) {
        if (!named) {
            throw new Stop.Unsupported("Argentum must be told what helps to pay", "payment without `pay`");
        }
        List<String> delved = helpers("delve", each -> game.isIn(each, Zone.GRAVEYARD));
        JsonObject convoked = new JsonObject();
        StringBuilder unpaid = new StringBuilder(cost);
        for (String creature : helpers("convoke", each -> hasType(each, "CREATURE"))) {
            convoked.add(creature, Json.object("color", paidColor(creature, unpaid)));
        }
        return Json.object("delvedCards", delved, "convokedCreatures", convoked,
                "tapForGenericPermanents", helpers("improvise", each -> hasType(each, "ARTIFACT")));
    }

    private List<String> helpers(String keyword, Predicate<String> fits) {
        return costs.contains(keyword) ? withdraw(fits) : List.of();
    }

    private List<String> withdraw(Predicate<String> fits) {
        List<String> helpers = sources.stream().filter(fits).toList();
        sources.removeAll(helpers);
        return helpers;
    }

    private boolean hasType(String entity, String type) {
        return game.projected(entity) instanceof ProjectedValues now && now.getTypes().contains(type);
    }

    /** A colour of the creature's that is still unpaid, or null for generic mana. */
    private String paidColor(String creature, StringBuilder unpaid) {
        for (String color : game.projected(creature).getColors()) {
            int at = unpaid.indexOf(String.valueOf(Color.valueOf(color).getSymbol()));
            if (at >= 0) {
                unpaid.delete(unpaid.lastIndexOf("{", at), unpaid.indexOf("}", at) + 1);
                return color;
            }
        }
        return null;
    }
}
