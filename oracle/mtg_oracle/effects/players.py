"""Instructions about players: life, mana, turns, and winning."""

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import emblems, ending
from mtg_oracle.events import performing as events
from mtg_oracle.queries import amounts, mana_types, references, statics
from mtg_oracle.queries.possibility import always, enough
from mtg_oracle.stack import mana_abilities
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Player
from mtg_oracle.turn import steps as turn
from mtg_oracle.vocabulary.words import COLOR_OF

MOST_MANA = 100_000
MOST_PHASES = 100_000  # more than any script could reach
_COLOR_WORDS = {**COLOR_OF, "C": "colorless"}


def _life_changes(context: Context, effect: v.GainLife | v.LoseLife | v.SetLife) -> list[Event]:
    proposed = []
    for player in references.players(context, effect.who):
        if isinstance(effect, v.SetLife):
            change = amounts.value_for(context, effect.amount, player) - player.life
        else:
            change = amounts.natural(context, effect.amount, player) * (
                1 if isinstance(effect, v.GainLife) else -1
            )
        proposed.append(events.life_change(player, change, context.source))
    return proposed


def _can_change_life(context: Context, effect: v.GainLife | v.LoseLife | v.SetLife) -> bool:
    """Not against a "can't" (119.7, 119.8)."""
    changes = _life_changes(context, effect)
    return any(not each.amount or events.is_possible(context.game, each) for each in changes)


@handles(v.GainLife, possible=_can_change_life)
@handles(v.LoseLife, possible=_can_change_life)
@handles(v.SetLife, possible=_can_change_life)
def change_life(context: Context, effect: v.GainLife | v.LoseLife | v.SetLife) -> None:
    happened = events.perform(context.game, _life_changes(context, effect))
    record(context, None, sum(event.amount for event in happened))


@handles(v.AddMana, possible=always)
def add_mana(context: Context, effect: v.AddMana) -> None:
    game = context.game
    options = mana_types.options(context, effect)
    for player in references.players(context, effect.who) if options else ():
        by_color = {_COLOR_WORDS[each[0]]: each for each in options if len(set(each)) == 1}
        if effect.mixed:
            mana = _mixture(context, player, effect, by_color)
        elif len(options) == 1:
            mana = options[0]
        elif len(by_color) == len(options):
            mana = by_color[decisions.word(game, player, context.source, "color", list(by_color))]
        else:
            mana = options[
                decisions.modes(game, player, context.source, range(1, len(options) + 1), 1, 1)[0] - 1
            ]
        times = 1 if effect.mixed else amounts.natural(context, effect.amount, player)
        if times > MOST_MANA:
            raise NotSupported(f"more than {MOST_MANA} mana at once")
        player.pool.update(mana_abilities.made_by(context, effect, mana * times))
        game.note("mana-added", player=player, mana=mana * times)


def _mixture(context: Context, player: Player, effect: v.AddMana, by_color: dict[str, str]) -> str:
    """A colour is asked for each mana."""
    mana = ""
    for _ in range(amounts.natural(context, effect.amount, player)):
        left = [color for color, each in by_color.items() if effect.mixed == "freely" or each not in mana]
        mana += by_color[decisions.word(context.game, player, context.source, "color", left)]
    return mana


@handles(v.IncreaseSpeed, possible=always)
def increase_speed(context: Context, _: v.IncreaseSpeed) -> None:
    context.you.speed = min(4, context.you.speed + 1)
    context.game.touch()


def _can_end_game(context: Context, effect: v.EndGame) -> bool:
    ban: v.RuleName = "cant_win" if effect.outcome == "win" else "cant_lose"
    return effect.outcome == "draw" or enough(
        context, effect.who, lambda player: not statics.ruled(context.game, ban, player)
    )


@handles(v.EndGame, possible=_can_end_game)
def end_game(context: Context, effect: v.EndGame) -> None:
    players = references.players(context, effect.who)
    if effect.outcome == "draw":
        ending.draw(context.game, [context.you])
    elif effect.outcome == "lose":
        ending.lose(context.game, players)
    else:
        ending.win(context.game, players)


@handles(v.ExtraTurn, possible=always)
def extra_turn(context: Context, effect: v.ExtraTurn) -> None:
    game = context.game
    for player in references.players(context, effect.who):
        game.turn.extra_turns.insert(
            len(game.turn.extra_turns) if game.edition.latest_extra_turn_first else 0, player
        )


@handles(v.ExtraPhases, possible=always)
def extra_phases(context: Context, effect: v.ExtraPhases) -> None:
    names = effect.phases * min(amounts.natural(context, effect.amount), MOST_PHASES)
    context.game.turn.phases_left[:0] = [list(turn.EXTRA_PHASES[name]) for name in names]


@handles(v.ExtraUpkeep, possible=always)
def extra_upkeep(context: Context, _: v.ExtraUpkeep) -> None:
    context.game.turn.steps_left.insert(0, "upkeep")


@handles(v.EndTurn, possible=always)
def end_turn(context: Context, effect: v.EndTurn) -> None:
    game = context.game
    if not (context.you.reaches(game.active) and all(map(context.you.reaches, game.stack))):
        raise NotSupported("the rules do not say how a turn is ended from beyond a range of influence")
    (turn.end_combat_phase if effect.combat_only else turn.end_turn)(game)


@handles(v.GetEmblem, possible=always)
def get_emblem(context: Context, effect: v.GetEmblem) -> None:
    for player in references.players(context, effect.who):
        emblems.create_from(context.game, player, effect, context.source)
