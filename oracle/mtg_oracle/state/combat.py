"""Who attacks and blocks whom in this combat (506)."""

from dataclasses import dataclass, field

from mtg_oracle.state.objects import Entity, GameObject, Player


@dataclass(eq=False, slots=True)
class Combat:
    attackers: dict[GameObject, Entity | None] = field(default_factory=dict)  # to what each attacks
    defending: dict[GameObject, Player] = field(default_factory=dict)  # stays known after removal (508.5)
    last_attacked: dict[GameObject, Entity] = field(default_factory=dict)  # and so does this
    blocked_by: dict[GameObject, list[GameObject]] = field(default_factory=dict)  # only blocked attackers
    blockers: dict[GameObject, list[GameObject]] = field(default_factory=dict)  # to what each blocks
    bands: dict[GameObject, tuple[GameObject, ...]] = field(default_factory=dict)  # each as it was announced
    had_to_attack: frozenset[GameObject] = frozenset()  # 506.6
    chosen_defender: Player | None = None  # 507.1
    proposed: Player | None = None  # who would be defending, while an attack is being judged
    had_attackers: bool = False
    blocks_declared: bool = False
    struck_first: set[GameObject] = field(default_factory=set)
