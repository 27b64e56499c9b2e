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

/** New targets for a spell or ability. The protocol has one question for them; XMage has two prompts for each. */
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

    /** Whether XMage is changing this ability's targets without having asked whether to. */
    boolean isForced(Ability ability) {
        return ability != changing;
    }

    private void ask(Seat seat, Ability ability) {
        List<String> old = new ArrayList<>();
        Set<String> options = new LinkedHashSet<>();
        for (Target slot : Targeting.slotsOf(ability)) {
            slot.getTargets().forEach(id -> old.add(table.names.of(id)));
            if (slot.getSize() > 0) {
                options.addAll(offered(slot, ability).keySet());
            }
        }
        options.addAll(old);
        JsonObject question = table.question(
                "targets", seat, ability, "options", options, "min", old.size(), "max", old.size(), "default", old);
        table.ask(question, answer -> Json.texts(answer).size() == old.size() && plan(ability, Json.texts(answer)));
    }

    /** XMage changes one slot after another, and what it offers for each depends on those before. */
    private boolean plan(Ability ability, List<String> names) {
        changes.clear();
        Deque<Runnable> undoings = new ArrayDeque<>();
        try {
            for (UUID mode : ability.getModes().getSelectedModes()) {
                List<Target> slots = ability.getModes().get(mode).getTargets();
                for (int i = 0; i < slots.size(); i++) {
                    int place = i;
                    Target slot = slots.get(place);
                    Target changed = changed(slot, ability, names);
                    if (changed == null) {
                        return false;
                    }
                    slots.set(place, changed);
                    undoings.push(() -> slots.set(place, slot));
                }
            }
            return true;
        } finally {
            undoings.forEach(Runnable::run);
        }
    }

    /** A copy of the slot with its share of the names, or null if one is not offered. */
    private Target changed(Target slot, Ability ability, List<String> names) {
        Target changed = emptied(slot);
        for (UUID old : slot.getTargets()) {
            String name = names.get(changes.size());
            UUID id = name.equals(table.names.of(old)) ? old : offered(slot, ability).get(name);
            if (id == null) {
                return null;
            }
            changes.add(new UUID[] {old, id});
            changed.add(id, table.game);
        }
        return changed;
    }

    private Map<String, UUID> offered(Target slot, Ability ability) {
        return table.names.options(emptied(slot).possibleTargets(ability.getControllerId(), ability, table.game));
    }

    private static Target emptied(Target slot) {
        Target empty = slot.copy();
        empty.clearChosen();
        return empty;
    }
}
