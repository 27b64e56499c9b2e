# Mutants that change no game, by the reason why. They are model-labelled.
- why: >-
    The oracle uses `is` only where `==` gives the same answer.
  operators:
    - ReplaceComparisonOperator_Is_Eq
    - ReplaceComparisonOperator_IsNot_NotEq
- why: >-
    Whether `is` differs from `==` on a string, number or tuple is up to the interpreter. None counts as
    killed.
  operators:
    - ReplaceComparisonOperator_Eq_Is
    - ReplaceComparisonOperator_NotEq_IsNot
- why: >-
    Caches, slots and guards against programming errors change speed or nothing.
  mutants:
    - 'combat.blockers._limits: without @cache'
    - 'combat.requirements.Limits: @dataclass(frozen=False, slots=True)'
    - 'combat.requirements.Limits: @dataclass(frozen=True, slots=False)'
    - 'layers.changes._gain: @lru_cache(maxsize= 4097)'
    - 'layers.changes._gain: @lru_cache(maxsize= 4095)'
    - 'layers.changes._gain: without @lru_cache(maxsize=4096)'
    - 'layers.changes._reworded: @lru_cache(maxsize= 1025)'
    - 'layers.changes._reworded: @lru_cache(maxsize= 1023)'
    - 'layers.changes._reworded: without @lru_cache(maxsize=1024)'
    - 'layers.changes._with_land_abilities: @lru_cache(maxsize= 1025)'
    - 'layers.changes._with_land_abilities: @lru_cache(maxsize= 1023)'
    - 'layers.changes._with_land_abilities: without @lru_cache(maxsize=1024)'
    - 'layers.changes.size_of_counter: @lru_cache(maxsize= 257)'
    - 'layers.changes.size_of_counter: @lru_cache(maxsize= 255)'
    - 'layers.changes.size_of_counter: without @lru_cache(maxsize=256)'
    - 'layers.dependency._unnoticed: @lru_cache(maxsize= 4097)'
    - 'layers.dependency._unnoticed: @lru_cache(maxsize= 4095)'
    - 'layers.dependency._unnoticed: without @lru_cache(maxsize=4096)'
    - 'layers.effects._counter_changes: @lru_cache(maxsize= 1025)'
    - 'layers.effects._counter_changes: @lru_cache(maxsize= 1023)'
    - 'layers.effects._counter_changes: without @lru_cache(maxsize=1024)'
    - 'layers.effects.varies: @lru_cache(maxsize= 4097)'
    - 'layers.effects.varies: @lru_cache(maxsize= 4095)'
    - 'layers.effects.varies: without @lru_cache(maxsize=4096)'
    - 'layers.effects._is_steady: @lru_cache(maxsize= 4097)'
    - 'layers.effects._is_steady: @lru_cache(maxsize= 4095)'
    - 'layers.effects._is_steady: without @lru_cache(maxsize=4096)'
    - 'layers.dependency.next_effect: without @cache'
    - 'turn.state_based_actions.Action: @dataclass(slots=False)'
    - 'combat.assignment.Assignment: @dataclass(eq=False, slots=False)'
    - 'combat.assignment.Assignment: @dataclass(eq=True, slots=True)'
    - 'layers.changes.FixedCopy: class FixedCopy(v.BecomeCopy, frozen=False, kw_only=True):'
    - 'layers.changes.FixedControl: class FixedControl(v.Control, frozen=False, kw_only=True):'
    - 'layers.dependency._could_depend: parts = zip(other.changes, other.layers, strict=False)'
- why: >-
    Of the few words that can occur here, the new comparison picks out the same ones.
  mutants:
    - 'turn.state_based_actions.strays_cease: strays += (each for each in game.phased_out if each.piece.nature >= "token")'
    - 'turn.state_based_actions.strays_cease: name = "token-ceases" if each.piece.nature >= "token" else "copy-ceases"'
    - 'turn.state_based_actions.legend_rule: if game.edition.legend_kept <= "chosen":'
    - 'layers.effects.layer_of: if layer >= "modifying" and effect.counters and edition.counters_have_own_sublayer:'
    - 'layers.system._new_statics: elif entering and source is not entering and entering.zone <= "battlefield":'
    - 'combat.requirements.could_obey_more: if game.edition.requirements_judged >= "together":'
    - 'combat.declaration.restrictions: if name <= "cant_attack":'
- why: >-
    The values that can occur here compare or sort as before.
  mutants:
    - 'combat.banding.announce_bands: if len(set(members)) != len(members) or not set(members) <= attacks.keys():'
    - 'combat.blockers._limits: return (count <= 1 and attacker.has("menace")) or any(count < each.amount for each in fewest)'
    - 'combat.requirements._search: if decided != len(choices) and score + to_gain[decided] > target:'
    - 'combat.requirements._search: if decided is not len(choices) and score + to_gain[decided] > target:'
    - 'combat.requirements._as_bits: return sum( 2 << place for place, each in enumerate(requirements) if not each.isdisjoint(option))'
    - 'turn.state_based_actions.players_lose: "poison": player.counters.get("poison", 1) >= 10,'
    - 'turn.state_based_actions.players_lose: "poison": player.counters.get("poison", -1) >= 10,'
    - 'turn.state_based_actions._clashes: return [group for group in groups.values() if len(group) != 1]'
    - 'turn.state_based_actions._all_but_first: return ranked if rank(first) >= rank(second) else ranked[1:]'
    - 'turn.state_based_actions.counter_limits: if (excess := each.counters.get(kind, -1) - limit.amount) > 0:'
    - 'layers.effects.rank: return -1'
    - 'layers.effects.rank: return 2'
    - 'layers.effects.rank: return 1 if _changes_card_type(effect.changes) else 2 if effect.counters else 4'
    - 'layers.effects.of_static: granted = held.timestamp if source.game.edition.granted_statics_are_newer else 1'
    - 'layers.effects.of_static: granted = held.timestamp if source.game.edition.granted_statics_are_newer else -1'
    - 'layers.effects.of_counters: timestamp = (bearer.counter_timestamps.get(kind, bearer.timestamp), 1)'
    - 'layers.effects.of_counters: timestamp = (bearer.counter_timestamps.get(kind, bearer.timestamp), -1)'
    - 'layers.system.preview: newcomer.timestamp = game.clock + 2'
    - 'layers.system.preview: newcomer.timestamp = game.clock + 0'
    - 'layers.system.preview: newcomer.timestamp = game.clock * 1'
    - 'layers.system.preview: newcomer.timestamp = game.clock / 1'
    - 'layers.system.preview: newcomer.timestamp = game.clock // 1'
    - 'layers.system.preview: newcomer.timestamp = game.clock ** 1'
    - 'layers.system.preview: newcomer.timestamp = game.clock << 1'
    - 'layers.system.preview: newcomer.timestamp = game.clock | 1'
    - 'combat.assignment.assignment_of: amount = -1'
    - 'turn.priority.settle: return rounds != 0'
    - 'combat.assignment.has_lethal_damage: return total >= recipient.counters.get("loyalty", 1)'
    - 'combat.assignment.has_lethal_damage: return total >= recipient.counters.get("loyalty", -1)'
    - 'combat.attackers.is_legal: if len({creature for creature, _ in declared}) != len(declared) or not set(declared) <= set(possible):'
    - 'combat.blockers.is_legal: if len(set(declared)) != len(declared) or not set(declared) <= set(possible):'
- why: >-
    Every member of the group would do, or it has only one.
  mutants:
    - 'turn.state_based_actions._all_but_chosen: if group[ 1].controller is player:'
    - 'turn.state_based_actions._all_but_chosen: if group[ -1].controller is player:'
    - 'layers.changes.fix: return FixedControl(controller=players[ -1]) if players else None'
- why: >-
    Nothing reads the value.
  mutants:
    - 'layers.system.derive: each.derived = changes.apply(loss, each.derived, game.edition, None, 1)'
    - 'layers.system.derive: each.derived = changes.apply(loss, each.derived, game.edition, None, -1)'
    - 'combat.assignment.has_lethal_damage: return True'
- why: >-
    This only decides whether a short cut is taken, and it is still taken only where it is sound.
  mutants:
    - 'combat.requirements._search: if decided < len(choices) and score + to_gain[decided] >= target:'
    - 'combat.requirements._search: choices = sorted(ranked, key=_most_obeyed, reverse=False)'
    - 'combat.requirements.could_obey_more: if target > len(reachable):'
    - 'combat.requirements.could_obey_more: if target >= len(reachable):'
    - 'layers.dependency.next_effect: if len(waiting) < 1 or not any(_could_depend(game, waiting[0], other, layer) for other in waiting[1:]):'
    - 'layers.dependency.next_effect: if len(waiting) <= 1 or not any(_could_depend(game, waiting[0], other, layer) for other in waiting[1:]):'
    - 'layers.dependency.next_effect: if len(waiting) == 0 or not any(_could_depend(game, waiting[0], other, layer) for other in waiting[1:]):'
    - 'layers.dependency.next_effect: if len(waiting) == 1 and not any(_could_depend(game, waiting[0], other, layer) for other in waiting[1:]):'
    - 'layers.dependency.next_effect: if len(waiting) == 1 or not any(_could_depend(game, waiting[0], other, layer) for other in waiting[ 0:]):'
    - 'layers.dependency._could_depend: noticed = any(place <= layer and not isinstance(change, unnoticed) for change, place in parts)'
    - 'layers.dependency._could_depend: noticed = any(place >= layer and not isinstance(change, unnoticed) for change, place in parts)'
    - 'layers.dependency._could_depend: noticed = any(place == layer or not isinstance(change, unnoticed) for change, place in parts)'
- why: >-
    The same answers are legal and have the same results. What changes is the order of one player's questions,
    a hint that comes with a question, or whether one with a single answer is asked.
  mutants:
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount + 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount * 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount / 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount // 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount % 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount ** 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount >> 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount << 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount | 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount & 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount ^ 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount - 2, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount - 0, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount - 1, other: 2}) for other in others):'
    - 'combat.assignment.choose_shares: if not any(legal({first: own.amount - 1, other: 0}) for other in others):'
    - 'combat.assignment.choose_shares: if any(legal({first: own.amount - 1, other: 1}) for other in others):'
    - 'combat.assignment.choose_shares: if not not any(legal({first: own.amount - 1, other: 1}) for other in others):'
    - 'combat.attackers.declare_attackers: creatures = [each for each in game.battlefield if each.controller is player or each.is_a("Creature")]'
    - 'combat.attackers.declare_attackers: if player.left and not creatures:'
    - 'combat.attackers.declare_attackers: "attack", player, lambda answer: is_legal(game, answer, possible), None, able, 1, len(able)'
    - 'combat.attackers.declare_attackers: "attack", player, lambda answer: is_legal(game, answer, possible), None, able, -1, len(able)'
    - 'combat.blockers._declare: creatures = [each for each in game.battlefield if each.controller is player or each.is_a("Creature")]'
    - 'combat.blockers._declare: if not attackers and not creatures:'
    - 'combat.blockers._declare: "block", player, lambda answer: is_legal(game, player, answer, possible), None, able, 1, len(able)'
    - 'combat.blockers._declare: "block", player, lambda answer: is_legal(game, player, answer, possible), None, able, -1, len(able)'
- why: >-
    This moves by one the point at which the oracle looks for an endless loop, or gives up.
  mutants:
    - 'combat.requirements: MOST_DECLARATIONS = 35001 # tried in one search'
    - 'combat.requirements: MOST_DECLARATIONS = 34999 # tried in one search'
    - 'combat.requirements: MOST_DECLARED = 500001 # attackers or blockers in all of those'
    - 'combat.requirements: MOST_DECLARED = 499999 # attackers or blockers in all of those'
    - 'combat.requirements._search: while tried <= MOST_DECLARATIONS and declared < MOST_DECLARED:'
    - 'combat.requirements._search: while tried < MOST_DECLARATIONS and declared <= MOST_DECLARED:'
    - 'combat.requirements._search: tried = declared = 1'
    - 'combat.requirements._search: tried = declared = -1'
    - 'turn.priority.settle: if rounds > 10 and _loop(game, seen) is not None:'
    - 'turn.priority.settle: if rounds >= 11 and _loop(game, seen) is not None:'
    - 'turn.priority.settle: if rounds >= 9 and _loop(game, seen) is not None:'
    - 'turn.priority._ends_in_loop: if depth == LONGEST_CHAIN:'
    - 'turn.priority._ends_in_loop: if depth >= LONGEST_CHAIN:'
    - 'turn.priority._ends_in_loop: depth = entry.context.depth if entry.context else 1'
    - 'turn.priority._ends_in_loop: depth = entry.context.depth if entry.context else -1'
    - 'turn.priority: MOST_CHECKS = 2001 # rounds of state-based actions in a row; more can only be a loop'
    - 'turn.priority: MOST_CHECKS = 1999 # rounds of state-based actions in a row; more can only be a loop'
    - 'turn.priority: LONGEST_CHAIN = 1001 # triggers in a row, each set off by the one before'
    - 'turn.priority: LONGEST_CHAIN = 999 # triggers in a row, each set off by the one before'
