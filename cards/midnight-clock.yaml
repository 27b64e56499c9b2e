name: Midnight Clock
type: Artifact
cost: '{2}{U}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [U]
  cost: {tap: true}
- kind: activated
  effects:
  - {kind: put_counters, counter: hour}
  cost: {mana: '{2}{U}'}
- kind: triggered
  effects:
  - {kind: put_counters, counter: hour}
  'on':
  - {event: step, step: upkeep}
- kind: triggered
  effects:
  - kind: move
    what:
      kind: together
      of:
      - {kind: filter, zone: hand, owner: you}
      - {kind: filter, zone: graveyard, owner: you}
    to: library
    position: shuffled
  - {kind: draw, amount: 7}
  - {kind: move, what: self, to: exile}
  'on':
  - {event: counters_put, subject: self, counter: hour, reaching: 12}
