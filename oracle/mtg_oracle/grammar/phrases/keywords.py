"""Keyword abilities, printed or granted."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Unread, holds_any, need, shape, sure, uses, wording
from mtg_oracle.grammar.phrases import costs, descriptions
from mtg_oracle.vocabulary.words import COLORS, KEYWORDS_WITH_NUMBER, MANA_OF_LAND

CHOICE_OF_COLOR = v.Filter(("chosen color", "chosen color"))  # stands in until the choice has been made


def name_of(tree: Parse) -> str:
    """The quality of having a keyword."""
    word: str = tree.children[0].lower()
    return word


def keyword_line(r: Reading, tree: Parse) -> list[v.Keyword]:
    match shape(tree):
        case "keyword_line", *parts:
            return [each for part in parts for each in keyword(r, part)]
        case "keyword_with_costs", name, price:
            cost = costs.costs(r, price.children)
            need(
                not r.slots
                and not uses(cost, "x")
                and (name.lower() != "ward" or not holds_any(cost, v.Choose))
            )
            return [v.Keyword(name.lower(), cost)]
        case "enchant", description:
            host = descriptions.describe(r, description)
            need(host.zone == "battlefield")
            return [v.Keyword("enchant", quality=descriptions.filter_of(host))]
        case "equip_such", kinds, mana:
            wearer = descriptions.filter_of(descriptions.describe(r, kinds))
            need(not {"Planeswalker", "commander"} & set(wearer.all))
            fits = descriptions.narrowed(
                wearer, all=("Creature",) * ("Creature" not in wearer.all), controller="you"
            )
            return [v.Keyword("equip", v.Cost(mana), quality=fits)]
    raise Unread


def keyword(r: Reading, tree: Parse) -> list[v.Keyword]:
    match shape(tree):
        case "plain_keyword", name:
            return [v.Keyword(name.lower())]
        case "landwalk", word:
            need(word.lower() != "landwalk")
            return [v.Keyword("landwalk", quality=v.Filter((sure(lexicon.walked_type(word.lower())),)))]
        case "such_landwalk", adjective, word:
            land = v.Filter((sure(lexicon.walked_type(word.lower())),))
            return [v.Keyword("landwalk", quality=descriptions.qualified(land, Parse("group", [adjective])))]
        case "keyword_with_mana", name, mana:
            need("X" not in mana or name.lower() in ("flashback", "kicker"))
            return [v.Keyword(name.lower(), v.Cost(mana))]
        case "keyword_with_number", name, number:
            return [v.Keyword(name.lower(), amount=sure(lexicon.number(number)))]
        case "typecycling", adjective, word, mana:
            card = v.Filter((sure(lexicon.cycled_type(word.lower())),))
            card = descriptions.qualified(card, Parse("group", [adjective])) if adjective else card
            return [v.Keyword("cycling", v.Cost(mana), quality=card)]
        case "affinity", kinds:
            return [v.Keyword("affinity", quality=descriptions.filter_of(descriptions.describe(r, kinds)))]
        case "guarded", guard, *threats:
            return [
                v.Keyword(wording(guard), quality=each) for threat in threats for each in _threats(r, threat)
            ]
    raise Unread


def _threats(r: Reading, tree: Parse) -> list[v.Filter]:
    match shape(tree):
        case ("everything",):
            return [v.Filter()]
        case ("every_color",):
            return [v.Filter((color,)) for color in COLORS]
        case ("the_chosen_color",):
            return [v.Filter(("chosen color",))]
        case ("color_of_choice",):
            return [CHOICE_OF_COLOR]
        case "threat_kind", kinds if len(kinds.children) == 1 and len(kinds.children[0].children) == 1:
            return [descriptions.qualified(v.Filter(), kinds.children[0])]
        case "threat_kind", kinds:
            described = descriptions.describe(r, kinds)
            need(described.is_object and "ability" not in described.nouns)
            return [v.changed(descriptions.filter_of(described), zone="battlefield")]
    raise Unread


def split(abilities: list[v.Ability]) -> tuple[tuple[str, ...], tuple[v.Ability, ...]]:
    """The keywords that have a short form, and all the rest."""
    forms = [(_short_form(each), each) for each in abilities]
    return tuple(form for form, _ in forms if form), tuple(each for form, each in forms if not form)


def _short_form(ability: v.Ability) -> str | None:
    if not isinstance(ability, v.Keyword) or ability.cost or ability.name in KEYWORDS_WITH_NUMBER:
        return None
    if ability.quality is None:
        return ability.name
    word = ability.quality.all[0] if ability.quality.all else ""
    if ability.quality != v.Filter((word,)):
        return None
    if ability.name == "landwalk":
        return f"{word.lower()}walk" if word in MANA_OF_LAND else None
    return (
        f"{ability.name} from {word}"
        if ability.name in ("protection", "hexproof") and word in COLORS
        else None
    )


def granted(r: Reading, tree: Parse, holder: v.Face) -> list[v.Ability]:
    """A list of keywords and quoted abilities."""
    found: list[v.Ability] = []
    for part in tree.children if tree.data == "abilities" else (tree,):
        if part.data == "quoted":
            found += r.read_quoted(part.children[0][1:-1], holder)
        else:
            found += keyword(r, part)
    return found
