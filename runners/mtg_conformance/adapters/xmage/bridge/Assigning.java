package bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mage.abilities.Ability;
import mage.constants.MultiAmountType;
import mage.target.TargetAmount;
import mage.util.MultiAmountMessage;

/** Dividing combat damage, and amounts among targets. XMage trusts the player to keep to its bounds. */
final class Assigning {
    /** XMage names the creatures only in the markup of its prompt. */
    private static final Pattern OBJECT = Pattern.compile("object_id='([0-9a-f-]{36})'");

    private final Table table;

    Assigning(Table table) {
        this.table = table;
    }

    List<Integer> amounts(Seat seat, List<MultiAmountMessage> shares, int min, int max, MultiAmountType type) {
        List<Integer> amounts = new ArrayList<>();
        if (shares.isEmpty()) {
            return amounts;
        }
        if (!type.getTitle().contains("combat damage")) {
            throw Choices.unknownPrompt(type.getHeader());
        }
        UUID source = objectIn(type.getHeader());
        List<String> options = new ArrayList<>();
        shares.forEach(share -> options.add(table.names.of(objectIn(share.message))));
        UUID defender = table.game.getCombat().getDefenderId(source);
        if (min < max && defender != null) {
            options.add(table.names.of(defender)); // gets what is not assigned
        }
        JsonObject question = table.question(
                "assign", seat, null, "source", table.names.of(source), "options", options, "amount", max);
        table.ask(question, answer -> {
            JsonObject given = answer.getAsJsonObject();
            amounts.clear();
            options.subList(0, shares.size()).forEach(name -> amounts.add(Json.number(given, name)));
            return isDivision(given, options, 0, max) && MultiAmountType.isGoodValues(amounts, shares, min, max);
        });
        return amounts;
    }

    void divide(Seat seat, TargetAmount slot, List<UUID> targets, Ability source) {
        int total = slot.getAmountTotal(table.game, source);
        List<String> names = new ArrayList<>();
        targets.forEach(id -> names.add(table.names.of(id)));
        Announcement announced = table.announcement;
        JsonObject division;
        if (announced != null && announced.covers(source) && announced.division.size() > 0) {
            division = announced.division;
            if (!isDivision(division, names, 1, total)) {
                throw new Stop.Refusal("XMage does not offer this division");
            }
        } else if (names.size() <= 1 || names.size() == total) {
            division = new JsonObject();
            names.forEach(name -> division.add(name, total / names.size()));
        } else {
            JsonObject question = table.question("assign", seat, source, "options", names, "amount", total);
            division = table.ask(question, answer -> isDivision(answer.getAsJsonObject(), names, 1, total))
                    .getAsJsonObject();
        }
        for (int i = 0; i < targets.size(); i++) {
            slot.addTarget(targets.get(i), Json.number(division, names.get(i)), source, table.game);
        }
    }

    private static boolean isDivision(JsonObject given, List<String> options, int leastEach, int total) {
        return given.keySet().stream().allMatch(name -> options.contains(name) || Json.number(given, name) == 0)
                && options.stream().allMatch(name -> Json.number(given, name) >= leastEach)
                && options.stream().mapToLong(name -> Json.number(given, name)).sum() == total;
    }

    private static UUID objectIn(String message) {
        Matcher found = OBJECT.matcher(message);
        if (!found.find()) {
            throw Choices.unknownPrompt(message);
        }
        return UUID.fromString(found.group(1));
    }
}
