"""Who and what takes part in an event: something that fits the pattern, or in a variation a near miss."""

from dataclasses import replace

from mtg_conformance.auditing import filters, props
from mtg_conformance.auditing.filters import CREATURE, Want
from mtg_conformance.auditing.moves import PLAYERS, Key, Stuck, opponent
from mtg_conformance.auditing.situations import side
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.queries.qualities import PLAYER_WORDS

_PLAYER_PRONOUNS = ("you", "opponents", "players", "defending_player", "chosen_player", "active_player")


def player_for(sketch: Sketch, ref: v.Ref | None, role: str = "by") -> str:
    """One whom the reference takes in, or in a variation the other."""
    fitting = filters.players_of(sketch, ref)
    first = sketch.you if sketch.you in fitting else fitting[0]
    tag = f"{role}-{'opponent' if first == sketch.you else 'you'}"
    return opponent(first) if sketch.vary(tag) else first


def want_for(
    sketch: Sketch, role: str, ref: v.Ref | None, usually: str | None = None, default: v.Filter = CREATURE
) -> Want:
    if isinstance(ref, v.Together):
        ref = sketch.one_of([(f"{role}-{place}", each) for place, each in enumerate(ref.of, 1)])
    if ref in _PLAYER_PRONOUNS:
        first = filters.players_of(sketch, ref)[0]
        other = "you" if first == sketch.opponent else "opponent"
        options = [("", Want(key=first)), (f"{role}-{other}", Want(key=opponent(first)))]
        return sketch.one_of([*options, (f"{role}-creature", Want(CREATURE, first))])
    if ref is not None and not isinstance(ref, v.Filter):
        if not (keys := sketch.keys(ref)):
            raise Stuck(f"nothing stands for the {role}")
        if (
            keys[0] not in PLAYERS
            and sketch.object(keys[0]).is_a("Creature")
            and sketch.vary(f"{role}-another")
        ):
            return Want(CREATURE, side(sketch, keys[0]))
        return Want(key=keys[0])
    phrase = ref or default
    untyped = not (phrase.any or phrase.either or any(word[0].isupper() for word in phrase.all))
    if untyped and PLAYER_WORDS.isdisjoint(phrase.all) and default.all[0] not in phrase.none:
        phrase = filters.merged(phrase, v.Filter(default.all))
    return props.pick_one(sketch, role, filters.merged(phrase, sketch.narrowed.get(role)), usually)  # type: ignore[call-overload]


def party(sketch: Sketch, role: str, ref: v.Ref | None, usually: str | None = None) -> Key:
    want = want_for(sketch, role, ref, usually or sketch.you)
    key = props.have(sketch, replace(want, fits=v.changed(want.fits, zone="battlefield")))
    if role in ("subject", "other"):
        sketch.bound[role] = [key]  # type: ignore[index]
    return key


def card_in(sketch: Sketch, ref: v.Ref | None, player: str, zone: str, kind: str = "card") -> Key:
    """A card for an event that starts off the battlefield."""
    if ref == "self":
        return sketch.holder
    phrase = ref if isinstance(ref, v.Filter) else v.Filter()
    phrase = v.changed(filters.merged(phrase, v.Filter((kind,))), zone="stack" if kind == "spell" else zone)
    want = want_for(sketch, "subject", phrase, player, v.Filter((kind,)))
    key = props.have(sketch, want, zone)
    sketch.bound["subject"] = [key]
    return key


def usual_player(sketch: Sketch, ref: v.Ref | None) -> str:
    fitting = filters.players_of(sketch, ref)
    return sketch.you if sketch.you in fitting else fitting[0]
