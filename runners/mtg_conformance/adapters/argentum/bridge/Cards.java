package bridge;

import com.wingedsheep.engine.registry.CardRegistry;
import com.wingedsheep.mtg.sets.MtgSetCatalog;
import com.wingedsheep.mtg.sets.tokens.PredefinedTokens;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.MtgSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Argentum's cards, registered as its game server does. */
final class Cards {
    final CardRegistry registry = new CardRegistry(null);

    /** The registry also has tokens and back faces, some by the names of real cards. */
    private final Map<String, CardDefinition> byName = new HashMap<>();

    Cards() {
        registry.register(PredefinedTokens.INSTANCE.getAllTokens());
        for (MtgSet set : MtgSetCatalog.INSTANCE.getAll()) {
            for (CardDefinition card : set.getCards()) {
                add(card.getSetCode() == null ? Kotlin.copy(card, "setCode", set.getCode()) : card);
            }
            set.getBasicLands().forEach(this::add);
        }
    }

    private void add(CardDefinition card) {
        registry.register(card);
        byName.put(Spelling.key(card.getName()), card);
    }

    List<String> names() {
        return byName.values().stream().map(CardDefinition::getName).sorted().toList();
    }

    CardDefinition find(JsonObject card) {
        String name = Json.text(card, "name");
        // A split card goes by its full name, and other cards with two faces by the first.
        CardDefinition found = byName.getOrDefault(Spelling.key(name), byName.get(Spelling.key(name.split(" // ")[0])));
        if (found == null || Json.flag(card, "invented")) {
            throw new Stop.Unsupported("Argentum lacks the card " + name, name);
        }
        return found;
    }
}
