package bridge;

import com.wingedsheep.engine.core.BatchYesNoDecision;
import com.wingedsheep.engine.core.ChooseColorDecision;
import com.wingedsheep.engine.core.ChooseNumberDecision;
import com.wingedsheep.engine.core.ChooseOptionDecision;
import com.wingedsheep.engine.core.ChooseTargetsDecision;
import com.wingedsheep.engine.core.CombatResolutionDecision;
import com.wingedsheep.engine.core.ContinuationFrame;
import com.wingedsheep.engine.core.CopyAbilityTargetContinuation;
import com.wingedsheep.engine.core.CopyActivatedAbilityTargetContinuation;
import com.wingedsheep.engine.core.CopyEachSpellContinuation;
import com.wingedsheep.engine.core.CopyTriggeredAbilityTargetContinuation;
import com.wingedsheep.engine.core.DamagePreventionContinuation;
import com.wingedsheep.engine.core.DecisionPhase;
import com.wingedsheep.engine.core.DecisionResponse;
import com.wingedsheep.engine.core.DistributeDecision;
import com.wingedsheep.engine.core.LegendRuleContinuation;
import com.wingedsheep.engine.core.ReorderLibraryDecision;
import com.wingedsheep.engine.core.SearchLibraryDecision;
import com.wingedsheep.engine.core.SelectCardsDecision;
import com.wingedsheep.engine.core.SelectManaSourcesDecision;
import com.wingedsheep.engine.core.StormCopyModalTargetContinuation;
import com.wingedsheep.engine.core.StormCopyTargetContinuation;
import com.wingedsheep.engine.core.TargetRequirementInfo;
import com.wingedsheep.engine.core.UntapChoiceContinuation;
import com.wingedsheep.engine.core.YesNoDecision;
import com.wingedsheep.engine.handlers.actions.decision.DecisionValidators;
import com.wingedsheep.engine.state.components.stack.TargetsComponent;
import com.wingedsheep.sdk.model.EntityId;
import java.util.List;
import java.util.function.Predicate;

/** The decisions for which Argentum pauses, as the protocol's questions. Argentum judges each answer. */
final class Decisions {
    private final Table table;
    private final Game game;
    private final Names names;
    /** The last decision was a yes, so a choice of mana sources is only the way to pay. */
    private boolean agreed;

    Decisions(Table table) {
        this.table = table;
        game = table.game;
        names = table.names;
    }

    void answerAll() {
        while (game.state.isPaused() && !game.state.getGameOver()) {
            boolean justAgreed = agreed;
            agreed = false;
            switch (game.state.getPendingDecision()) {
                case YesNoDecision unused -> may(yes -> accepts("YesNoResponse", "choice", yes));
                case BatchYesNoDecision unused ->
                    may(yes -> accepts("BatchYesNoResponse", "choice", yes, "applyToAll", false));
                case SelectManaSourcesDecision mana -> pay(justAgreed || !mana.getCanDecline());
                case ChooseTargetsDecision targets -> targets(targets);
                case SelectCardsDecision cards when game.state.peekContinuation() instanceof UntapChoiceContinuation ->
                    untap(cards);
                // "Two cards unless one creature card" is a yes or no and then a pick.
                case SelectCardsDecision cards when !cards.getConditionalMinimums().isEmpty() -> throw unknown();
                case SelectCardsDecision cards ->
                    select(cards.getOptions(), cards.getMinSelections(), cards.getMaxSelections());
                case SearchLibraryDecision cards ->
                    select(cards.getOptions(), cards.getMinSelections(), cards.getMaxSelections());
                case ReorderLibraryDecision order -> order(names.of(Kotlin.ids(order.getCards())));
                case ChooseColorDecision color -> color(color);
                case ChooseNumberDecision number -> table.ask(
                        question("number", "min", number.getMinValue(), "max", number.getMaxValue()),
                        answer -> accepts("NumberChosenResponse", "number", answer.getAsInt()));
                case DistributeDecision division -> divide(division);
                case ChooseOptionDecision option -> new Options(table, this).choose(option);
                case CombatResolutionDecision damage -> new CombatDamage(table, this, damage).assign();
                default -> throw unknown();
            }
        }
    }

    Stop.Unsupported unknown() {
        String prompt = game.state.getPendingDecision().getPrompt();
        return new Stop.Unsupported("Argentum asks a question of no known kind: " + prompt, "question");
    }

    String player() {
        return Kotlin.id(game.state.getPendingDecision(), "playerId");
    }

    String source() {
        return Kotlin.id(game.state.getPendingDecision().getContext(), "sourceId");
    }

    JsonObject question(String kind, Object... details) {
        return table.question(kind, player(), source(), details);
    }

    JsonObject response(String type, Object... details) {
        return Json.put(Json.object("type", type, "decisionId", game.state.getPendingDecision().getId()), details);
    }

    void respond(String type, Object... details) {
        game.process(Json.object("type", "SubmitDecision", "playerId", player(), "response", response(type, details)));
    }

    /** In the midst of casting, a refusal is of the whole action. */
    boolean accepts(String type, Object... details) {
        if (game.state.getPendingDecision().getContext().getPhase() == DecisionPhase.CASTING
                && isValid(response(type, details))) {
            respond(type, details);
            return true;
        }
        return Table.succeeds(() -> respond(type, details));
    }

    boolean isValid(JsonObject response) {
        DecisionResponse made = Kotlin.fromJson(DecisionResponse.class, response);
        return DecisionValidators.INSTANCE.validate(game.state.getPendingDecision(), made, game.state) == null;
    }

    private void may(Predicate<Boolean> accepts) {
        agreed = table.ask(question("may"), answer -> accepts.test(answer.getAsBoolean())).getAsBoolean();
    }

    private void pay(boolean decided) {
        if (!decided) {
            may(yes -> accepts("ManaSourcesSelectedResponse", "autoPay", yes, "declined", !yes));
            agreed = false;
        } else if (!accepts("ManaSourcesSelectedResponse", "autoPay", true)) {
            throw new Stop.Unsupported("Argentum finds no way to pay by itself", "mana payment");
        }
    }

    private void targets(ChooseTargetsDecision decision) {
        List<TargetRequirementInfo> slots = decision.getTargetRequirements();
        List<String> options = decision.getLegalTargets().values().stream()
                .flatMap(each -> Kotlin.ids(each).stream())
                .distinct()
                .toList();
        JsonObject question = question("targets", "options", names.of(options),
                "min", slots.stream().mapToInt(TargetRequirementInfo::getMinTargets).sum(),
                "max", slots.stream().mapToInt(slot -> Math.min(slot.getMaxTargets(), options.size())).sum());
        String original = copied();
        if (original != null && game.has(original, TargetsComponent.class)) {
            question.add("default", names.of(Targets.of(game, original)));
        }
        table.ask(question, answer -> fills(slots, names.entities(answer), new JsonObject()));
    }

    /** The spell or ability whose copy may get new targets, or null. */
    private String copied() {
        ContinuationFrame next = game.state.peekContinuation();
        return switch (next) {
            case StormCopyTargetContinuation spell -> Kotlin.id(next, "sourceId");
            case CopyEachSpellContinuation spells -> spells.getRemainingSpellIds().getFirst().getValue();
            case CopyAbilityTargetContinuation any -> Kotlin.id(next, "abilityEntityId");
            case CopyActivatedAbilityTargetContinuation activated -> Kotlin.id(next, "abilityEntityId");
            case CopyTriggeredAbilityTargetContinuation triggered -> Kotlin.id(next, "abilityEntityId");
            case StormCopyModalTargetContinuation modal -> throw unknown();
            case null, default -> null;
        };
    }

    /** Tries each way of dealing the targets out, in their order, to the words "target". */
    private boolean fills(List<TargetRequirementInfo> slots, List<String> targets, JsonObject filled) {
        if (slots.isEmpty()) {
            return targets.isEmpty() && accepts("TargetsResponse", "selectedTargets", filled);
        }
        for (int count = Math.min(slots.get(0).getMaxTargets(), targets.size()); count >= 0; count--) {
            filled.add(String.valueOf(slots.get(0).getIndex()), targets.subList(0, count));
            if (fills(slots.subList(1, slots.size()), targets.subList(count, targets.size()), filled)) {
                return true;
            }
        }
        return false;
    }

    private void select(List<EntityId> options, int least, int most) {
        String kind = game.state.peekContinuation() instanceof LegendRuleContinuation ? "keep" : "pick";
        JsonObject question = question(
                kind, "options", names.of(Kotlin.ids(options)), "min", least, "max", Math.min(most, options.size()));
        table.ask(question, answer -> accepts("CardsSelectedResponse", "selectedCards", names.entities(answer)));
    }

    /** Argentum asks what stays tapped. */
    private void untap(SelectCardsDecision decision) {
        if (decision.getMinSelections() == 0) {
            throw unknown();
        }
        List<String> tapped = Kotlin.ids(decision.getOptions());
        int most = tapped.size() - decision.getMinSelections();
        table.ask(question("pick", "options", names.of(tapped), "min", 0, "max", most), answer -> {
            List<String> untapped = names.entities(answer);
            return tapped.containsAll(untapped)
                    && accepts("CardsSelectedResponse", "selectedCards",
                            tapped.stream().filter(each -> !untapped.contains(each)).toList());
        });
    }

    private void order(List<String> cards) {
        table.ask(question("order", "options", cards, "default", cards),
                answer -> accepts("OrderedResponse", "orderedObjects", names.entities(answer)));
    }

    private void color(ChooseColorDecision decision) {
        List<String> colors = decision.getAvailableColors().stream().map(Words::of).toList();
        table.ask(question("color", "options", colors), answer -> colors.contains(answer.getAsString())
                && accepts("ColorChosenResponse", "color", Words.constant(answer.getAsString())));
    }

    private void divide(DistributeDecision decision) {
        if (decision.getAllowPartial() || game.state.peekContinuation() instanceof DamagePreventionContinuation) {
            throw unknown();
        }
        JsonObject question = question(
                "assign", "options", names.of(Kotlin.ids(decision.getTargets())), "amount", decision.getTotalAmount());
        table.ask(question,
                answer -> accepts("DistributionResponse", "distribution", names.shares(answer.getAsJsonObject())));
    }
}
