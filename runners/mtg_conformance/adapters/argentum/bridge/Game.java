package bridge;

import com.wingedsheep.engine.core.ActionProcessor;
import com.wingedsheep.engine.core.EngineServices;
import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.core.GameAction;
import com.wingedsheep.engine.legalactions.EnumerationMode;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.legalactions.LegalActionEnumerator;
import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.engine.state.Component;
import com.wingedsheep.engine.state.ComponentContainer;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.engine.state.ZoneKey;
import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.sdk.core.Zone;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.EntityId;
import java.util.List;
import java.util.Map;

/** The game as it now stands. Argentum's states are immutable, so to undo is to put an earlier one back. */
final class Game {
    final EngineServices services;
    GameState state;

    private final ActionProcessor processor;

    Game(EngineServices services, ActionProcessor processor, GameState state) {
        this.services = services;
        this.processor = processor;
        this.state = state;
    }

    /** Takes one of Argentum's actions, or throws its refusal. */
    void process(JsonObject action) {
        accept(processor.process(state, Kotlin.fromJson(GameAction.class, action)).getResult());
    }

    void accept(ExecutionResult result) {
        if (result.getError() != null) {
            throw new Stop.Refusal(result.getError());
        }
        state = result.getState();
    }

    /** What Argentum would show this player's client. */
    List<LegalAction> offers(String player) {
        return Kotlin.call(enumerator(), "enumerate", state, player, EnumerationMode.FULL);
    }

    List<LegalAction> manaOffers(String player) {
        return Kotlin.call(enumerator(), "enumerateManaAbilities", state, player, EnumerationMode.FULL);
    }

    private LegalActionEnumerator enumerator() {
        return new LegalActionEnumerator(
                services.getCardRegistry(), services.getManaSolver(), services.getCostCalculator(),
                services.getPredicateEvaluator(), services.getConditionEvaluator(), services.getTurnManager());
    }

    static JsonObject actionOf(LegalAction offer) {
        return Kotlin.toJson(GameAction.class, offer.getAction());
    }

    String active() {
        return Kotlin.id(state, "activePlayerId");
    }

    String priority() {
        return Kotlin.id(state, "priorityPlayerId");
    }

    List<String> players() {
        return Kotlin.ids(state.getTurnOrder());
    }

    List<String> stack() {
        return Kotlin.ids(state.getStack());
    }

    /** Null for a player, and for what is on the stack or nowhere. */
    ZoneKey zoneOf(String entity) {
        EntityId id = Kotlin.boxed(entity);
        return state.getZones().entrySet().stream()
                .filter(zone -> zone.getValue().contains(id)).map(Map.Entry::getKey).findFirst().orElse(null);
    }

    boolean isIn(String entity, Zone zone) {
        return zoneOf(entity) instanceof ZoneKey key && key.getZoneType() == zone;
    }

    /** Null if the entity has none, or is gone. */
    <T extends Component> T component(String entity, Class<T> type) {
        ComponentContainer container = Kotlin.call(state, "getEntity", entity);
        return container == null ? null : type.cast(container.getComponents().get(type));
    }

    boolean has(String entity, Class<? extends Component> type) {
        return component(entity, type) != null;
    }

    /** The id that one of the entity's components holds, or null. */
    String idIn(String entity, Class<? extends Component> type, String property) {
        return has(entity, type) ? Kotlin.id(component(entity, type), property) : null;
    }

    /** Null for most tokens. */
    CardDefinition definition(String entity) {
        CardComponent card = component(entity, CardComponent.class);
        return card == null ? null : services.getCardRegistry().getCard(card.getCardDefinitionId());
    }

    /** A permanent's characteristics after the layers. Null off the battlefield, and for what has phased out. */
    ProjectedValues projected(String entity) {
        return Kotlin.call(state.getProjectedState(), "getProjectedValues", entity);
    }
}
