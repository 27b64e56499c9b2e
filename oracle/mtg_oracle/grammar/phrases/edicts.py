"""Rules for the whole game or for players, each with a wording of its own."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import YOU, Item, Reading, Ruling, Thing, need, shape, sure
from mtg_oracle.grammar.phrases import (
    amounts,
    descriptions,
    keywords,
    predicates,
    rules,
    things,
)
from mtg_oracle.vocabulary.mana import letters


def of_the_game(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "untaps_with_others", what:
            need(r.static)
            untapped = things.permanent(r, what)
            need(untapped.ref == "self" or descriptions.filter_of(untapped).controller == "you")
            return [rules.ruling("untaps_every_turn", untapped)]
        case "no_legend_rule", quote, what:
            need(quote == '"legend rule"')
            exempt = things.pattern(r, what, "object") if what else things.named("permanent")
            return [rules.ruling("ignores_legend_rule", exempt)]
        case "triggers_again", entering, source:
            cause, holder = things.near(r, entering), things.near(r, source)
            need(cause.zone == "battlefield" and r.static)
            return [rules.ruling("triggers_again", holder, other=cause.ref)]
        case "allowed", who, deed:
            return _allowed(r, things.player(r, who), deed)
        case "quiet_entering", what:
            return [rules.ruling("enters_unnoticed", things.pattern(r, what, "object"))]
        case "you_and", others, predicate:
            return _for_you_and(r, things.thing(r, others, "object"), predicate)
        case "most_attacking_you", number:
            creatures = Thing(v.Filter(("Creature",)))
            return [rules.ruling("most_attacking", creatures, amount=amounts.number(number), other="you")]
    return None


def _allowed(r: Reading, who: Thing, deed: Parse) -> list[Item]:
    """A permission that more clauses follow. One to cast a card at once might take those in."""
    r.as_last_resort()
    r.actor = replace(who, indefinite=False)
    need(not who.indefinite or who.ref == "players")
    found = sure(rules.permission(r, deed))
    permits = [it for it in v.walk(tuple(found)) if isinstance(it, v.Permit)]
    need(r.static or all(isinstance(each.what, v.TopOf) for each in permits))
    return found


def _for_you_and(r: Reading, others: Thing, predicate: Parse) -> list[Item]:
    need(predicate.data in ("gain", "have"))
    r.subject = others
    return [*guarded(r, YOU, predicate.children[0]), *predicates.predicate(r, others, predicate)]


def guarded(r: Reading, who: Thing, abilities: Parse) -> list[Item]:
    """A player with hexproof, shroud or protection (702.11c, 702.16b, 702.18a)."""
    found: list[Item] = []
    for each in keywords.granted(r, abilities, r.face):
        need(isinstance(each, v.Keyword) and each.name in ("hexproof", "shroud", "protection"))
        assert isinstance(each, v.Keyword)
        need(keywords.CHOICE_OF_COLOR not in v.walk(each))
        found.append(rules.ruling("has_keyword", who, word=each.name, other=each.quality))
        if each.name == "protection":
            found.append(Ruling(v.Prevent(each.quality, who.ref)))
    return found


def of_a_player(r: Reading, tree: Parse) -> list[Item] | None:
    who = r.actor
    match shape(tree):
        case "player_guarded", abilities:
            r.as_last_resort()
            return guarded(r, who, abilities)
        case "untap_limit", number, kinds, _:
            limited = descriptions.describe(r, kinds)
            theirs = descriptions.narrowed(descriptions.filter_of(limited), controller=who.ref)
            return [
                rules.ruling("most_untapping", replace(limited, ref=theirs), amount=amounts.number(number))
            ]
        case "draw_limit", number:
            drawn = v.Tally(v.On("draws", player="affected"))
            return [rules.ruling("cant_draw", who, condition=v.Compare(drawn, ">=", amounts.number(number)))]
        case "limit_of_kind", number, kinds:
            spells = descriptions.describe(r, kinds)
            need(spells.zone == "stack" and len(kinds.children) > 1)
            cast = v.Tally(v.On("casts", spells.ref, player=v.ControllerOf("affected")))
            theirs = descriptions.narrowed(descriptions.filter_of(spells), controller=who.ref)
            enough = v.Compare(cast, ">=", sure(lexicon.number(number)))
            return [rules.ruling("cant_be_cast", replace(spells, ref=theirs), condition=enough)]
        case ("sorcery_timing",):  # 307.5
            their_turn = v.Is("active_player", v.Filter(("player",), among=v.ControllerOf("affected")))
            is_time = v.AllOf((their_turn, v.During("main"), v.Not(v.Exists(v.Filter(zone="stack")))))
            spells = Thing(v.Filter(zone="stack", controller=who.ref), zone="stack")
            return [rules.ruling("cant_be_cast", spells, condition=v.Not(is_time))]
        case "keeps_mana", color:
            return [rules.ruling("keeps_mana", who, word=color and letters(color.lower()))]
    return None
