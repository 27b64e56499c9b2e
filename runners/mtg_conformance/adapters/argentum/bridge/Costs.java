package bridge;

import com.wingedsheep.engine.legalactions.AdditionalCostData;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.legalactions.ModalLegalEnumeration;
import com.wingedsheep.sdk.model.EntityId;
import java.util.List;
import java.util.Objects;

/** The objects that pay a cost. They go into the action, so they are picked before Argentum sees it. */
final class Costs {
    private final Table table;
    private final String player;
    private final String source;
    private final JsonObject given;
    private int times = 1;

    Costs(Table table, String player, String source, JsonObject given) {
        this.table = table;
        this.player = player;
        this.source = source;
        this.given = given;
    }

    void choose(JsonObject action, String key, LegalAction offer) {
        if (offer == null) {
            return;
        }
        if (offer.getHasHarmonize() && offer.getHarmonizeCreatures() != null) {
            List<String> able = offer.getHarmonizeCreatures().stream().map(each -> Kotlin.id(each, "entityId")).toList();
            table.pick(player, source, able, 0, 1)
                    .forEach(creature -> action.add("alternativePayment", Json.object("harmonizeCreature", creature)));
        }
        ModalLegalEnumeration modal = offer.getModalEnumeration();
        int extraModes = Json.list(given.get("modes")).size() - 1;
        if (modal != null && modal.getAdditionalCostPerExtraMode() != null && extraModes > 0) {
            times = extraModes;
            action.add(key, payment(modal.getAdditionalCostPerExtraMode()));
        } else if (offer.getAdditionalCostInfo() != null) {
            action.add(key, payment(offer.getAdditionalCostInfo()));
        }
    }

    private JsonObject payment(AdditionalCostData cost) {
        return switch (cost.getCostType()) {
            case "SacrificeSelf" -> Json.object("sacrificedPermanents", Kotlin.ids(cost.getValidSacrificeTargets()));
            case "SacrificePermanent" ->
                pick("sacrificedPermanents", cost.getValidSacrificeTargets(), cost.getSacrificeCount());
            case "DiscardCard" -> pick("discardedCards", cost.getValidDiscardTargets(), cost.getDiscardCount());
            case "TapPermanents" -> pick("tappedPermanents", cost.getValidTapTargets(),
                    cost.getTapCount() > 0 ? cost.getTapCount() : Json.number(given, "x"));
            case "BouncePermanent" -> pick("bouncedPermanents", cost.getValidBounceTargets(), cost.getBounceCount());
            case "Behold", "ChooseEntity" -> pick("beheldCards", cost.getValidBeholdTargets(), cost.getBeholdCount());
            case "Blight" -> pick("blightTargets", cost.getValidBlightTargets(), 1);
            case "ExileFromGraveyard", "ExileFromHand", "ExileFromZone" ->
                    pick("exiledCards", cost.getValidExileTargets(), cost.getExileMinCount(), cost.getExileMaxCount());
            case "CollectEvidence", "ExileForTotal" ->
                pick("exiledCards", cost.getValidExileTargets(), 1, Integer.MAX_VALUE);
            case "Craft" -> pick("exiledCards", cost.getValidCraftMaterials(), cost.getCraftMinCount(),
                    Objects.requireNonNullElse(cost.getCraftMaxCount(), Integer.MAX_VALUE));
            case "PayXLife" -> Json.object("payXLifeAmount", Json.number(given, "x"));
            case "PayLife" -> new JsonObject();
            default -> throw new Stop.Unsupported("the bridge cannot pay this cost: " + cost.getDescription(), "cost");
        };
    }

    private JsonObject pick(String key, List<EntityId> options, int count) {
        return pick(key, options, times * count, times * count);
    }

    private JsonObject pick(String key, List<EntityId> options, int least, int most) {
        return Json.object(key, table.pick(player, source, Kotlin.ids(options), least, most));
    }
}
