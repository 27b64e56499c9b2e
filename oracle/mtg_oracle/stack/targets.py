"""Choosing modes and targets, and whether a target is legal (115, 601.2c, 700.2)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, islice

from mtg_oracle import vocabulary as v
from mtg_oracle.errors import Illegal
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.queries import amounts, protection, references, statics, traits
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player, controller_of, in_game

Chosen = list[list[Entity]]  # by slot


def is_legal(context: Context, slot: v.Slot, target: Entity) -> bool:
    """A spell cannot target itself (115.5). Shroud, hexproof and protection keep others off."""
    source, game = context.source, context.game
    if not in_game(target) or (isinstance(target, GameObject) and not _can_be_named(context, target)):
        return False
    if not references.fits(context, target, slot.fits, in_zone=True):
        return False
    opposed = context.you.opposes(controller_of(target)) and not any(
        each.binds(context.you) for each in statics.rules(game, "hexproof_ignored", target)
    )
    if isinstance(target, Player):
        keywords = {
            each.rule.word for each in statics.rules(game, "has_keyword", target) if each.covers(source)
        }
        shielded = "shroud" in keywords or (opposed and "hexproof" in keywords)
    else:
        shielded = protection.keyword_covers(target, "shroud", source) or (
            opposed and protection.keyword_covers(target, "hexproof", source)
        )
    bans = statics.rules(game, "cant_be_targeted", target)
    return not (
        shielded or protection.is_protected(target, source) or any(ban.covers(source) for ban in bans)
    )


def _can_be_named(context: Context, target: GameObject) -> bool:
    being_cast = context.source.zone == "stack" and target.piece is context.source.piece
    itself = target.context is context or (being_cast and context.source.context is context)
    return not itself and target.kind not in ("combat_damage", "draw")


def candidates(context: Context, slot: v.Slot) -> list[Entity]:
    return [each for each in references.select(context, slot.fits) if is_legal(context, slot, each)]


def bounds(context: Context, slot: v.Slot) -> tuple[int, int]:
    """The fewest and the most targets. Each must get at least 1 of what is divided (601.2d)."""
    if not amounts.holds(context, slot.condition):
        return 0, 0
    most = 10_000 if slot.any_number else amounts.natural(context, slot.count)
    least = slot.least if slot.least is not None else 0 if slot.any_number else most
    if slot.divide is not None:
        most = min(most, amounts.natural(context, slot.divide))
    return min(least, most), most


def parts(instructions: v.Instructions, modes: Sequence[int]) -> list[v.Instructions | v.Mode]:
    """What it will do: its chosen modes in printed order, or else itself."""
    return [instructions.modes[mode - 1] for mode in modes] if instructions.modes else [instructions]


def _slot_is_legal(context: Context, slot: v.Slot, earlier: Chosen, these: Sequence[Entity]) -> bool:
    least, most = bounds(context, slot)
    if not least <= len(these) == len(set(these)) <= most:
        return False
    if (slot.another or not context.game.edition.object_can_be_targeted_twice) and any(
        set(these) & set(each) for each in earlier
    ):
        return False
    context.slots = earlier
    return all(is_legal(context, slot, target) for target in these) and traits.suit(context, slot.fits, these)


def _groupings(
    context: Context, slots: Sequence[v.Slot], flat: Sequence[Entity], earlier: Chosen
) -> Iterator[Chosen]:
    """The legal ways to deal a list out to the slots, the earlier slots taking as many as they can."""
    if len(earlier) == len(slots):
        if not flat:
            yield earlier
        return
    for size in range(len(flat), -1, -1):
        if _slot_is_legal(context, slots[len(earlier)], earlier, flat[:size]):
            yield from _groupings(context, slots, flat[size:], [*earlier, list(flat[:size])])


def arrange(
    context: Context, pieces: Sequence[v.Instructions | v.Mode], flat: Sequence[Entity]
) -> list[Chosen] | None:
    """Targets given in one list, by mode and slot; none if they are not legal."""
    if not pieces:
        return None if flat else []
    for size in range(len(flat), -1, -1):
        first = next(_groupings(context, pieces[0].targets, flat[:size], []), None)
        if first is not None and (rest := arrange(context, pieces[1:], flat[size:])) is not None:
            return [first, *rest]
    return None


def arrange_slots(
    context: Context, pieces: Sequence[v.Instructions | v.Mode], grouped: Sequence[Sequence[Entity]]
) -> list[Chosen] | None:
    """The same for targets given slot by slot. Slots left out at the end get none."""
    queue = [list(each) for each in grouped]
    arranged: list[Chosen] = []
    for piece in pieces:
        chosen: Chosen = []
        for slot in piece.targets:
            these = queue.pop(0) if queue else []
            if not _slot_is_legal(context, slot, chosen, these):
                return None
            chosen.append(these)
        arranged.append(chosen)
    return None if any(queue) else arranged


def _completions(context: Context, slots: Sequence[v.Slot], earlier: Chosen) -> Iterator[Chosen]:
    """Legal choices with the fewest targets."""
    if len(earlier) == len(slots):
        yield earlier
        return
    slot = slots[len(earlier)]
    context.slots = earlier
    for these in combinations(candidates(context, slot), bounds(context, slot)[0]):
        if _slot_is_legal(context, slot, earlier, these):
            yield from _completions(context, slots, [*earlier, list(these)])


def can_choose_all(context: Context, slots: Sequence[v.Slot]) -> bool:
    return next(_completions(context, slots, []), None) is not None


def possible_modes(context: Context, instructions: v.Instructions) -> list[int]:
    """A mode without legal targets cannot be chosen (700.2a)."""
    used = _modes_used(context, instructions)
    numbered = enumerate(instructions.modes, 1)
    return [
        number for number, mode in numbered if number not in used and can_choose_all(context, mode.targets)
    ]


@dataclass(slots=True)
class ModesChosen:
    """For each ability of an object, the turn in which each mode was last chosen."""

    turns: dict[v.Instructions, dict[int, int]] = field(default_factory=dict)


def _modes_used(context: Context, instructions: v.Instructions) -> set[int]:
    if not instructions.new_modes:
        return set()
    turns = context.source.state(ModesChosen).turns.get(instructions, {})
    return {
        mode
        for mode, turn in turns.items()
        if instructions.new_modes == "ever" or turn == context.game.turn.number
    }


def ask_for(
    context: Context,
    pieces: Sequence[v.Instructions | v.Mode],
    current: list[Chosen] | None = None,
    by: Player | None = None,
) -> list[Chosen]:
    """All the targets are one question. With `current`, those may stay even if they are illegal (707.10c)."""
    slots = [slot for piece in pieces for slot in piece.targets]
    options = list(dict.fromkeys(each for slot in slots for each in _offered(context, slot)))
    kept = [target for mode in current or () for slot in mode for target in slot]
    if not (kept if current is not None else options):
        return current or [[[] for _ in piece.targets] for piece in pieces]
    limits = [bounds(context, slot) for slot in slots]
    least, most = sum(each[0] for each in limits), sum(min(each[1], len(options)) for each in limits)

    def arranged(answer: list[Entity]) -> list[Chosen] | None:
        return (
            arrange(context, pieces, answer)
            if current is None
            else _retarget(context, pieces, current, answer)
        )

    decision = Decision(
        "targets", by or context.you, lambda answer: arranged(answer) is not None, context.source
    )
    if current is not None:
        options, least, most, decision.default = (
            list(dict.fromkeys(options + kept)),
            len(kept),
            len(kept),
            kept,
        )
    elif least == most:
        decision.default = _only_choice(context, pieces)
    decision.options, decision.least, decision.most = options, least, most
    return arranged(decisions.ask(context.game, decision)) or []


def ask_for_another(context: Context, pieces: Sequence[v.Instructions | v.Mode], by: Player) -> list[Chosen]:
    """A single target is changed to another legal one, if there is one (115.7a)."""
    old = {target for mode in context.targets for slot in mode for target in slot}
    offered = dict.fromkeys(
        each for piece in pieces for slot in piece.targets for each in _offered(context, slot)
    )
    ways = {
        each: way
        for each in offered
        if each not in old and (way := _retarget(context, pieces, context.targets, [each]))
    }
    if len(old) != 1 or not ways:
        return context.targets
    decision = Decision(
        "targets", by, lambda it: len(it) == 1 and it[0] in ways, context.source, list(ways), 1, 1
    )
    decision.default = list(ways) if len(ways) == 1 else None
    return ways[decisions.ask(context.game, decision)[0]]


def with_one_changed(
    context: Context, pieces: Sequence[v.Instructions | v.Mode], new: Entity, changer: Context
) -> list[Chosen]:
    """The changer picks which, among the targets whose place the new one could take (115.7b)."""
    old = [target for mode in context.targets for slot in mode for target in slot]
    ways: dict[Entity, list[Chosen]] = {}
    for place, each in enumerate(old):
        way = _retarget(context, pieces, context.targets, [*old[:place], new, *old[place + 1 :]])
        if way and each is not new and _others_stay_apart(pieces, way):
            ways.setdefault(each, way)
    picked = decisions.pick(context.game, changer.you, changer.source, list(ways), 1, 1)
    return ways[picked[0]] if picked else context.targets


def avoids_a_requirement(context: Context, pieces: Sequence[v.Instructions | v.Mode]) -> bool:
    """Whether one of what must be targeted is not, and could take the place of a target (601.2c)."""
    if "must_be_targeted" not in statics.index(context.game).rules:
        return False
    chosen = [target for mode in context.targets for slot in mode for target in slot]
    wanted: dict[object, list[Entity]] = {}
    for permanent in context.game.battlefield:
        for each in statics.rules(context.game, "must_be_targeted", permanent):
            if each.binds(context.you):
                wanted.setdefault(each.active, []).append(permanent)
    return any(
        (way := _retarget(context, pieces, context.targets, [*chosen[:place], new, *chosen[place + 1 :]]))
        and _others_stay_apart(pieces, way)
        for group in wanted.values()
        if set(group).isdisjoint(chosen)
        for new in group
        for place in range(len(chosen))
    )


def _others_stay_apart(pieces: Sequence[v.Instructions | v.Mode], chosen: list[Chosen]) -> bool:
    """Whether each "another target" still differs from those before it."""
    return not any(
        slot.another and set(mode[place]).intersection(chain(*mode[:place]))
        for piece, mode in zip(pieces, chosen, strict=True)
        for place, slot in enumerate(piece.targets)
    )


def _offered(context: Context, slot: v.Slot) -> list[Entity]:
    """One slot's filter may speak of an earlier one's target, which is not chosen yet."""
    depends = any(isinstance(term, v.Target) for term in v.walk(slot.fits))
    loose = v.Filter(slot.fits.all, slot.fits.any, slot.fits.none, slot.fits.zone)
    return (
        candidates(context, v.changed(slot, fits=loose) if depends else slot)
        if bounds(context, slot)[1]
        else []
    )


def _only_choice(context: Context, pieces: Sequence[v.Instructions | v.Mode]) -> list[Entity] | None:
    ways = [list(islice(_completions(context, piece.targets, []), 2)) for piece in pieces]
    return (
        [target for (way,) in ways for slot in way for target in slot]
        if all(len(each) == 1 for each in ways)
        else None
    )


def _retarget(
    context: Context, pieces: Sequence[v.Instructions | v.Mode], current: list[Chosen], answer: list[Entity]
) -> list[Chosen] | None:
    queue = list(answer)
    arranged: list[Chosen] = []
    for piece, mode in zip(pieces, current, strict=True):
        chosen: Chosen = []
        context.slots = chosen
        for slot, old in zip(piece.targets, mode, strict=True):
            new, queue = queue[: len(old)], queue[len(old) :]
            if len(set(new)) != len(old) or not all(
                each in old or is_legal(context, slot, each) for each in new
            ):
                return None
            if slot.another and any(set(new) & set(each) for each in chosen):  # 115.7d
                return None
            chosen.append(new)
        arranged.append(chosen)
    return None if queue else arranged


def divide(
    context: Context, pieces: Sequence[v.Instructions | v.Mode], given: Mapping[Entity, int] | None
) -> None:
    """601.2d"""
    context.division = {}
    for piece, mode in zip(pieces, context.targets, strict=True):
        for slot, these in zip(piece.targets, mode, strict=True):
            if slot.divide is not None and these:
                context.division |= _shares(context, these, amounts.natural(context, slot.divide), given)
    if given and not context.division:
        raise Illegal("there is nothing to divide")


def _shares(
    context: Context, these: list[Entity], total: int, given: Mapping[Entity, int] | None
) -> Mapping[Entity, int]:
    def legal(shares: Mapping[Entity, int]) -> bool:
        return set(shares) == set(these) and min(shares.values()) >= 1 and sum(shares.values()) == total

    if given is not None:
        if not legal(given):
            raise Illegal(f"{total} must be divided so that each target gets at least 1")
        return given
    if len(these) in (1, total):
        return dict.fromkeys(these, total // len(these))
    shares: Mapping[Entity, int] = decisions.ask(
        context.game, Decision("assign", context.you, legal, context.source, these, amount=total)
    )
    return shares


def choose_for_trigger(entry: GameObject, ability: v.Instructions) -> bool:
    """Says whether there were legal choices."""
    context = entry.context
    assert context
    if ability.modes:
        options = possible_modes(context, ability)
        if not options:
            return False
        least, most = (min(each, len(options)) for each in ability.choose)
        entry.modes = tuple(decisions.modes(context.game, context.you, context.source, options, least, most))
    pieces = parts(ability, entry.modes)
    if not all(can_choose_all(context, piece.targets) for piece in pieces):
        return False
    if any(piece.targets for piece in pieces):  # a delayed ability keeps its maker's otherwise
        context.targets = ask_for(context, pieces)
        divide(context, pieces, None)
    else:
        context.targets = [[] for _ in pieces]
    return True


def put_on_stack(game: Game, entry: GameObject) -> None:
    """Add an ability or a copy to the stack."""
    entry.timestamp = game.tick()
    zones.put(game, entry)
    game.touch()
    if entry.instructions and entry.instructions.new_modes and entry.context and not entry.copy_of:
        turns = entry.context.source.state(ModesChosen).turns.setdefault(entry.instructions, {})
        turns.update(dict.fromkeys(entry.modes, game.turn.number))
    game.note("stacked", entry=entry)
    events.announce(game, targeting(entry))


def targeting(entry: GameObject) -> list[Event]:
    return [
        events.about("becomes_target", target, entry)
        for target in dict.fromkeys(references.targets_of(entry))
    ]
