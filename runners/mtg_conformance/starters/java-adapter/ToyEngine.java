import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A stand-in for your engine: cards without abilities, and a few state-based actions. */
final class ToyEngine {
    static final Set<String> KNOWN_CARDS = Set.of(
            "Plains", "Island", "Swamp", "Mountain", "Forest",
            "Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Savannah Lions");

    static final class Player {
        int life;
        int poison;
        boolean lost;
    }

    static final class Card {
        String zone;
        boolean isToken;
        boolean isCreature;
        int printedPower;
        int printedToughness;
        boolean tapped;
        int damage;
        int plusCounters;
        int minusCounters;

        int power() {
            return printedPower + plusCounters - minusCounters;
        }

        int toughness() {
            return printedToughness + plusCounters - minusCounters;
        }
    }

    final Map<String, Player> players = new LinkedHashMap<>();
    final Map<String, Card> cards = new LinkedHashMap<>();

    void performStateBasedActions() {
        for (Player player : players.values()) {
            player.lost = player.life <= 0 || player.poison >= 10; // 704.5a, 704.5c
        }
        for (Card card : cards.values()) {
            // 704.5f, 704.5g
            if (card.zone.equals("battlefield") && card.isCreature && card.damage >= card.toughness()) {
                card.zone = "graveyard";
                card.tapped = false;
                card.damage = card.plusCounters = card.minusCounters = 0;
            }
            int cancelled = Math.min(card.plusCounters, card.minusCounters); // 704.5q
            card.plusCounters -= cancelled;
            card.minusCounters -= cancelled;
        }
        cards.values().removeIf(card -> card.isToken && !card.zone.equals("battlefield")); // 704.5d
    }
}
