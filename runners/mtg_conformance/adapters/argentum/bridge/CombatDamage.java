package bridge;

import com.wingedsheep.engine.core.CombatResolutionDecision;
import com.wingedsheep.engine.core.DamageEdge;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Argentum's one decision on all combat damage, as a question for each creature that has a choice. */
final class CombatDamage {
    private final Table table;
    private final Decisions decisions;
    private final CombatResolutionDecision decision;
    /** By edge: a source and a recipient. Argentum's proposal stands for the edges that are not settled yet. */
    private final Map<String, Integer> amounts = new LinkedHashMap<>();

    CombatDamage(Table table, Decisions decisions, CombatResolutionDecision decision) {
        this.table = table;
        this.decisions = decisions;
        this.decision = decision;
    }

    void assign() {
        Map<String, List<DamageEdge>> bySource =
                decision.getEdges().stream()
                        .filter(edge -> Kotlin.id(edge, "editableBy").equals(decisions.player()))
                        .collect(Collectors.groupingBy(
                                edge -> Kotlin.id(edge, "sourceId"), LinkedHashMap::new, Collectors.toList()));
        bySource.forEach((source, edges) -> {
            if (edges.size() > 1) {
                ask(source, edges);
            }
        });
        if (!decisions.accepts("CombatResolutionResponse", "edges", edges())) {
            throw new Stop.Unsupported("Argentum refuses the combat damage that it proposed", "combat damage");
        }
    }

    private void ask(String source, List<DamageEdge> edges) {
        List<String> recipients = table.names.of(edges.stream().map(edge -> Kotlin.id(edge, "targetId")).toList());
        int power = edges.stream().mapToInt(DamageEdge::getMaximum).max().orElseThrow();
        table.ask(table.question("assign", decisions.player(), source, "options", recipients, "amount", power),
                answer -> {
                    JsonObject shares = answer.getAsJsonObject();
                    for (int i = 0; i < edges.size(); i++) {
                        amounts.put(edges.get(i).getId(), Json.number(shares, recipients.get(i)));
                    }
                    return recipients.containsAll(shares.keySet())
                            && decisions.isValid(decisions.response("CombatResolutionResponse", "edges", edges()));
                });
    }

    private List<JsonObject> edges() {
        return amounts.entrySet().stream()
                .map(each -> Json.object("edgeId", each.getKey(), "amount", each.getValue()))
                .toList();
    }
}
