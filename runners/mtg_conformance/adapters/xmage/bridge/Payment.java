package bridge;

import bridge.ManaPlan.Way;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import mage.ConditionalMana;
import mage.Mana;
import mage.abilities.Ability;
import mage.abilities.costs.common.SacrificeSourceCost;
import mage.abilities.costs.common.TapSourceCost;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.costs.mana.ManaCostsImpl;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.abilities.mana.ManaOptions;
import mage.cards.Card;
import mage.game.permanent.Permanent;

/** Activates mana abilities for what the pool has not paid: the sources named, or else lands first. */
final class Payment {
    private final Table table;
    private Way tapping;

    Payment(Table table) {
        this.table = table;
    }

    /** The colour to choose if the mana ability under way asks, or else null. */
    String wantedColor() {
        return tapping == null ? null : ManaLetters.word(tapping.mana.charAt(0));
    }

    /** Adds some mana, and XMage asks again if more is needed. False gives the payment up. */
    boolean pay(Seat seat, ManaCost unpaid, Ability paidFor) {
        Announcement announced = table.announcement;
        if (announced != null && announced.namesPayment && announced.actor == seat) {
            // Mana abilities come before the helpers (601.2g).
            return announced.pay.isEmpty() && !announced.helpers.isEmpty()
                    ? table.helpers.useNext(seat, announced)
                    : payAsNamed(seat, unpaid.getText(), announced.pay);
        }
        List<List<Way>> sources = sources(seat, paidFor);
        if (tapping != null) { // it is a mana ability's own price
            sources.removeIf(ways -> ways.stream().anyMatch(way -> !way.price().isEmpty()));
        }
        List<List<Way>> lands = new ArrayList<>(sources);
        lands.removeIf(ways -> !source(ways).isLand(table.game));
        List<Way> plan = ManaPlan.find(unpaid.getText(), "", lands);
        if (plan == null) {
            plan = ManaPlan.find(unpaid.getText(), "", sources);
        }
        if (plan != null) {
            // One source at a time, since it may make more than it says. But XMage does not show
            // that half of a symbol such as {2/R} is paid, and would spend on the cost what is meant for a price.
            boolean priced = plan.stream().anyMatch(way -> !way.price().isEmpty());
            long count = priced || unpaid.getText().contains("{2/") ? plan.size() : 1;
            return !plan.isEmpty() && plan.stream().limit(count).allMatch(way -> tap(seat, way));
        }
        // Triggered mana abilities may make up the rest, or an effect may let mana be spent as any colour.
        // XMage has reckoned with both in offering an action, and one that fails is undone.
        boolean isOffered = announced != null && announced.covers(paidFor);
        if (sources.isEmpty() || !(isOffered || isAvailable(seat, unpaid))) {
            return false;
        }
        if (sources.stream().flatMap(List::stream).anyMatch(way -> !way.price().isEmpty())
                && isAvailable(seat, unpaid)) {
            throw new Stop.Unsupported("the bridge finds no order for mana abilities that cost mana", "pay");
        }
        return tap(seat, sources.stream().flatMap(List::stream)
                .filter(way -> unpaid.getText().contains(way.mana.substring(0, 1)))
                .findFirst().orElse(sources.get(0).get(0)));
    }

    private boolean payAsNamed(Seat seat, String cost, List<String> names) {
        List<List<Way>> sources = new ArrayList<>();
        for (String name : names) {
            Card source = table.names.object(name);
            List<Way> ways = source instanceof Permanent ? ways(seat, (Permanent) source) : new ArrayList<>();
            if (ways.isEmpty() || Collections.frequency(names, name) > 1 && usesUpSource(ways.get(0).ability)) {
                throw new Stop.Refusal("a source named to pay cannot make mana now");
            }
            sources.add(ways);
        }
        names.clear();
        List<Way> plan = ManaPlan.find(cost, table.helpers.worth(table.announcement), sources);
        List<Way> order = plan == null ? new ArrayList<>() : plan;
        // The others in the order named, but those with a price last.
        ManaPlan.apartFrom(sources, order).stream().map(ways -> ways.get(0))
                .sorted(Comparator.comparing(way -> !way.price().isEmpty()))
                .forEach(order::add);
        // What is tapped for mana may then be sacrificed for more.
        order.sort(Comparator.comparing(way -> !usesUpSource(way.ability) && way.price().isEmpty()));
        return !order.isEmpty() && order.stream().allMatch(way -> tap(seat, way));
    }

    /** Whether the pool and the sources that the bridge would use suffice. */
    boolean canPay(Seat seat, String cost) {
        List<List<Way>> sources = sources(seat, null);
        String pool = ManaLetters.of(seat.getManaPool().getMana()::get);
        Announcement announced = table.announcement;
        if (announced != null && announced.namesPayment) {
            pool += table.helpers.worth(announced);
            sources.removeIf(ways -> !announced.pay.contains(table.names.of(source(ways).getId())));
        }
        return ManaPlan.find(cost, pool, sources) != null;
    }

    boolean mightPay(Seat seat, String cost) {
        return canPay(seat, cost) || isAvailable(seat, new ManaCostsImpl<>(cost));
    }

    private boolean isAvailable(Seat seat, ManaCost cost) {
        ManaOptions available = seat.getManaAvailable(table.game.createSimulationForPlayableCalc());
        return cost.getOptions().stream().anyMatch(available::enough);
    }

    private boolean tap(Seat seat, Way way) {
        Way outer = tapping;
        tapping = way;
        try {
            return seat.activateAbility(way.ability, table.game);
        } finally {
            tapping = outer;
        }
    }

    /** Those that the player would miss least come first. */
    private List<List<Way>> sources(Seat seat, Ability paidFor) {
        UUID reserved = paidFor != null && usesUpSource(paidFor) ? paidFor.getSourceId() : null;
        StringBuilder wanted = new StringBuilder();
        seat.getHand().getCards(table.game).forEach(card -> wanted.append(card.getManaCost().getText()));
        List<List<Way>> sources = new ArrayList<>();
        for (Permanent permanent : table.game.getBattlefield().getAllActivePermanents(seat.getId())) {
            permanent.getAbilities().stream()
                    .filter(Ability::isActivatedAbility)
                    .forEach(ability -> wanted.append(ability.getManaCosts().getText()));
            List<Way> ways = ways(seat, permanent);
            ways.removeIf(way -> paidFor != null && !isSpendable(way, paidFor));
            if (!ways.isEmpty() && !permanent.getId().equals(reserved)) {
                sources.add(ways);
            }
        }
        sources.sort(Comparator.comparing((List<Way> ways) -> !source(ways).isLand(table.game))
                .thenComparing(ways -> !usesUpSource(ways.get(0).ability))
                .thenComparing(ways -> !isPlain(ways.get(0).ability))
                .thenComparing(ways -> hasOtherUses(source(ways)))
                .thenComparing(ways -> wanted.chars()
                        .filter(letter -> ways.stream().anyMatch(way -> way.mana.indexOf(letter) >= 0)).count())
                .thenComparing(List::size));
        return sources;
    }

    /** Some mana can be spent only on certain things (106.6). */
    private boolean isSpendable(Way way, Ability paidFor) {
        return way.ability.getNetMana(table.game).stream().anyMatch(mana -> !(mana instanceof ConditionalMana)
                || ((ConditionalMana) mana).apply(
                        paidFor, table.game, way.ability.getSourceId(), paidFor.getManaCostsToPay()));
    }

    private List<Way> ways(Seat seat, Permanent source) {
        List<Way> ways = new ArrayList<>();
        for (ActivatedManaAbilityImpl ability : seat.manaAbilities(source, table.game)) {
            for (Mana mana : ability.getNetMana(table.game)) {
                String fixed = ManaLetters.of(mana::get);
                if (mana.getAny() > 0) {
                    for (char letter : ManaLetters.COLORED.toCharArray()) {
                        ways.add(new Way(ability, ManaLetters.repeated(letter, mana.getAny()) + fixed));
                    }
                } else if (!fixed.isEmpty()) {
                    ways.add(new Way(ability, fixed));
                }
            }
        }
        ways.sort(Comparator.comparing((Way way) -> !way.price().isEmpty())
                .thenComparing(way -> !isPlain(way.ability)));
        return ways;
    }

    private static boolean usesUpSource(Ability ability) {
        return ability.getCosts().stream()
                .anyMatch(cost -> cost instanceof TapSourceCost || cost instanceof SacrificeSourceCost);
    }

    private static boolean isPlain(Ability ability) {
        return ability.getCosts().size() == 1 && ability.getCosts().get(0) instanceof TapSourceCost
                && ability.getEffects().size() == 1;
    }

    private boolean hasOtherUses(Permanent source) {
        return source.isCreature(table.game)
                || source.getAbilities().stream().anyMatch(Ability::isNonManaActivatedAbility);
    }

    private Permanent source(List<Way> ways) {
        return table.game.getPermanent(ways.get(0).ability.getSourceId());
    }
}
