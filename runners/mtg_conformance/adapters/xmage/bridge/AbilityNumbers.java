package bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.PlayLandAbility;
import mage.abilities.SpecialAction;
import mage.abilities.SpellAbility;
import mage.abilities.mana.BasicManaAbility;
import mage.cards.Card;
import mage.constants.SubType;
import mage.game.Game;

/** An object's activated abilities, numbered as the protocol numbers them. */
final class AbilityNumbers {
    private static final List<SubType> LAND_TYPES =
            Arrays.asList(SubType.PLAINS, SubType.ISLAND, SubType.SWAMP, SubType.MOUNTAIN, SubType.FOREST);

    private AbilityNumbers() {}

    /** XMage's abilities for one of the card's. There are several for "add this or that mana". */
    static List<UUID> parts(Card object, int number, Game game) {
        List<Ability> rest = new ArrayList<>();
        for (Ability ability : object.getAbilities(game)) {
            if (ability instanceof ActivatedAbility && !(ability instanceof SpellAbility
                    || ability instanceof PlayLandAbility || ability instanceof SpecialAction)) {
                rest.add(ability);
            }
        }
        List<List<UUID>> numbered = new ArrayList<>();
        for (SubType type : landTypes(object, game)) {
            String adds = "{" + ManaLetters.COLORED.charAt(LAND_TYPES.indexOf(type)) + "}";
            for (Ability ability : rest) {
                if (ability instanceof BasicManaAbility && ability.getRule().contains(adds)) {
                    numbered.add(Collections.singletonList(ability.getId()));
                    rest.remove(ability);
                    break;
                }
            }
        }
        Ability previous = null;
        for (Ability ability : rest) {
            if (previous == null || !differOnlyInColor(previous, ability, object.isLand(game))) {
                numbered.add(new ArrayList<>());
            }
            numbered.get(numbered.size() - 1).add(ability.getId());
            previous = ability;
        }
        return number <= numbered.size() ? numbered.get(number - 1) : Collections.emptyList();
    }

    /** Its basic land types: those printed, in their order, and then the others. */
    private static Set<SubType> landTypes(Card object, Game game) {
        Card printed = game.getCard(object.getId());
        Set<SubType> types = new LinkedHashSet<>((printed == null ? object : printed).getSubtype());
        types.addAll(LAND_TYPES);
        types.removeIf(type -> !LAND_TYPES.contains(type) || !object.hasSubtype(type, game));
        return types;
    }

    private static boolean differOnlyInColor(Ability one, Ability other, boolean ofLand) {
        return one.isManaAbility() && other.isManaAbility() && !one.getRule().equals(other.getRule())
                && colorless(one, ofLand).equals(colorless(other, ofLand));
    }

    /** Only lands print "this or the chosen color" as one ability. */
    private static String colorless(Ability ability, boolean ofLand) {
        String chosen = ofLand ? "|one mana of the chosen color[^.]*" : "";
        return ability.getRule().replaceFirst("Add (\\{[WUBRG]}" + chosen + ")\\.", "")
                .replaceFirst("Add (\\{[WUBRG]}){2}\\.", "two");
    }
}
