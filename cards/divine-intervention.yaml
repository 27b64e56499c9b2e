name: Divine Intervention
type: Enchantment
cost: '{6}{W}{W}'
abilities:
- kind: enters
  counters:
  - {counter: intervention, amount: 2}
- kind: triggered
  effects:
  - {kind: remove_counters, counter: intervention}
  'on':
  - {event: step, player: you, step: upkeep}
- kind: triggered
  effects:
  - {kind: end_game, outcome: draw}
  'on':
  - {event: counters_removed, subject: self, counter: intervention, agent: you}
  provided:
    kind: compare
    left: {kind: counters_on, counter: intervention}
    relation: '='
    right: 0
