"""Abilities that a keyword labels, and the wordings that trigger on activating one."""

import re
from collections.abc import Callable, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Wording
from mtg_oracle.grammar.lines import abilities
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.state.objects import GameObject


def labelled(
    name: str, fits: Callable[[v.Ability], bool]
) -> Callable[[Reading, str], list[v.Ability] | None]:
    """For `read_line`: the name, a dash and an ability, which the keyword then holds."""

    def read(r: Reading, line: str) -> list[v.Ability] | None:
        label, dash, text = line.partition(" — ")
        if not dash or label.lower() != name:
            return None
        found = abilities.read_line(r, text)
        need(found and all(map(fits, found)))
        return [v.Keyword(name, abilities=tuple(found))]

    return read


def is_activated(ability: v.Ability) -> bool:
    return isinstance(ability, v.Activated)


def can_be_withheld(ability: v.Ability) -> bool:
    """Whether `only_while` can say that its object has it only on a condition."""
    if isinstance(ability, v.Triggered):
        return ability.zone == "battlefield"
    return isinstance(ability, v.Static | v.Activated) and ability.condition is None


def only_while(condition: v.Condition, ability: v.Ability) -> v.Ability:
    """It works from the zone that the ability does (702.178b)."""
    if isinstance(ability, v.Static) or (isinstance(ability, v.Activated) and ability.zone != "battlefield"):
        return v.changed(ability, condition=condition)
    return v.Continuous("self", (v.Grant(abilities=(ability,)),), condition=condition)


def read_while(r: Reading, condition: v.Condition, line: str) -> list[v.Ability]:
    """The abilities of a line, which the permanent has only as long as a condition holds."""
    found: list[v.Ability] = []
    for each in abilities.read_line(r, line):
        need(getattr(each, "zone", "battlefield") == "battlefield" and not getattr(each, "defining", False))
        both = v.AllOf((condition, each.condition)) if isinstance(each, v.Static) and each.condition else None
        found.append(only_while(both or condition, each))
    return found


def under_headings(heading: re.Pattern[str]) -> Callable[[Sequence[str]], list[str]]:
    """For `gather_lines`: each line after a heading gets that heading and a dash before it."""

    def gather(lines: Sequence[str]) -> list[str]:
        gathered, prefix = [], ""
        for line in lines:
            found = heading.match(line)
            gathered.append(line if found else prefix + line)
            prefix = f"{found[0]} — " if found else prefix
        return gathered

    return gather


def is_ability_of(name: str) -> dict[str, Callable[[GameObject], bool]]:
    """For `qualities`: what an ability on the stack is, such as a "boast ability"."""

    def test(entry: GameObject) -> bool:
        context = entry.context
        return context is not None and any(
            each.key == context.key and each.keyword and each.keyword.name == name
            for each in context.source.now.abilities.activated
        )

    return {f"{name} ability": test}


def whenever_you_activate(name: str) -> Wording:
    def read(_: Reading, who: Thing) -> Occasion:
        need(who.ref == "you")
        on = v.On("activates", other=v.Filter((f"{name} ability",)), player="you")
        return Occasion(on, [Thing("other", lost=True)])

    return Wording("happening", f'"activate a {name} ability"', read)
