package bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mage.cards.Card;
import mage.cards.CardImpl;
import mage.cards.CardSetInfo;
import mage.cards.ExpansionSet;
import mage.cards.Sets;
import mage.constants.Rarity;

/** XMage's cards by name. Listing its sets takes seconds, so the list is kept in a file. */
final class CardIndex {
    private static final Path FILE = Paths.get("cards.tsv");

    private final Map<String, String> lines = new HashMap<>();

    private CardIndex() {}

    static void write() throws IOException {
        Map<String, String> lines = new TreeMap<>();
        for (ExpansionSet set : new TreeMap<>(Sets.getInstance()).values()) {
            if (set.getSetType().isCustomSet()) {
                continue;
            }
            for (ExpansionSet.SetCardInfo card : set.getSetCardInfo()) {
                String key = Spelling.key(card.getName());
                lines.putIfAbsent(key, String.join("\t", key, card.getName(), card.getCardClass().getName(),
                        set.getCode(), card.getCardNumber(), card.getRarity().name()));
            }
        }
        if (lines.isEmpty()) {
            throw new IllegalStateException("XMage lists no cards");
        }
        Files.write(FILE, lines.values());
    }

    static CardIndex read() throws IOException {
        CardIndex index = new CardIndex();
        for (String line : Files.readAllLines(FILE)) {
            index.lines.put(line.substring(0, line.indexOf('\t')), line);
        }
        return index;
    }

    List<String> names() {
        return lines.values().stream().map(line -> line.split("\t")[1]).sorted().collect(Collectors.toList());
    }

    Card create(JsonObject card) {
        String name = Json.text(card, "name");
        // XMage calls a split card by its full name, and other cards with two faces by the first.
        String line = lines.getOrDefault(Spelling.key(name), lines.get(Spelling.key(name.split(" // ")[0])));
        if (line == null || Json.flag(card, "invented")) {
            throw new Stop.Unsupported("XMage lacks the card " + name, name);
        }
        String[] fields = line.split("\t");
        CardSetInfo printing = new CardSetInfo(fields[1], fields[3], fields[4], Rarity.valueOf(fields[5]));
        Card created = CardImpl.createCard(fields[2], printing);
        if (created == null) {
            throw new Stop.Unsupported("XMage cannot create " + name + " without its card database", name);
        }
        // The melded card is only for display, and XMage would list all its sets to find it.
        Hidden.set(Hidden.MELDS_TO, created, null);
        return created;
    }
}
