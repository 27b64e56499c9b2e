package bridge;

import com.wingedsheep.engine.state.components.identity.CardComponent;
import com.wingedsheep.engine.state.components.identity.CopyOfComponent;
import com.wingedsheep.engine.state.components.stack.SpellOnStackComponent;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The protocol's ids for Argentum's. What was placed has the same in both; a card keeps Argentum's as a spell. */
final class Names {
    private final Game game;
    private final Map<String, String> objects = new HashMap<>();
    private final Map<String, String> entries = new HashMap<>();
    /** By name, the card that was last seen as a spell. A copy does not record what it was made from. */
    private final Map<String, String> spells = new HashMap<>();
    private int made;

    Names(Game game) {
        this.game = game;
        Kotlin.ids(game.state.getEntities().keySet()).forEach(id -> objects.put(id, id));
    }

    /** To be called between actions, so that a card that is cast again is a new entry. */
    void forgetWhatLeftTheStack() {
        entries.keySet().retainAll(game.stack());
    }

    String object(String entity) {
        return entity == null ? null : objects.computeIfAbsent(entity, unused -> "t" + ++made);
    }

    String entry(String entity) {
        if (game.has(entity, SpellOnStackComponent.class) && !isCopy(entity)) {
            spells.put(game.component(entity, CardComponent.class).getName(), entity);
        }
        return entries.computeIfAbsent(entity, unused -> "s" + ++made);
    }

    /** As a target or an option. */
    String of(String entity) {
        return game.stack().contains(entity) ? entry(entity) : object(entity);
    }

    List<String> of(Collection<String> entities) {
        return entities.stream().map(this::of).toList();
    }

    boolean isCopy(String entity) {
        CopyOfComponent copy = game.component(entity, CopyOfComponent.class);
        return copy != null && copy.getOriginalCardComponent() == null && game.zoneOf(entity) == null;
    }

    /** The card or token behind a source, or null: for a copy of a spell, the card that was copied. */
    String source(String entity) {
        if (entity != null && isCopy(entity)) {
            return objects.get(spells.get(game.component(entity, CardComponent.class).getName()));
        }
        boolean isObject = entity != null && !game.players().contains(entity);
        return !isObject ? null : game.zoneOf(entity) == null ? objects.get(entity) : object(entity);
    }

    /** Argentum's id. A name that nothing has stays as it is, for Argentum to refuse. */
    String entity(String name) {
        return Stream.of(entries, objects).flatMap(each -> each.entrySet().stream())
                .filter(each -> each.getValue().equals(name)).map(Map.Entry::getKey).findFirst().orElse(name);
    }

    List<String> entities(JsonElement names) {
        return Json.texts(names).stream().map(this::entity).toList();
    }

    /** Amounts by Argentum's ids. */
    JsonObject shares(JsonObject byName) {
        JsonObject shares = new JsonObject();
        byName.keySet().forEach(name -> shares.add(entity(name), Json.number(byName, name)));
        return shares;
    }
}
