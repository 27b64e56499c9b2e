"""What cards say of several flips, of modified rolls, and of what triggers on either (705, 706)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.effects.chance import LOSES_FLIP, ROLLS, WINS_FLIP, flip_coin
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import amounts, deeds
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.queries.amounts import natural
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, handles

_MOST_FLIPS = 1000
_ONE_MORE_DIE = "if you would roll one or more dice"


class FlipCoins(v.Effect, frozen=True):
    """Flip several coins, and win or lose each flip (705.2)."""

    amount: v.Amount | None = None  # how many; without it, until a flip is lost


class FlipsWon(v.AmountTerm, frozen=True):
    """How many flips this spell or ability has won."""


class Heads(v.AmountTerm, frozen=True):
    """How many of some coins, which are flipped now, come up heads. Nobody wins such a flip (705.2)."""

    coins: int  # how many


@evaluates(Heads)
def _heads(context: Context, amount: Heads) -> int:
    sides = ("heads", "tails")
    return sum(decisions.coin(context.game, context.you, context.source, sides) for _ in range(amount.coins))


@handles(FlipCoins, possible=always)
def _flip_coins(context: Context, effect: FlipCoins) -> None:
    context.flips_won = 0
    for _ in range(_MOST_FLIPS if effect.amount is None else natural(context, effect.amount)):
        flip_coin(context, v.FlipCoin())
        if effect.amount is None and not context.won_flip:
            return
    if effect.amount is None:
        raise NotSupported(f"more than {_MOST_FLIPS} flips in a row were won")


@evaluates(FlipsWon)
def _flips_won(context: Context, _: FlipsWon) -> int:
    return context.flips_won


def _read_flips(r: Reading, count: Parse) -> list[Item]:
    number = amounts.amount(r, count)
    need(number != 1)
    return [FlipCoins(number)]


def _read_wins(r: Reading) -> v.Amount:
    amounts.need_chance(r, FlipCoins)
    return FlipsWon()


def _read_roll(r: Reading, die: Parse, bonus: Parse) -> list[Item]:
    (roll,) = deeds.deed(r, Parse("roll_die", [die]))
    return [v.changed(roll, plus=amounts.amount(r, bonus))]


def _read_high_roll(_: Reading, who: Thing, least: str) -> Occasion:
    need(who.ref == "you")
    high = v.Compare("that_much", ">=", amounts.number(least))
    return Occasion(v.On(ROLLS, player="you"), [], provided=high)


def _read_line(_: Reading, line: str) -> list[v.Ability] | None:
    if line.lower() != f"{_ONE_MORE_DIE}, instead roll that many dice plus one and ignore the lowest roll.":
        return None
    return [v.Replace(v.On("takes_dice", player="you"), amount=v.Sum(("that_much", 1)))]


COINS = Mechanic(
    name="coins",
    rule={"2026": "705.2"},
    terms=(FlipCoins,),
    wordings=(
        Wording("deed", '"flip" count "coin"', _read_flips),
        Wording("deed", '"flip a coin until you lose a flip"', lambda _: [FlipCoins()]),
        Wording("counted", '"flip you" ("win" | "won")', _read_wins),
        whenever_a_player("win a coin flip", WINS_FLIP),
        whenever_a_player("lose a coin flip", LOSES_FLIP),
    ),
    events={WINS_FLIP: "{player} wins a flip", LOSES_FLIP: "{player} loses a flip"},
)
DICE = Mechanic(
    name="dice",
    rule={"2026": "706.2"},
    openings=(_ONE_MORE_DIE,),
    read_line=_read_line,
    terms=(v.RollDie,),
    wordings=(
        Wording("deed", '"roll a" die "and add" amount', _read_roll),
        whenever_a_player("roll one or more dice", ROLLS),  # no instruction that is read rolls several
        whenever_a_player("roll a die", ROLLS),
        Wording("happening", '"roll a" NUMERAL "or higher on a die"', _read_high_roll),
    ),
    events={ROLLS: "{player} rolls a die"},
)
