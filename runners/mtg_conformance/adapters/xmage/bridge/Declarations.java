package bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import mage.cards.Card;
import mage.filter.common.FilterCreatureForCombatBlock;
import mage.game.Game;
import mage.game.combat.Combat;
import mage.game.combat.CombatGroup;
import mage.game.permanent.Permanent;
import mage.players.Player;

/** Declaring attackers and blockers. A declaration stands if XMage records it unchanged and its checks pass. */
final class Declarations {
    private final Table table;
    private boolean underWay;

    Declarations(Table table) {
        this.table = table;
    }

    boolean isUnderWay() {
        return underWay;
    }

    void attack(Seat seat) {
        table.bands.newAttack();
        Set<UUID> able = new HashSet<>(table.game.getCombat().getAttackers());
        seat.getAvailableAttackers(table.game).forEach(creature -> able.add(creature.getId()));
        ask("attack", seat, able, pairs -> attacks(seat, pairs));
    }

    void block(Seat seat, Player defender) {
        Set<UUID> able = new HashSet<>();
        defender.getAvailableBlockers(table.game).forEach(creature -> able.add(creature.getId()));
        blocking(defender).forEach(pair -> able.add(pair.get(0)));
        if (!able.isEmpty()) {
            ask("block", seat, able, pairs -> blocks(seat, defender, pairs));
        }
    }

    private void ask(String kind, Seat seat, Set<UUID> able, Predicate<List<List<UUID>>> stands) {
        JsonObject question = table.question(kind, seat, null, "options", table.names.options(able).keySet());
        table.ask(question, answer -> {
            List<List<UUID>> pairs = new ArrayList<>();
            for (JsonElement pair : Json.list(answer)) {
                List<UUID> ids = new ArrayList<>();
                Json.texts(pair).forEach(name -> ids.add(id(name)));
                if (ids.size() != 2 || ids.contains(null) || table.game.getPermanent(ids.get(0)) == null
                        || pairs.contains(ids)) {
                    return false;
                }
                pairs.add(ids);
            }
            Runnable undo = table.undoing();
            underWay = true;
            boolean accepted = stands.test(pairs);
            underWay = false;
            if (!accepted) {
                undo.run();
            }
            return accepted;
        });
    }

    private UUID id(String name) {
        Card object = table.names.object(name);
        return object == null ? table.names.id(name) : object.getId();
    }

    private boolean attacks(Seat seat, List<List<UUID>> pairs) {
        Game game = table.game;
        // XMage has already declared the creatures that must attack.
        for (List<UUID> declared : attacking()) {
            if (!pairs.contains(declared)) {
                Hidden.call(Hidden.REMOVE_ATTACKER, seat, game, game.getPermanent(declared.get(0)));
            }
        }
        for (List<UUID> pair : pairs) {
            Set<UUID> required = game.getCombat().getCreaturesForcedToAttack().get(pair.get(0));
            Set<UUID> offered = required == null || required.isEmpty() ? game.getCombat().getDefenders() : required;
            // Taking one creature back can free another, so the question's options are not the last word.
            boolean free = seat.getAvailableAttackers(game).contains(game.getPermanent(pair.get(0)));
            if (free && offered.contains(pair.get(1))) {
                seat.declareAttacker(pair.get(0), pair.get(1), game, false);
            }
        }
        return attacking().equals(remaining(pairs))
                && (Boolean) Hidden.call(Hidden.ATTACK_MEETS_REQUIREMENTS, seat, game)
                && (Boolean) Hidden.call(Hidden.ATTACK_MEETS_RESTRICTIONS, game.getCombat(), seat, game);
    }

    /** A declared creature may have left the battlefield to pay a cost of the declaration. */
    private Set<List<UUID>> remaining(List<List<UUID>> pairs) {
        Set<List<UUID>> remaining = new HashSet<>(pairs);
        remaining.removeIf(pair -> table.game.getPermanent(pair.get(0)) == null);
        return remaining;
    }

    private Set<List<UUID>> attacking() {
        Set<List<UUID>> pairs = new HashSet<>();
        for (CombatGroup group : table.game.getCombat().getGroups()) {
            group.getAttackers().forEach(attacker -> pairs.add(Arrays.asList(attacker, group.getDefenderId())));
        }
        return pairs;
    }

    private boolean blocks(Seat seat, Player defender, List<List<UUID>> pairs) {
        Game game = table.game;
        // XMage has already declared the creatures that must block a given attacker.
        for (List<UUID> declared : blocking(defender)) {
            if (!pairs.contains(declared)) {
                game.getCombat().removeBlocker(declared.get(0), game);
            }
        }
        for (List<UUID> pair : pairs) {
            boolean free = new FilterCreatureForCombatBlock().match(game.getPermanent(pair.get(0)), game);
            if (free && !blocking(defender).contains(pair)) {
                seat.declareBlocker(defender.getId(), pair.get(0), pair.get(1), game, false);
            }
        }
        Combat combat = game.getCombat();
        return combat.checkBlockRestrictions(defender, game)
                && combat.checkBlockRequirementsAfter(defender, seat, game)
                && combat.checkBlockRestrictionsAfter(defender, seat, game)
                && blocking(defender).containsAll(remaining(pairs))
                && withBands(remaining(pairs)).containsAll(blocking(defender));
    }

    /** XMage spreads a block over the attacker's band as soon as it is declared. */
    private Set<List<UUID>> withBands(Set<List<UUID>> pairs) {
        Set<List<UUID>> spread = new HashSet<>(pairs);
        for (List<UUID> pair : pairs) {
            Permanent attacker = table.game.getPermanent(pair.get(1));
            if (attacker != null) {
                attacker.getBandedCards().forEach(member -> spread.add(Arrays.asList(pair.get(0), member)));
            }
        }
        return spread;
    }

    private Set<List<UUID>> blocking(Player defender) {
        Set<List<UUID>> pairs = new HashSet<>();
        for (CombatGroup group : table.game.getCombat().getGroups()) {
            for (UUID blocker : group.getBlockers()) {
                Permanent creature = table.game.getPermanent(blocker);
                if (creature != null && creature.isControlledBy(defender.getId())) {
                    group.getAttackers().forEach(attacker -> pairs.add(Arrays.asList(blocker, attacker)));
                }
            }
        }
        return pairs;
    }
}
