package bridge;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import mage.ObjectColor;
import mage.abilities.Ability;
import mage.abilities.keyword.ProtectionAbility;

/** Keywords and XMage's classes for them, which are named alike: "first strike" is FirstStrikeAbility. */
final class Keywords {
    static final String PACKAGE = "mage.abilities.keyword.";

    private static final String PROTECTION = "protection from ";
    private static final String[] REPORTED = {
        "banding", "changeling", "deathtouch", "defender", "double strike", "exalted", "fear", "first strike",
        "flanking", "flash", "flying", "haste", "hexproof", "horsemanship", "indestructible", "infect",
        "intimidate", "lifelink", "menace", "persist", "phasing", "protection", "prowess", "reach", "shadow",
        "shroud", "skulk", "trample", "undying", "vigilance", "ward", "wither",
        "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk",
    };
    private static final Map<String, String> BY_CLASS = new HashMap<>();

    static {
        for (String keyword : REPORTED) {
            BY_CLASS.put(className(keyword), keyword);
        }
    }

    private Keywords() {}

    static Set<String> among(Iterable<Ability> abilities) {
        Set<String> keywords = new TreeSet<>();
        for (Ability ability : abilities) {
            for (Class<?> type = ability.getClass(); type != null; type = type.getSuperclass()) {
                if (BY_CLASS.containsKey(type.getName())) {
                    keywords.add(BY_CLASS.get(type.getName()));
                }
            }
            if (ability instanceof ProtectionAbility) {
                String qualities =
                        "from " + ((ProtectionAbility) ability).getFilter().getMessage().toLowerCase(Locale.ROOT);
                for (char letter : ManaLetters.COLORED.toCharArray()) {
                    String color = ManaLetters.word(letter);
                    if (qualities.matches(".*(from|and) (" + color + "|all colors|each color)(,.*| and .*)?")) {
                        keywords.add(PROTECTION + color);
                    }
                }
            }
        }
        return keywords;
    }

    /** Whether this is the ability of a keyword such as "flashback" or "jump-start". */
    static boolean is(Object ability, String keyword) {
        return ability.getClass().getName().equals(className(keyword));
    }

    static Ability ability(String keyword) {
        if (keyword.startsWith(PROTECTION) && ManaLetters.isWord(keyword.substring(PROTECTION.length()))) {
            char letter = ManaLetters.letter(keyword.substring(PROTECTION.length()));
            return ProtectionAbility.from(new ObjectColor(String.valueOf(letter)));
        }
        try {
            Class<?> type = Class.forName(className(keyword));
            try {
                return (Ability) type.getMethod("getInstance").invoke(null);
            } catch (NoSuchMethodException notShared) {
                return (Ability) type.getConstructor().newInstance();
            }
        } catch (ReflectiveOperationException fault) {
            throw new Stop.Unsupported("the bridge cannot give a token " + keyword, "token with " + keyword);
        }
    }

    static String className(String keyword) {
        StringBuilder name = new StringBuilder(PACKAGE);
        for (String word : keyword.split("[ -]")) {
            if (!word.isEmpty()) {
                name.append(word.substring(0, 1).toUpperCase(Locale.ROOT)).append(word.substring(1));
            }
        }
        return name + "Ability";
    }
}
