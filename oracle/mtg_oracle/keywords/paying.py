"""What the keywords that offer another cost have in common."""

import re
from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Wording
from mtg_oracle.grammar.lines import abilities
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need, sure
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.shorthand import END_STEP, when
from mtg_oracle.stack import casting
from mtg_oracle.state.context import Context, ResolvedEffect
from mtg_oracle.state.objects import GameObject


def was_paid(name: str) -> Wording:
    """As in "if its surge cost was paid"."""

    def read(r: Reading, owner: Parse) -> v.Condition:
        need(things.definite(r, owner, "object").ref == "self")
        r.mention(r.itself)
        return v.Paid(name)

    return Wording("fact", f'owning "{name} cost was paid"', read)


def with_number_and_cost(name: str) -> Wording:
    """The name, a number, a dash and mana."""

    def read(_: Reading, number: str, mana: str) -> list[v.Keyword]:
        need("X" not in mana)
        return [v.Keyword(name, v.Cost(mana), sure(lexicon.number(number)))]

    return Wording("keyword_line", f'"{name}" NUMERAL "—" SYMBOLS', read)


def at_next_end_step(name: str, *effects: v.Effect) -> Callable[[Context, GameObject], None]:
    """For `resolved`: if that cost was paid, a delayed ability of the permanent, which is "self"."""
    ability = when(END_STEP, *effects)

    def resolved(context: Context, permanent: GameObject) -> None:
        if name in context.costs and permanent.is_permanent:
            game = context.game
            delayed = Context(game, permanent, context.you)
            game.lasting.append(
                ResolvedEffect(delayed, "forever", game.tick(), game.turn.number, ability=ability, once=True)
            )

    return resolved


def priced_modes(name: str, choice: str) -> Callable[[Reading, str], list[v.Ability] | None]:
    """For `read_line`: modes that each begin with what they cost (700.2h)."""

    def read(r: Reading, line: str) -> list[v.Ability] | None:
        head, *bullets = line.split("\n• ")
        if head.lower() != name:
            return None
        priced = [sure(re.fullmatch(r"((?:\{[\dWUBRG]+\})+) — (.+)", each)) for each in bullets]
        need(priced and r.is_spell)
        (spell,) = abilities.read_line(r, "\n• ".join([f"Choose {choice} —", *(each[2] for each in priced)]))
        assert isinstance(spell, v.Spell)
        modes = (v.changed(mode, mana=each[1]) for mode, each in zip(spell.modes, priced, strict=True))
        return [v.Keyword(name), v.changed(spell, modes=tuple(modes))]

    return read


def cost_of_modes(_: v.Keyword, context: Context) -> v.Cost:
    spell = context.source
    modes = casting.instructions_of(spell).modes
    return v.Cost("".join(modes[number - 1].mana for number in spell.modes))
