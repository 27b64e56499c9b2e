package bridge;

import java.util.List;
import mage.MageInt;
import mage.ObjectColor;
import mage.abilities.Ability;
import mage.abilities.mana.BlackManaAbility;
import mage.abilities.mana.BlueManaAbility;
import mage.abilities.mana.GreenManaAbility;
import mage.abilities.mana.RedManaAbility;
import mage.abilities.mana.WhiteManaAbility;
import mage.constants.CardType;
import mage.constants.SubType;
import mage.constants.SuperType;
import mage.game.permanent.token.TokenImpl;

/** A token with the characteristics that a position gives it. */
final class PlacedToken extends TokenImpl {
    PlacedToken(JsonObject object) {
        super(Json.text(object.getAsJsonObject("card"), "name"), "token");
        JsonObject face = Json.objects(object.getAsJsonObject("card").get("faces")).get(0);
        List<String> subtypes = Json.texts(face.get("subtypes"));
        // A token that is named for its subtypes has the word in its name (111.4).
        if (name.equals(String.join(" ", subtypes))) {
            name += " Token";
        }
        Json.texts(face.get("supertypes")).forEach(word -> supertype.add(named(SuperType.values(), word)));
        Json.texts(face.get("types")).forEach(word -> cardType.add(named(CardType.values(), word)));
        subtypes.forEach(word -> subtype.add(named(SubType.values(), word)));
        addLandAbility(SubType.PLAINS, new WhiteManaAbility());
        addLandAbility(SubType.ISLAND, new BlueManaAbility());
        addLandAbility(SubType.SWAMP, new BlackManaAbility());
        addLandAbility(SubType.MOUNTAIN, new RedManaAbility());
        addLandAbility(SubType.FOREST, new GreenManaAbility());
        for (String word : Json.texts(face.get("colors"))) {
            color.addColor(new ObjectColor(String.valueOf(ManaLetters.letter(word))));
        }
        Json.texts(face.get("keywords")).forEach(word -> addAbility(Keywords.ability(word)));
        power = new MageInt(Json.number(face, "power"));
        toughness = new MageInt(Json.number(face, "toughness"));
    }

    private PlacedToken(PlacedToken token) {
        super(token);
    }

    @Override
    public PlacedToken copy() {
        return new PlacedToken(this);
    }

    /** XMage's lands are each given the ability of their type (305.6). */
    private void addLandAbility(SubType type, Ability ability) {
        if (subtype.contains(type)) {
            addAbility(ability);
        }
    }

    private static <T> T named(T[] types, String word) {
        for (T type : types) {
            if (type.toString().equals(word)) {
                return type;
            }
        }
        throw new Stop.Unsupported("XMage lacks the type " + word, word);
    }
}
