package bridge;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mage.abilities.mana.ActivatedManaAbilityImpl;

/** Which sources to tap for a cost. This is the player's choice; XMage decides whether it pays the cost. */
final class ManaPlan {
    private static final Pattern SYMBOL = Pattern.compile("\\{([^}]+)}");
    private static final int MOST_PRICED = 2;

    /** One way to get mana from a source. */
    static final class Way {
        final ActivatedManaAbilityImpl ability;
        final String mana;

        Way(ActivatedManaAbilityImpl ability, String mana) {
            this.ability = ability;
            this.mana = mana;
        }

        /** The mana that the ability itself costs, as a Signet's does. */
        String price() {
            return ability.getManaCosts().getText();
        }
    }

    private final List<String> symbols = new ArrayList<>();
    private final Set<String> deadEnds = new HashSet<>();
    private int generic;

    private ManaPlan(String cost) {
        for (Matcher found = SYMBOL.matcher(cost); found.find(); ) {
            String symbol = found.group(1);
            if (symbol.matches("\\d+")) {
                generic += Integer.parseInt(symbol);
            } else if (!symbol.equals("X")) {
                symbols.add(symbol.equals("S") ? ManaLetters.ALL : symbol);
            }
        }
        symbols.sort(Comparator.comparingInt(String::length));
    }

    /**
     * Each source is its ways, and earlier sources are preferred. Null if they do not suffice. A way with a
     * price comes right after those that pay it.
     */
    static List<Way> find(String cost, String pool, List<List<Way>> sources) {
        List<Way> found = null;
        for (int priced = 0; found == null && priced <= MOST_PRICED; priced++) {
            found = withPriced(priced, cost, pool, sources);
        }
        return found;
    }

    private static List<Way> withPriced(int count, String cost, String pool, List<List<Way>> sources) {
        if (count == 0) {
            List<List<Way>> free = new ArrayList<>();
            sources.forEach(ways -> free.add(ways.stream().filter(way -> way.price().isEmpty()).collect(toList())));
            free.removeIf(List::isEmpty);
            ManaPlan plan = new ManaPlan(cost);
            return plan.search(0, plan.generic, pool, free);
        }
        for (Way priced : sources.stream().flatMap(List::stream).collect(toList())) {
            List<List<Way>> others = apartFrom(sources, Collections.singletonList(priced));
            for (int turn = 0; !priced.price().isEmpty() && turn < others.size(); turn++) {
                List<Way> found = withPriced(0, priced.price(), "", others);
                List<Way> rest = found == null
                        ? null : withPriced(count - 1, cost, pool + priced.mana, apartFrom(others, found));
                if (rest != null) {
                    found.add(priced);
                    found.addAll(rest);
                    return found;
                }
                Collections.rotate(others, 1); // so that another source pays the price
            }
        }
        return null;
    }

    static List<List<Way>> apartFrom(List<List<Way>> sources, List<Way> used) {
        return sources.stream().filter(ways -> Collections.disjoint(ways, used)).collect(toList());
    }

    private List<Way> search(int paid, int amount, String pool, List<List<Way>> sources) {
        if (paid == symbols.size()) {
            return forGeneric(amount - pool.length(), sources);
        }
        StringBuilder state = new StringBuilder(paid + " " + amount + pool);
        sources.stream().map(ManaPlan::kind).sorted().forEach(state::append);
        if (!deadEnds.add(state.toString())) {
            return null;
        }
        for (char letter : symbols.get(paid).toCharArray()) {
            List<Way> found = null;
            if (letter == '2') {
                continue;
            } else if (pool.indexOf(letter) >= 0) {
                found = search(paid + 1, amount, without(pool, letter), sources);
            }
            for (int i = 0; found == null && i < sources.size(); i++) {
                found = withSource(i, letter, paid, amount, pool, sources);
            }
            if (found != null) {
                return found;
            }
        }
        return symbols.get(paid).startsWith("2") ? search(paid + 1, amount + 2, pool, sources) : null;
    }

    private List<Way> withSource(int place, char letter, int paid, int amount, String pool, List<List<Way>> sources) {
        List<List<Way>> others = new ArrayList<>(sources);
        for (Way way : others.remove(place)) {
            if (way.mana.indexOf(letter) >= 0) {
                List<Way> found = search(paid + 1, amount, without(pool + way.mana, letter), others);
                if (found != null) {
                    found.add(0, way);
                    return found;
                }
            }
        }
        return null;
    }

    private static List<Way> forGeneric(int amount, List<List<Way>> sources) {
        List<Way> left = new ArrayList<>();
        sources.forEach(ways -> left.add(ways.stream().max(Comparator.comparingInt(way -> way.mana.length())).get()));
        List<Way> found = new ArrayList<>();
        int lacking = amount;
        while (lacking > 0 && !left.isEmpty()) {
            int most = lacking;
            Way way = left.stream().filter(each -> each.mana.length() <= most).findFirst().orElse(left.get(0));
            left.remove(way);
            found.add(way);
            lacking -= way.mana.length();
        }
        return lacking > 0 ? null : found;
    }

    private static String kind(List<Way> ways) {
        StringBuilder kind = new StringBuilder(";");
        ways.forEach(way -> kind.append(way.mana).append(','));
        return kind.toString();
    }

    private static String without(String pool, char letter) {
        return new StringBuilder(pool).deleteCharAt(pool.indexOf(letter)).toString();
    }
}
