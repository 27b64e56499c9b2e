package bridge;

import com.wingedsheep.engine.mechanics.layers.ProjectedValues;
import com.wingedsheep.sdk.core.Color;
import com.wingedsheep.sdk.model.CardDefinition;
import com.wingedsheep.sdk.scripting.AbilityCost;
import com.wingedsheep.sdk.scripting.ActivatedAbility;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An object's activated abilities, numbered as the protocol numbers them. Argentum has an action of its own for
 * some keywords, and an ability for each colour of "add this or that". So the numbers come from its text of the card.
 */
final class AbilityNumbers {
    private static final Map<String, String> LAND_TYPES =
            Map.of("Plains", "W", "Island", "U", "Swamp", "B", "Mountain", "R", "Forest", "G");
    private static final Pattern NOT_ITS_OWN = Pattern.compile("\\([^)]*\\)|\"[^\"]*\"|“[^”]*”");
    private static final Pattern KEYWORD = Pattern.compile(
            "(?i)^(?:[^:.]* — )?(equip|crew|saddle|[a-z ]*cycling|ninjutsu|embalm|eternalize|unearth|"
                    + "craft|station|level up|outlast|reconfigure|scavenge)\\b(?! (?:abilit|cost))[^:]*$");
    private static final Pattern LEVEL = Pattern.compile(": Level (\\d)");
    private static final Pattern THIS_OR_THAT = Pattern.compile("Add (\\{[WUBRGC]},? )+or \\{[WUBRGC]}(?!\\{)");
    private static final Pattern ADDED = Pattern.compile("Add \\{([WUBRG])}");
    private static final Pattern SYMBOL = Pattern.compile("\\{[^}]+}");

    private final Table table;
    private final Game game;
    private final String player;
    private final String source;
    private final CardDefinition card;

    AbilityNumbers(Table table, String player, String source) {
        this.table = table;
        this.player = player;
        this.source = source;
        game = table.game;
        card = game.definition(source);
    }

    JsonObject action(int number) {
        ProjectedValues now = game.projected(source);
        List<Supplier<JsonObject>> numbered = new ArrayList<>();
        Set<?> subtypes = now != null ? now.getSubtypes() : card != null ? card.getTypeLine().getSubtypes() : Set.of();
        subtypes.stream().map(type -> LAND_TYPES.get(type.toString())).filter(Objects::nonNull)
                .forEach(letter -> numbered.add(() -> activation("intrinsic_mana_" + letter)));
        List<Supplier<JsonObject>> printed =
                lines().stream().<Supplier<JsonObject>>map(line -> () -> printed(line)).toList();
        if (card != null && card.getOracleText().isEmpty()) { // one of Argentum's tokens
            printed = scripted().stream().<Supplier<JsonObject>>map(ability -> () -> activation(ability)).toList();
        }
        boolean lost = now != null && (now.getLostAllAbilities() || now.isFaceDown());
        numbered.addAll(lost ? List.of() : printed);
        granted().forEach(ability -> numbered.add(() -> activation(ability)));
        numbered.addAll(lost ? printed : List.of()); // for Argentum to refuse
        if (number < 1 || number > numbered.size()) {
            if (!lost && scripted().size() > printed.size()) {
                throw unmatched();
            }
            throw new Stop.Refusal("Argentum has no such ability");
        }
        return numbered.get(number - 1).get();
    }

    private List<String> lines() {
        if (card == null) {
            return List.of();
        }
        return NOT_ITS_OWN.matcher(card.getOracleText()).replaceAll("").lines().map(String::strip)
                .filter(line -> line.contains(":") || KEYWORD.matcher(line).find()).toList();
    }

    private List<ActivatedAbility> granted() {
        List<ActivatedAbility> granted = new ArrayList<>();
        game.state.getGrantedActivatedAbilities().stream().filter(each -> Kotlin.id(each, "entityId").equals(source))
                .forEach(each -> granted.add(each.getAbility()));
        if (game.projected(source) != null) {
            granted.addAll(Kotlin.call(
                    game.services.getCastPermissionUtils(), "getStaticGrantedActivatedAbilities", source, game.state));
        }
        return granted;
    }

    /** Without those that repeat a basic land type's. */
    private List<ActivatedAbility> scripted() {
        if (card == null) {
            return List.of();
        }
        List<String> intrinsic = card.getTypeLine().getSubtypes().stream()
                .map(type -> "Add {" + LAND_TYPES.get(type.getValue()) + "}")
                .toList();
        return card.getScript().getActivatedAbilities().stream()
                .filter(each -> !(each.getCost() instanceof AbilityCost.Tap
                        && intrinsic.contains(each.getEffect().getDescription())))
                .toList();
    }

    private JsonObject printed(String line) {
        JsonObject special = special(line);
        if (special != null) {
            return special;
        }
        boolean equip = keyword(line).equals("equip");
        List<String> lines = lines().stream()
                .filter(each -> special(each) == null && keyword(each).equals("equip") == equip)
                .toList();
        List<ActivatedAbility> abilities = scripted().stream().filter(each -> each.isEquipAbility() == equip).toList();
        if (lines.size() == abilities.size()) {
            return activation(sameCost(line, lines, abilities).orElse(abilities.get(lines.indexOf(line))));
        }
        if (lines.stream().mapToInt(AbilityNumbers::alternatives).sum() != abilities.size()) {
            return activation(sameCost(line, lines, abilities).orElseThrow(this::unmatched));
        }
        int first = lines.subList(0, lines.indexOf(line)).stream().mapToInt(AbilityNumbers::alternatives).sum();
        return activation(oneOf(abilities.subList(first, first + alternatives(line))));
    }

    /** Null unless the ability is an action of its own. */
    private JsonObject special(String line) {
        String keyword = keyword(line);
        Matcher level = LEVEL.matcher(line);
        if (level.find()) {
            return activation("class_level_up_" + level.group(1));
        } else if (keyword.endsWith("cycling")) {
            return Json.object("type", keyword.equals("cycling") ? "CycleCard" : "TypecycleCard", "playerId", player,
                    "cardId", source);
        }
        return switch (keyword) {
            case "crew" -> Json.object("type", "CrewVehicle", "playerId", player, "vehicleId", source);
            case "saddle" -> Json.object("type", "SaddleMount", "playerId", player, "mountId", source);
            default -> null;
        };
    }

    private static String keyword(String line) {
        Matcher found = KEYWORD.matcher(line);
        return found.find() ? found.group(1).toLowerCase(Locale.ROOT) : "";
    }

    /** The card's code may have its abilities in another order. A cost that only one of them has tells it apart. */
    private static Optional<ActivatedAbility> sameCost(
            String line, List<String> lines, List<ActivatedAbility> abilities) {
        List<String> cost = symbols(line);
        List<ActivatedAbility> same =
                abilities.stream().filter(each -> symbols(each.getCost().getDescription()).equals(cost)).toList();
        boolean unique = same.size() == 1 && lines.stream().filter(each -> symbols(each).equals(cost)).count() == 1;
        return unique ? Optional.of(same.get(0)) : Optional.empty();
    }

    private static List<String> symbols(String line) {
        return SYMBOL.matcher(line.split(":")[0]).results().map(MatchResult::group).sorted().toList();
    }

    private static int alternatives(String line) {
        Matcher found = THIS_OR_THAT.matcher(line);
        return found.find() ? symbols(found.group()).size() : 1;
    }

    private ActivatedAbility oneOf(List<ActivatedAbility> alternatives) {
        if (alternatives.size() == 1) {
            return alternatives.get(0);
        }
        Map<String, ActivatedAbility> byColor = new LinkedHashMap<>();
        for (ActivatedAbility ability : alternatives) {
            Matcher added = ADDED.matcher(ability.getEffect().getDescription());
            if (!added.find()) {
                throw unmatched();
            }
            byColor.put(Words.of(Color.Companion.fromSymbol(added.group(1).charAt(0))), ability);
        }
        return byColor.get(table.word("color", player, source, byColor.keySet()));
    }

    private JsonObject activation(ActivatedAbility ability) {
        return activation(Kotlin.id(ability, "id"));
    }

    private JsonObject activation(String ability) {
        return Json.object("type", "ActivateAbility", "playerId", player, "sourceId", source, "abilityId", ability);
    }

    private Stop.Unsupported unmatched() {
        return new Stop.Unsupported(
                "Argentum's abilities for " + card.getName() + " cannot be matched to its text", "ability numbers");
    }
}
