"""Tokens (111), and the words that describe a creature's body."""

from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import token_named
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    Unread,
    need,
    shape,
    sure,
    uses,
    wording,
)
from mtg_oracle.grammar.phrases import amounts, copies, history, keywords, things
from mtg_oracle.vocabulary.words import CARD_TYPES, COLORS, PERMANENT_TYPES, SUPERTYPES, sort_of

_HOST_GETS = v.Modify(1, 1)
_ENCHANT = v.Keyword("enchant", quality=v.Filter(("Creature",)))
_ANY_COLOR = v.AddMana(tuple("WUBRG"))
_YOUR_ENCHANTMENTS = v.Count(v.Filter(("Enchantment",), controller="you"))
_SCRIES = v.Triggered((v.Scry(),), on=(v.On("attacks", "self"),))
_GROWS = v.Triggered(
    (v.PutCounters("+1/+1"),),
    on=(v.On("attacks", "self"),),
    condition=v.Compare(v.Stat("toughness"), "<=", 3),
)
_BURIED = v.On("moves", "self", origin="battlefield", destination="graveyard")

# 111.10
TREASURE = v.Face(
    "Treasure",
    "Artifact - Treasure",
    abilities=(v.Activated((_ANY_COLOR,), cost=v.Cost(tap=True, sacrifice="self")),),
)
_ARTIFACTS = {
    "Gold": v.Activated((_ANY_COLOR,), cost=v.Cost(sacrifice="self")),
    "Food": v.Activated((v.GainLife(3),), cost=v.Cost("{2}", tap=True, sacrifice="self")),
    "Clue": v.Activated((v.Draw(),), cost=v.Cost("{2}", sacrifice="self")),
    "Blood": v.Activated(
        (v.Draw(),),
        cost=v.Cost("{1}", tap=True, sacrifice="self", discard=v.Choose(v.Filter(zone="hand", owner="you"))),
    ),
}
_NOT_FOR_NONARTIFACT_SPELLS = v.ManaUse(v.Filter(("Artifact",)), v.Filter(), other_costs=True)
_USED_UP = v.Cost(tap=True, sacrifice="self")
_FETCH = (
    v.Search(v.Filter(("Basic", "Land", "card"))),
    v.Move("result", "battlefield", tapped=True),
    v.Shuffle(),
)
_IMPULSE = (v.Move(v.TopOf(), "exile"), v.Impose(v.Permit("result")))
_ARTIFACTS |= {
    "Powerstone": v.Activated(
        (v.AddMana(("C",), only_for=_NOT_FOR_NONARTIFACT_SPELLS),), cost=v.Cost(tap=True)
    ),
    "Junk": v.Activated(_IMPULSE, cost=_USED_UP, sorcery=True),
    "Lander": v.Activated(_FETCH, cost=v.changed(_USED_UP, mana="{2}")),
    "Mutagen": v.Activated(
        (v.PutCounters("+1/+1", on=v.Target()),),
        (v.Slot(v.Filter(("Creature",))),),
        cost=v.changed(_USED_UP, mana="{1}"),
        sorcery=True,
    ),
}
_OTHER_ARTIFACTS = {
    "Treasure": TREASURE,
    "Vibranium": v.Face(
        "Vibranium",
        "Artifact - Vibranium",
        keywords=("indestructible",),
        abilities=(
            v.Activated((v.AddMana(("C",), only_for=_NOT_FOR_NONARTIFACT_SPELLS),), cost=v.Cost(tap=True)),
        ),
    ),
    "Heartwood": v.Face(
        "Heartwood",
        "Artifact - Heartwood",
        colors=("red", "green"),
        abilities=(v.Activated((v.AddMana(("R", "G")),), cost=v.Cost(tap=True)),),
    ),
}
_ROLES: dict[str, tuple[v.Ability, ...]] = {
    "cursed": (v.Continuous("host", (v.SetSize(1, 1),)),),
    "monster": (v.Continuous("host", (_HOST_GETS, v.Grant(("trample",)))),),
    "royal": (v.Continuous("host", (_HOST_GETS, v.Grant(abilities=(v.Keyword("ward", v.Cost("{1}")),)))),),
    "sorcerer": (v.Continuous("host", (_HOST_GETS, v.Grant(abilities=(_SCRIES,)))),),
    "virtuous": (v.Continuous("host", (v.Modify(_YOUR_ENCHANTMENTS, _YOUR_ENCHANTMENTS),)),),
    "wicked": (
        v.Continuous("host", (_HOST_GETS,)),
        v.Triggered((v.LoseLife(1, "opponents"),), on=(_BURIED,)),
    ),
    "young hero": (v.Continuous("host", (v.Grant(abilities=(_GROWS,)),)),),
}


@dataclass
class Body:
    types: list[str] = field(default_factory=list)
    colors: tuple[str, ...] | None = None
    size: v.SetSize | None = None


def body(tree: Parse) -> Body:
    found = Body()
    for word in tree.children:
        if "/" in word:
            need(found.size is None)
            found.size = size(word)
        elif word.lower() in (*COLORS, "colorless"):
            found.colors = (*(found.colors or ()), *(color for color in COLORS if color == word.lower()))
        else:
            name = word.capitalize() if word.capitalize() in SUPERTYPES else sure(lexicon.noun(word))[0]
            need(name[0].isupper())
            found.types.append(name)
    return found


def size(word: str) -> v.SetSize:
    return v.SetSize(*map(amounts.number, word.split("/")))


def artifact(name: str) -> v.Face:
    known = token_named(name) or _OTHER_ARTIFACTS.get(name)
    return known or v.Face(name, f"Artifact - {name}", abilities=(sure(_ARTIFACTS.get(name)),))


def _described(tree: Parse) -> v.CreateToken:
    made = body(tree)
    subtypes = [word for word in made.types if word not in CARD_TYPES | SUPERTYPES]
    types = [word for word in made.types if word not in subtypes]
    if not types:
        need(made == Body(subtypes) and len(subtypes) == 1)
        return v.CreateToken(artifact(subtypes[0]))
    need(all(sort_of(word) in types for word in subtypes) and PERMANENT_TYPES.intersection(types))
    need({"Aura", "Saga", "Planeswalker", "Battle"}.isdisjoint(made.types))
    name = " ".join(subtypes)
    face = v.Face(name, " - ".join(filter(None, (" ".join(types), name))), colors=made.colors or None)
    if made.size is None:  # an ability must then define a creature's
        return v.CreateToken(v.changed(face, pt="*/*" if "Creature" in types else None))
    need("Creature" in types or "Vehicle" in subtypes)
    if uses(made.size, "x"):
        return v.CreateToken(v.changed(face, pt="0/0"), exceptions=(made.size,))
    return v.CreateToken(v.changed(face, pt=f"{made.size.power}/{made.size.toughness}"))


def _token(r: Reading, tree: Parse) -> v.CreateToken:
    match shape(tree):
        case "described_token", words:
            return _described(words)
        case "role_token", role:
            abilities = (_ENCHANT, *_ROLES[wording(role)])
            return v.CreateToken(
                v.Face(wording(role).title(), "Enchantment - Aura Role", abilities=abilities)
            )
        case "copy_token", original, differences:
            model = things.thing(r, original, "object")
            need(not model.many and model.zone != "stack")
            r.revise(lambda it: it.ref == model.ref, by_noun=True)
            return v.CreateToken(copy_of=model.ref, exceptions=copies.exceptions(r, differences))
    raise Unread


def _defining(ability: v.Ability) -> v.Ability:
    """What sets its own size defines it, when the effect that creates it gives the ability (604.3a)."""
    match ability:
        case v.Continuous(what="self", changes=(v.SetSize(),), condition=None):
            return v.changed(ability, defining=True)
    return ability


def with_abilities(creation: v.CreateToken, more: list[v.Ability]) -> v.CreateToken:
    face = sure(creation.face)
    need(not uses(more, keywords.CHOICE_OF_COLOR))
    short, others = keywords.split([_defining(each) if face.pt == "*/*" else each for each in more])
    return v.changed(
        creation, face=v.changed(face, keywords=face.keywords + short, abilities=face.abilities + others)
    )


def create(r: Reading, tree: Parse) -> list[Item]:
    if tree.data == "some_tokens":
        count, state, token, *extras = tree.children
    else:
        state, token, *extras, count = tree.children
    creation = _token(r, token)
    states = [wording(state)]
    for extra in extras:
        match shape(extra):
            case "token_abilities", abilities:
                creation = with_abilities(creation, keywords.granted(r, abilities, sure(creation.face)))
            case "token_name", name:
                creation = v.changed(creation, face=v.changed(sure(creation.face), name=name[1:-1]))
            case "token_state", state:
                states.append(wording(state))
            case "token_blocking", attacker:
                creation = v.changed(creation, blocking=_single(things.permanent(r, attacker)))
            case "token_host", host:
                creation = v.changed(creation, attached_to=_single(things.permanent(r, host)))
    need(not creation.face or creation.face.name)
    number = amounts.amount(r, count)
    words = " ".join(states).split()
    creation = v.changed(
        creation, amount=number, who=r.actor.ref, tapped="tapped" in words, attacking="attacking" in words
    )
    nouns = frozenset(creation.face.type.split() if creation.face else ("Creature",)) | {"token"}
    if creation.attached_to:
        return [creation]
    r.clause += 1
    return [creation, r.remember(Thing("result", nouns, plural=number != 1 or r.actor.many))]


def create_together(r: Reading, trees: list[Parse]) -> list[Item]:
    made = [each for tree in trees for each in create(r, tree) if isinstance(each, v.CreateToken)]
    need(not any(each.attacking or each.blocking or each.attached_to or each.copy_of for each in made))
    return [
        v.changed(made[0], also=tuple(made[1:])),
        r.remember(Thing("result", frozenset({"token"}), plural=True)),
    ]


def create_again(r: Reading, count: v.Amount) -> list[Item]:
    """ "Create five of those tokens instead" """
    earlier = history.instruction(r, v.CreateToken)
    made = [each for each in v.walk(tuple(r.effects)) if isinstance(each, v.CreateToken)]
    need(not made or earlier in made)  # or a later sentence has given them abilities
    need(not earlier.also and earlier.who == r.actor.ref and not uses(earlier, "remembered", "result"))
    return [
        v.changed(earlier, amount=count),
        r.remember(Thing("result", frozenset({"token"}), plural=count != 1)),
    ]


def _single(thing: Thing) -> v.Ref:
    need(not thing.many)
    return thing.ref


def is_complete(token: v.Face) -> bool:
    """Whether a size that its description left out is defined by one of its abilities."""
    defining = (each for each in token.abilities if isinstance(each, v.Continuous) and each.defining)
    sizes = [each for each in v.walk(tuple(defining)) if isinstance(each, v.SetSize)]
    return token.pt != "*/*" or any(each.power is not None and each.toughness is not None for each in sizes)
