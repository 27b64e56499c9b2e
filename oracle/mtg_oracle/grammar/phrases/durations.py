"""How long an effect lasts (611.2a, 611.2b)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Changing, Reading, Ruling, holds_any, need, shape, uses
from mtg_oracle.grammar.phrases import conditions, things

_STILL_TAPPED = v.AllOf(("present", v.Is("self", v.Filter(("tapped",)))))
_STILL_YOURS = v.AllOf(("present", v.Is("self", v.Filter(controller="you"))))
_DURATIONS: dict[str, v.Duration] = {
    "end_of_turn": "end_of_turn",
    "end_of_combat": "end_of_combat",
    "your_next_turn": "your_next_turn",
    "your_next_upkeep": "your_next_upkeep",
    "your_next_end_step": "your_next_end_step",
    "while_exiled": "forever",
    "rest_of_the_game": "forever",
    "end_of_your_next_turn": "end_of_your_next_turn",
    "while_controlled": v.While(_STILL_YOURS),
    "while_present": v.While("present"),
    "while_tapped": v.While(_STILL_TAPPED),
    "while_controlled_and_tapped": v.While(v.AllOf((_STILL_YOURS, _STILL_TAPPED))),
}
_FLEETING = ("result", "result_amount", "that_much", "subject", "other", "host", "paid", "done")


def read(r: Reading, tree: Parse, lasting: list[Changing | Ruling]) -> v.Duration:
    match shape(tree):
        case "until_their_turn" | "through_their_turn" | "during_their_turn", whose:
            player, during = things.player(r, whose), tree.data == "during_their_turn"
            need(player.is_stable and not (player.many or player.indefinite or uses(player.ref, "affected")))
            need(not holds_any(lasting, Changing) if during else player.ref != "you")
            until = tree.data == "until_their_turn"
            return v.NextTurn(player.ref, "during" if during else "until" if until else "through")
        case "while_it_holds", condition:
            r.as_last_resort()
            return _while(conditions.condition(r, condition), lasting)
    for this in tree.children:
        things.definite(r, this)
    need(tree.data != "while_exiled" or all(holds_any(item, v.Permit) for item in lasting))
    return _DURATIONS[tree.data]


def _while(holds: v.Condition, lasting: list[Changing | Ruling]) -> v.While:
    """An object that has left is still as last known, so only this one or what is affected may be named."""
    affected = {it.what if isinstance(it, Changing) else getattr(it.ability, "what", None) for it in lasting}
    named = {it for it in v.walk(holds) if it in (*_FLEETING, "remembered") or isinstance(it, v.Target)}
    need(not named or named == affected and len(named) == 1)
    return v.While(v.AllOf(("present", holds)) if uses(holds, "self") else holds)
