"""What a player announces: a card name, an amount to pay, or that a process goes on."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, holds_any, need, shape, uses, wording
from mtg_oracle.grammar.phrases import amounts, costs, descriptions
from mtg_oracle.vocabulary.words import CARD_TYPES, ZONES

_IN_ANY_ZONE = tuple(v.Filter(zone=zone) for zone in ZONES if zone != "sideboard")


def deed(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "name_card", kinds:
            cards = descriptions.describe(r, kinds)
            need(not r.actor.many and "card" in cards.nouns and not holds_any(r.so_far, v.NameCard))
            fits = descriptions.filter_of(cards)
            return [v.NameCard(None if fits == v.Filter(("card",)) else fits, r.actor.ref)]
        case "choose_card_type", *words:
            offered = {word.capitalize() for word in words}
            need(offered <= CARD_TYPES and r.actor.ref == "you")
            return [v.Decide("card_type", tuple(sorted(CARD_TYPES - offered)))]
        case "draw_up_to", count:
            need(not r.actor.many and not uses(r.so_far, "chosen_number"))
            return [
                v.ChooseNumber(amounts.amount(r, count), r.actor.ref),
                v.Draw("chosen_number", r.actor.ref),
            ]
        case ("repeat_process",):
            need(not r.static)
            return [v.Again()]
    return None


def sources(found: Thing) -> Thing:
    """A source of abilities may be in any zone."""
    if found.nouns != {"source"} or found.zone != "nowhere":
        return found
    anywhere = descriptions.narrowed(descriptions.filter_of(found), either=_IN_ANY_ZONE)
    return replace(found, ref=anywhere, zone="battlefield")


def open_payment(r: Reading, payment: Parse) -> v.PayAnyAmount | None:
    """Of "you may pay {X}" and "you may pay any amount of {E}". X must have no other meaning (107.3f)."""
    price = payment.children[0]
    if price.data == "any_amount":
        (unit,) = (each if isinstance(each, str) else wording(each) for each in price.children)
        need(unit in ("life", "mana") or len(unit) == 3)
        counted: dict[str, v.Cost] = {
            "life": v.Cost(life="chosen_number"),
            "{E}": v.Cost(energy="chosen_number"),
        }
        cost = counted.get(unit, v.Cost("{1}" if unit == "mana" else unit, "chosen_number"))
        need("X" not in cost.mana and not holds_any(r.so_far, v.PayAnyAmount, v.Decide))
    else:
        cost = costs.costs(r.copy(), [payment])
        if not names_x(cost) or holds_any(r.effects, v.SetX):
            return None
        need("X" not in r.face.cost and not uses(r.effects, "x"))
    need(r.actor.ref == "you")
    return v.PayAnyAmount(cost)


def names_x(cost: v.Cost) -> bool:
    return "X" in cost.mana or uses(cost, "x")


def chooses_x(value: object) -> bool:
    return any(isinstance(term, v.PayAnyAmount) and names_x(term.cost) for term in v.walk(value))


def with_x_defined(r: Reading, effects: list[v.Effect], definition: Parse) -> list[v.Effect]:
    """A definition leaves nothing to be chosen, and a limit leaves less."""
    if definition.data != "x_limit":
        return [v.May(cost=it.cost) if isinstance(it, v.PayAnyAmount) else it for it in effects]
    need(len(effects) == 1 and isinstance(effects[0], v.PayAnyAmount))
    return [v.changed(effects[0], most=amounts.amount(r, definition.children[0]))]
