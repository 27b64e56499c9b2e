"""Instructions for which a player announces a name, an option or an amount; and repeated processes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import amounts, facts, references  # noqa: F401 (it registers its terms)
from mtg_oracle.queries.possibility import always
from mtg_oracle.stack import costs
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import evaluates, follow, handles, record
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.words import ZONES, name_word

MOST_ROUNDS = 2000


def _note_word(context: Context, placeholder: str, word: str) -> None:
    context.words = {**(context.words or {}), placeholder: word}


@handles(v.NameCard, possible=always)
def name_card(context: Context, effect: v.NameCard) -> None:
    """A name that no card of the game has is taken on trust: it can make no difference."""

    def legal(name: object) -> bool:
        if not isinstance(name, str) or not name or " // " in name:  # one half is named, not both (201.4b)
            return False
        faces = _faces_named(context.game, name)
        return all(references.includes(context, effect.fits, each, in_zone=False) for each in faces)

    for player in references.players(context, effect.who):
        name = decisions.ask(context.game, Decision("name", player, legal, context.source, least=1, most=1))
        _note_word(context, "chosen name", name_word(name))


def _faces_named(game: Game, name: str) -> Iterator[GameObject]:
    """As printed, whatever has become of them (201.4a)."""
    for piece in (each.piece for zone in ZONES for each in game.zone(zone)):
        for place, face in enumerate(piece.card.faces if piece.card else ()):
            if piece.card and face.name == name:
                yield game.new_object(piece, "stack", of_card(piece.card, place, "stack"))
                return


@handles(v.ChooseOption, possible=always)
def choose_option(context: Context, effect: v.ChooseOption) -> None:
    word = decisions.word(context.game, context.you, context.source, "option", effect.options)
    _note_word(context, "chosen option", word)


@evaluates(v.Chose)
def chose(context: Context, condition: v.Chose) -> bool:
    words = {**(context.source.words or {}), **(context.words or {})}
    return words.get("chosen option") == condition.option


@handles(v.KeepChoices, possible=always)
def keep_choices(context: Context, _: v.KeepChoices) -> None:
    context.source.words = {**(context.source.words or {}), **(context.words or {})}
    context.game.touch()


@handles(v.ChooseNumber, possible=always)
def choose_number(context: Context, effect: v.ChooseNumber) -> None:
    context.chosen_number, most = 0, amounts.natural(context, effect.most)
    for player in references.players(context, effect.who) if most else ():
        if effect.at_random:
            context.chosen_number = decisions.die(context.game, player, context.source, most)
            continue
        decision = Decision("number", player, lambda a: type(a) is int and 0 <= a <= most, context.source)
        decision.least, decision.most = 0, most
        context.chosen_number = decisions.ask(context.game, decision)


@handles(v.PayAnyAmount, possible=always)
def pay_any_amount(context: Context, effect: v.PayAnyAmount) -> None:
    """Naming a number is a yes, so an answer to the "may" itself is not insisted on."""
    game, you = context.game, context.you
    variable = "x" if costs.has_x(effect.cost) else "chosen_number"
    most = None if effect.most is None else amounts.natural(context, effect.most)

    def is_payable(number: object) -> bool:
        if type(number) is not int or number < 0 or (most is not None and number > most):
            return False
        setattr(context, variable, number)
        return costs.can_pay(costs.total_of(context, you, [effect.cost]))

    paid, number = False, 0
    if is_payable(0) and decisions.may(game, you, context.source, unless_told=True):
        decision = Decision("number", you, is_payable, context.source, least=0, most=most)
        decision.default = None if is_payable(1) else 0
        number = decisions.ask(game, decision)
        setattr(context, variable, number)
        paid = costs.offer(context, you, effect.cost, agreed=True)
    setattr(context, variable, number * paid)
    record(context, None, number * paid)
    context.done = paid


@dataclass(slots=True)
class Rounds:
    """How many are left of each process under way, the innermost last."""

    left: list[int] = field(default_factory=list)


@handles(v.Repeat, possible=always)
def repeat(context: Context, effect: v.Repeat) -> None:
    left = context.game.state(Rounds).left
    left.append(amounts.natural(context, effect.times))
    for _ in range(MOST_ROUNDS):
        if not left[-1]:
            left.pop()
            return
        left[-1] -= 1
        context.brought_about, context.remembered = (), ()
        follow(context, effect.effects)
    raise NotSupported(f"a process is repeated more than {MOST_ROUNDS} times")


@handles(v.Again, possible=always)
def again(context: Context, _: v.Again) -> None:
    left = context.game.state(Rounds).left
    if not left:
        raise NotSupported("there is no process to repeat")
    left[-1] += 1
