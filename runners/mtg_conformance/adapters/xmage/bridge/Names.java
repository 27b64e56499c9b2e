package bridge;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.MageObject;
import mage.cards.Card;
import mage.game.Game;
import mage.game.stack.Spell;
import mage.game.stack.StackObject;
import mage.util.CardUtil;

/** The protocol's ids for XMage's. XMage has one for each face of a card, and reuses those of spells. */
final class Names {
    private static final Comparator<String> NATURAL =
            Comparator.comparing((String name) -> name.charAt(0))
                    .thenComparing(String::length)
                    .thenComparing(Comparator.naturalOrder());

    private final Game game;
    private final Map<UUID, String> names = new HashMap<>();
    private final Map<String, UUID> ids = new HashMap<>();
    private final Map<String, String> entries = new HashMap<>();
    private int made;

    Names(Game game) {
        this.game = game;
    }

    void give(String name, UUID id) {
        names.put(id, name);
        ids.put(name, id);
    }

    void give(String name, Card card) {
        CardUtil.getObjectParts(card).forEach(part -> names.put(part, name));
        give(name, card.getId());
    }

    /** Null for a name that nothing has. */
    UUID id(String name) {
        return ids.get(name);
    }

    /** What goes by this name now: a permanent, or else a card. */
    Card object(String name) {
        Card card = game.getCard(id(name));
        if (card == null) {
            return game.getPermanent(id(name));
        }
        return CardUtil.getObjectParts(card).stream()
                .map(part -> (Card) game.getPermanent(part))
                .filter(permanent -> permanent != null)
                .findFirst()
                .orElse(card);
    }

    /** Null for null, and for what has not been named. */
    String known(UUID id) {
        return names.get(id);
    }

    String of(UUID id) {
        if (id == null) {
            return null;
        }
        for (StackObject entry : game.getStack()) {
            if (entry.getId().equals(id)) {
                return entry(entry);
            }
        }
        if (!names.containsKey(id)) {
            give("t" + ++made, id);
        }
        return names.get(id);
    }

    String entry(StackObject entry) {
        String key = entry.getId() + (entry instanceof Spell ? "/" + entry.getZoneChangeCounter(game) : "");
        String name = entries.computeIfAbsent(key, unused -> "s" + ++made);
        names.put(entry.getId(), name);
        return name;
    }

    /** The card or token behind an ability's source: for a copy of a spell, the card that was copied. */
    String source(UUID id) {
        Spell spell = id == null ? null : game.getStack().getSpell(id);
        if (spell != null && spell.isCopy()) {
            MageObject original = spell.getCopyFrom();
            if (original instanceof Spell && !names.containsKey(id)) {
                return source(((Spell) original).getSourceId());
            }
        }
        return game.getPermanent(id) == null ? known(id) : of(id);
    }

    /** In an order that is the same in every run, as XMage's sets are not. */
    Map<String, UUID> options(Collection<UUID> candidates) {
        List<UUID> sorted = new ArrayList<>(candidates);
        game.getBattlefield().getAllPermanents().forEach(permanent -> of(permanent.getId()));
        sorted.sort(Comparator.comparing(this::of, NATURAL));
        Map<String, UUID> options = new LinkedHashMap<>();
        sorted.forEach(id -> options.putIfAbsent(of(id), id));
        return options;
    }
}
