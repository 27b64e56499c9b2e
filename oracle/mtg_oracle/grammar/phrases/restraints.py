"""What cannot or must be done, and what is done as though something were otherwise (508, 509, 609.4)."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need, shape, uses, wording
from mtg_oracle.grammar.phrases import amounts, descriptions, prices, replacements, riders, rules, things

_BARRED: dict[str, v.RuleName] = {
    "attack": "cant_attack", "block": "cant_block", "be blocked": "cant_be_blocked",
    "be countered": "cant_be_countered", "attack alone": "cant_attack_alone",
    "block alone": "cant_block_alone", "be sacrificed": "cant_be_sacrificed",
    "be regenerated": "cant_be_regenerated", "be cast": "cant_be_cast", "gain life": "cant_gain_life",
    "have counters put on it": "cant_get_counters", "have counters put on them": "cant_get_counters",
    "draw cards": "cant_draw", "lose the game": "cant_lose", "win the game": "cant_win",
    "play lands": "cant_play_lands", "get counters": "cant_get_counters", "lose life": "cant_lose_life",
}  # fmt: skip
_BECOMING = {
    "transform": "transformed", "become untapped": "untapped", "be turned face up": "face up",
    "phase out": "phased out",
}  # fmt: skip
_YOUR_WALKERS = v.Filter(("Planeswalker",), controller="you")
_LASTING: dict[str, v.Duration] = {"this turn": "end_of_turn", "this combat": "end_of_combat"}
_ZONES: dict[str, v.Zone] = {"graveyards": "graveyard", "libraries": "library", "exile": "exile"}


def barred(act: str, subject: Thing) -> Ruling:
    if act in _BECOMING:
        return rules.ruling("cant_become", subject, word=_BECOMING[act])
    if act == "be copied":
        need(subject.ref == "self" and subject.zone == "stack")
        return Ruling(v.Rule("cant_become", word="copied", zone="stack"))
    if act in ("be equipped", "be enchanted"):
        worn = v.Filter(("Equipment" if act == "be equipped" else "Aura",))
        return rules.ruling("cant_be_attached", subject, other=worn)
    return rules.ruling(_BARRED[act], subject)


def predicate(r: Reading, subject: Thing, tree: Parse) -> list[Item] | None:
    ruling = rules.ruling
    match shape(tree):
        case "cannot_attack_them", defenders:
            return [ruling("cant_attack", subject, other=_defenders(r, defenders))]
        case "cannot_meet", those:
            other = rules.others(r, those)
            return [
                ruling("cant_block", subject, other=other),
                ruling("cant_be_blocked", subject, other=other),
            ]
        case "extra_block", number:
            return [ruling("extra_blocks", subject, amount=amounts.number(number) if number else 1)]
        case "must_attack_them", defenders, when:
            must = ruling("must_attack", subject, other=_defenders(r, defenders))
            return [v.changed(must, lasts=_LASTING.get(wording(when)))]
        case "must_be_blocked_by", those, this_turn:
            need(those.first.lower() in ("a", "an"))
            return [ruling("must_be_blocked", subject, this_turn, other=rules.others(r, those))]
        case ("lures_this_turn",):
            return [ruling("must_be_blocked", subject, this_turn=True)]
        case "untargetable", aimers:
            need(subject.zone in ("battlefield", "graveyard") and not isinstance(subject.ref, v.Choose))
            return [Ruling(v.Rule("cant_be_targeted", subject.ref, _aimers(r, aimers)))]
        case ("no_other_auras",):
            return [ruling("cant_be_attached", subject, other=v.Filter(("Aura",), but="self"))]
        case "attaches_only", hosts:
            need(subject.ref == "self")
            return [ruling("cant_be_attached", Thing(v.Filter(but=rules.others(r, hosts))), other="self")]
        case "no_such_counters", kind:
            return [ruling("cant_get_counters", subject, word=kind)]
        case ("cannot_enter",):
            need(subject.zone == "graveyard")
            return [Ruling(v.Rule("cant_enter", v.Filter(among=subject.ref)))]
        case "evasion_ignored", evasion:
            return [ruling("evasion_ignored", subject, word=_evasion(evasion, subject))]
        case "blocks_despite", those, evasion:
            attackers = things.pattern(r, those, "object")
            return [
                ruling("evasion_ignored", attackers, word=_evasion(evasion, attackers), other=subject.ref)
            ]
        case ("hexproof_ignored",):
            return [ruling("hexproof_ignored", subject, by="you")]
    return None


def _evasion(tree: Parse, attackers: Thing) -> str:
    word = wording(tree).lower()
    need(word != "those abilities" or uses(attackers.ref, "landwalk"))
    return {"reach": "flying", "those abilities": "landwalk"}.get(word, word)


def _defenders(r: Reading, tree: Parse) -> v.Ref:
    if tree.data in ("your_side", "your_walkers"):
        return v.Together(("you", _YOUR_WALKERS)) if tree.data == "your_side" else _YOUR_WALKERS
    found = things.definite(
        r, Parse("target", [None, None, *tree.children]) if tree.data == "target_defender" else tree
    )
    need(found.is_player or found.ref == "self" and "Planeswalker" in found.nouns)
    need(not found.each and not (found.ref == "opponents" and found.indefinite))
    r.as_last_resort()
    return found.ref


def _aimers(r: Reading, tree: Parse) -> v.Ref | None:
    """The rule knows a spell, but of an ability only its source."""
    match shape(tree):
        case "abilities_of", who:
            return v.Filter(none=("spell",), controller=things.player(r, who).ref)
        case "spells_or_sources", spells, description:
            described = descriptions.describe(r, description)
            need("source" in described.nouns)
            sources = descriptions.filter_of(described)
            if spells is None:
                return descriptions.narrowed(sources, none=("spell",))
            alike = descriptions.narrowed(sources, all=("spell",), zone="stack")
            need(descriptions.describe(r, spells).ref == alike)
            return sources
    sources = descriptions.filter_of(things.pattern(r, tree, "object"))
    if sources.any == ("spell", "ability"):
        need(sources == v.Filter(any=sources.any, zone="stack", controller=sources.controller))
        return v.Filter(controller=sources.controller) if sources.controller else None
    need("spell" in sources.all)
    return sources


def ban(r: Reading, tree: Parse) -> list[Item]:
    """One thing that the players who act cannot do."""
    who = r.actor
    by = None if who.ref == "players" else who.ref
    match shape(tree):
        case "ban_on_casting", spells:
            return [rules.ruling("cant_be_cast", rules.spells_of(r, spells))]
        case "ban_on_casting_from", description, zones:
            spells = rules.spells_of(r, Parse("bare", [None, description]))
            origins = v.AnyOf(tuple(v.CastFrom(zone, of="candidate") for zone in _zones(zones)))
            those = descriptions.narrowed(descriptions.filter_of(spells), where=origins)
            return [rules.ruling("cant_be_cast", replace(spells, ref=those))]
        case "ban_on_activating", *which:
            rule = prices.abilities(r, *which)
            need(not rule.by and not rule.other)
            return [Ruling(v.changed(rule, by=by))]
        case "ban_on_fighting", act, those:
            theirs = descriptions.narrowed(
                descriptions.filter_of(Thing(rules.others(r, those))), controller=who.ref
            )
            return [barred(wording(act), Thing(theirs))]
    if wording(tree) == "cycle cards":
        return [Ruling(v.Rule("cant_activate", riders.ANYWHERE, word="cycling", by=by))]
    return [barred(wording(tree), who)]


def _zones(tree: Parse) -> list[v.Zone]:
    return [_ZONES[word] for word in tree.children[::2]]


def own_turns_only(who: Thing, abilities_too: bool) -> list[Item]:
    others = v.Filter(("player",), among=who.ref, but="active_player")
    found: list[Item] = [Ruling(v.Rule("cant_be_cast", v.Filter(zone="stack", controller=others)))]
    return found + [Ruling(v.Rule("cant_activate", riders.ANYWHERE, by=others))] * abilities_too


def rule(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "unpreventable", combat, source:
            need(wording(combat) != "noncombat")
            sources = Thing(replacements.source(r, source) if source else v.Filter())
            return [rules.ruling("damage_cant_be_prevented", sources, word=combat and "combat")]
        case "no_counters_on", those:
            return [rules.ruling("cant_get_counters", things.pattern(r, those, "object"))]
        case "none_enter_from", description, zones:
            cards = descriptions.filter_of(descriptions.describe(r, description))
            places = v.Filter(either=tuple(v.Filter(zone=zone) for zone in _zones(zones)))
            return [Ruling(v.Rule("cant_enter", descriptions.narrowed(cards, among=places)))]
        case "damage_stays", those:
            return [rules.ruling("keeps_damage", things.pattern(r, those, "object"))]
        case "opponents_and", those, restraint:
            need(restraint.data == "hexproof_ignored")
            both = v.Together(("opponents", things.pattern(r, those, "object").ref))
            return predicate(r, Thing(both), restraint)
        case ("no_edicts",):
            theirs = v.Exists(v.Filter(("resolving",), zone="stack", controller="opponents"))
            return [rules.ruling("cant_be_sacrificed", Thing(v.Filter(controller="you")), condition=theirs)]
        case "stays_on", this:
            need(r.static and any(isinstance(it, str) and "protection" in it for it in v.walk(r.so_far)))
            return [rules.ruling("stays_despite_protection", things.definite(r, this))]
    return None
