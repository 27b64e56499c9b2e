package bridge;

import com.wingedsheep.engine.core.AlternativeCostType;
import com.wingedsheep.engine.core.CastSpell;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.CardFace;
import com.wingedsheep.sdk.model.CardScript;
import com.wingedsheep.sdk.scripting.ChoiceSlot;
import com.wingedsheep.sdk.scripting.KeywordAbility;
import com.wingedsheep.sdk.scripting.effects.ModalEffect;
import com.wingedsheep.sdk.scripting.targets.TargetRequirement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The way in which a spell is cast: its face, its modes, and its alternative and optional costs. */
final class Casting {
    private static final Set<String> FACE_DOWN = Set.of("morph", "megamorph", "disguise");
    private static final Map<String, String> OPTIONAL =
            Map.of("kicker", "KICKED", "offspring", "KICKED", "bargain", "BARGAINED", "teamwork", "TEAMWORK");
    /** Argentum applies these to any cast of a card that they have exiled. */
    private static final Set<String> FROM_EXILE = Set.of("foretell", "plot");
    /** The parts of an action that tell one way of casting from another. */
    private static final List<String> WAYS = List.of(
            "type", "cardId", "castFaceDown", "declaredCostSlot", "faceIndex", "alternativeCostType",
            "useWithoutPayingManaCost", "giftRecipient", "splicedCardIds", "wasWaterbendPaid");

    /** Null if Argentum does not offer the cast. */
    final LegalAction offer;

    private final Game game;
    private final JsonObject given;
    private final JsonObject wanted;
    private final CardDefinition card;
    private final List<Integer> modes;
    private final List<LegalAction> offers;
    private CardScript script;

    Casting(Table table, JsonObject given, JsonObject plain) {
        game = table.game;
        this.given = given;
        wanted = plain;
        card = game.definition(Json.text(plain, "cardId"));
        if (card == null) {
            throw new Stop.Refusal("Argentum has no card to cast");
        }
        script = card.getScript();
        modes = Json.numbers(given.get("modes")).stream().map(mode -> mode - 1).sorted().toList();
        offers = game.offers(Json.text(plain, "playerId")).stream()
                .filter(each -> each.getAction() instanceof CastSpell cast
                        && Kotlin.id(cast, "cardId").equals(Json.text(plain, "cardId")))
                .toList();
        chooseFace(Json.text(given, "half"));
        Json.texts(given.get("costs")).forEach(this::chooseCost);
        payForFlashIfNeeded();
        checkModes();
        askAboutOptionalCost(table);
        offer = fittingOffer();
    }

    static boolean isNamed(String name, String wanted) {
        return Spelling.key(name).equals(Spelling.key(wanted));
    }

    JsonObject action() {
        return Json.put(offer == null ? wanted : Game.actionOf(offer), "chosenModes", modes);
    }

    private void chooseFace(String half) {
        if (half == null || isNamed(card.getName(), half)) {
            return;
        }
        for (CardFace face : card.getCardFaces()) {
            if (isNamed(face.getName(), half)) {
                wanted.add("faceIndex", card.getCardFaces().indexOf(face));
                script = face.getScript();
                return;
            }
        }
        if (card.getBackFace() == null || !isNamed(card.getBackFace().getName(), half)) {
            throw new Stop.Unsupported("Argentum's " + card.getName() + " has no face " + half, half);
        }
        script = card.getBackFace().getScript();
        chooseAlternative(AlternativeCostType.MODAL_BACK_FACE);
    }

    private void chooseCost(String keyword) {
        Optional<AlternativeCostType> named = Arrays.stream(AlternativeCostType.values())
                .filter(type -> type.name().equals(Words.constant(keyword))).findFirst();
        if (named.isPresent()) {
            chooseAlternative(named.get());
        } else if (FACE_DOWN.contains(keyword)) {
            wanted.add("castFaceDown", true);
        } else if (OPTIONAL.containsKey(keyword) && !Json.has(wanted, "declaredCostSlot")) {
            wanted.add("declaredCostSlot", OPTIONAL.get(keyword));
        } else if (keyword.equals("alternative")) {
            chooseUnnamedAlternative();
        } else if (!Payment.HELPING.contains(keyword)
                && !(FROM_EXILE.contains(keyword) && game.isIn(Json.text(wanted, "cardId"), Zone.EXILE))) {
            throw new Stop.Unsupported("the bridge cannot tell Argentum to pay with " + keyword, keyword);
        }
    }

    private void chooseAlternative(AlternativeCostType type) {
        String earlier = Json.text(wanted, "alternativeCostType");
        if (earlier != null && !earlier.equals(AlternativeCostType.MODAL_BACK_FACE.name())) {
            throw new Stop.Refusal("a cast in Argentum has one alternative cost at most");
        }
        Json.put(wanted, "useAlternativeCost", true, "alternativeCostType", type.name());
    }

    private void chooseUnnamedAlternative() {
        List<CastSpell> casts = offers.stream().map(each -> (CastSpell) each.getAction()).toList();
        if (casts.stream().anyMatch(CastSpell::getUseWithoutPayingManaCost)) {
            wanted.add("useWithoutPayingManaCost", true);
        } else {
            boolean own = script.getSelfAlternativeCost() != null;
            chooseAlternative(own ? AlternativeCostType.SELF_ALTERNATIVE : AlternativeCostType.GRANTED);
        }
    }

    /** Argentum takes "as though it had flash if you pay more" as a kicker, which a case has no word for. */
    private void payForFlashIfNeeded() {
        boolean buysFlash = card.getKeywordAbilities().stream().anyMatch(
                each -> each instanceof KeywordAbility.OptionalAdditionalCost cost && cost.getGrantsFlashTiming());
        if (buysFlash && fittingOffer() == null) {
            wanted.add("declaredCostSlot", ChoiceSlot.KICKED.name());
        }
    }

    /** One that no keyword ability names is a question, not a part of the protocol's action. */
    private void askAboutOptionalCost(Table table) {
        if (Json.has(wanted, "declaredCostSlot") || !card.getOracleText().contains("to cast this spell, you may")) {
            return;
        }
        offers.stream().filter(LegalAction::getAffordable)
                .map(each -> ((CastSpell) each.getAction()).getDeclaredCostSlot()).filter(Objects::nonNull).findFirst()
                .ifPresent(slot -> {
                    JsonObject may = table.question("may", Json.text(wanted, "playerId"), Json.text(wanted, "cardId"));
                    if (table.ask(may, answer -> true).getAsBoolean()) {
                        wanted.add("declaredCostSlot", slot.name());
                    }
                });
    }

    /** Argentum writes some other choices as modes, and some modes as other choices. */
    private void checkModes() {
        boolean modal = script.getSpellEffect() instanceof ModalEffect;
        if (modal && !card.getOracleText().matches("(?s).*(•|\\+ ?\\{).*") || !modal && !modes.isEmpty()) {
            throw new Stop.Unsupported("Argentum's modes for " + card.getName() + " are not the card's", "modes");
        }
    }

    private LegalAction fittingOffer() {
        List<LegalAction> fitting = offers.stream().filter(each -> {
            JsonObject offered = Game.actionOf(each);
            List<Integer> offeredModes = Json.numbers(offered.get("chosenModes"));
            return WAYS.stream().allMatch(key -> Objects.equals(Json.text(offered, key), Json.text(wanted, key)))
                    && (offeredModes.isEmpty() || offeredModes.equals(modes))
                    && !Set.of("CastWithConspire", "CastWithCasualty").contains(each.getActionType());
        }).toList();
        List<LegalAction> affordable = fitting.stream().filter(LegalAction::getAffordable).toList();
        if (affordable.stream().map(LegalAction::getAdditionalCostType).distinct().count() > 1) {
            throw new Stop.Unsupported(
                    "Argentum offers several ways to pay for " + card.getName(), "a choice of costs");
        }
        return Stream.concat(affordable.stream(), fitting.stream()).findFirst().orElse(null);
    }

    void groupTargetsByMode(JsonObject action) {
        if (!(script.getSpellEffect() instanceof ModalEffect modal)) {
            return;
        }
        Deque<JsonElement> targets = new ArrayDeque<>(Json.list(action.get("targets")));
        Deque<JsonElement> slots = new ArrayDeque<>(Json.list(given.get("slots")));
        List<List<JsonElement>> groups = new ArrayList<>();
        for (int mode : modes) {
            List<JsonElement> group = new ArrayList<>();
            boolean exists = 0 <= mode && mode < modal.getModes().size();
            for (TargetRequirement word :
                    exists ? modal.getModes().get(mode).getTargetRequirements() : List.<TargetRequirement>of()) {
                int count = slots.isEmpty() ? word.getCount() : Json.list(slots.poll()).size();
                Stream.generate(targets::poll).limit(Math.min(count, targets.size())).forEach(group::add);
            }
            groups.add(group);
        }
        if (!groups.isEmpty()) {
            groups.getLast().addAll(targets);
        }
        action.add("modeTargetsOrdered", groups);
    }
}
