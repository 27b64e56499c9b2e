"""What "it", "they" and "that creature" stand for. Where there is doubt, the card is not read."""

from collections.abc import Callable
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.grammar.parsing.reading import PLAYER_NOUNS, Reading, Thing, holds_any, need, sure, uses
from mtg_oracle.grammar.phrases import history, pools
from mtg_oracle.vocabulary.words import sort_of


def _latest(r: Reading, fits: Callable[[Thing], bool]) -> int:
    return sure(next((n for n in reversed(range(len(r.mentions))) if fits(r.mentions[n][1])), None))


def _follow(r: Reading, place: int, as_many: bool = False) -> Thing:
    """One of "each creature" can be meant only in the clause that named them all."""
    clause, found = r.mentions[place]
    need(not found.lost)
    r.followed.append(next(n for n, (_, it) in enumerate(r.mentions) if it.ref == found.ref))
    if found.each and clause != r.clause and as_many:  # damage leaves them as they were
        need(found.is_stable or isinstance(r.last, v.DealDamage) and r.last.to == found.ref)
        return replace(found, each=False, plural=True)
    if found.each:
        need(clause == r.clause)
        return replace(found, ref="affected", each=False)
    need(found.is_stable or r.static)
    return replace(found, by_noun=False, pronoun=False)


def _counts_as_one(r: Reading, thing: Thing) -> bool:
    """So long as the sentence goes through several, one by one."""
    is_subject = r.subject is not None and r.subject.ref == thing.ref
    return not thing.plural or thing.apiece and (r.actor.many or is_subject)


def _follow_one(r: Reading, place: int) -> Thing:
    """What each player has one of can be acted on all at once, but a number is each player's own."""
    found = _follow(r, place)
    if not (found.plural and found.apiece):
        return found
    need(r.actor.many and found.ref in ("remembered", v.Picked()))
    if not r.counting:
        return found
    need(found.zone != "battlefield" and found.done != "sacrificed")  # whose it was is told by its owner
    return replace(found, ref=v.Fitting(found.ref, v.Filter(owner="affected")), plural=False, apiece=False)


def it(r: Reading, but: v.Ref | None = None) -> Thing:
    """The one object of the last clause that named any. An instant or sorcery yields to another object."""

    def single(thing: Thing) -> bool:
        return not thing.is_player and _counts_as_one(r, thing) and not thing.by_noun and thing.ref != but

    def is_being_chosen(thing: Thing) -> bool:
        return isinstance(thing.ref, v.Choose) and not thing.done and (r.clause, thing) in r.mentions

    if not r.static and any(is_being_chosen(thing) for _, thing in r.mentions):  # "attach an Equipment to it"
        r.revise(is_being_chosen, by_noun=True)
        r.as_last_resort()
    if r.asides and all(it.is_player or it.plural and not it.apiece for _, it in r.mentions):
        return _in_passing(r, single)
    clause = r.mentions[_latest(r, single)][0]
    rivals = {thing.ref: n for n, (m, thing) in enumerate(r.mentions) if m == clause and single(thing)}
    if len(rivals) > 1 and r.is_spell:
        rivals.pop("self", None)
    need(len(rivals) == 1)
    return _follow_one(r, next(iter(rivals.values())))


def _in_passing(r: Reading, fits: Callable[[Thing], bool]) -> Thing:
    """ "Discard this card: It deals ...", "... the number of counters on this creature, it ..." """
    r.as_last_resort()
    found = sure(next((each for each in reversed(r.asides) if each.lost or fits(each)), None))
    need(not found.lost)
    return found


def player_or_permanent(r: Reading) -> Thing:
    found = _follow(r, _latest(r, lambda thing: not thing.is_player and not thing.is_object))
    need(not found.many)
    return found


def they(r: Reading, want: str) -> Thing:
    def fits(thing: Thing) -> bool:
        return want != "object" if thing.is_player else want != "player" and thing.many

    place = _latest(r, fits)
    clause, found = r.mentions[place]
    # Only those that were in fact destroyed are remembered.
    need(not (r.counting and found.ref == "remembered" and isinstance(r.last, v.Destroy)))
    if r.counting and r.subject and found.ref == r.subject.ref and not found.is_player:
        return replace(found, ref="affected", plural=False, each=False)  # "for each counter on them"
    if r.counting and found.is_player and found.plural and found.ref == r.actor.ref:
        return replace(found, ref="affected", plural=False)  # each of those who act has their own
    if found.each and not found.is_player:
        need(r.static)
        return found
    return replace(_follow(r, place), pronoun=True)


def _answers_to(thing: Thing, noun: str) -> bool:
    if noun in PLAYER_NOUNS or thing.is_player:
        return noun in PLAYER_NOUNS and not thing.is_object
    if noun == "card":
        return "card" in thing.nouns or thing.zone not in ("battlefield", "stack")
    if noun == "permanent":
        return not thing.nouns & {"card", "spell", "ability"} or thing.zone == "battlefield"
    if noun == "source":
        return thing.ref == "subject"
    capitalised = (word for word in thing.nouns if word[0].isupper())
    return noun in thing.nouns or any(sort_of(word) == noun for word in capitalised)


def that(r: Reading, named: Thing) -> Thing:
    if sought := pools.the_sought(r, named):
        return _follow(r, _latest(r, lambda thing: thing is sought))
    wanted = named.ref
    need(isinstance(wanted, v.Filter) and not wanted.none and set(wanted.all) <= named.nouns)
    plural = named.plural and not any(sort_of(noun) == "Creature" and noun.istitle() for noun in named.nouns)

    def fits(thing: Thing) -> bool:
        if thing.ref == "self" and (named.nouns != {"card"} or r.is_spell):
            return False
        matches = (_answers_to(thing, noun) for noun in named.nouns)
        in_number = thing.many if plural else _counts_as_one(r, thing) or named.plural
        return in_number and (any(matches) if isinstance(wanted, v.Filter) and wanted.any else all(matches))

    if not any(fits(thing) for _, thing in r.mentions):
        return _unmentioned(r, named, fits)
    place = _latest(r, fits)
    if r.subject and r.mentions[place][1].ref == r.subject.ref:  # the clause's own subject would be "it"
        others = [n for n, (_, it) in enumerate(r.mentions) if fits(it) and it.ref != r.subject.ref]
        need(not (others and r.counting))
        place = others[-1] if others else place
    found = _follow(r, place, plural) if named.plural else _follow_one(r, place)
    need((found.is_object, found.is_player) == (named.is_object, named.is_player))
    return found


def _unmentioned(r: Reading, named: Thing, fits: Callable[[Thing], bool]) -> Thing:
    """ "That player" may be one who was chosen, or who is enchanted."""
    r.as_last_resort()
    if named.plural and isinstance(r.last, v.Draw | v.GainLife):  # those just counted are as they were
        counted = _in_passing(r, fits)
        need(uses(r.last, counted.ref) and counted.zone == "battlefield")
        return counted
    need(named.is_player and not named.plural)
    choices = [each for each in v.walk(r.so_far) if isinstance(each, v.Decide)]
    if any(each.what in PLAYER_NOUNS for each in choices):
        return replace(named, ref="chosen_player")
    return _in_passing(r, fits)


def the_done(r: Reading, participle: str, named: Thing) -> Thing:
    """The sacrificed creature, the exiled card: of this ability, its cost, or a linked ability (607.2a)."""
    if any(thing.done == participle for _, thing in r.mentions):
        alike = {(thing.ref, thing.lost) for _, thing in r.mentions if thing.done == participle}
        need(len(alike) == 1)
        place = _latest(r, lambda thing: thing.done == participle)
        need(named.plural or not any(it.ref == v.Picked() and it.pool for _, it in r.mentions))  # which one?
        if r.mentions[place][1].lost:
            return history.the_one(r, participle, named)
        return _follow(r, place) if named.plural else _follow_one(r, place)
    if ("tap_others" if participle == "tapped" else participle) in r.paid:
        need(len(r.paid) == 1)
        return replace(named, ref="paid", zone="nowhere")
    if participle != "exiled":
        return history.the_one(r, participle, named)
    need(not r.quoted)
    return replace(named, ref="linked", zone="exile")


def the_rest(r: Reading) -> Thing:
    """Those that were not chosen, or those of some cards looked at that are still in the library."""
    chosen = next((it for _, it in reversed(r.mentions) if it.ref == "remembered" and not it.lost), None)
    pool = (
        chosen.pool
        if chosen and chosen.done == "chosen" and chosen.zone != "library" and not r.held_back
        else None
    )
    if chosen and isinstance(pool, v.Filter) and not uses(pool, "remembered") and not pool.but:
        others = v.changed(pool, but="remembered", group=None)
        return replace(chosen, ref=others, plural=True, apiece=False, done="", pool=None)
    group = _follow(r, _latest(r, lambda thing: thing.plural and thing.ref == "remembered"))
    return pools.the_rest(r, group)


def other_than(r: Reading, described: Thing) -> v.Ref:
    """Other than this object, unless the ability has named one that could fit the same words."""

    def is_rival(thing: Thing) -> bool:
        gone = thing.zone != described.zone and thing.ref != "subject"
        return thing.ref != "self" and not thing.is_player and not gone and "spell" not in thing.nouns

    rivals = {thing.ref: thing for _, thing in r.mentions if is_rival(thing)}
    if not rivals:
        return "self"
    if not r.is_spell and any(_answers_to(r.itself, noun) for noun in described.nouns):
        alike = [it for it in rivals.values() if any(_answers_to(it, noun) for noun in described.nouns)]
        if all(
            it.many and it.ref != "subject" and not it.done and not holds_any(it.ref, v.Target)
            for it in alike
        ):
            r.as_last_resort()
            return "self"
    (rival, *more) = rivals.values()
    beside = [it.ref for clause, it in r.mentions if clause == r.clause and it.is_object]
    likeness = getattr(described.ref, "same_name", None) or getattr(described.ref, "shares_color", None)
    is_single = not (more or rival.many or rival.lost) and rival.is_stable
    if is_single and (
        likeness == rival.ref or beside == [rival.ref] and rival.ref == "host" and not r.counting
    ):
        return rival.ref
    itself_named = any(thing.ref == "self" for _, thing in r.mentions) or uses(rival.ref, "self")
    could_be_itself = itself_named or any(_answers_to(r.itself, noun) for noun in described.nouns)
    need(not more and rival.is_stable and not rival.lost and (r.is_spell or not could_be_itself))
    return rival.ref


def imply_player(r: Reading, fits: v.Ref, ref: v.Ref) -> None:
    """After "a creature an opponent controls", "that player" is that opponent."""
    if isinstance(fits, v.Filter) and "opponents" in (fits.controller, fits.owner):
        whose = v.ControllerOf(ref) if fits.controller == "opponents" else v.OwnerOf(ref)
        r.mention(Thing(whose, frozenset({"player"})))
    elif isinstance(fits, v.Filter) and fits.controller == "players":
        r.asides += (Thing(v.ControllerOf(ref), frozenset({"player"})),)
