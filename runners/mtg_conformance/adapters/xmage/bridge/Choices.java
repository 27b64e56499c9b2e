package bridge;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mage.abilities.Ability;
import mage.abilities.ActivatedAbility;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.choices.Choice;
import mage.constants.CardType;
import mage.constants.SubType;

/** Prompts for a word, a number or a mode. */
final class Choices {
    private final Table table;
    private LinkedList<Integer> modesLeft = new LinkedList<>();

    Choices(Table table) {
        this.table = table;
    }

    boolean word(Seat seat, Choice choice) {
        if (String.valueOf(choice.getMessage()).endsWith("an alternative cost")) {
            return table.optionalCosts.chooseAlternative(choice);
        }
        Map<String, String> options = new TreeMap<>();
        boolean colors = true;
        boolean types = true;
        for (String key : choice.isKeyChoice() ? choice.getKeyChoices().keySet() : choice.getChoices()) {
            String lower = key.toLowerCase(Locale.ROOT);
            options.put(ManaLetters.isWord(lower) ? lower : key, key);
            colors &= ManaLetters.isWord(lower);
            types &= isType(key);
        }
        String word = colors ? table.payment.wantedColor() : null;
        if (options.size() == 1) {
            word = options.keySet().iterator().next();
        } else if (table.helpers.inUse != null) {
            word = options.keySet().stream().filter(each -> !each.equals("colorless")).findFirst().get();
        } else if (!colors && !types && choice.isKeyChoice()) {
            throw unknownPrompt(choice.getMessage());
        } else if (word == null || !options.containsKey(word)) {
            String kind = colors ? "color" : types ? "type" : "option";
            JsonObject question = table.question(kind, seat, null, "options", options.keySet());
            word = table.ask(question, answer -> options.containsKey(answer.getAsString())).getAsString();
        }
        if (choice.isKeyChoice()) {
            choice.setChoiceByKey(options.get(word));
        } else {
            choice.setChoice(options.get(word));
        }
        return true;
    }

    private static boolean isType(String word) {
        for (Object[] types : new Object[][] {SubType.values(), CardType.values()}) {
            for (Object type : types) {
                if (type.toString().equals(word)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** One of the abilities into which XMage splits "add this or that mana". */
    ActivatedAbility manaAbility(Seat seat, List<ActivatedAbility> parts) {
        Map<String, ActivatedAbility> options = new LinkedHashMap<>();
        if (parts.stream().anyMatch(this::makesTwoTypes)) {
            List<Integer> numbers = IntStream.rangeClosed(1, parts.size()).boxed().collect(Collectors.toList());
            JsonObject which = table.question("modes", seat, parts.get(0), "options", numbers, "min", 1, "max", 1);
            List<Integer> answer = Json.numbers(
                    table.ask(which, given -> Json.numbers(given).size() == 1 && numbers.containsAll(Json.numbers(given))));
            return parts.get(answer.get(0) - 1);
        }
        for (ActivatedAbility part : parts) {
            ((ActivatedManaAbilityImpl) part).getNetMana(table.game).stream()
                    .map(mana -> ManaLetters.of(mana::get))
                    .filter(letters -> !letters.isEmpty()) // as when no colour has been chosen
                    .forEach(letters -> options.putIfAbsent(ManaLetters.word(letters.charAt(0)), part));
        }
        JsonObject question = table.question("color", seat, parts.get(0), "options", options.keySet());
        return options.get(table.ask(question, answer -> options.containsKey(answer.getAsString())).getAsString());
    }

    private boolean makesTwoTypes(ActivatedAbility part) {
        return ((ActivatedManaAbilityImpl) part).getNetMana(table.game).stream()
                .anyMatch(mana -> ManaLetters.of(mana::get).chars().distinct().count() > 1);
    }

    int x(Seat seat, int min, int max, Ability source) {
        Announcement announced = table.announcement;
        if (announced == null || !announced.covers(source) || announced.x == null) {
            return number(seat, min, max, source);
        }
        int x = announced.x;
        announced.x = null;
        if (x < min || x > max) {
            throw new Stop.Refusal("XMage does not offer this X");
        }
        return x;
    }

    int number(Seat seat, int min, int max, Ability source) {
        if (max <= min) {
            return min;
        }
        JsonObject question = table.question("number", seat, source, "min", min);
        if (max < Integer.MAX_VALUE) {
            Json.put(question, "max", max);
        }
        return table.ask(question, answer -> min <= answer.getAsLong() && answer.getAsLong() <= max).getAsInt();
    }

    /** The next mode, or null when all are chosen. */
    Mode mode(Seat seat, Modes modes, Ability source) {
        Map<Integer, Mode> options = new LinkedHashMap<>();
        List<Mode> available = modes.getAvailableModes(source, table.game);
        int number = 0;
        for (Mode mode : modes.values()) {
            number++;
            boolean free = modes.isMayChooseSameModeMoreThanOnce() || !modes.getSelectedModes().contains(mode.getId());
            if (free && available.contains(mode)
                    && mode.getTargets().canChoose(source.getControllerId(), source, table.game)) {
                options.put(number, mode);
            }
        }
        Announcement announced = table.announcement;
        if (announced != null && announced.covers(source) && announced.modes != null) {
            Integer next = announced.modes.poll();
            if (next != null && !options.containsKey(next)) {
                throw new Stop.Refusal("XMage does not offer mode " + next);
            }
            return options.get(next);
        }
        if (modes.getSelectedModes().isEmpty()) {
            modesLeft = options.isEmpty() ? new LinkedList<>() : askModes(seat, modes, source, options);
        }
        return options.get(modesLeft.poll());
    }

    private LinkedList<Integer> askModes(Seat seat, Modes modes, Ability source, Map<Integer, Mode> options) {
        boolean repeats = modes.isMayChooseSameModeMoreThanOnce();
        int most = Math.min(modes.getMaxModes(table.game, source), repeats ? Integer.MAX_VALUE : options.size());
        int least = modes.isMayChooseNone() ? 0 : Math.min(modes.getMinModes(), most);
        JsonObject question =
                table.question("modes", seat, source, "options", options.keySet(), "min", least, "max", most);
        JsonElement answer = table.ask(question, given -> {
            List<Integer> numbers = Json.numbers(given);
            return least <= numbers.size() && numbers.size() <= most && options.keySet().containsAll(numbers)
                    && (repeats || new HashSet<>(numbers).size() == numbers.size());
        });
        LinkedList<Integer> chosen = new LinkedList<>(Json.numbers(answer));
        Collections.sort(chosen);
        return chosen;
    }

    static Stop.Unsupported unknownPrompt(String message) {
        String plain = String.valueOf(message).replaceAll("<[^>]*>| \\[[0-9a-f]{3}]", "");
        return new Stop.Unsupported("XMage asks a question of no known kind: " + plain, "question");
    }
}
