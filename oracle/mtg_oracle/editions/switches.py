"""The editions of the rules, as switches named for behaviour. The defaults are today's rules."""

from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Edition:
    name: str

    # State-based actions and tokens. Rule numbers are those of the editions that differ from today's.
    # Who stays under the legend rule: its controller's choice, or among all players' the one with the
    # earliest timestamp, or the one that has been a legend the longest (420.5e).
    legend_kept: Literal["chosen", "earliest", "longest"] = "chosen"
    legend_is_creature_type: bool = False  # 215.2
    planeswalker_uniqueness: bool = False  # 704.5j
    counters_cancel: bool = True
    departed_tokens_can_return: bool = False  # 216.3
    phased_out_tokens_cease: bool = False  # 217.8d, 704.5d
    token_owner: Literal["creator", "first controller", "effect's controller"] = "creator"  # 216.1, 110.5a
    double_faced_tokens: bool = True  # or a token copies only the face that is up (711.1)
    chapterless_sagas_end: bool = False  # 704.5s
    every_battle_waits_for_its_triggers: bool = False  # with no defense; or only a Siege does (704.5v)
    only_sieges_replace_an_unfit_protector: bool = False  # 704.5x
    schemes_wait_for_each_other: bool = True  # or each only for its own abilities (704.5w)
    # Where a commander may go to the command zone instead. From the others it takes a state-based action.
    commander_moves_replaced: tuple[str, ...] = ("hand", "library")

    # Priority, the stack and mana.
    illegal_targets_counter: bool = False  # 413.2a, 608.2b
    object_can_be_targeted_twice: bool = True  # by separate words "target" (409.1c)
    latest_extra_turn_first: bool = True  # 300.6
    triggers_stack_in_two_rounds: bool = True
    may_decided_on_stacking: bool = False  # 410.5
    may_gives_control_of_trigger: bool = False  # 410.2
    draw: Literal["first", "as a trigger", "above triggers"] = "first"  # the turn's draw (304.1)
    pools_empty_each_step: bool = True  # or only each phase (300.4)
    mana_abilities_may_move_library_cards: bool = False  # 605.1a
    mana_burn: bool = False  # 300.4
    planeswalker_redirection: bool = False  # and so "any target" is a creature or player (306.7)

    # Combat.
    combat_damage_uses_stack: bool = False  # 310.2
    stacked_damage_hits_noncreatures: bool = False  # 310.4
    damage_assignment_order: bool = False  # 509.2
    new_protector_ends_attack: bool = True  # on that battle (506.4)
    walls_cannot_attack: bool = False  # 308.1
    bands_with_other_is_mutual: bool = False  # it goes by who else has it, and not by its quality (502.11b)
    priority_without_attackers: bool = True  # 308.4
    # A declaration is illegal if more requirements could be obeyed: by any other declaration, by one creature
    # acting otherwise, if need be in another's place (500.4), or by one more creature joining in (500.2).
    requirements_judged: Literal["together", "one by one", "as proposed"] = "together"

    # Continuous effects.
    layers: bool = True  # or initial values, counters, then the rest by timestamp (214.5, 418.5)
    counters_have_own_sublayer: bool = False  # 613.3d
    granted_statics_are_newer: bool = True  # or have their permanent's timestamp (418.5c)
    turning_over_renews_timestamp: bool = True
    players_order_own_timestamps: bool = True  # or the active player orders all (613.6g)
    negative_values_count_as_zero: bool = False  # glossary, "Number"
    negative_variables_modify: bool = False  # 107.1b
    entering_ignores_other_effects: bool = False  # 614.12


TODAY = Edition("2026-11")
_2026 = replace(
    TODAY,
    name="2026",
    every_battle_waits_for_its_triggers=True,
    only_sieges_replace_an_unfit_protector=True,
    mana_abilities_may_move_library_cards=True,
    new_protector_ends_attack=False,
)
_2019 = replace(
    _2026,
    name="2019",
    commander_moves_replaced=("graveyard", "exile", "hand", "library"),
    triggers_stack_in_two_rounds=False,
    damage_assignment_order=True,
    counters_have_own_sublayer=True,
    players_order_own_timestamps=False,
    chapterless_sagas_end=True,
    double_faced_tokens=False,
)
_2014 = replace(
    _2019,
    name="2014",
    planeswalker_uniqueness=True,
    phased_out_tokens_cease=True,
    token_owner="first controller",
    commander_moves_replaced=("graveyard", "exile"),
    illegal_targets_counter=True,
    planeswalker_redirection=True,
    turning_over_renews_timestamp=False,
    negative_variables_modify=True,
    schemes_wait_for_each_other=False,
    entering_ignores_other_effects=True,
)
_2003 = replace(
    _2014,
    name="2003",
    legend_kept="longest",
    legend_is_creature_type=True,
    planeswalker_uniqueness=False,
    counters_cancel=False,
    token_owner="effect's controller",
    draw="above triggers",
    object_can_be_targeted_twice=False,
    pools_empty_each_step=False,
    mana_burn=True,
    planeswalker_redirection=False,
    combat_damage_uses_stack=True,
    damage_assignment_order=False,
    walls_cannot_attack=True,
    bands_with_other_is_mutual=True,
    priority_without_attackers=False,
    requirements_judged="one by one",
    layers=False,
    granted_statics_are_newer=False,
    negative_values_count_as_zero=True,
    negative_variables_modify=False,
)
_2000 = replace(
    _2003,
    name="2000",
    legend_kept="earliest",
    departed_tokens_can_return=True,
    may_decided_on_stacking=True,
    may_gives_control_of_trigger=True,
    draw="as a trigger",
    latest_extra_turn_first=False,
    requirements_judged="as proposed",
    stacked_damage_hits_noncreatures=True,
)

EDITIONS = {edition.name: edition for edition in (_2000, _2003, _2014, _2019, _2026, TODAY)}
