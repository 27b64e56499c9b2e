"""Making the events of combat and damage happen."""

from mtg_conformance.auditing import filters, props, situations, tools
from mtg_conformance.auditing.filters import CREATURE
from mtg_conformance.auditing.moves import PLAYERS, Key, Stuck, opponent
from mtg_conformance.auditing.parties import party, player_for, usual_player
from mtg_conformance.auditing.situations import side
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.vocabulary.words import COLORS


def attacks(sketch: Sketch, on: v.On) -> None:
    defenders = filters.players_of(sketch, on.other) if on.other else PLAYERS
    usually = opponent(defenders[0]) if len(defenders) == 1 else usual_player(sketch, on.player)
    attackers = [party(sketch, "subject", on.subject, usually)]
    if on.subject is None or isinstance(on.subject, v.Filter):
        if sketch.vary("two-attackers"):
            attackers.append(props.have(sketch, props.first_hit(sketch, on.subject or CREATURE, usually)))
    elif on.subject in ("self", "host") and sketch.vary("blocks-instead"):
        situations.clash(sketch, situations.attacker_for(sketch, attackers[0]), attackers)
        return
    situations.attack(sketch, attackers)


def blocks(sketch: Sketch, on: v.On) -> None:
    first = party(sketch, "subject", on.subject)
    blocking = (on.event == "blocks") != sketch.vary("other-way-round")
    if on.other:
        second = party(sketch, "other", on.other, opponent(side(sketch, first)))
    else:
        second = (situations.attacker_for if blocking else situations.blocker_for)(sketch, first)
    if blocking:
        situations.clash(sketch, second, [first])
    else:
        more = [situations.blocker_for(sketch, first)] if sketch.vary("two-blockers") else []
        situations.clash(sketch, first, [second, *more])


def unblocked(sketch: Sketch, on: v.On) -> None:
    attacker = party(sketch, "subject", on.subject)
    situations.clash(
        sketch, attacker, [situations.blocker_for(sketch, attacker)] if sketch.vary("blocked") else []
    )


def damage(sketch: Sketch, on: v.On) -> None:
    recipient, source = on.other or on.player, on.subject
    if isinstance(source, v.Filter) and not {"Instant", "Sorcery", "spell"}.isdisjoint(
        source.all + source.any
    ):
        _burn(sketch, on, party(sketch, "other", recipient or "opponents"))
    elif source is None or (isinstance(source, v.Filter) and not on.combat and not filters.types_in(source)):
        hurt = party(sketch, "other", recipient or ("opponents" if source or on.combat is False else "you"))
        if (on.combat is True) == sketch.vary("noncombat" if on.combat else "in-combat"):
            _burn(sketch, on, hurt)
        else:
            with sketch.plainly():
                strong = filters.merged(v.Filter(("Creature",), bounds=(v.Bound("power", ">", 2),)), source)
                strong = v.changed(strong, none=tuple(set(strong.none) - {"Creature"}))
                dealer = props.have(sketch, props.first_hit(sketch, strong, opponent(side(sketch, hurt))))
            _strike(sketch, dealer, hurt)
    else:
        sides = filters.players_of(sketch, getattr(recipient, "controller", recipient))
        if recipient and not isinstance(recipient, v.Filter) and (known := sketch.keys(recipient)):
            sides = list({side(sketch, each): 0 for each in known})
        if sketch.traits.harm and isinstance(source, v.Filter) and not source.bounds:
            sketch.narrowed["subject"] = v.Filter(bounds=(v.Bound("power", ">=", sketch.traits.harm),))
        dealer = party(sketch, "subject", source, opponent(sides[0]) if len(sides) == 1 else None)
        against = opponent(side(sketch, dealer))
        if recipient in (None, "players") or "player" in getattr(recipient, "all", ()):
            hurt = situations.blocker_for(sketch, dealer) if sketch.vary("to-creature") else against
        else:
            hurt = party(sketch, "other", recipient, against)
        _strike(sketch, dealer, hurt)


def _burn(sketch: Sketch, on: v.On, hurt: Key) -> None:
    source = on.subject if isinstance(on.subject, v.Filter) else v.Filter()
    like = filters.printed(v.changed(v.reword(source, filters.CHOSEN), all=source.all + source.any[:1]))
    if colors := [word for word in like.all if word in COLORS]:
        like = v.Filter(none=tuple(colors)) if sketch.vary("other-color") else like
    situations.arrange(sketch)
    by = player_for(sketch, source.controller) if source.controller else opponent(side(sketch, hurt))
    tools.use(sketch, "damage", by, hurt, like if like.all or like.none else None, sketch.traits.harm or 2)


def _strike(sketch: Sketch, dealer: Key, hurt: Key) -> None:
    combat = sketch.game.combat
    if sketch.game.turn.step == "declare_blockers" and sketch.find(dealer) in (
        *combat.attackers,
        *combat.blockers,
    ):
        sketch.go_to("combat_damage")
        return
    if dealer in PLAYERS or side(sketch, dealer) == side(sketch, hurt):
        raise Stuck("these two cannot meet in combat")
    if hurt not in PLAYERS and sketch.object(dealer).has("defender"):
        dealer, hurt = hurt, dealer
    situations.clash(sketch, dealer, [] if hurt in PLAYERS else [hurt], damage=True)
