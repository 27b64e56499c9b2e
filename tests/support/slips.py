"""Engines with a slip in some cards, or in a rule, and a quick way to audit them."""

from contextlib import closing

from mtg_conformance.adapters.oracle import OracleAdapter, oracle_card
from mtg_conformance.auditing.auditor import Auditor
from mtg_conformance.cards import CardSource, card_from_definition, slug
from mtg_conformance.engines import Engine
from mtg_conformance.running.session import Session

POOL = CardSource()


def reworded(name, text, **facts):
    """The bundled card of that name, with other rules."""
    face = POOL.find(name)["faces"][0]
    printed = {"name": name, "cost": face["cost"], "type": " ".join(face["supertypes"] + face["types"])}
    printed["type"] += f" - {' '.join(face['subtypes'])}" if face["subtypes"] else ""
    printed |= {"pt": f"{face['power']}/{face['toughness']}"} if "power" in face else {}
    return oracle_card(card_from_definition(printed | {"text": text} | facts))


def with_cards(*wrong):
    by_name = {card.name: card for card in wrong}

    class Slipped(OracleAdapter):
        def _card(self, card):
            return by_name.get(card["name"]) or super()._card(card)

    return Slipped


class WrongBolt(OracleAdapter):
    """For the command line."""

    def _card(self, card):
        if card["name"] == "Lightning Bolt":
            return reworded("Lightning Bolt", "Lightning Bolt deals 2 damage to any target.")
        return super()._card(card)


class WiderBlade(OracleAdapter):
    """With two slips in one ability."""

    def _card(self, card):
        if card["name"] == "Doom Blade":
            return reworded("Doom Blade", "Destroy target permanent.")
        return super()._card(card)


def audits(factory, *names, have=None, cards=POOL):
    with closing(Session(Engine(factory=factory))) as session:
        auditor = Auditor(session, cards, "2026", set(map(slug, have or cards.names())))
        return [auditor.audit(name) for name in names]


def failures(results):
    return [each.id for each in results if each.fails_run]
