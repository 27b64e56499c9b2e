package bridge;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.abilities.Ability;
import mage.cards.Cards;
import mage.cards.CardsImpl;

/** Coins, dice and random discards. XMage's other random choices do not go through the player. */
final class Chance {
    private final Table table;
    /** Of the coins or dice under way. */
    Ability source;
    boolean winnable;

    Chance(Table table) {
        this.table = table;
    }

    /** The player always calls heads, so that heads is a win. */
    boolean heads(Seat seat) {
        List<String> sides = winnable ? Arrays.asList("win", "lose") : Arrays.asList("heads", "tails");
        JsonObject question = table.question("coin", seat, source, "options", sides);
        return table.ask(question, answer -> sides.contains(answer.getAsString())).getAsString().equals(sides.get(0));
    }

    int die(Seat seat, int sides) {
        JsonObject question = table.question("die", seat, source, "min", 1, "max", sides);
        return table.ask(question, answer -> 1 <= answer.getAsInt() && answer.getAsInt() <= sides).getAsInt();
    }

    Cards fromHand(Seat seat, int amount, Ability cause) {
        Map<String, UUID> options = table.names.options(seat.getHand());
        int count = Math.min(amount, options.size());
        Cards chosen = new CardsImpl();
        if (count > 0) {
            JsonObject question =
                    table.question("random", seat, cause, "options", options.keySet(), "min", count, "max", count);
            Json.texts(table.ask(question, answer -> new HashSet<>(Json.texts(answer)).size() == count
                    && options.keySet().containsAll(Json.texts(answer))))
                    .forEach(name -> chosen.add(options.get(name)));
        }
        return chosen;
    }
}
