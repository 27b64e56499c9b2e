"""What an object does, gets, has or becomes."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import keyword_named, record_of, stands_for, wording_labelled
from mtg_oracle.cards.ways_to_pay import OptionalCost
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Changing,
    Item,
    Reading,
    Thing,
    Unread,
    need,
    shape,
    substitute,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import (
    amounts,
    copies,
    deeds,
    descriptions,
    keywords,
    pronouns,
    rules,
    things,
    tokens,
)
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, EVERY_CREATURE_TYPE, MANA_OF_LAND, SUPERTYPES

_CARD_ZONES = ("graveyard", "hand")


def predicate(r: Reading, subject: Thing, tree: Parse) -> list[Item]:
    if (ruled := rules.about_objects(r, subject, tree)) is not None:
        return ruled
    if (done := _action(r, subject, tree)) is not None:
        return done
    if (copied := copies.predicate(r, subject, tree)) is not None:
        return copied
    before, changes = _changes(r, subject, tree)
    only_keywords = all(
        isinstance(each, v.Grant)
        and not each.activated_of
        and all(_works_on_spells(it) for it in (*map(keyword_named, each.keywords), *each.abilities))
        for each in changes
    )
    on_spell = subject.zone == "stack" and (only_keywords or isinstance(changes[0], v.SetColors))
    on_card = subject.zone in _CARD_ZONES and tree.data in ("gain", "have")  # `grant` has seen to it
    on_permanent = subject.zone == "battlefield" or subject.ref == "self"
    need(on_permanent or on_spell or on_card or changes == (v.Lose(all=True),))
    verb = tree.first.lower()
    static = verb in ("can't", "is", "are", "has", "have", "get", "gets", "lose", "loses")
    endless = not verb.startswith("get") and tree.data != "have"
    return before + r.acted_on(subject, [Changing(subject.ref, changes, static=static, endless=endless)])


def _works_on_spells(ability: v.Ability) -> bool:
    return isinstance(ability, v.Keyword) and "spell" in record_of(ability).granted_to


def _works_in(zone: str, keyword: v.Keyword) -> bool:
    """Whether it only lets a card be cast from that zone, or gives it abilities to activate there."""
    way, abilities = record_of(keyword).casting, stands_for(keyword)
    if abilities:
        return not way and all(isinstance(each, v.Activated) and each.zone == zone for each in abilities)
    return isinstance(way, OptionalCost) and way.zone == zone


def _action(r: Reading, subject: Thing, tree: Parse) -> list[Item] | None:
    if own := wording_labelled(tree.data):
        return list(own.read(r, subject, *tree.children))
    match shape(tree):
        case "deal", *blows:
            first, *others = (_blow(r, subject, blow) for blow in blows)
            r.last_blow = v.changed(first, also=tuple(others))
            return [r.last_blow]
        case "deal_again", damage:
            earlier = sure(r.last_blow)
            need(earlier.source == subject.ref and not earlier.also and earlier.amount != "divided")
            return [v.changed(earlier, amount=amounts.amount(r, damage))]
        case "deal_divided", damage, among:
            to = deeds.divided_among(r, amounts.amount(r, damage), among)
            r.last_blow = v.DealDamage("divided", to, _dealer(subject))
            return [r.last_blow]
        case "gain_one_of" | "boost_one_of", *options:
            need(subject.is_stable and not subject.many and subject.zone == "battlefield" and not r.static)
            changes = [_boost(it) if isinstance(it, str) else _plain_grant(r, subject, it) for it in options]
            return [v.Pick(tuple((v.Apply(subject.ref, (each,)),) for each in changes))]
        case ("phase_out",):
            return [v.SetStatus("phased_out", subject.ref)]
        case ("become_blocked",):
            return [v.SetStatus("blocked", subject.ref)]
    return None


def _dealer(subject: Thing) -> v.Ref:
    need(subject.ref in ("self", "subject", "host") or subject.zone in ("battlefield", "stack"))
    return subject.ref


def _blow(r: Reading, subject: Thing, tree: Parse) -> v.DealDamage:
    """Of several sources, "it" is each of them; of several recipients, the one being dealt damage."""
    source = _dealer(subject)
    one_source = {"affected": "each"} if subject.each else {}
    damage, recipient = tree.children if tree.data == "blow" else tree.children[::-1]
    amount = amounts.amount(r, damage) if tree.data == "blow" else 0
    if recipient.data == "itself":
        to = replace(subject, ref="each" if subject.many else source, each=False)
    else:  # a source is "itself", so "it" is something else
        is_it = recipient.children[0].data == "it"
        to = r.mention(pronouns.it(r, but=source)) if is_it else things.thing(r, recipient)
        need(to.zone in ("battlefield", "various") and not (subject.each and to.each))
        need(to.ref != source or recipient.first == "~" or recipient.first.lower() == "this")
    if tree.data == "blow_equal":
        amount = amounts.amount(r, damage)
    return v.DealDamage(substitute(amount, one_source), substitute(to.ref, one_source), source)


def _boost(word: str) -> v.Modify:
    power, toughness = map(amounts.signed, word.split("/"))
    return v.Modify(power, toughness)


def grant(r: Reading, subject: Thing, tree: Parse) -> tuple[list[Item], v.Grant]:
    """With the choice that comes first, if there is one."""
    given = keywords.granted(r, tree, r.face if subject.ref == "self" else v.Face("", "Creature"))
    for each in given:
        if subject.zone in _CARD_ZONES and subject.ref != "self":
            need(isinstance(each, v.Keyword) and _works_in(subject.zone, each))
        elif isinstance(each, v.Keyword):
            own_flash = each.name == "flash" and subject.ref == "self" and r.static
            for_spells = (
                subject.zone == "stack" and subject.ref != "self" and r.static and _works_on_spells(each)
            )
            need(own_flash or for_spells or "permanent" in record_of(each).granted_to)
        else:
            need(isinstance(each, v.Static | v.Triggered | v.Activated) and each.zone == "battlefield")
    choice: list[Item] = [v.Decide("color")] if uses(given, keywords.CHOICE_OF_COLOR) else []
    chosen = v.Filter(("chosen color",))
    given = [
        v.changed(each, quality=chosen) if uses(each, keywords.CHOICE_OF_COLOR) else each for each in given
    ]
    return choice, v.Grant(*keywords.split(given))


def _plain_grant(r: Reading, subject: Thing, tree: Parse) -> v.Grant:
    choice, given = grant(r, subject, tree)
    need(not choice)
    return given


def _changes(r: Reading, subject: Thing, tree: Parse) -> tuple[list[Item], tuple[v.Change, ...]]:
    match shape(tree):
        case "gain" | "have", abilities:
            choice, given = grant(r, subject, abilities)
            return choice, (given,)
        case "become_choice", what, addition:
            need(wording(what) not in ("number", "card type"))
            return [deeds.decision(what)], (
                _chosen("color" if wording(what) == "color" else "type", addition),
            )
        case "lose_the_rest", what:
            return [], _lose_the_rest(r, "abilities" in what.children)
        case "borrows", lenders:
            found = things.pattern(r, lenders, "object")
            need(
                r.static
                and found.zone in ("battlefield", "graveyard", "exile", "library")
                and not found.indefinite
            )
            return [], (v.Grant(activated_of=found.ref),)
        case "become_aura", host:
            r.as_last_resort()
            enchant = v.Keyword("enchant", quality=descriptions.filter_of(descriptions.describe(r, host)))
            return [], (v.SetTypes(("Enchantment", "Aura")), v.Grant(abilities=(enchant,)))
        case "become", words, *extras:
            return [], _become(r, subject, tokens.body(words), extras)
    return [], (_change(r, tree),)


def _lose_the_rest(r: Reading, abilities_too: bool) -> tuple[v.Change, ...]:
    """All card types but those just given."""
    (given, *more) = [each.types for each in v.walk(r.so_far) if isinstance(each, v.SetTypes)] or [()]
    need(not more and CARD_TYPES.intersection(given))
    return (v.RemoveTypes(tuple(sorted(CARD_TYPES.difference(given)))), *[v.Lose(all=True)] * abilities_too)


def _change(r: Reading, tree: Parse) -> v.Change:
    match shape(tree):
        case "boost", word:
            return _boost(word)
        case "lose_keywords", *names:
            return v.Lose(tuple(map(keywords.name_of, names[::2])))
        case "never_have", *names:
            return v.Lose(tuple(map(keywords.name_of, names)), for_good=True)
        case ("lose_abilities",):
            return v.Lose(all=True)
        case "base_size", word:
            return tokens.size(word)
        case "base_size_equal", amount:
            return v.SetSize(*[amounts.amount(r, amount)] * 2)
        case "base_stat", stat, number:
            need(wording(stat) != "mana value")
            return v.changed(v.SetSize(), **{wording(stat): amounts.number(number)})
        case "become_chosen", what, addition:
            return _chosen(wording(what), addition)
        case "all_land_types", _:
            return v.AddTypes(tuple(MANA_OF_LAND))
        case "is_also", *nouns:
            return v.AddTypes(tuple(tokens.body(Parse("body", nouns)).types))
        case ("lose_this",):
            need(not r.static)
            return v.Lose(this=True)
        case ("all_colors",):
            return v.SetColors(COLORS)
        case ("all_creature_types",):
            return v.AddTypes((EVERY_CREATURE_TYPE,))
        case ("no_creature_types",):
            return v.RemoveTypes((EVERY_CREATURE_TYPE,))
        case "is_no", noun:
            name = sure(lexicon.noun(noun))[0]
            need(name[0].isupper())
            return v.RemoveTypes((name,))
    raise Unread


def _chosen(what: str, addition: Parse | None) -> v.Change:
    if what == "color":
        return v.SetColors(("chosen color",), add=bool(addition))
    return (v.AddTypes if addition else v.SetTypes)(("chosen type",))


def _become(r: Reading, subject: Thing, body: "tokens.Body", extras: list[Parse]) -> tuple[v.Change, ...]:
    """New types replace the old, unless the text keeps them (205.1a, 205.1b)."""
    kept, more = "", list[v.Change]([body.size] if body.size else [])
    for extra in extras:
        match shape(extra):
            case "body_abilities", abilities:
                choice, given = grant(r, subject, abilities)
                need(not choice)
                more.append(given)
            case "body_size", word:
                more.append(tokens.size(word))
            case "body_size_equal", amount:
                more.append(v.SetSize(*[amounts.amount(r, amount)] * 2))
            case ("body_changeling",):
                more.append(v.AddTypes((EVERY_CREATURE_TYPE,)))
            case "in_addition", what:
                kept = wording(what)
            case _:
                kept = "types"
    changes: list[v.Change] = []
    if body.types:
        adds = "types" in kept or SUPERTYPES.issuperset(body.types)
        need(kept in ("", "types", "colors and types") or not CARD_TYPES.intersection(body.types) or not adds)
        changes.append((v.AddTypes if adds else v.SetTypes)(tuple(body.types)))
    if body.colors is not None:
        changes.append(v.SetColors(body.colors, add="colors" in kept))
    return (*changes, *more)
