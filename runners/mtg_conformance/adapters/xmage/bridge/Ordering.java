package bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.TriggeredAbility;
import mage.cards.Cards;
import mage.game.stack.Spell;
import mage.target.Target;

/** The order of triggers, cards and replacement effects. XMage asks for one item at a time. */
final class Ordering {
    private final Table table;
    /** What is left of the last answer, in the order in which XMage asks. */
    private List<UUID> left = new ArrayList<>();

    Ordering(Table table) {
        this.table = table;
    }

    static boolean isOrder(Target slot) {
        return slot.getFilter().getMessage().startsWith("card ORDER");
    }

    /** The trigger to put on the stack next. */
    TriggeredAbility nextTrigger(Seat seat, List<TriggeredAbility> waiting) {
        List<TriggeredAbility> triggers = new ArrayList<>(waiting);
        triggers.sort(Comparator.comparingInt(this::placeInText));
        List<UUID> ids = new ArrayList<>();
        triggers.forEach(trigger -> ids.add(trigger.getId()));
        if (!isLeft(ids)) {
            List<String> sources = new ArrayList<>();
            List<Integer> places = new ArrayList<>();
            for (TriggeredAbility trigger : triggers) {
                sources.add(source(trigger.getSourceId()));
                places.add(placeInText(trigger));
            }
            left = ask(table.question("order", seat, null, "abilities", places), ids, sources);
            Collections.reverse(left);
        }
        return triggers.get(ids.indexOf(left.remove(0)));
    }

    /** Among its source's abilities, from 1. A delayed trigger comes after them all. */
    private int placeInText(TriggeredAbility trigger) {
        MageObject source = table.game.getPermanentOrLKIBattlefield(trigger.getSourceId());
        source = source == null ? table.game.getObject(trigger.getSourceId()) : source;
        int place = 1;
        for (Ability ability : source == null ? Collections.<Ability>emptyList() : source.getAbilities()) {
            if (ability.getOriginalId().equals(trigger.getOriginalId())) {
                break;
            }
            place++;
        }
        return place;
    }

    /** The card to put on the top or bottom of a library next. */
    UUID nextCard(Seat seat, Target slot, Cards cards, Ability source) {
        List<UUID> ids = new ArrayList<>(cards);
        if (!isLeft(ids)) {
            List<String> names = new ArrayList<>();
            ids.forEach(id -> names.add(table.names.of(id)));
            left = ask(table.question("order", seat, source, "default", names), ids, names);
            if (slot.getFilter().getMessage().contains("TOP")) {
                Collections.reverse(left);
            }
        }
        return left.remove(0);
    }

    private boolean isLeft(List<UUID> ids) {
        return left.size() == ids.size() && left.containsAll(ids);
    }

    private List<UUID> ask(JsonObject question, List<UUID> ids, List<String> names) {
        List<UUID> ordered = new ArrayList<>();
        table.ask(Json.put(question, "options", names), answer -> {
            List<String> unused = new ArrayList<>(names);
            ordered.clear();
            for (JsonElement entry : Json.list(answer)) {
                boolean isPlace = entry.isNumber();
                int place = isPlace ? entry.getAsInt() - 1 : unused.indexOf(entry.getAsString());
                if (place < 0 || place >= unused.size() || unused.get(place) == null) {
                    return false;
                }
                unused.set(place, null);
                ordered.add(ids.get(place));
            }
            return ordered.size() == ids.size();
        });
        return ordered;
    }

    /** The place of the effect that applies first. */
    int replacement(Seat seat, Map<String, String> effects, Map<String, MageObject> objects) {
        if (new HashSet<>(effects.values()).size() <= 1) {
            return 0;
        }
        List<String> sources = new ArrayList<>();
        for (MageObject object : objects.values()) {
            if (object == null) {
                throw Choices.unknownPrompt("the order of " + String.join("; ", effects.values()));
            }
            sources.add(source(object instanceof Spell ? ((Spell) object).getSourceId() : object.getId()));
        }
        Set<String> options = new TreeSet<>(sources);
        JsonObject question = table.question("pick", seat, null, "options", options, "min", 1, "max", 1);
        List<String> answer = Json.texts(table.ask(
                question, given -> Json.texts(given).size() == 1 && options.containsAll(Json.texts(given))));
        return sources.indexOf(answer.get(0));
    }

    private String source(UUID id) {
        String name = table.names.source(id);
        if (name == null) {
            throw Choices.unknownPrompt("the order of abilities, one of which has no card as its source");
        }
        return name;
    }
}
