package bridge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import mage.abilities.Ability;
import mage.target.Target;

/** New targets for a copy. The protocol has one question for them; XMage has two prompts for each. */
final class Retargeting {
    private final Table table;
    /** For each target still to be prompted for: the old one and the new one. */
    private final Deque<UUID[]> changes = new ArrayDeque<>();
    private Ability changing;
    private UUID replacement;

    Retargeting(Table table) {
        this.table = table;
    }

    /** Whether the next target is to change. */
    boolean changesNext(Seat seat, Ability ability) {
        if (ability != changing || changes.isEmpty()) {
            changing = ability;
            ask(seat, ability);
        }
        UUID[] change = changes.remove();
        replacement = change[0].equals(change[1]) ? null : change[1];
        return replacement != null;
    }

    /** The target for the prompt that follows a yes, or else null. */
    UUID takeReplacement() {
        UUID taken = replacement;
        replacement = null;
        return taken;
    }

    private void ask(Seat seat, Ability ability) {
        List<UUID> old = new ArrayList<>();
        List<String> names = new ArrayList<>();
        List<Map<String, UUID>> allowed = new ArrayList<>();
        Set<String> options = new LinkedHashSet<>();
        for (Target slot : Targeting.slotsOf(ability)) {
            Target empty = slot.copy();
            empty.clearChosen();
            for (UUID id : slot.getTargets()) {
                Map<String, UUID> own =
                        table.names.options(empty.possibleTargets(ability.getControllerId(), ability, table.game));
                own.put(table.names.of(id), id);
                old.add(id);
                names.add(table.names.of(id));
                allowed.add(own);
                options.addAll(own.keySet());
            }
        }
        JsonObject question = table.question(
                "targets", seat, ability, "options", options, "min", old.size(), "max", old.size(), "default", names);
        table.ask(question, answer -> {
            List<String> given = Json.texts(answer);
            changes.clear();
            for (int i = 0; given.size() == old.size() && i < old.size(); i++) {
                if (allowed.get(i).containsKey(given.get(i))) {
                    changes.add(new UUID[] {old.get(i), allowed.get(i).get(given.get(i))});
                }
            }
            return changes.size() == old.size();
        });
    }
}
