package bridge;

import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.core.CounterType;
import com.wingedsheep.sdk.core.Step;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The protocol's words for Argentum's constants. */
final class Words {
    /** Those that are nothing but a mark on the object. Others, such as ward, it may give by other means. */
    static final List<String> PLAIN_KEYWORDS = List.of(
            "banding", "changeling", "deathtouch", "defender", "double strike", "fear", "first strike", "flanking",
            "flash", "flying", "haste", "hexproof", "horsemanship", "indestructible", "intimidate", "lifelink",
            "menace", "persist", "reach", "shadow", "shroud", "trample", "undying", "vigilance", "wither",
            "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk");
    static final List<String> KEYWORDS =
            Stream.concat(PLAIN_KEYWORDS.stream(),
                          Arrays.stream(Color.values()).map(color -> "protection from " + of(color)))
                    .toList();

    private static final Map<Step, String> STEPS = Map.ofEntries(Map.entry(Step.UNTAP, "untap"),
            Map.entry(Step.UPKEEP, "upkeep"), Map.entry(Step.DRAW, "draw"), Map.entry(Step.PRECOMBAT_MAIN, "main1"),
            Map.entry(Step.BEGIN_COMBAT, "begin_combat"), Map.entry(Step.DECLARE_ATTACKERS, "declare_attackers"),
            Map.entry(Step.DECLARE_BLOCKERS, "declare_blockers"),
            Map.entry(Step.FIRST_STRIKE_COMBAT_DAMAGE, "first_strike_damage"),
            Map.entry(Step.COMBAT_DAMAGE, "combat_damage"), Map.entry(Step.END_COMBAT, "end_combat"),
            Map.entry(Step.POSTCOMBAT_MAIN, "main2"), Map.entry(Step.END, "end"), Map.entry(Step.CLEANUP, "cleanup"));
    private static final List<String> SIZE_COUNTERS = List.of("+1/+1", "-1/-1", "+1/+0", "+0/+1", "-1/-0", "-0/-1");

    private Words() {}

    static String of(Object constant) {
        return (constant instanceof Enum<?> named ? named.name() : constant.toString())
                .toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    static String capitalised(Object constant) {
        String word = of(constant);
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    static String step(Step step) {
        return STEPS.get(step);
    }

    static Step step(String word) {
        return STEPS.keySet().stream().filter(each -> step(each).equals(word)).findFirst().orElseThrow();
    }

    static String counter(CounterType type) {
        return SIZE_COUNTERS.stream()
                .filter(each -> CounterType.Companion.fromName(each) == type)
                .findFirst()
                .orElse(of(type));
    }

    static CounterType counter(String word) {
        CounterType type = CounterType.Companion.fromName(word);
        if (type == null) {
            throw new Stop.Unsupported("Argentum has no " + word + " counters", word + " counters");
        }
        return type;
    }
}
