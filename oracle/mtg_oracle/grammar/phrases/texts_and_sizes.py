"""Instructions that change a text (612), or a base power and toughness (613.4b)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Changing, Item, Reading, need, shape, wording
from mtg_oracle.grammar.phrases import amounts, things, tokens


def deed(r: Reading, tree: Parse) -> list[Item] | None:
    match shape(tree):
        case "change_text", what, word:
            found = things.thing(r, what, "object")
            need(r.actor.ref == "you" and found.is_stable and not found.many)
            kind = wording(word).removesuffix(" word").replace(" ", "_")
            change = v.changed(v.ChangeText("color"), what=kind)
            return [Changing(found.ref, (change,), static=False, endless=True)]
        case "resize", whose, size:
            return resize(r, whose, size)
        case "switch_named", what:
            found = things.permanent(r, what)
            return r.acted_on(found, [Changing(found.ref, (v.Switch(),), static=False)])
    return None


def resize(r: Reading, whose: Parse, size: Parse) -> list[Item]:
    need(not r.static)
    if whose.data == "sized_named":
        stats, creature = wording(whose.children[0]), things.permanent(r, whose.children[1])
    else:
        stats, creature = wording(whose.children[1]), things.holder(r, whose.children[0])
    need(creature.zone == "battlefield" and (size.data in ("stated_size", "size_of")) <= (" and " in stats))
    if size.data == "stated_size":
        change = tokens.size(size.children[0])
    elif size.data == "size_of":
        model = things.holder(r, size.children[0])
        need(model.ref != creature.ref)
        change = v.SetSize(v.Stat("power", model.ref), v.Stat("toughness", model.ref))
    else:
        change = v.SetSize(**dict.fromkeys(stats.split(" and "), amounts.amount(r, size)))
    return r.acted_on(r.mention(creature), [Changing(creature.ref, (change,), static=False, endless=True)])
