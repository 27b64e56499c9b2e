package bridge;

import com.wingedsheep.engine.core.AttackTaxManaSelectionContinuation;
import com.wingedsheep.engine.core.BlockTaxManaSelectionContinuation;
import com.wingedsheep.engine.core.ContinuationFrame;
import com.wingedsheep.engine.core.DeclareAttackers;
import com.wingedsheep.engine.core.DeclareBlockers;
import com.wingedsheep.engine.legalactions.LegalAction;
import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.sdk.core.Step;
import com.wingedsheep.sdk.model.EntityId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Declaring attackers and blockers. To Argentum these are actions, which a player must take before passing. */
final class Declarations {
    private final Table table;
    private final Game game;

    Declarations(Table table) {
        this.table = table;
        game = table.game;
    }

    /** Says whether one was due. */
    boolean makeIfDue() {
        Step step = game.state.getStep();
        String player = game.priority();
        if (player == null || step != Step.DECLARE_ATTACKERS && step != Step.DECLARE_BLOCKERS) {
            return false;
        }
        for (LegalAction offer : game.offers(player)) {
            if (offer.getAction() instanceof DeclareAttackers) {
                ask("attack", player, offer.getValidAttackers(), pairs -> attacks(player, pairs));
                return true;
            } else if (offer.getAction() instanceof DeclareBlockers) {
                ask("block", player, offer.getValidBlockers(), pairs -> blocks(player, pairs));
                return true;
            }
        }
        return false;
    }

    private void ask(String kind, String player, List<EntityId> able, Predicate<Map<String, List<String>>> stands) {
        table.ask(table.question(kind, player, null, "options", table.names.of(Kotlin.ids(able))), answer -> {
            Map<String, List<String>> pairs = new LinkedHashMap<>();
            for (JsonElement each : Json.list(answer)) {
                List<String> pair = table.names.entities(each);
                pairs.computeIfAbsent(pair.get(0), unused -> new ArrayList<>()).add(pair.get(1));
            }
            return stands.test(pairs);
        });
    }

    private boolean attacks(String player, Map<String, List<String>> pairs) {
        if (pairs.values().stream().anyMatch(defenders -> defenders.size() > 1)) {
            return false;
        }
        JsonObject attackers = new JsonObject();
        pairs.forEach((attacker, defenders) -> attackers.add(attacker, defenders.get(0)));
        JsonObject action = Json.object("type", "DeclareAttackers", "playerId", player, "attackers", attackers);
        GameState before = game.state;
        boolean stands = declares(action);
        if (stands && pairs.size() > 1 && pairs.keySet().stream().anyMatch(this::hasBanding)) {
            game.state = before;
            JsonObject question = table.question(
                    "bands", player, null, "options", table.names.of(pairs.keySet()), "default", List.of());
            table.ask(question, bands -> declares(
                    Json.put(action, "bands", Json.list(bands).stream().map(table.names::entities).toList())));
        }
        return stands;
    }

    private boolean hasBanding(String attacker) {
        return game.projected(attacker) instanceof ProjectedValues now && now.getKeywords().contains("BANDING");
    }

    private boolean blocks(String player, Map<String, List<String>> pairs) {
        return declares(Json.object("type", "DeclareBlockers", "playerId", player, "blockers", pairs));
    }

    /** A cost is asked for once the declaration is accepted. If it cannot be paid, the declaration does not stand. */
    private boolean declares(JsonObject action) {
        return Table.succeeds(() -> {
            game.process(action);
            ContinuationFrame next = game.state.peekContinuation();
            if (next instanceof AttackTaxManaSelectionContinuation
                    || next instanceof BlockTaxManaSelectionContinuation) {
                new Decisions(table).respond("ManaSourcesSelectedResponse", "autoPay", true);
            }
        });
    }
}
