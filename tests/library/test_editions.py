"""The library pins each change of the rules from both sides."""

from dataclasses import fields, replace
from itertools import pairwise

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_oracle.editions.switches import EDITIONS, Edition
from support.library import library, result_of

SWITCHES = [field.name for field in fields(Edition) if field.name != "name"]
# Under the rules of 2003 these make no difference that a case could rely on.
IDLE_IN_2003 = {
    "planeswalker_uniqueness",  # there are no planeswalkers
    "planeswalker_redirection",
    "may_gives_control_of_trigger",  # it matters only where the "may" is decided on stacking
    "negative_variables_modify",  # a negative power is already read as zero
    "granted_statics_are_newer",  # without layers, a granted ability waits for the grant that it depends on
}
FLIPS = [
    (switch, edition.name, neighbour.name)
    for switch in SWITCHES
    for pair in pairwise(EDITIONS.values())
    for edition, neighbour in (pair, pair[::-1])
    if getattr(edition, switch) != getattr(neighbour, switch)
    and not (edition.name == "2003" and switch in IDLE_IN_2003)
]


def test_every_switch_is_flipped():
    assert {switch for switch, _, _ in FLIPS} == set(SWITCHES)


@pytest.mark.parametrize(("switch", "edition", "neighbour"), FLIPS)
@pytest.mark.slow
def test_a_case_fails_when_one_switch_is_set_as_in_the_next_edition(switch, edition, neighbour):
    class Flipped(OracleAdapter):
        editions = {edition: replace(EDITIONS[edition], **{switch: getattr(EDITIONS[neighbour], switch)})}

    cases = [case for case in library() if edition in case.editions]
    cases.sort(key=lambda case: neighbour in case.editions)
    assert any(
        result_of(case, Flipped(), edition).verdict == "fail"
        and result_of(case, OracleAdapter(), edition).passed
        for case in cases
    )
