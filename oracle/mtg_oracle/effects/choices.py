"""Instructions that choose, branch or repeat."""

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import always, enough
from mtg_oracle.stack import costs
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.instructions import can_follow, follow, handles, record
from mtg_oracle.state.objects import Player
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, MANA_OF_LAND, sort_of


def _is_open(context: Context, option: v.May) -> bool:
    return can_follow(context, option.effects) or (option.partly and can_follow(context, option.effects[1:]))


@handles(v.May, possible=always)
def may(context: Context, effect: v.May) -> None:
    """Of several players, the first to pay settles a cost; without one, each decides for themself."""
    decided, context.decided = context.decided, False
    deciders = references.players(context, effect.who)
    if effect.together:
        _may_together(context, effect, deciders)
        return
    agreed = False
    for player in deciders:
        outer, context.each = context.each, player if len(deciders) > 1 else context.each
        if effect.cost:
            yes = not agreed and costs.offer(context, player, effect.cost, decided)
        else:
            yes = _is_open(context, effect) and (
                decided or decisions.may(context.game, player, context.source)
            )
        if yes:
            follow(context, effect.effects)
        agreed |= yes
        context.each = outer
    # A player who has left the game pays nothing (800.4f).
    if not agreed and (deciders or effect.cost and references.select(context, effect.who)):
        follow(context, effect.otherwise)
    context.done = agreed


def _may_together(context: Context, effect: v.May, deciders: list[Player]) -> None:
    """They decide in turn order, and then act at one moment (101.4)."""
    willing: list[Player] = []
    for player in deciders:
        context.willing = [player]
        if (
            effect.cost
            and costs.offer(context, player, effect.cost, False)
            or (
                not effect.cost
                and _is_open(context, effect)
                and decisions.may(context.game, player, context.source)
            )
        ):
            willing.append(player)
    context.willing, context.unwilling = willing, [each for each in deciders if each not in willing]
    follow(context, (*effect.effects, *effect.otherwise))
    context.done = bool(willing)


def _branch_taken(context: Context, effect: v.If) -> tuple[v.Effect, ...]:
    return effect.effects if amounts.holds(context, effect.condition) else effect.otherwise


@handles(v.If, possible=lambda context, effect: can_follow(context, _branch_taken(context, effect)))
def branch(context: Context, effect: v.If) -> None:
    follow(context, _branch_taken(context, effect))


@handles(v.Instruct, possible=always)
def instruct(context: Context, effect: v.Instruct) -> None:
    players, controller = references.players(context, effect.who), context.fixed_controller
    for context.fixed_controller in players:
        follow(context, effect.effects)
    context.fixed_controller = controller


@handles(v.ForEach, possible=always)
def for_each(context: Context, effect: v.ForEach) -> None:
    outer, those = context.each, list(references.select(context, effect.of))
    if effect.at_once and len(those) > 1:
        raise NotSupported("several players each choose what to do, and then do it at one moment")
    for each in those:
        context.each = each
        follow(context, effect.effects)
    context.each = outer


@handles(v.Pick, possible=lambda context, effect: any(can_follow(context, each) for each in effect.options))
def pick(context: Context, effect: v.Pick) -> None:
    for player in references.players(context, effect.who) or _stand_in(context, effect.who):
        modes = [n for n, option in enumerate(effect.options, 1) if can_follow(context, option)]
        for mode in decisions.modes(context.game, player, context.source, modes, 1, 1) if modes else ():
            follow(context, effect.options[mode - 1])


def _stand_in(context: Context, who: v.Ref) -> list[Player]:
    """With no opponent within range to make a choice, the nearest to the left does (801.5c)."""
    if who != v.Choose(v.Filter(("opponent",))):
        return []
    return list(filter(context.you.opposes, context.game.in_turn_order(context.you)))[:1]


@handles(v.Remember, possible=lambda context, effect: enough(context, effect.what))
def remember(context: Context, effect: v.Remember) -> None:
    found = list(references.select(context, effect.what))
    if effect.part:
        context.picked, context.held_back = found, [*context.held_back, *found]
    else:
        context.remembered, context.picked, context.held_back = found, (), ()
    record(context, found)


@handles(v.ChoosePile, possible=always)
def choose_pile(context: Context, effect: v.ChoosePile) -> None:
    """Either pile may be empty (700.3d)."""
    for player in references.players(context, effect.who):
        if decisions.modes(context.game, player, context.source, [1, 2], 1, 1) == [2]:
            context.picked = [each for each in context.remembered if each not in context.picked]
    context.held_back = context.picked


@handles(v.Announce, possible=always)
def announce(context: Context, effect: v.Announce) -> None:
    other = next(iter(references.select(context, effect.other)), None) if effect.other else None
    subjects = references.select(context, effect.subject)
    events.commit(context.game, [Event(effect.event, each, other, context.you) for each in subjects])


@handles(v.SetX, possible=always)
def set_x(context: Context, effect: v.SetX) -> None:
    context.x = amounts.value(context, effect.amount)


@handles(v.Decide, possible=always)
def decide(context: Context, effect: v.Decide) -> None:
    game, you, source = context.game, context.you, context.source
    if effect.what == "number":
        context.chosen_number = decisions.number(game, you, source)
    elif effect.what in ("player", "opponent"):
        players = game.in_turn_order() if effect.what == "player" else game.opponents(you)
        if not any(map(you.reaches, players)):
            raise NotSupported("there is no such player to choose within the range of influence")
        context.chosen_player = decisions.pick(game, you, source, players, 1, 1)[0]
    else:
        placeholder = "chosen color" if effect.what == "color" else "chosen type"
        if effect.colorless:
            chosen = decisions.word(game, you, source, "color", [*COLORS, "colorless"])
        else:
            chosen = choose_word(context, effect.what, effect.but)
        context.words = {**(context.words or {}), placeholder: chosen}
        if effect.what == "color":
            context.words["protection from chosen color"] = f"protection from {chosen}"


def choose_word(context: Context, what: str, but: tuple[str, ...] = ()) -> str:
    game, you, source = context.game, context.you, context.source
    if what != "creature_type":
        words = {"color": COLORS, "basic_land_type": tuple(MANA_OF_LAND), "card_type": sorted(CARD_TYPES)}[
            what
        ]
        return decisions.word(
            game, you, source, "color" if what == "color" else "type", [w for w in words if w not in but]
        )

    def legal(word: object) -> bool:
        if word == "Legend":
            return game.edition.legend_is_creature_type and word not in but
        return (
            isinstance(word, str) and word[:1].isupper() and sort_of(word) == "Creature" and word not in but
        )

    return str(decisions.ask(game, Decision("type", you, legal, source, least=1, most=1)))
