package bridge;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import mage.MageObject;
import mage.abilities.Ability;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mage.abilities.TriggeredAbility;
import mage.abilities.costs.mana.ManaCost;
import mage.abilities.mana.ActivatedManaAbilityImpl;
import mage.cards.Card;
import mage.cards.Cards;
import mage.choices.Choice;
import mage.constants.MultiAmountType;
import mage.constants.Outcome;
import mage.constants.RangeOfInfluence;
import mage.constants.Zone;
import mage.counters.Counter;
import mage.game.Game;
import mage.game.events.GameEvent;
import mage.game.permanent.Permanent;
import mage.player.human.HumanPlayer;
import mage.players.net.UserData;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.TargetCard;
import mage.util.MultiAmountMessage;

/**
 * A player whose prompts go to the runner. It is a human one because XMage repairs a computer's
 * declarations, and keeps some of its checks in the class for humans.
 */
final class Seat extends HumanPlayer {
    private final transient Table table;

    Seat(String name, RangeOfInfluence range, Table table) {
        super(name, range, 0);
        this.table = table;
        UserData preferences = UserData.getDefaultUserDataView();
        preferences.setAutoTargetLevel(0);
        preferences.setManaPoolAutomatic(true);
        preferences.setManaPoolAutomaticRestricted(false);
        setUserData(preferences);
    }

    private Seat(Seat seat) {
        super(seat);
        table = seat.table;
    }

    @Override
    public Seat copy() {
        return new Seat(this);
    }

    void place(List<Counter> placedCounters, int placedSpeed, Game game) {
        placedCounters.forEach(counters::addCounter);
        if (placedSpeed > 0) {
            initSpeed(game);
            speed = placedSpeed;
        }
    }

    Iterable<ActivatedManaAbilityImpl> manaAbilities(Permanent source, Game game) {
        return getUseableManaAbilities(source, Zone.BATTLEFIELD, game).values();
    }

    /** XMage also prompts in copies of the game, and players who have left. A human is not asked then. */
    private boolean isAsked(Game game) {
        return !game.isSimulation() && canRespond();
    }

    @Override
    protected void prepareForResponse(Game game) {
        throw Choices.unknownPrompt(new Throwable().getStackTrace()[1].getMethodName());
    }

    @Override
    public int drawCards(int count, Ability source, Game game, GameEvent event) {
        return table.isPlaced() ? super.drawCards(count, source, game, event) : 0;
    }

    @Override
    public boolean chooseMulligan(Game game) {
        return false;
    }

    @Override
    public boolean priority(Game game) {
        passed = false;
        return isAsked(game) && table.priority(this);
    }

    @Override
    public boolean choose(Outcome outcome, Target target, Ability source, Game game, Map<String, Serializable> hints) {
        if (table.bands.isUnderWay()) {
            return table.bands.choose(this, target);
        }
        return isAsked(game) && table.targeting.choose(this, target, null, source, false);
    }

    @Override
    public boolean choose(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return isAsked(game) && cards != null && table.targeting.choose(this, target, cards, source, false);
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Target target, Ability source, Game game) {
        return isAsked(game) && table.targeting.choose(this, target, null, source, true);
    }

    @Override
    public boolean chooseTarget(Outcome outcome, Cards cards, TargetCard target, Ability source, Game game) {
        return isAsked(game) && cards != null && table.targeting.choose(this, target, cards, source, true);
    }

    @Override
    public boolean chooseTargetAmount(Outcome outcome, TargetAmount target, Ability source, Game game) {
        return isAsked(game) && table.targeting.choose(this, target, null, source, true);
    }

    @Override
    public boolean chooseUse(
            Outcome outcome, String message, String detail, String yes, String no, Ability source, Game game) {
        return isAsked(game) && table.yesOrNo.answer(this, message, yes, no, source);
    }

    @Override
    public boolean choosePile(
            Outcome outcome, String message, List<? extends Card> first, List<? extends Card> second, Game game) {
        return isAsked(game) && table.yesOrNo.isFirstOfTwo(this, null);
    }

    @Override
    public boolean choose(Outcome outcome, Choice choice, Game game) {
        return isAsked(game) && table.choices.word(this, choice);
    }

    @Override
    public Mode chooseMode(Modes modes, Ability source, Game game) {
        return isAsked(game) ? table.choices.mode(this, modes, source) : null;
    }

    @Override
    public int announceX(int min, int max, String message, Game game, Ability source, boolean isMana) {
        return isAsked(game) ? table.choices.x(this, min, max, source) : min;
    }

    @Override
    public int getAmount(int min, int max, String message, Ability source, Game game) {
        return isAsked(game) ? table.choices.number(this, min, max, source) : min;
    }

    @Override
    public List<Integer> getMultiAmountWithIndividualConstraints(
            Outcome outcome, List<MultiAmountMessage> shares, int min, int max, MultiAmountType type, Game game) {
        return isAsked(game)
                ? table.assigning.amounts(this, shares, min, max, type)
                : super.getMultiAmountWithIndividualConstraints(outcome, shares, min, max, type, game);
    }

    @Override
    public List<Boolean> flipCoins(Ability source, Game game, int amount, boolean winnable) {
        table.chance.source = source;
        table.chance.winnable = winnable;
        return super.flipCoins(source, game, amount, winnable);
    }

    @Override
    public boolean flipCoinResult(Game game) {
        return isAsked(game) ? table.chance.heads(this) : super.flipCoinResult(game);
    }

    @Override
    public List<Integer> rollDice(Outcome outcome, Ability source, Game game, int sides, int rolls, int ignored) {
        table.chance.source = source;
        return super.rollDice(outcome, source, game, sides, rolls, ignored);
    }

    @Override
    public int rollDieResult(int sides, Game game) {
        return isAsked(game) ? table.chance.die(this, sides) : super.rollDieResult(sides, game);
    }

    @Override
    public Cards discard(int amount, boolean random, boolean asCost, Ability source, Game game) {
        return random && isAsked(game)
                ? discard(table.chance.fromHand(this, amount, source), asCost, source, game)
                : super.discard(amount, random, asCost, source, game);
    }

    @Override
    public TriggeredAbility chooseTriggeredAbility(List<TriggeredAbility> triggers, Game game) {
        return isAsked(game) ? table.ordering.nextTrigger(this, triggers) : triggers.get(0);
    }

    @Override
    public int chooseReplacementEffect(Map<String, String> effects, Map<String, MageObject> sources, Game game) {
        return isAsked(game) ? table.ordering.replacement(this, effects, sources) : 0;
    }

    @Override
    protected boolean playManaHandling(Ability ability, ManaCost unpaid, String prompt, Game game) {
        return isAsked(game) && table.payment.pay(this, unpaid, ability);
    }

    @Override
    public void selectAttackers(Game game, UUID attackingPlayer) {
        if (isAsked(game)) {
            table.declarations.attack(this);
        }
    }

    @Override
    public void selectBlockers(Ability source, Game game, UUID defendingPlayer) {
        if (isAsked(game)) {
            table.declarations.block(this, game.getPlayer(defendingPlayer));
        }
    }
}
