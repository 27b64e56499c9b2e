"""What may be attached to what (301.5, 303.4, 701.3)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import performing as events
from mtg_oracle.queries import protection, references, statics
from mtg_oracle.state.context import Event, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, in_game


def can_be_attached(attached: GameObject, host: Entity) -> bool:
    if host is attached or not in_game(host) or not is_attachable(attached):
        return False
    if not attached.controller.reaches(host):  # 801.8, 801.9
        return False
    if protection.is_protected(host, attached) and not _is_spared(attached, host):  # 702.16c, 702.16d
        return False
    if any(ban.covers(attached) for ban in statics.rules(attached.game, "cant_be_attached", host)):
        return False
    if attached.is_a("Aura"):
        return can_enchant(attached, host)
    needed = "Creature" if attached.is_a("Equipment") else "Land"
    return isinstance(host, GameObject) and host.is_permanent and host.is_a(needed)


def _is_spared(aura: GameObject, host: Entity) -> bool:
    """702.16n. Any other protection still removes it."""
    if not isinstance(host, GameObject) or not statics.ruled(aura.game, "stays_despite_protection", aura):
        return False
    others = (each for each in host.now.abilities.held if each.timestamp != aura.timestamp)
    return not any(
        references.includes(static_context(host), each.ability.quality, aura, in_zone=False)
        for each in others
        if isinstance(each.ability, v.Keyword) and each.ability.name == "protection"
    )


def is_attachable(permanent: GameObject) -> bool:
    types = permanent.now.types
    if "Equipment" in types and permanent.has("reconfigure"):  # though it is a creature (301.5c)
        types -= {"Creature"}
    return types.isdisjoint(("Creature", "Battle")) and not types.isdisjoint(
        ("Aura", "Equipment", "Fortification")
    )


def can_enchant(aura: GameObject, host: Entity) -> bool:
    """The host must fit each of its enchant abilities (702.5c). Without one it can enchant nothing."""
    limits = [keyword.quality for keyword in aura.now.abilities.keyword("enchant") if keyword.quality]
    return bool(limits) and all(
        references.fits(static_context(aura), host, limit, in_zone=True) for limit in limits
    )


def proposal(attached: GameObject, host: Entity) -> list[Event]:
    """Nothing happens if it cannot be there, or already is (701.3b)."""
    moves = attached.attached_to is not host and can_be_attached(attached, host)
    return [events.about("attaches", attached, host)] if moves else []


def attach(game: Game, event: Event) -> None:
    """613.7e"""
    assert isinstance(event.subject, GameObject)
    event.subject.attached_to = event.other
    event.subject.timestamp = game.tick()


def unattach(attached: GameObject) -> None:
    if attached.present:
        attached.attached_to = None


def hosts(game: Game) -> dict[GameObject, Entity]:
    return {
        each: each.attached_to for each in game.battlefield if each.attached_to and in_game(each.attached_to)
    }


def unattachings(before: dict[GameObject, Entity]) -> list[Event]:
    """Also when either has left the battlefield (701.3d)."""
    parted = (
        pair
        for pair in before.items()
        if pair[0].gone or pair[0].attached_to is not pair[1] or not in_game(pair[1])
    )
    return [events.about("unattaches", *pair) for pair in parted]
