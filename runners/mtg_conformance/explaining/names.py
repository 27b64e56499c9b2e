"""What the telling calls things."""

from collections.abc import Iterable

from mtg_conformance.cases.model import Labels
from mtg_oracle.state.objects import Entity, GameObject, Player

STEPS = {
    "untap": "untap step", "upkeep": "upkeep", "draw": "draw step", "main1": "first main phase",
    "begin_combat": "beginning of combat step", "declare_attackers": "declare attackers step",
    "declare_blockers": "declare blockers step", "first_strike_damage": "first-strike damage step",
    "combat_damage": "combat damage step", "end_combat": "end of combat step", "main2": "second main phase",
    "end": "end step", "cleanup": "cleanup step",
}  # fmt: skip


def listed(parts: Iterable[str]) -> str:
    *first, last = list(parts) or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


class Names:
    def __init__(self, labels: Labels) -> None:
        self._labels = {each: label for label, ids in labels.items() for each in ids}

    def __call__(self, entity: Entity | None) -> str:
        if entity is None:
            return "nothing"
        if isinstance(entity, Player):
            return entity.name
        if entity.kind in ("combat_damage", "draw"):
            return "the combat damage" if entity.kind == "combat_damage" else "the turn's draw"
        if entity.kind == "ability" and entity.context:
            return self.ability_of(entity.context.source)
        name = entity.derived.name or entity.base.name
        if entity.piece.nature == "copy":
            return f"the copy of {name}"
        return self._told_apart(entity, f"{name} token" if entity.piece.nature == "token" else name)

    def ability_of(self, source: GameObject) -> str:
        return "an ability of the rules" if source.piece.nature == "none" else f"{self(source)}'s ability"

    def all(self, entities: Iterable[Entity]) -> str:
        return listed(map(self, entities))

    def _told_apart(self, member: GameObject, name: str) -> str:
        if member.face_down and member.zone in ("battlefield", "stack"):
            return f"face-down {name}"
        twins = [
            each
            for each in member.game.battlefield
            if each.piece is not member.piece and each.derived.name == member.derived.name
        ]
        printed = member.piece.card.name if member.piece.card and member.piece.nature == "card" else name
        if name not in printed:
            return f"{printed} (now {name})"
        if twins and member.id in self._labels:
            return f"{name} ({self._labels[member.id]})"
        if any(each.derived_controller is not member.derived_controller for each in twins):
            return f"{member.derived_controller.name}'s {name}"
        return name
