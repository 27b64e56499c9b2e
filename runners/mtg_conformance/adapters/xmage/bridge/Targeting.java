package bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import mage.abilities.Ability;
import mage.cards.Cards;
import mage.constants.Zone;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.common.TargetDefender;

/** Targets and other choices of objects. XMage trusts the player to stay within the options it gives. */
final class Targeting {
    private final Table table;
    /** The later slots of an ability whose targets have all been asked for. */
    private final Map<Target, List<UUID>> planned = new IdentityHashMap<>();
    private Target answered;

    Targeting(Table table) {
        this.table = table;
    }

    /** XMage's slots for an ability's targets, in the order of its chosen modes. */
    static List<Target> slotsOf(Ability ability) {
        List<Target> slots = new ArrayList<>();
        for (UUID mode : ability.getModes().getSelectedModes()) {
            slots.addAll(ability.getModes().get(mode).getTargets());
        }
        return slots;
    }

    boolean choose(Seat seat, Target slot, Cards among, Ability source, boolean withEvents) {
        // XMage asks again for as long as a slot has room.
        if (slot == answered && slot.getSize() > 0) {
            return false;
        }
        // Whom a creature that must attack attacks is part of the declaration, which comes next.
        if (slot instanceof TargetDefender && Hidden.within("checkAttackRequirements")) {
            return false;
        }
        List<UUID> chosen = decide(seat, slot, among, source, withEvents);
        answered = slot;
        if (slot instanceof TargetAmount) {
            table.assigning.divide(seat, (TargetAmount) slot, chosen, source);
        } else if (withEvents) {
            chosen.forEach(id -> slot.addTarget(id, source, table.game));
        } else {
            chosen.forEach(id -> slot.add(id, table.game));
        }
        if (isAnnounced(seat, source) && slot.getSize() < chosen.size()) {
            throw new Stop.Refusal("XMage dropped a target");
        }
        return slot.isChosen(table.game) && slot.getSize() > 0;
    }

    private List<UUID> decide(Seat seat, Target slot, Cards among, Ability source, boolean withEvents) {
        if (planned.containsKey(slot)) {
            return planned.remove(slot);
        }
        if (table.helpers.inUse != null) {
            if (!options(seat, slot, among, source).containsValue(table.helpers.inUse.getId())) {
                throw new Stop.Refusal("XMage does not let " + table.helpers.inUse.getName() + " help to pay");
            }
            return Collections.singletonList(table.helpers.inUse.getId());
        }
        if (isAnnounced(seat, source) && Hidden.within("handleWaterbendingCosts")) {
            return table.helpers.waterbenders(table.announcement, options(seat, slot, among, source),
                    most(slot, source), source.getManaCostsToPay().getText());
        }
        UUID replacement = table.retargeting.takeReplacement();
        if (replacement != null) {
            return Collections.singletonList(replacement);
        }
        if (among != null && Ordering.isOrder(slot)) {
            return Collections.singletonList(table.ordering.nextCard(seat, slot, among, source));
        }
        List<Target> slots = withEvents && source != null ? slotsFrom(slot, source) : Collections.emptyList();
        if (slots.isEmpty()) {
            return pick(seat, slot, among, source);
        }
        // An action without targets means none, unless the spell cannot do without.
        boolean needsOne = slots.stream().anyMatch(each -> each.getMinNumberOfTargets() > 0);
        if (!isAnnounced(seat, source) || (!table.announcement.namesTargets && needsOne)) {
            slots.removeIf(each -> each.getTargetController() != slot.getTargetController());
            return askTargets(seat, slots, source);
        }
        List<UUID> chosen = fill(seat, slots, table.announcement.targets, source);
        if (chosen == null) {
            throw new Stop.Refusal("XMage does not offer these targets");
        }
        chosen.forEach(slot::remove);
        return chosen;
    }

    private boolean isAnnounced(Seat seat, Ability source) {
        return table.announcement != null && table.announcement.actor == seat && table.announcement.covers(source);
    }

    /** This slot and those after it; none if it is not one of the ability's. */
    private static List<Target> slotsFrom(Target slot, Ability source) {
        List<Target> slots = slotsOf(source);
        while (!slots.isEmpty() && slots.get(0) != slot) {
            slots.remove(0);
        }
        return slots;
    }

    private Map<String, UUID> options(Seat seat, Target slot, Cards among, Ability source) {
        UUID controller = slot.getAffectedAbilityControllerId(seat.getId());
        Set<UUID> possible = new HashSet<>(slot.possibleTargets(controller, source, table.game, among));
        possible.removeAll(slot.getTargets());
        return table.names.options(possible);
    }

    /**
     * Moves targets from the list into the first slot, one by one since each may rule others out.
     * Null if the slot is left short.
     */
    private List<UUID> fill(Seat seat, List<Target> slots, TargetList list, Ability source) {
        Target slot = slots.get(0);
        int reserved = list.grouped ? 0 : slots.stream().skip(1).mapToInt(Target::getMinNumberOfTargets).sum();
        List<UUID> chosen = new ArrayList<>();
        while (chosen.size() < most(slot, source)) {
            boolean enough = chosen.size() >= slot.getMinNumberOfTargets();
            if (!enough && !chosen.isEmpty()) {
                list.nextGroup();
            }
            UUID id = options(seat, slot, null, source).get(list.peek());
            if (id == null || enough && list.size() <= reserved) {
                break;
            }
            list.drop();
            slot.add(id, table.game);
            chosen.add(id);
        }
        list.nextGroup();
        return chosen.size() < slot.getMinNumberOfTargets() ? null : chosen;
    }

    private int most(Target slot, Ability source) {
        int most = slot.getMaxNumberOfTargets();
        if (slot instanceof TargetAmount) {
            int amount = ((TargetAmount) slot).getAmountTotal(table.game, source);
            return most == 0 ? amount : Math.min(most, amount);
        }
        return most == 0 && slot.getMinNumberOfTargets() > 0 ? Integer.MAX_VALUE : most;
    }

    private List<UUID> askTargets(Seat seat, List<Target> slots, Ability source) {
        Map<String, UUID> options = new LinkedHashMap<>();
        int least = 0;
        int most = 0;
        for (Target slot : slots) {
            Map<String, UUID> own = options(seat, slot, null, source);
            options.putAll(own);
            least += slot.getMinNumberOfTargets();
            most += Math.min(most(slot, source), own.size());
        }
        if (most < least) {
            return Collections.emptyList();
        }
        JsonObject question = table.question(
                "targets", seat, source, "options", options.keySet(), "min", least, "max", most);
        table.ask(question, answer -> plan(seat, slots, TargetList.flat(Json.texts(answer)), source));
        return planned.remove(slots.get(0));
    }

    private boolean plan(Seat seat, List<Target> slots, TargetList list, Ability source) {
        boolean fits = true;
        for (int i = 0; fits && i < slots.size(); i++) {
            List<UUID> chosen = fill(seat, slots.subList(i, slots.size()), list, source);
            planned.put(slots.get(i), chosen);
            fits = chosen != null;
        }
        slots.forEach(Target::clearChosen);
        return fits && list.isEmpty();
    }

    private List<UUID> pick(Seat seat, Target slot, Cards among, Ability source) {
        Map<String, UUID> options = options(seat, slot, among, source);
        int most = Math.min(most(slot, source) - slot.getSize(), options.size());
        // A search for a quality may fail (701.23b). Elsewhere, a slot that is not required lets the player cancel.
        boolean declinable = slot.getZone() == Zone.LIBRARY && !slot.isRequired();
        int least = declinable ? 0 : Math.max(0, Math.min(slot.getMinNumberOfTargets() - slot.getSize(), most));
        List<UUID> chosen = new ArrayList<>();
        if (most <= 0) {
            return chosen;
        }
        String kind = String.valueOf(slot.getTargetName()).contains("(Legendary Rule)") ? "keep"
                : Hidden.within("chooseNewTarget") ? "targets" : "pick";
        JsonObject question =
                table.question(kind, seat, source, "options", options.keySet(), "min", least, "max", most);
        if (kind.equals("targets") && slot == answered) {
            question.add("refused", true); // XMage asks again if a target that must change has not
        }
        JsonElement answer = table.ask(question, given -> {
            List<String> names = Json.texts(given);
            return least <= names.size() && names.size() <= most && areOffered(seat, slot, among, source, names);
        });
        Json.texts(answer).forEach(name -> chosen.add(options.get(name)));
        if (isAnnounced(seat, source)) {
            Json.texts(answer).stream().map(table.names::object).filter(Objects::nonNull)
                    .forEach(table.announcement.picked::add);
        }
        return chosen;
    }

    private boolean areOffered(Seat seat, Target slot, Cards among, Ability source, List<String> names) {
        Target trial = slot.copy();
        for (String name : names) {
            UUID id = options(seat, trial, among, source).get(name);
            if (id == null) {
                return false;
            }
            trial.add(id, table.game);
        }
        return true;
    }
}
