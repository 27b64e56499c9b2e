"""A case may call a token by its name only where some card could make it."""

import pytest

from mtg_conformance import InvalidInput, judge, open_engine, play
from mtg_conformance.cases import case_from_mapping


def casting(spell, token):
    return case_from_mapping(
        {
            "players": {"alice": {"battlefield": ["4 Island"], "hand": [spell]}, "bob": {}},
            "script": [{"cast": spell}, {"resolve": "all"}],
            "expect": {"objects": {token: {"pt": "3/3"}}},
        }
    )


def test_a_keywords_token_goes_by_a_name_that_the_card_does_not_give():
    case = casting("Relentless Advance", "Zombie Army")
    assert judge(case, play(case, open_engine())).passed


@pytest.mark.parametrize(("spell", "token"), [("Shock", "Zombie Army"), ("Relentless Advance", "Islnd")])
def test_a_name_that_nothing_could_make_is_refused(spell, token):
    with pytest.raises(InvalidInput, match="is no player, label or card"):
        casting(spell, token)
