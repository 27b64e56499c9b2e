"""A field that an engine leaves out for one card is still checked on the others."""

from support.runs import Project

ENGINE = """
from mtg_conformance.adapters.oracle import OracleAdapter


def altered(each):
    if each["name"] == "Hill Giant":
        return {key: value for key, value in each.items() if key != "subtypes"}
    return each | {"subtypes": ["Dog"]} if each["name"] == "Savannah Lions" else each


class Patchy(OracleAdapter):
    def act(self, action, ask):
        seen = super().act(action, ask)
        return seen | {"objects": list(map(altered, seen["objects"]))} if isinstance(seen, dict) else seen
"""


def test_a_wrong_subtype_is_found_after_a_card_without_subtypes(tmp_path):
    project = Project(tmp_path)
    project.write("patchy.py", ENGINE)
    cards = ("Gray Ogre", "Hill Giant", "Savannah Lions")
    project.call("audit", *cards, "--engine", "patchy:Patchy", "--json", "report.json")
    failing = {each["card"] for each in project.report()["results"] if each["verdict"] == "fail"}
    assert failing == {"Savannah Lions"}
