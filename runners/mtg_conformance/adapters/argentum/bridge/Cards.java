package bridge;

import com.wingedsheep.engine.registry.CardRegistry;
import com.wingedsheep.mtg.sets.MtgSetCatalog;
import com.wingedsheep.mtg.sets.tokens.PredefinedTokens;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.model.MtgSet;
import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Argentum's cards by name. Each is a class, and loading them all takes many seconds. So they are listed in a
 * file, and a game's registry holds its own cards, those that they mention, and Argentum's tokens.
 */
final class Cards {
    private static final Path FILE = Path.of("cards.tsv");

    final CardRegistry registry = new CardRegistry(null);

    private final Map<String, Entry> index = new TreeMap<>();
    private final Map<Entry, List<CardDefinition>> loaded = new HashMap<>();

    private record Entry(String name, String set, String holder) {
        CardDefinition load() {
            CardDefinition card =
                    definedIn(holder).stream().filter(each -> each.getName().equals(name)).findFirst().orElseThrow();
            return card.getSetCode() == null ? Kotlin.copy(card, "setCode", set) : card; // as its game server does
        }
    }

    Cards() throws IOException {
        for (String line : Files.readAllLines(FILE)) {
            String[] fields = line.split("\t");
            index.put(Spelling.key(fields[0]), new Entry(fields[0], fields[1], fields[2]));
        }
    }

    /**
     * A set's cards are the properties of the files in the package beneath it. A later set's replace an earlier one's.
     */
    static void writeIndex() throws IOException {
        List<String> files;
        try (ScanResult scan = new ClassGraph().acceptPackages(MtgSetCatalog.class.getPackageName()).scan()) {
            files = scan.getAllResources().getPaths().stream().filter(path -> path.endsWith("Kt.class"))
                    .map(path -> path.replace(".class", "").replace('/', '.')).sorted().toList();
        }
        List<String> lines = new ArrayList<>();
        for (MtgSet set : MtgSetCatalog.INSTANCE.getAll()) {
            String beneath = set.getClass().getPackageName() + ".cards.";
            files.stream().filter(holder -> holder.startsWith(beneath)).forEach(holder -> definedIn(holder)
                    .forEach(card -> lines.add(String.join("\t", card.getName(), set.getCode(), holder))));
        }
        if (lines.isEmpty()) {
            throw new IllegalStateException("Argentum lists no cards");
        }
        Files.write(FILE, lines);
    }

    private static List<CardDefinition> definedIn(String holder) {
        try {
            Class<?> type = Class.forName(holder, false, Cards.class.getClassLoader());
            return Arrays.stream(type.getMethods())
                    .filter(each -> each.getReturnType() == CardDefinition.class && each.getParameterCount() == 0)
                    .map(Method::getName).sorted().map(getter -> Kotlin.<CardDefinition>call(type, getter)).toList();
        } catch (ClassNotFoundException fault) {
            throw new IllegalStateException(fault);
        }
    }

    List<String> names() {
        return index.values().stream().map(Entry::name).toList();
    }

    void newGame() {
        registry.clear();
        registry.register(PredefinedTokens.INSTANCE.getAllTokens());
    }

    CardDefinition register(JsonObject card) {
        String name = Json.text(card, "name");
        // A split card goes by its full name, and other cards with two faces by the first.
        Entry entry = index.getOrDefault(Spelling.key(name), index.get(Spelling.key(name.split(" // ")[0])));
        if (entry == null || Json.flag(card, "invented")) {
            throw new Stop.Unsupported("Argentum lacks the card " + name, name);
        }
        List<CardDefinition> needed = loaded.computeIfAbsent(entry, this::withThoseMentioned);
        registry.register(needed);
        return needed.getFirst();
    }

    private List<CardDefinition> withThoseMentioned(Entry entry) {
        CardDefinition card = entry.load();
        Stream<Entry> mentioned =
                index.values().stream().filter(each -> each != entry && card.getOracleText().contains(each.name));
        return Stream.concat(Stream.of(card), mentioned.map(Entry::load)).toList();
    }
}
